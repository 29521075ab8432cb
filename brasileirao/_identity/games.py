"""Group a page's games into competitions, and identify each group.

The games are split wherever anything differs, and each section is identified. Then each league takes back the
sections that are plainly its own, and gives up the games that cannot be.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from brasileirao._identity.judging import identify
from brasileirao._identity.model import Identity, Subject
from brasileirao._identity.runs import Pairing, Run
from brasileirao._identity.sections import comparable, sections_of
from brasileirao._identity.statements import label_statements
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import LEAGUE_CLUBS, Lineup
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source
from brasileirao._page.page import Page

__all__ = ["GameGroup", "Pairing", "identify_games"]


@dataclass(frozen=True)
class GameGroup:
    """The games of one competition and season."""

    #: Their places in the list that was given, in order.
    indexes: list[int]
    lineup: Lineup
    identity: Identity


@dataclass(eq=False)
class _Section:
    """A run of games and what it is."""

    run: Run
    identity: Identity

    @property
    def is_earlier(self) -> bool:
        """Tell whether a label such as "Ano passado" stands over it."""
        return any(view_words().last_season.find(label.text) for label in self.run.games[0].labels)


def identify_games(games: Sequence[Pairing], page: Page, knowledge: Knowledge, via: str = "") -> list[GameGroup]:
    """Put each game in exactly one group. ``via`` is the text of the link that led to the page."""
    places = {game: index for index, game in enumerate(comparable(games, knowledge))}
    sections = [
        _Section(run, identify(_subject_of(run, knowledge), page, knowledge, via))
        for run in sections_of(list(places), knowledge)
    ]
    parts = [part for league in _joined(sections, places) for part in _without_strays(league, knowledge)]
    groups = []
    for identity, members in _by_identity(parts):
        indexes = sorted(places[game] for game in members)
        names = Run(games[index] for index in indexes).names
        lineup = Lineup(knowledge.clubs, names, identity.competition, identity.season)
        groups.append(GameGroup(indexes, lineup, identity))
    return sorted(groups, key=lambda group: group.indexes[0])


def _subject_of(run: Run, knowledge: Knowledge) -> Subject:
    """Describe a run. A loose line over its first game is not over the others, unless they have it too."""
    shared = set(run.games[-1].labels)
    labels = [label for label in run.games[0].labels if label in shared or not _is_loose(label, knowledge)]
    return Subject(
        Lineup(knowledge.clubs, run.names),
        labels,
        closed=run.is_round_robin,
        is_games=True,
        meetings=[game.sides for game in run.games],
        dates=run.dates,
        has_rounds=run.has_rounds,
    )


def _is_loose(label: Label, knowledge: Knowledge) -> bool:
    return label_statements([label], knowledge.competitions)[0].is_loose


def _joined(sections: list[_Section], places: dict[Pairing, int]) -> Iterator[_Section]:
    """Let each league, the largest first, take the smaller sections that are part of it."""
    waiting = sorted(sections, key=lambda section: len(section.run.games))
    while waiting:
        league = waiting.pop()
        if len(league.run.names) >= LEAGUE_CLUBS:
            parts = _parts_of(league, waiting, places)
            waiting = [section for section in waiting if section not in parts]
            games = [game for section in (league, *parts) for game in section.run.games]
            league.run = Run(sorted(games, key=places.__getitem__))
        yield league


def _parts_of(league: _Section, others: list[_Section], places: dict[Pairing, int]) -> list[_Section]:
    """Choose the sections that complete a league's round-robin or rounds, or that nothing sets apart from it."""
    fitting = [section for section in others if league.run.has_room_for(section.run.games)]
    together = Run(game for section in (league, *fitting) for game in section.run.games)
    if together.is_round_robin:
        return fitting
    parts = []
    for section in fitting:
        if _is_dated_apart(section.run, league.run):
            continue
        if _completes_rounds(section.run, league.run, together) or _is_unmarked_part(section, league, places):
            parts.append(section)
    return parts


def _is_dated_apart(run: Run, league: Run) -> bool:
    """Tell whether games are dated in a year in which a league has none."""
    league_years = {day[:4] for day in league.dates}
    return bool(league_years) and any(day[:4] not in league_years for day in run.dates)


def _completes_rounds(run: Run, league: Run, together: Run) -> bool:
    """Tell whether games are the rest of a round that a league has begun, and of whole rounds after it."""
    rounds = {game.round for game in run.games}
    if rounds == {None}:
        # A heading in the midst of a round also ends its number. One game alone may fit by chance.
        sides = sorted(name for game in run.games for name in game.sides)
        return len(run.games) > 1 and sides in league.absentees.values()
    continues = any(game.round in rounds for game in league.games)
    return continues and all(together.absentees.get(number) == [] for number in rounds)


def _is_unmarked_part(section: _Section, league: _Section, places: dict[Pairing, int]) -> bool:
    """Tell whether games are numbered like a league's or stand among them, with no firm word of anything else."""
    games = section.run.games
    is_among = places[league.run.games[0]] < places[games[0]] < places[league.run.games[-1]]
    are_both_numbered = section.run.has_rounds and league.run.has_rounds
    if not is_among and not are_both_numbered:
        return False
    own, leagues = section.identity, league.identity
    if own.season not in (None, leagues.season) or section.is_earlier:
        return False
    if _is_under_nickname(games[0]):
        return True
    return own.competition in (None, leagues.competition) and own.against in (None, leagues.against)


def _is_under_nickname(game: Pairing) -> bool:
    """Tell whether a plain line such as "Paulista", which may be a scorer, is all that labels a game."""
    return any(label.source is Source.PROSE and label.text in naming_words().nicknames for label in game.labels)


def _without_strays(league: _Section, knowledge: Knowledge) -> Iterator[_Section]:
    """Set apart a division's games that only the page's title ties to it, and that it cannot have."""
    identity = league.identity
    if identity.competition not in knowledge.competitions.by_id:
        yield league
        return
    reasons = {game: _why_stray(game, league, knowledge) for game in league.run.games}
    for reason in dict.fromkeys(reasons.values()):
        run = Run(game for game in league.run.games if reasons[game] == reason)
        if reason is None:
            yield _Section(run, identity)
        else:
            problem = f"the competition is unsettled: it is listed with {identity.competition}, but {reason}"
            yield _Section(run, Identity(against=reason, texts=identity.texts, problems=(problem,)))


def _why_stray(game: Pairing, league: _Section, knowledge: Knowledge) -> str | None:
    """Say why a game in a division's list is some other competition's."""
    run, registry = league.run, knowledge.clubs
    roster = registry.roster(league.identity.competition, league.identity.season)
    sides = [registry.candidates(name).ids for name in game.sides]
    known_sides = [ids for ids in sides if ids]
    if roster and any(ids.isdisjoint(roster.clubs) for ids in known_sides):
        return f"one of its clubs did not play in {roster.competition} {roster.season}"
    if Lineup(registry, game.sides).has_foreign_club:
        return "one of its clubs is foreign"
    if any(len(ids) > 1 for ids in sides):
        return None  # A bare "Atlético" may be another club in each game.
    if game in run.repeats and _has_no_knockout(league.identity, knowledge):
        return "the league has another game between its clubs at that ground"
    return None


def _has_no_knockout(identity: Identity, knowledge: Knowledge) -> bool:
    """Tell whether a division is a plain double round-robin, as those of a fixed size are since their first roster."""
    if not any(entry.clubs for key, entry in knowledge.competitions.by_id.items() if key == identity.competition):
        return False
    seasons = [roster.season for roster in knowledge.clubs.rosters if roster.competition == identity.competition]
    return any(identity.season is None or season <= identity.season for season in seasons)


def _by_identity(sections: list[_Section]) -> Iterator[tuple[Identity, list[Pairing]]]:
    """Join the sections of one competition and season, so that each club is resolved beside all the others."""
    alike: dict[Hashable, list[_Section]] = {}
    for section in sections:
        identity = section.identity
        key: Hashable = section
        if identity.competition:
            key = identity.competition, identity.season, identity.problems
        alike.setdefault(key, []).append(section)
    for members in alike.values():
        yield members[0].identity, [game for section in members for game in section.run.games]
