"""The ``<table>`` layout, whole or split in two."""

from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from brasileirao._layouts.folds import unfolded
from brasileirao._layouts.grid import Grid, Row
from brasileirao._layouts.menus import may_be_menu
from brasileirao._layouts.name_rows import with_name_rows_joined
from brasileirao._layouts.panes import pane_of_names, with_header
from brasileirao._layouts.rows import is_too_long, table_rows
from brasileirao._page.limits import MAX_TABLE_ROWS
from brasileirao._page.page import Page
from brasileirao._page.tree import Element

_rows_by_page: WeakKeyDictionary[Page, dict[Element, list[Row]]] = WeakKeyDictionary()


def table_grids(page: Page) -> Iterator[Grid]:
    """Give a Grid for each table that has rows."""
    for table in page.tables:
        rows = rows_of(table, page)
        if rows:
            yield completed_grid("table", unfolded(with_name_rows_joined(rows)), table, table, page)


def rows_of(table: Element, page: Page) -> list[Row]:
    """Give the rows of one of ``page.tables``. They are read once for both readers, so do not change them."""
    known = _rows_by_page.setdefault(page, {})
    if table not in known:
        known[table] = table_rows(table)
        if not known[table] and is_too_long(table):
            page.left_out[f"a table of more than {MAX_TABLE_ROWS} rows was skipped"] = None
    return known[table]


def completed_grid(layout: str, rows: list[Row], element: Element, first_row: Element, page: Page) -> Grid:
    """Make a Grid of an element's rows, with any header and names that stand outside it."""
    rows = with_header(rows, element)
    pairing = pane_of_names(rows, element)
    if pairing is None:
        return Grid(layout, rows, partial(page.outline.context_of, first_row))
    grid = Grid(f"split {layout}", pairing.joined, partial(page.outline.context_of, pairing.names_element))
    if may_be_menu(pairing):
        grid.doubts.append("its name comes from a list beside the figures, which may be a menu")
    return grid
