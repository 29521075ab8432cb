"""What has changed since an earlier table: one that the crawls' memory has, or the one that the matches gave."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING

from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import FIGURES
from brasileirao._report.league import League
from brasileirao._report.portuguese import in_brasilia
from brasileirao._report.results import Results
from brasileirao._season.table import team_key
from brasileirao.items import Standing, Team

if TYPE_CHECKING:
    from brasileirao._memory import PastTable


@dataclass(frozen=True)
class Move:
    """One club's row, then and now."""

    before: Standing
    now: Standing

    @property
    def team(self) -> Team:
        return self.now.team

    def gain(self, figure: str) -> float | None:
        """Give how much a figure has grown, if both rows have it."""
        before, now = getattr(self.before, figure), getattr(self.now, figure)
        if None in (before, now):
            return None
        return float(now - before)

    @property
    def climb(self) -> float:
        return -(self.gain("position") or 0)

    @property
    def is_change(self) -> bool:
        return any(self.gain(figure) for figure in ("position", *FIGURES))


@dataclass(frozen=True)
class Changes:
    #: The day on which the earlier table was seen or, if it was worked out, the first day whose games it lacks.
    day: date
    #: Every club, in today's order.
    moves: list[Move]
    is_worked_out: bool
    #: Why the earlier positions may not be right, for the reader.
    doubt: str | None


def changes_by_results(results: Results, since: date) -> Changes | None:
    """Compare the table with the one that the games before a day make. The results must be whole and dated."""
    league = results.league
    earlier = [match for match in results.counted if date.fromisoformat(match.date or "") < since]
    if len(earlier) in (0, len(results.counted)):
        return None
    adjustments = {team_key(row.team): row.points_adjustment or 0 for row in league.rows}
    before = {team_key(row.team): row for row in results.table_of(earlier, adjustments)}
    doubt = None
    if any(adjustments.values()):
        doubt = "Os ajustes de pontos não têm data, e contam nas duas tabelas."
    elif not league.format:
        doubt = "As posições anteriores usam os critérios de desempate da Série A."
    return Changes(since, [Move(before[team_key(row.team)], row) for row in league.rows], True, doubt)


def changes_by_memory(league: League, past: Iterable["PastTable"], since: date | None = None) -> Changes | None:
    """Compare with the last different table, from the same portal if there is one. ``past`` is oldest first.

    With ``since``, only tables that were there before that day are taken.
    """
    own, others = [], []
    for table in past:
        if since and in_brasilia(table.first_seen_at).date() >= since:
            continue
        changes = _since_table(league, table)
        if changes is None:
            continue
        if table.start_url == league.table.origin:
            own.append(changes)
        else:
            others.append(changes)
    found = others + own
    return found[-1] if found else None


def _since_table(league: League, past: "PastTable") -> Changes | None:
    """Compare with a remembered table, if it is an earlier and different one of the same clubs and season."""
    if not past.rows:
        return None
    table, old = league.table, League(FeedTable(past.rows, past.start_url))
    if _edition(old) != _edition(league) or old.table.partial:
        return None
    if table.scraped_at and datetime.fromisoformat(past.seen_at) > datetime.fromisoformat(table.scraped_at):
        return None
    before = {_key(row): row for row in old.rows}
    if len(before) < len(old.rows) or any(_key(row) not in before for row in league.rows):
        return None
    moves = [Move(before[_key(row)], row) for row in league.rows]
    if any((move.gain("played") or 0) < 0 for move in moves):
        return None  # That portal was ahead of this one.
    if past.start_url == table.origin:
        is_news = any(move.is_change for move in moves)
    else:  # Where another portal differs with no more games played, that is a disagreement.
        is_news = any(move.gain("played") for move in moves)
    if not is_news:
        return None
    return Changes(in_brasilia(past.seen_at).date(), moves, False, _doubt_about(old))


def _edition(league: League) -> tuple[object, ...]:
    return league.table.competition, league.table.season, league.table.phase, league.is_football


def _key(row: Standing) -> tuple[str | None, str]:
    return row.group, team_key(row.team)


def _doubt_about(old: League) -> str | None:
    if not old.is_verified:
        return "Nem todos os números daquela tabela foram conferidos."
    if not old.has_started:
        return "Aquela tabela ainda não contava nenhum jogo."
    should_be_whole = old.is_football and not old.is_grouped
    if should_be_whole and not old.is_whole:
        return "Aquela tabela pode estar incompleta."
    return None
