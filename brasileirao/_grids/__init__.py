"""Turn a page into Grids of text cells. Each layout is one module, and gives the same shape."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from brasileirao._grids.blocks import block_grids
from brasileirao._grids.buried import buried_pages, commented_pages
from brasileirao._grids.lines import line_grids
from brasileirao._grids.model import Grid, Sieve
from brasileirao._grids.page import Page
from brasileirao._grids.records import record_grids
from brasileirao._grids.tables import table_grids

Layout = Callable[[Page], Iterator[Grid]]


#: What is commented out may be what a script will show, but more often it is an old copy.
COMMENT = "comment"


def buried_grids(page: Page) -> Iterator[Grid]:
    """Read the markup that a page keeps in scripts and templates, as if it stood in the page."""
    return _inner_grids(buried_pages(page), "buried")


def comment_grids(page: Page) -> Iterator[Grid]:
    return _inner_grids(commented_pages(page), COMMENT)


def _inner_grids(pages: Iterator[Page], name: str) -> Iterator[Grid]:
    for inner in pages:
        for layout in (table_grids, block_grids, line_grids):
            yield from (replace(grid, layout=name) for grid in layout(inner))


def other_layouts(sieve: Sieve) -> tuple[Layout, ...]:
    """Give the layouts that follow ``table_grids``. What a reader sees comes first, and within that the cheapest."""
    return block_grids, line_grids, partial(record_grids, sieve=sieve), buried_grids, comment_grids
