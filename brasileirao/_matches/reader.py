"""Read a page's games, and tell which competition and season each is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial

from brasileirao._identity.games import Pairing, identify_games
from brasileirao._identity.model import Identity
from brasileirao._identity.phases import group_in, phase_in
from brasileirao._identity.teams import team_named, with_state
from brasileirao._identity.texts import page_texts, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._layouts.embedded import commented_pages, embedded_pages
from brasileirao._matches.calendar import Season, add_years, drop_placeholder_hours, settle_days
from brasileirao._matches.game import Game
from brasileirao._matches.kickoff import kickoff_of
from brasileirao._matches.merging import Games
from brasileirao._matches.page_round import add_titled_round
from brasileirao._matches.printed import printed_games
from brasileirao._matches.records import recorded_games, tabled_games
from brasileirao._matches.sheets import sheet_as_table
from brasileirao._matches.stages import stage_of
from brasileirao._matches.states import drop_placeholder_zeros, drop_predictions, end_old_live_games
from brasileirao._matches.stream import Stream
from brasileirao._matches.tokens import round_in
from brasileirao._matches.walk import stream_of
from brasileirao._page.page import Page
from brasileirao.items import Match

_TWO_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d) ?[-/–] ?(?:19|20)?(\d\d)(?![-/]?\d)")
#: Printed games stand for the page unless its data has this many times more, and none of them.
_FAR_MORE = 2
#: More than this share is most.
_MOST = 1 / 2


@dataclass
class Listing:
    """A page's games of one competition and season."""

    games: list[Game]
    identity: Identity

    @property
    def names(self) -> tuple[str, ...]:
        """Its teams' names, each with its state if the page gives one apart."""
        return tuple(dict.fromkeys(name for game in self.games for name in _names(game)))


def read_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """List a page's games, each once and in page order. ``listings_of`` dates those whose day has no year."""
    stream = stream_of(page)
    printed = printed_games(stream, page, knowledge) or tabled_games(page, knowledge)
    recorded = recorded_games(page, knowledge)
    if not any(game.goals for game in [*printed, *recorded]):
        printed = _games_of_sheet(page, knowledge) or printed
    if not printed and not recorded:
        inner_pages = [*(_wrapped_pages(page) or embedded_pages(page)), *commented_pages(page)]
        printed = [game for inner in inner_pages for game in printed_games(stream_of(inner), page, knowledge)]
    for games in (printed, recorded):
        _prepare(games, page, stream, knowledge)
    # A game is often printed twice: in its round, and as a team's last result. The fuller mention leads.
    merged = Games(sorted(printed, key=lambda game: game.round is None), knowledge)
    unprinted = [game for game in recorded if not merged.complete(game)]
    if len(recorded) > _FAR_MORE * len(merged.all) and len(unprinted) == len(recorded):
        return Games(recorded, knowledge).all
    kept = set(map(id, merged.all))
    games = [game for game in printed if id(game) in kept]
    # Data that has most of the printed games is what the page was made from, so its other games are the page's too.
    if len(recorded) - len(unprinted) > len(games) * _MOST:
        games += Games(_of_printed_competitions(unprinted, recorded, knowledge), knowledge).all
    return games


def _games_of_sheet(page: Page, knowledge: Knowledge) -> list[Game]:
    """Read a delimited file as a printed table, for one whose titles did not tell where the goals are."""
    table = sheet_as_table(page)
    return printed_games(stream_of(table), page, knowledge) if table else []


def _of_printed_competitions(unprinted: list[Game], recorded: list[Game], knowledge: Knowledge) -> list[Game]:
    """Leave out the games of competitions that the page prints nothing of, such as those of a site's ticker."""

    def competitions_of(game: Game) -> frozenset[str]:
        titles = [text for text in game.context.texts if not any((phase_in(text), group_in(text), round_in(text)))]
        known = [name for text in game.context.texts for name in knowledge.competitions.mention(text).names]
        return frozenset(known or titles)

    left = set(map(id, unprinted))
    shown = {competitions_of(game) for game in recorded if id(game) not in left}
    return [game for game in unprinted if competitions_of(game) in shown]


def _wrapped_pages(page: Page) -> list[Page]:
    """List the markup in a response that is JSON, as a "show more" button fetches it. It may have a single game."""
    texts = [place.value for place in page.places if isinstance(place.value, str)] if page.is_script else []
    return [Page(text, page.url) for text in texts if text.lstrip().startswith("<")]


def _prepare(games: list[Game], page: Page, stream: Stream, knowledge: Knowledge) -> None:
    """Settle all that two mentions of a game are compared by: the day, the phase, and whether the score is real."""
    if not games:
        return
    names = list(dict.fromkeys(name for game in games for name in _names(game)))
    is_brazilian = Lineup(knowledge.clubs, names).share_known > _MOST
    language = page.root.get("lang", "").lower()
    day_first = is_brazilian or _puts_day_first(language)
    titled = next(filter(season_in, [*games[0].context.texts, *page_texts(page)]), "")
    full_dates = list(dict.fromkeys(token.day for token in stream.tokens if token.day and token.day.year))
    settle_days(games, full_dates, day_first, None if _first_of_two_years(titled) else season_in(titled))
    drop_placeholder_hours(games, is_brazilian)
    drop_predictions(games, page)
    add_titled_round(games, page)
    stages = {context: stage_of(context) for context in {game.context for game in games}}
    for game in games:
        phase, group = stages[game.context]
        game.phase, game.group = game.phase or phase, game.group or group


def _puts_day_first(language: str) -> bool:
    return language == "en-gb" or language[:2] not in ("", "en")


def _names(game: Game) -> tuple[str, str]:
    return with_state(game.home, game.states[0]), with_state(game.away, game.states[1])


def listings_of(
    games: list[Game], page: Page, knowledge: Knowledge, via: str = "", season: int | None = None
) -> list[Listing]:
    """Group games by competition and season, and complete each from its group.

    ``via`` is the text of the link that led to the page. ``season`` dates the days that have no year, if the page
    does not tell its own.
    """
    listings = []
    for group in identify_games([_pairing(game) for game in games], page, knowledge, via):
        listing = Listing([games[index] for index in group.indexes], group.identity)
        add_years(listing.games, _season_of(listing, page, season, knowledge))
        drop_placeholder_zeros(listing.games)
        end_old_live_games(listing.games)
        entry = knowledge.competitions.by_id.get(group.identity.competition or "")
        if entry and entry.clubs:
            _hold_to_one_league(listing.games, knowledge)
        listings.append(listing)
    return listings


def _pairing(game: Game) -> Pairing:
    date = kickoff_of(game).date
    return Pairing(*_names(game), date, game.round, game.context.labels, is_postponed=game.state == "postponed")


def _season_of(listing: Listing, page: Page, fallback: int | None, knowledge: Knowledge) -> Season | None:
    year = listing.identity.season or fallback
    if year is None:
        return None
    texts = [*listing.games[0].context.texts, *page_texts(page)]
    straddles = year in map(_first_of_two_years, texts)
    is_division = listing.identity.competition in knowledge.competitions.by_id
    return Season(
        year, straddles, overran=is_division and any(day.year == year + 1 for day in knowledge.clubs.last_days)
    )


def _first_of_two_years(text: str) -> int | None:
    """Read a season that is written as two years.

    >>> _first_of_two_years("Liga 2019/20"), _first_of_two_years("jogos mes 2023-04")
    (2019, None)
    """
    for found in _TWO_YEARS.finditer(text):
        if (int(found[1]) + 1) % 100 == int(found[2]):
            return int(found[1])
    return None


def _hold_to_one_league(games: list[Game], knowledge: Knowledge) -> None:
    """In a double round-robin a turn is no phase, and a pair that is twice at the same ground is a page's mistake."""
    meetings: dict[tuple[str, str], list[Game]] = defaultdict(list)
    for game in games:
        printed = phase_in(game.phase or "")
        if printed and printed.is_turn:
            game.phase = None
        if game.phase or game.is_contradicted:
            continue
        if game.state != "postponed":
            meetings[_names(game)].append(game)
    repeated = {names: same for names, same in meetings.items() if len(same) > 1}
    for (home, away), same in repeated.items():
        if not all(len(one.ids) == 1 or one.famous for one in map(knowledge.clubs.candidates, (home, away))):
            continue
        for game in same:
            game.problems.append(f"the page has {len(same)} games of {home} at home to {away}, and the league has one")


def to_matches(
    listing: Listing, knowledge: Knowledge, source_url: str | None, timezone: tzinfo | None = None
) -> Iterator[Match]:
    """Make an item of each game. With ``timezone``, its day and hour are in that zone."""
    names, identity = listing.names, listing.identity
    team = partial(team_named, competition=identity.competition, season=identity.season)
    for game in listing.games:
        home_goals, away_goals = game.goals or (None, None)
        home_penalties, away_penalties = game.penalties or (None, None)
        kickoff = kickoff_of(game, timezone)
        yield Match(
            round=game.round,
            date=kickoff.date,
            time=kickoff.time,
            home=team(game.home, names, knowledge.clubs, game.states[0]),
            away=team(game.away, names, knowledge.clubs, game.states[1]),
            home_goals=home_goals,
            away_goals=away_goals,
            state=game.state,
            venue=game.venue,
            competition=identity.competition,
            season=identity.season,
            source_url=source_url,
            phase=game.phase,
            group=game.group,
            home_penalties=home_penalties,
            away_penalties=away_penalties,
            awarded=game.awarded,
            kickoff=kickoff.instant,
            status="inconsistent" if game.is_contradicted else "unchecked",
            problems=[*game.problems, *identity.problems],
        )
