"""Turn a page into Grids of text cells. Each layout is one module, and gives the same shape."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from brasileirao._layouts.blocks import block_grids
from brasileirao._layouts.embedded import commented_pages, embedded_pages
from brasileirao._layouts.grid import Grid, Sieve
from brasileirao._layouts.lines import line_grids
from brasileirao._layouts.records import record_grids
from brasileirao._layouts.tables import table_grids
from brasileirao._page.page import Page

#: A layout may ask the sieve about a few rows, to spare itself the making of a grid that would be refused.
Layout = Callable[[Page, Sieve], Iterator[Grid]]

#: What is commented out may be what a script will show, but more often it is an old copy.
COMMENT = "comment"


def embedded_grids(page: Page, sieve: Sieve) -> Iterator[Grid]:
    """Read the markup that a page keeps in scripts and templates, as if it stood in the page."""
    return _inner_grids(embedded_pages(page), sieve, "buried")


def comment_grids(page: Page, sieve: Sieve) -> Iterator[Grid]:
    return _inner_grids(commented_pages(page), sieve, COMMENT)


def _inner_grids(pages: Iterator[Page], sieve: Sieve, name: str) -> Iterator[Grid]:
    for inner in pages:
        for grid in chain(table_grids(inner), block_grids(inner, sieve), line_grids(inner, sieve)):
            yield replace(grid, layout=name)


#: These follow a page's ``<table>``s. What a reader sees comes first, and within that the cheapest.
LAYOUTS: tuple[Layout, ...] = (block_grids, line_grids, record_grids, embedded_grids, comment_grids)
