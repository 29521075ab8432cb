"""Split a page's games wherever their labels, their dates or their clubs show another competition or season."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from brasileirao._identity.competition import ineligible
from brasileirao._identity.runs import Pairing, Run
from brasileirao._identity.season import seasons_by_date
from brasileirao._identity.statements import Statement, label_statements
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.clubs import Registry, Roster
from brasileirao._knowledge.lineups import LEAGUE_CLUBS, MAJORITY, Lineup
from brasileirao._page.context import Label

#: A league repeats a few games, replayed or listed twice. With fewer different ones than this, it is two seasons.
_DIFFERENT_GAMES = 0.8
#: A league's clubs also play cups. With more games than this share against others, they are not one league.
_OUTSIDE_GAMES = 1 / 3
#: After fewer rounds than this, one league's clubs may still fall into sets that have not met.
_CONNECTING_ROUNDS = 4
#: A game or two may be listed again. This many under a round's number are that round.
_ROUND_GAMES = 4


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
        for numbering in _numberings(season)
        for part in _unconnected_leagues(numbering, knowledge.clubs)
        for league in _known_leagues(part, knowledge.clubs)
    ]


def comparable(games: Sequence[Pairing], knowledge: Knowledge) -> list[Pairing]:
    """Copy games with one spelling for each club, and only the labels that may be theirs."""
    first_spelling: dict[frozenset[str], str] = {}

    def spelling_of(name: str) -> str:
        found = knowledge.clubs.candidates(name)
        if found.is_own and len(found.ids) == 1:
            return first_spelling.setdefault(found.ids, name)
        return name

    return [
        replace(game, home=spelling_of(game.home), away=spelling_of(game.away), labels=_credible(game, knowledge))
        for game in games
    ]


def _credible(game: Pairing, knowledge: Knowledge) -> tuple[Label, ...]:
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
        claim = statement.mention, statement.season, statement.is_earlier
        if any(claim) and not statement.is_loose:
            yield claim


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


def _numberings(run: Run) -> Iterator[Run]:
    """Split a run where its rounds start over: clubs play again in a round in which they have played."""
    games: list[Pairing] = []
    played: set[tuple[int | None, str]] = set()
    for number, consecutive in groupby(run.games, key=lambda game: game.round):
        block = list(consecutive)
        places = {(number, name) for game in block for name in game.sides}
        is_round = number is not None and len(block) >= _ROUND_GAMES
        if is_round and len(places & played) > len(places) * MAJORITY:
            yield Run(games)
            games, played = [], set()
        games += block
        played |= places
    yield Run(games)


def _unconnected_leagues(run: Run, registry: Registry) -> Iterator[Run]:
    """Take out each league whose clubs meet none of the others, unless they are groups of one division."""
    parts = run.connected_parts()
    if len(parts) == 1 or Lineup(registry, run.names).is_within_a_roster:
        yield run
        return
    rest = run
    for part in parts:
        if len(part.names) >= LEAGUE_CLUBS and 2 * len(part.games) >= _CONNECTING_ROUNDS * len(part.names):
            league, rest = rest.split(part.games)
            yield league
    if rest.games:
        yield rest


def _known_leagues(run: Run, registry: Registry) -> Iterator[Run]:
    """Take out the games among the clubs of each roster that a run has all of, if it has other clubs too."""
    games = _games_of_a_roster(run, registry)
    while games:
        league, run = run.split(games)
        yield league
        games = _games_of_a_roster(run, registry)
    if run.games:
        yield run


def _games_of_a_roster(run: Run, registry: Registry) -> list[Pairing]:
    """Give the longest list of games that is a season of the registry, among games of other clubs."""
    lineup = Lineup(registry, run.names)
    rosters = [fit.roster for fit in lineup.fits if fit.outside and lineup.covers(fit.roster)]
    return max((_season_among(run, roster, registry) for roster in rosters), key=len, default=[])


def _season_among(run: Run, roster: Roster, registry: Registry) -> list[Pairing]:
    """Give the games between a roster's clubs, if they all play, mostly each other, and in one season."""
    members = {name for name in run.names if registry.candidates(name).ids & roster.clubs}
    inside = Run(game for game in run.games if members.issuperset(game.sides))
    with_others = sum(len(members.intersection(game.sides)) == 1 for game in run.games)
    if not Lineup(registry, inside.names).covers(roster):
        return []
    if with_others > _OUTSIDE_GAMES * len(inside.games):
        return []
    if len(inside.meetings) < _DIFFERENT_GAMES * len(inside.games):
        return []
    return inside.games
