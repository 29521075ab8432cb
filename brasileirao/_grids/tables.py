"""The ``<table>`` layout, whole or split in two."""

from collections.abc import Iterable, Iterator
from functools import partial

from brasileirao._grids.labels import Seen, labels_of
from brasileirao._grids.limits import MAX_TABLE_ROWS
from brasileirao._grids.model import Grid, Row
from brasileirao._grids.page import Page
from brasileirao._grids.panes import complete
from brasileirao._grids.rows import is_too_long, table_rows
from brasileirao._grids.tree import Element


def table_grids(page: Page, tables: Iterable[Element] | None = None) -> Iterator[Grid]:
    """Read the given tables of a page, or all of them."""
    seen: Seen = {}
    for table in page.landmarks("table") if tables is None else tables:
        if rows := table_rows(table):
            yield completed_grid("table", rows, table, table, seen)
        elif is_too_long(table):
            page.left_out[f"a table of more than {MAX_TABLE_ROWS} rows was skipped"] = None


def completed_grid(
    layout: str, rows: list[Row], element: Element, first_row: Element, seen: Seen | None = None
) -> Grid:
    """Make a Grid of an element's rows, with any header and names that stand outside it."""
    rows, pane = complete(rows, element)
    is_aside = next(element.iterancestors("aside"), None) is not None
    if pane is None:
        return Grid(layout, rows, partial(labels_of, first_row, seen), is_aside=is_aside)
    return Grid(f"split {layout}", rows, partial(labels_of, pane, seen), is_aside=is_aside)
