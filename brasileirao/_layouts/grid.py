"""The one shape that every layout is turned into."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import Figure
from brasileirao._page.context import Context

Row = list[Cell]
RowFigures = Sequence[Figure | None]
SAMPLE_ROWS = 8
_T = TypeVar("_T")


@dataclass
class Grid:
    """Rows of cells, with title and header rows among them."""

    layout: str
    rows: list[Row]
    #: Gives what the page says that the grid is. It is called only for a grid that is worth the walk.
    find_context: Callable[[], Context] = field(default=Context, repr=False)
    #: False where the order of columns means nothing, as with JSON keys.
    ordered: bool = True

    @cached_property
    def context(self) -> Context:
        return self.find_context()


def sample(rows: Sequence[_T]) -> Sequence[_T]:
    """Give a few rows from all over a table, the first among them."""
    return rows[:: max(1, len(rows) // SAMPLE_ROWS)][:SAMPLE_ROWS]


def count_figures(cells: Sequence[Cell]) -> int:
    return len([cell for cell in cells if cell.figure])
