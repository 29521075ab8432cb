"""Turn a page into Grids of text cells. Each layout is one module, and gives the same shape.

A layout knows nothing of leagues. It gives whatever has the shape of a grid: repeated rows with several numbers.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from brasileirao._layouts.blocks import block_grids
from brasileirao._layouts.embedded import commented_pages, delimited_pages, embedded_pages
from brasileirao._layouts.grid import Grid
from brasileirao._layouts.lines import line_grids
from brasileirao._layouts.records import record_grids
from brasileirao._layouts.tables import table_grids
from brasileirao._page.page import Page

Layout = Callable[[Page], Iterator[Grid]]

#: What is commented out may be what a script will show, but more often it is an old copy.
COMMENT = "comment"


def embedded_grids(page: Page) -> Iterator[Grid]:
    """Read the markup and the text that a page keeps in scripts and templates, as if it stood in the page."""
    return _grids_of(chain(embedded_pages(page), delimited_pages(page)), "embedded")


def comment_grids(page: Page) -> Iterator[Grid]:
    """Read the markup that a page has commented out."""
    return _grids_of(commented_pages(page), COMMENT)


def _grids_of(pages: Iterator[Page], layout: str) -> Iterator[Grid]:
    for page in pages:
        for grid in chain(table_grids(page), block_grids(page), line_grids(page)):
            yield replace(grid, layout=layout)


#: These follow a page's ``<table>``s. What a reader sees comes first, and within that the cheapest.
LAYOUTS: tuple[Layout, ...] = (block_grids, line_grids, record_grids, embedded_grids, comment_grids)
