"""Part a feed's rows into its tables: one for each start, and for each run that was appended."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from brasileirao._feedreader.items import read_standings
from brasileirao._season.table import team_key
from brasileirao.items import Standing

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
    def scraped_at(self) -> str | None:
        return self.rows[0].scraped_at

    @property
    def partial(self) -> bool:
        return any(row.partial for row in self.rows)

    @cached_property
    def groups(self) -> list[list[Standing]]:
        """Each group in order of position, which a spreadsheet's sorting may have undone."""
        return [
            sorted(rows, key=lambda row: row.position or 0) if all(row.position for row in rows) else rows
            for rows in gather(self.rows, lambda row: row.group)
        ]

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
    """Read a feed as one table for each start, season, phase and appended run."""
    tables = []
    for rows in gather(read_standings(path), _table_of):
        appended = max(Counter((row.group, row.team.name) for row in rows).values()) > 1
        for run in gather(rows, lambda row: row.scraped_at) if appended else [rows]:
            once = [copies[0] for copies in gather(run, repr)]
            tables.append(FeedTable(once, run[0].start_url or run[0].source_url or os.fspath(path)))
    return tables


def _table_of(row: Standing) -> Hashable:
    """Tell which table a row is of. Groups may come from separate pages, and are one table all the same."""
    page = None if row.group and row.start_url else row.source_url
    return row.start_url, page, row.competition, row.season, row.phase
