"""Glance at a page's ``<table>``s, so that those which are shown to have little to add can wait."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise

from brasileirao._grids.cells import read_cells
from brasileirao._grids.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._grids.model import Row, Sieve, sample
from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element, children, first_text

#: A table with no more rows than this is read as quickly as it is sifted.
_SHORT = 12
_FIGURES = 2
#: This many tables of the same teams, whose leader plays on from each to the next, are one table a round.
_ROUNDS = 6
#: The last of them may be a simulation, so the one before it is read too.
_LATEST = 2


@dataclass
class Triage:
    first: list[Element]
    #: Earlier rounds: league tables, but hardly the one wanted.
    earlier: list[Element]
    #: Tables without figures, and those that the sieve refuses on a sample of their rows.
    unlikely: list[Element]


class _Glance:
    def __init__(self, table: Element) -> None:
        self.table = table
        self.rows = list(islice(table.iter("tr"), MAX_TABLE_ROWS))
        #: Where its rows of figures begin, if they do so near its top.
        self.start = next((at for at, row in enumerate(self.rows[:_SHORT]) if _has_figures(row)), None)

    def is_unlikely(self, sieve: Sieve) -> bool:
        if not _FIGURES <= len(self.rows) < MAX_TABLE_ROWS or (self.start is not None and len(self.rows) <= _SHORT):
            return False
        # Rows are taken in pairs, since every other one may be a row of details.
        places = [at + step for at in sample(range(self.start or 0, len(self.rows) - 1)) for step in (0, 1)]
        body = [self.rows[at] for at in places if _has_figures(self.rows[at])]
        if not body:
            return self.start is None
        # Without titles, it may be the rest of another table. Titles may be numbers, as the first row of figures has.
        return bool(self.start) and not sieve(_read(self.rows[: (self.start or 0) + 1]), _read(sample(body)))

    @property
    def leader(self) -> list[str]:
        return [] if self.start is None else _texts(self.rows[self.start])


def triage(page: Page, sieve: Sieve) -> Triage:
    tables = list(page.root.iter("table"))
    if len(tables) < 2:
        return Triage(tables, [], [])
    glances = list(map(_Glance, tables))
    earlier = {glance.table for glance in _earlier_rounds(glances)}
    unlikely = {glance.table for glance in glances if glance.table not in earlier and glance.is_unlikely(sieve)}
    return Triage(
        [table for table in tables if table not in earlier and table not in unlikely],
        list(filter(earlier.__contains__, tables)),
        list(filter(unlikely.__contains__, tables)),
    )


def _texts(row: Element) -> list[str]:
    return list(filter(None, map(first_text, islice(row, MAX_COLUMNS))))


def _has_figures(row: Element) -> bool:
    figures = (text for text in map(first_text, row) if text[:1].isdigit()) if len(row) >= _FIGURES else ()
    return len(list(islice(figures, _FIGURES))) == _FIGURES


def _read(rows: Sequence[Element]) -> list[Row]:
    return [read_cells(islice(children(row), MAX_COLUMNS)) for row in rows]


def _earlier_rounds(glances: list[_Glance]) -> list[_Glance]:
    earlier: list[_Glance] = []
    for _, alike in groupby(glances, lambda glance: (glance.start, len(glance.rows))):
        run = list(alike)
        leaders = [glance.leader for glance in run] if len(run) >= _ROUNDS else []
        for order in (1, -1) if leaders and all(leaders) else ():
            if _plays_on(leaders[::order]) and _are_in(leaders, run[::order][-1].table):
                earlier += run[::order][:-_LATEST]
    return earlier


def _plays_on(leaders: list[list[str]]) -> bool:
    """Tell whether the leader's games and its points both rise, the games by one or two at a time."""
    columns = (column for column in zip(*map(reversed, leaders), strict=False) if all(map(_is_count, column)))
    steps = ([int(after) - int(before) for before, after in pairwise(column)] for column in columns)
    rising = [max(column) for column in steps if min(column) >= 0 and sum(column) * 2 >= len(column)]
    return len(rising) > 1 and min(rising) <= 2


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) <= 3


def _are_in(leaders: list[list[str]], table: Element) -> bool:
    names = [next((text for text in leader if len(text) > 2 and text[0].isalpha()), None) for leader in leaders]
    return set(names) <= set(map(str.strip, table.itertext()))
