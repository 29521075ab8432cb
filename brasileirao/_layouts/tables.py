"""The ``<table>`` layout, whole or split in two."""

from collections.abc import Iterator
from functools import partial

from brasileirao._layouts.grid import Grid, Row
from brasileirao._layouts.panes import complete
from brasileirao._layouts.rows import is_too_long, table_rows
from brasileirao._page.limits import MAX_TABLE_ROWS
from brasileirao._page.page import Page
from brasileirao._page.tree import Element


def table_grids(page: Page) -> Iterator[Grid]:
    for table in page.landmarks("table"):
        if rows := table_rows(table):
            yield completed_grid("table", rows, table, table, page)
        elif is_too_long(table):
            page.left_out[f"a table of more than {MAX_TABLE_ROWS} rows was skipped"] = None


def completed_grid(layout: str, rows: list[Row], element: Element, first_row: Element, page: Page) -> Grid:
    """Make a Grid of an element's rows, with any header and names that stand outside it."""
    rows, pane = complete(rows, element)
    if pane is None:
        return Grid(layout, rows, partial(page.outline.context_of, first_row))
    return Grid(f"split {layout}", rows, partial(page.outline.context_of, pane))
