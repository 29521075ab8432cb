"""What has changed since the last different table in the crawls' memory."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import FIGURES
from brasileirao._report.league import League
from brasileirao._season.table import team_key
from brasileirao.items import Standing, Team

if TYPE_CHECKING:
    from brasileirao._memory import PastTable


@dataclass(frozen=True)
class Move:
    before: Standing
    now: Standing

    @property
    def team(self) -> Team:
        return self.now.team

    def gain(self, figure: str) -> float | None:
        before, now = getattr(self.before, figure), getattr(self.now, figure)
        return None if before is None or now is None else now - before

    @property
    def climb(self) -> float:
        return -(self.gain("position") or 0)

    @property
    def changed(self) -> bool:
        return any(self.gain(figure) for figure in ("position", *FIGURES))


@dataclass(frozen=True)
class Changes:
    since: str
    before: League
    #: Every club, in today's order.
    moves: list[Move]


def find_changes(league: League, past: Iterable["PastTable"]) -> Changes | None:
    """``past`` is oldest first, and holds the table itself. The same portal's tables are preferred."""
    found = [changes for table in past if table.rows and (changes := _since(league, table))]
    own = [changes for changes in found if changes.before.table.origin == league.table.origin]
    return (own or found)[-1] if found else None


def _since(league: League, past: "PastTable") -> Changes | None:
    table, old = league.table, FeedTable(past.rows, past.start_url)
    if (old.competition, old.season) != (table.competition, table.season) or old.partial:
        return None
    if table.scraped_at and datetime.fromisoformat(past.seen_at) > datetime.fromisoformat(table.scraped_at):
        return None
    before = League(old)
    rows = {(row.group, team_key(row.team)): row for row in old.rows}
    if before.football != league.football or len(rows) < len(old.rows):
        return None
    moves = [Move(rows[key], row) for row in league.rows if (key := (row.group, team_key(row.team))) in rows]
    # Other clubs, or more games then than now, mean another season or a portal that was ahead.
    if len(moves) < len(league.rows) or any((move.gain("played") or 0) < 0 for move in moves):
        return None
    # Where another portal differs with no more games played, that is a disagreement and not news.
    same_portal = old.origin == table.origin
    changed = any(move.changed if same_portal else move.gain("played") for move in moves)
    return Changes(past.seen_at, before, moves) if changed else None
