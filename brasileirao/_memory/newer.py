"""Tell from the tables in a memory that a table is behind."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from brasileirao._memory.model import PastTable
from brasileirao._memory.store import Memory
from brasileirao.items import Standing

#: Of tables that name no season, one that was seen longer ago may be last season's.
_SAME_SEASON = timedelta(days=14)


def has_newer_table(memory: Memory, sport: str, rows: Sequence[Standing], now: str) -> bool:
    """Tell whether a proved table of the same phase, on any portal, has counted games that this one does not."""
    first = rows[0]
    for past in memory.latest_tables(sport, first.competition, first.season):
        same_phase = [row for row in past.rows if row.phase == first.phase]
        if _is_of_same_season(past, first, now) and _is_proved(same_phase) and _is_ahead(same_phase, rows):
            return True
    return False


def _is_of_same_season(past: PastTable, row: Standing, now: str) -> bool:
    """Where the tables do not say what they are, go by the start and the time."""
    if row.competition and row.season:
        return True
    age = datetime.fromisoformat(now) - datetime.fromisoformat(past.seen_at)
    return past.start_url == row.start_url and age < _SAME_SEASON


def _is_proved(rows: Sequence[Standing]) -> bool:
    """A live table is no proof, since an official one rightly leaves out the games under way."""
    return all(row.status == "verified" and not row.partial and row.freshness != "live" for row in rows)


def _is_ahead(past: Sequence[Standing], rows: Sequence[Standing]) -> bool:
    """Tell whether the same clubs had played more games, and none of them fewer."""
    before = {row.team.id or row.team.name: row.played for row in past}
    leads = []
    for row in rows:
        played = before.get(row.team.id or row.team.name)
        if played is None or row.played is None:
            return False
        leads.append(played - row.played)
    return min(leads) >= 0 and max(leads) > 0
