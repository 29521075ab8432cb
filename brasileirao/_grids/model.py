"""The one shape that every layout is turned into."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from brasileirao._grids.cells import Cell

Row = list[Cell]
#: Tells from its header rows and some of its other rows whether a grid is worth making.
Sieve = Callable[[Sequence[Row], Sequence[Row]], bool]
_SAMPLE_ROWS = 8
_T = TypeVar("_T")


@dataclass
class Grid:
    """Rows of cells, with title and header rows among them."""

    layout: str
    rows: list[Row]
    #: Gives the texts that say what the grid is, nearest first. Only called for grids worth it.
    find_labels: Callable[[], list[str]] = field(default=list, repr=False)
    #: False where the order of columns means nothing, as with JSON keys.
    ordered: bool = True
    #: The page marks it as beside its main content.
    is_aside: bool = False


def sample(rows: Sequence[_T]) -> Sequence[_T]:
    """Give a few rows from all over a table, the first among them."""
    return rows[:: max(1, len(rows) // _SAMPLE_ROWS)][:_SAMPLE_ROWS]


def count_figures(cells: Sequence[Cell]) -> int:
    return len([cell for cell in cells if cell.figure])
