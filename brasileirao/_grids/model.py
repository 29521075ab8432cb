"""The one shape that every layout is turned into."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from brasileirao._grids.cells import Cell

Row = list[Cell]
#: Tells whether a title may stand for a figure that marks the wanted kind of table, such as the points.
IsTelling = Callable[[str], bool]


@dataclass
class Grid:
    """Rows of cells, with title and header rows among them."""

    layout: str
    rows: list[Row]
    #: Gives the texts that say what the grid is, nearest first. Only called for grids worth it.
    find_labels: Callable[[], list[str]] = field(default=list, repr=False)
    #: False where the order of columns means nothing, as with JSON keys.
    ordered: bool = True


def count_figures(cells: Sequence[Cell]) -> int:
    return len([cell for cell in cells if cell.figure])
