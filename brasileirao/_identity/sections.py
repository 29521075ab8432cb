"""Split a page's games wherever their labels, their dates or their clubs show another competition or season."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from brasileirao._identity.competition import ineligible
from brasileirao._identity.runs import Pairing, Run
from brasileirao._identity.season import seasons_by_date
from brasileirao._identity.statements import Statement, label_statements
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.clubs import Registry
from brasileirao._knowledge.lineups import LEAGUE_CLUBS, MAJORITY, Lineup
from brasileirao._page.context import Label

#: A league repeats a few games, replayed or listed twice. With fewer different ones than this, it is two seasons.
_DIFFERENT_GAMES = 0.8


def sections_of(games: Sequence[Pairing], knowledge: Knowledge) -> list[Run]:
    """Give the runs of games of which each is at most one competition and season."""
    by_claims: dict[Hashable, list[Pairing]] = {}
    claims_of: dict[tuple[Label, ...], Hashable] = {}
    for game in games:
        if game.labels not in claims_of:
            statements = label_statements(game.labels, knowledge.competitions)
            claims_of[game.labels] = tuple(dict.fromkeys(_claims(statements)))
        by_claims.setdefault(claims_of[game.labels], []).append(game)
    return [
        league
        for labelled in by_claims.values()
        for season in _seasons(Run(labelled), knowledge.clubs)
        for part in _unconnected_leagues(season)
        for league in _known_leagues(part, knowledge.clubs)
    ]


def credible_labels(game: Pairing, knowledge: Knowledge) -> tuple[Label, ...]:
    """Drop the labels that name a competition in which a game's clubs cannot play: "Mineiro" over Santos."""
    labels = []
    for label in game.labels:
        other = knowledge.competitions.mention(label.text).other
        if not (other and ineligible(Lineup(knowledge.clubs, game.sides), other)):
            labels.append(label)
    return tuple(labels)


def _claims(statements: list[Statement]) -> Iterator[Hashable]:
    """Give what labels say, so that "Série A: rodada 1" and "Série A: rodada 2" are one section."""
    for statement in statements:
        says_something = statement.mention or statement.season or statement.is_earlier
        if says_something and not statement.is_loose:
            yield statement.mention, statement.season, statement.is_earlier


def _seasons(run: Run, registry: Registry) -> list[Run]:
    """Split a run by its dates. Games without one join the season that has most of the run, if any does."""
    seasons = seasons_by_date(run.dates, Lineup(registry, run.names), registry)
    main_season = None
    for season, count in Counter(seasons[day] for day in run.dates).most_common(1):
        if count >= len(run.games) * MAJORITY:
            main_season = season
    by_season: dict[int | None, list[Pairing]] = {}
    for game in run.games:
        by_season.setdefault(seasons.get(game.date or "", main_season), []).append(game)
    return [Run(games) for games in by_season.values()]


def _unconnected_leagues(run: Run) -> Iterator[Run]:
    """Take out each league whose clubs meet none of the others."""
    rest = run
    for part in run.connected_parts():
        if len(part.games) >= len(part.names) >= LEAGUE_CLUBS:
            league, rest = rest.split(part.games)
            yield league
    if rest.games:
        yield rest


def _known_leagues(run: Run, registry: Registry) -> Iterator[Run]:
    """Take out the games among the clubs of each roster that a run has all of, if it has other clubs too."""
    while games := _games_of_a_roster(run, registry):
        league, run = run.split(games)
        yield league
    if run.games:
        yield run


def _games_of_a_roster(run: Run, registry: Registry) -> list[Pairing]:
    """Give the longest list of games that is a season of the registry."""
    lineup = Lineup(registry, run.names)
    longest: list[Pairing] = []
    for fit in lineup.fits:
        if not fit.outside or not lineup.covers(fit.roster):
            continue
        members = {name for name in run.names if registry.candidates(name).ids & fit.roster.clubs}
        inside = Run(game for game in run.games if members.issuperset(game.sides))
        with_others = sum(len(members.intersection(game.sides)) == 1 for game in run.games)
        all_play = len(inside.names) == len(members)
        is_one_season = len(inside.meetings) >= _DIFFERENT_GAMES * len(inside.games)
        if all_play and is_one_season and len(inside.games) > max(with_others, len(longest)):
            longest = inside.games
    return longest
