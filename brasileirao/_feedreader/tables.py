"""Part a feed's rows into its tables: one for each start, and for each run that was appended."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from brasileirao._feedreader.items import read_standings
from brasileirao._season.table import team_key
from brasileirao.items import Freshness, Standing, Team

_T = TypeVar("_T")


@dataclass(eq=False)
class FeedTable:
    """What one visit to one portal gave, every group of it."""

    rows: list[Standing]
    #: The start's address or, for rows that have none, the page's or the feed's.
    origin: str

    @property
    def competition(self) -> str | None:
        return self.rows[0].competition

    @property
    def season(self) -> int | None:
        return self.rows[0].season

    @property
    def phase(self) -> str | None:
        return self.rows[0].phase

    @property
    def address(self) -> str | None:
        """The page that it was read from or, failing that, its start."""
        return self.rows[0].source_url or self.rows[0].start_url

    @property
    def teams(self) -> list[Team]:
        return [row.team for row in self.rows]

    @cached_property
    def freshness(self) -> Freshness | None:
        """One group that is live, or behind, makes the table so."""
        marks = {row.freshness for row in self.rows}
        if "live" in marks:
            return "live"
        if "behind" in marks:
            return "behind"
        return self.rows[0].freshness

    @property
    def scraped_at(self) -> str | None:
        return self.rows[0].scraped_at

    @property
    def partial(self) -> bool:
        return any(row.partial for row in self.rows)

    @cached_property
    def groups(self) -> list[list[Standing]]:
        """Each group in order of position, which a spreadsheet's sorting may have undone."""
        groups = gather(self.rows, lambda row: row.group)
        for rows in groups:
            if all(row.position for row in rows):
                rows.sort(key=lambda row: row.position or 0)
        return groups

    @cached_property
    def repeats_a_club(self) -> bool:
        return len({team_key(row.team) for row in self.rows}) < len(self.rows)


def gather(items: Iterable[_T], key: Callable[[_T], Hashable]) -> list[list[_T]]:
    """Group items that need not be neighbours, in order of first appearance."""
    groups: dict[Hashable, list[_T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def read_tables(path: str | os.PathLike[str]) -> list[FeedTable]:
    """Read a feed as its tables."""
    return tables_of(read_standings(path), os.fspath(path))


def tables_of(standings: Iterable[Standing], feed: str) -> list[FeedTable]:
    """Give one table for each start, season, phase and appended run."""
    tables = []
    for rows in gather(standings, _table_of):
        for run in _runs_of(rows):
            each_once = [copies[0] for copies in gather(run, repr)]
            tables.append(FeedTable(each_once, run[0].start_url or run[0].source_url or feed))
    return tables


def _runs_of(rows: list[Standing]) -> list[list[Standing]]:
    """Part rows by their time only if a club comes again, since the groups of one run may be read at several."""
    if max(Counter((row.group, row.team.name) for row in rows).values()) == 1:
        return [rows]
    return gather(rows, lambda row: row.scraped_at)


def _table_of(row: Standing) -> Hashable:
    """Tell which table a row is of. Groups may come from separate pages, and are one table all the same."""
    page = None if row.group and row.start_url else row.source_url
    return row.start_url, page, row.competition, row.season, row.phase
