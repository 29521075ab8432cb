"""Sort tables, and lists of games, into those that can be compared."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from brasileirao._feedreader import FeedList, FeedTable
from brasileirao._feedreader.tables import gather
from brasileirao._identity.phases import phase_key
from brasileirao._season.table import team_key
from brasileirao._text import fold

_Part = TypeVar("_Part", FeedTable, FeedList)

#: Two portals show one league when they share more than this part of the smaller one's clubs.
_SHARED_CLUBS = 0.5
#: A table that names no phase is of another's phase only if it is within this many rounds of it.
_ROUNDS_APART = 1


def leagues(tables: Sequence[FeedTable]) -> list[list[FeedTable]]:
    """Sort tables by competition, season and phase. Each portal has one vote in a league: its newest table."""
    found = []
    for league in _sorted_into_leagues(tables, _is_table_of):
        runs_by_portal = gather(league, lambda table: table.origin)
        found.append([max(reversed(runs), key=lambda run: run.scraped_at or "") for runs in runs_by_portal])
    return found


def match_leagues(lists: Sequence[FeedList]) -> list[list[FeedList]]:
    """Sort lists of games by competition and season, with one list for each portal in a league."""
    found = []
    for league in _sorted_into_leagues(lists, _is_list_of):
        parts_by_portal = gather(league, lambda part: part.origin)
        found.append([_joined(parts) for parts in parts_by_portal])
    return found


def _joined(parts: list[FeedList]) -> FeedList:
    return FeedList([match for part in parts for match in part.matches], parts[0].origin)


def _sorted_into_leagues(parts: Sequence[_Part], belongs: Callable[[list[_Part], _Part], bool]) -> list[list[_Part]]:
    """Put each part in the first league that it fits. Those that say what they are come first, and stand for it."""
    found: list[list[_Part]] = []
    for part in sorted(parts, key=lambda part: [part.competition, part.season].count(None)):
        for league in found:
            if belongs(league, part):
                league.append(part)
                break
        else:
            found.append([part])
    return found


def _is_table_of(league: list[FeedTable], table: FeedTable) -> bool:
    if _names_another_edition(league, table) or not _shares_most_clubs(league, table):
        return False
    return _is_same_phase(league, table)


def _is_list_of(league: list[FeedList], games: FeedList) -> bool:
    """A few games may share no club with a few others, so a list that says what it is needs no more."""
    if _names_another_edition(league, games):
        return False
    if games.competition and games.season:
        return True
    return _shares_most_clubs(league, games)


def _names_another_edition(league: list[_Part], part: _Part) -> bool:
    parts: list[FeedTable | FeedList] = [*league, part]
    competitions = {other.competition for other in parts} - {None}
    seasons = {other.season for other in parts} - {None}
    return len(competitions) > 1 or len(seasons) > 1


def _shares_most_clubs(league: list[_Part], part: _Part) -> bool:
    fullest = max((other.teams for other in league), key=len)
    known = {team_key(team) for team in fullest} | {fold(team.name) for team in fullest}
    shared = sum(team_key(team) in known or fold(team.name) in known for team in part.teams)
    return shared > _SHARED_CLUBS * min(len(part.teams), len(fullest))


def _is_same_phase(league: list[FeedTable], table: FeedTable) -> bool:
    """Phases share their clubs, so a table that names none must look like the one that does."""
    phases = {phase_key(other.phase) for other in (*league, table) if other.phase}
    if len(phases) > 1:
        return False
    first = league[0]
    is_named_alike = bool(table.phase) and any(other.phase for other in league)
    if is_named_alike or not (table.phase or first.phase):
        return True
    has_same_shape = list(map(len, first.groups)) == list(map(len, table.groups))
    return has_same_shape and abs(_most_played(first) - _most_played(table)) <= _ROUNDS_APART


def _most_played(table: FeedTable) -> int:
    return max(row.played or 0 for row in table.rows)
