"""Cut from a page the part that most likely holds its main table, so that the rest need not even be parsed."""

import re
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from brasileirao._grids.figures import figures_in
from brasileirao._grids.model import Sieve, sample
from brasileirao._grids.page import Page
from brasileirao._grids.slices import TableSlice, table_slices
from brasileirao._standings.choice import LARGE

#: A smaller page is parsed as quickly as it is cut.
_SMALL_PAGE = 25_000
#: Tables that are never closed overlap, so looking into each of a great many would cost more than the parse.
_MOST_TABLES = 500
#: This many tables of the same teams, whose leader plays on from each to the next, are one table a round.
ROUNDS = 6
#: A table's titles are in its first few rows.
_TITLE_ROWS = 3
_TABLE = re.compile(b"<table")
_HEADLINE = re.compile(rb"<[hH]1")


class Excerpt(NamedTuple):
    page: Page
    #: How many tables it leaves out.
    left_out: int


def tables_to_cut(page: Page) -> list[TableSlice]:
    """There is little to gain from a small page, one whose tables are all near its end, or an old one in upper case."""
    size = len(page.utf8)
    has_room = size > _SMALL_PAGE and _TABLE.search(page.utf8, 0, size * 3 // 4) and page.is_markup
    return tables if has_room and len(tables := table_slices(page.utf8)) <= _MOST_TABLES else []


def opening(page: Page, tables: list[TableSlice], sieve: Sieve) -> Excerpt | None:
    """Give a page up to its first large table with a telling title, if no later table may be a league's."""
    early = (table for table in tables if len(table.rows) >= LARGE and table.end * 2 < len(page.utf8))
    if not (first := next((table for table in early if _is_titled(table, sieve)), None)):
        return None
    rest = [table for table in tables if table.start >= first.end]
    # Even small ones count: they may be its zones, or the groups of a larger phase.
    if any(_may_be_league(table, sieve) for table in rest):
        return None
    return _without(page, first.end, len(page.utf8), len(rest))


def _without(page: Page, start: int, end: int, tables: int) -> Excerpt | None:
    """The headline tells which competition a page is about, so it must not be what is cut."""
    part = page.without(start, end)
    return Excerpt(part, tables) if part.headline or not _HEADLINE.search(page.utf8, start, end) else None


def _is_titled(table: TableSlice, sieve: Sieve) -> bool:
    return sieve.is_titled(table.texts(0, _TITLE_ROWS))


def _may_be_league(table: TableSlice, sieve: Sieve) -> bool:
    if not table.has_numbers(sieve.fewest_numbers):
        return False
    if _is_titled(table, sieve):
        return True
    rows = list(map(figures_in, table.top_rows()))
    # The rest of a table begins with a place, and may be too short to add up.
    is_rest = bool(rows) and len(rows[0]) >= sieve.fewest_numbers and bool(figures_in(table.texts(0)[:1]))
    return is_rest or sieve.adds_up(sample([row for row in rows if len(row) > 1]))


def latest_round(page: Page, tables: list[TableSlice]) -> Excerpt | None:
    """Give a page that has one table a round without the earlier ones, or what stands between them."""
    for _, alike in groupby(tables, lambda table: len(table.rows)):
        run = list(alike)
        leaders = list(takewhile(bool, (table.first_figures for table in run))) if len(run) >= ROUNDS else []
        if len(leaders) < len(run) or any(one.end > other.start for one, other in pairwise(run)):
            continue
        for order in (1, -1):
            if _plays_on(leaders[::order]) and all(name and run[::order][-1].has(name) for name in map(_name, leaders)):
                earlier = run[:-1] if order == 1 else run[1:]
                return _without(page, earlier[0].start, earlier[-1].end, len(earlier))
    return None


def _name(texts: list[str]) -> str:
    return next((text for text in texts if len(text) > 2 and text[0].isalpha()), "")


def _plays_on(leaders: list[list[str]]) -> bool:
    """Tell whether the leader's games and its points both rise, the games by one or two at a time."""
    counts = [[int(text) for text in reversed(texts) if text.isdecimal() and len(text) <= 3] for texts in leaders]
    columns = [*zip(*counts, strict=False), *zip(*map(reversed, counts), strict=False)]
    steps = ([after - before for before, after in pairwise(column)] for column in set(columns))
    rising = [max(column) for column in steps if min(column) >= 0 and sum(column) * 2 >= len(column)]
    return len(rising) > 1 and min(rising) <= 2
