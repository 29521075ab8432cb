"""The one shape that every layout is turned into."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from brasileirao._layouts.cells import Cell
from brasileirao._page.context import Context

Row = list[Cell]
#: The least that repeats: three rows, each with two numbers.
MIN_ROWS = 3
MIN_FIGURES = 2
#: Pages are full of pairs, such as the sides of a game. A pair of rows counts only with this many numbers in each.
_FIGURES_IN_A_PAIR = 5


@dataclass
class Grid:
    """Rows of cells, with title and header rows among them."""

    layout: str
    rows: list[Row]
    #: It is called only for a grid whose context is asked for, which few are.
    find_context: Callable[[], Context] = field(default=Context, repr=False)
    #: False where the order of columns means nothing, as with JSON keys.
    ordered: bool = True
    #: Why its rows may be wrong even if they add up.
    doubts: list[str] = field(default_factory=list)

    @cached_property
    def context(self) -> Context:
        """What the page says that the grid is."""
        return self.find_context()


def is_grid_shaped(rows: int, figures: int) -> bool:
    """Tell whether so many rows, each with so many numbers, make a grid.

    >>> is_grid_shaped(20, 2), is_grid_shaped(2, 8), is_grid_shaped(2, 3)
    (True, True, False)
    """
    if rows == 2:
        return figures >= _FIGURES_IN_A_PAIR
    return rows >= MIN_ROWS and figures >= MIN_FIGURES


def count_figures(cells: Sequence[Cell]) -> int:
    """Count the cells that have a figure."""
    return len([cell for cell in cells if cell.figure])
