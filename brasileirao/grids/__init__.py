"""Turn a page into Grids of text cells. Each layout is one module, and gives the same shape."""

from collections.abc import Callable, Iterator

from brasileirao.grids.blocks import block_grids
from brasileirao.grids.buried import buried_pages
from brasileirao.grids.lines import line_grids
from brasileirao.grids.model import Grid
from brasileirao.grids.page import Page
from brasileirao.grids.records import record_grids
from brasileirao.grids.tables import table_grids

Layout = Callable[[Page], Iterator[Grid]]


def buried_grids(page: Page) -> Iterator[Grid]:
    """Read the markup that a page keeps in comments and scripts, as if it stood in the page."""
    for inner in buried_pages(page):
        for layout in (table_grids, block_grids, line_grids):
            for grid in layout(inner):
                grid.layout = f"buried {grid.layout}"
                yield grid


#: What a reader sees comes first, and within that the cheapest.
LAYOUTS: tuple[Layout, ...] = (table_grids, block_grids, line_grids, record_grids, buried_grids)
