"""Read a page's games, and tell which competition and season each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain

from brasileirao._identity.judging import identify
from brasileirao._identity.model import Identity, Subject
from brasileirao._identity.teams import team_named
from brasileirao._identity.texts import page_texts, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._layouts.embedded import commented_pages, embedded_pages
from brasileirao._matches.dates import Calendar, settle
from brasileirao._matches.game import Game
from brasileirao._matches.kickoff import kickoff_of
from brasileirao._matches.matrix import matrices
from brasileirao._matches.merging import Games
from brasileirao._matches.opponents import opponent_lists
from brasileirao._matches.outline import Outline, outline_of
from brasileirao._matches.printed import printed_games
from brasileirao._matches.records import recorded_games, tabled_games
from brasileirao._page.page import Page
from brasileirao.items import Match

_TWO_YEARS = re.compile(r"(?<!\d)(?:19|20)\d\d ?[-/–] ?(?:19|20)?\d\d(?![\d/-])")
#: Printed games stand for the page unless its data has this many times more, and none of them.
_FAR_MORE = 2


@dataclass
class Listing:
    """A page's games of one competition."""

    games: list[Game]
    identity: Identity

    @property
    def names(self) -> tuple[str, ...]:
        return _names(self.games)


def read_games(page: Page, knowledge: Knowledge) -> list[Game]:
    lists = opponent_lists(page, knowledge) | matrices(page, knowledge)
    outline = outline_of(page, without=lists)
    printed = [*printed_games(outline, page_texts(page), knowledge), *chain(*lists.values())]
    printed = _dated(printed or tabled_games(page, knowledge), page, outline, knowledge)
    recorded = _dated(recorded_games(page, knowledge), page, outline, knowledge)
    if not printed and not recorded:
        inners = *embedded_pages(page), *commented_pages(page)
        buried = [game for inner in inners for game in printed_games(outline_of(inner), page_texts(page), knowledge)]
        printed = _dated(buried, page, outline, knowledge)
    # A game is often printed twice: in its round, and as a team's last result. The fuller mention leads.
    place = {id(game): index for index, game in enumerate(printed)}
    games = Games(sorted(printed, key=lambda game: game.round is None))
    known = sum(map(games.complete, recorded))
    if len(recorded) > _FAR_MORE * len(games.all) and not known:
        return Games(recorded).all
    return sorted(games.all, key=lambda game: place[id(game)])


def _dated(games: list[Game], page: Page, outline: Outline, knowledge: Knowledge) -> list[Game]:
    if not games:
        return games
    texts = [*games[0].context.texts, *page_texts(page)]
    dated = next((text for text in texts if season_in(text)), "")
    language = (page.root.get("lang") or "").lower()
    is_brazilian = Lineup(knowledge.clubs, _names(games)).share_known > 0.5
    calendar = Calendar(
        day_first=is_brazilian or (language[:2] not in ("", "en")) or language == "en-gb",
        season=season_in(dated),
        straddles=_TWO_YEARS.search(dated) is not None,
        others=[token.day for token in dict.fromkeys(outline.tokens) if token.day and token.day.year],
    )
    for game, date in zip(games, settle([game.day for game in games], calendar), strict=True):
        game.date = date
    return games


def _names(games: list[Game]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for game in games for name in (game.home, game.away)))


def listings_of(games: list[Game], page: Page, knowledge: Knowledge, via: str = "") -> list[Listing]:
    """Group games by the title that they stand under."""
    groups: dict[tuple[str, ...], list[Game]] = {}
    for game in games:
        groups.setdefault(tuple(game.context.texts[:1]), []).append(game)
    return [
        Listing(
            members,
            identify(
                Subject(
                    Lineup(knowledge.clubs, _names(members)),
                    members[0].context.labels,
                    is_games=True,
                ),
                page,
                knowledge,
                via,
            ),
        )
        for members in groups.values()
    ]


def to_matches(
    listing: Listing, knowledge: Knowledge, source_url: str | None, timezone: tzinfo | None = None
) -> Iterator[Match]:
    """Make an item of each game. With ``timezone``, its day and hour are in that zone."""
    names, identity = listing.names, listing.identity
    for game in listing.games:
        home_goals, away_goals = game.goals or (None, None)
        home_penalties, away_penalties = game.penalties or (None, None)
        kickoff = kickoff_of(game, timezone)
        yield Match(
            round=game.round,
            date=kickoff.date,
            time=kickoff.time,
            home=team_named(game.home, names, knowledge.clubs),
            away=team_named(game.away, names, knowledge.clubs),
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
            problems=list(game.problems),
        )
