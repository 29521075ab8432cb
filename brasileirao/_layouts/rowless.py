"""Make rows of blocks that have no element for a row: a flat run of cells, or one element a column."""

from collections import Counter
from itertools import pairwise

from brasileirao._layouts.block_rows import may_be_row
from brasileirao._layouts.cells import Cell, read_cells
from brasileirao._layouts.grid import MIN_FIGURES, MIN_ROWS, Row, count_figures
from brasileirao._layouts.menus import is_in_menu_order
from brasileirao._page.tree import Element, children, has_more_elements

#: With this many children that each hold one figure, an element may be a CSS grid with no row elements.
LOOSE_CELLS = 9
#: The cell of a figure has a few wrappers and an icon. With more elements it is a card.
_CELL_ELEMENTS = 8
#: No more cells stand before a row's name: its rank, a movement, a crest.
_CELLS_BEFORE_NAME = 3


def rows_of_cells(parent: Element) -> list[Row]:
    """Cut a run of sibling cells into rows, at the interval at which names recur."""
    if sum(not has_more_elements(child, _CELL_ELEMENTS) for child in children(parent)) < LOOSE_CELLS:
        return []
    cells = read_cells(filter(may_be_row, children(parent)))
    names = [at for at, (cell, after) in enumerate(pairwise(cells)) if _is_name_before_figure(cell, after)]
    if len(names) < MIN_ROWS:
        return []
    width = Counter(second - first for first, second in pairwise(names)).most_common(1)[0][0]
    first_name = next(first for first, second in pairwise(names) if second - first == width)
    start = _first_row_start(cells, first_name, width)
    rows = [cells[at : at + width] for at in range(start, len(cells), width)]
    return rows if sum(count_figures(row) >= MIN_FIGURES for row in rows) >= MIN_ROWS else []


def _is_name_before_figure(cell: Cell, after: Cell) -> bool:
    return bool(cell.words) and after.figure is not None and not after.words


def _first_row_start(cells: list[Cell], first_name: int, width: int) -> int:
    """Rows end where the cells end or, if other things follow them, begin with the figure before the name."""
    start = len(cells) % width
    if (first_name - start) % width <= _CELLS_BEFORE_NAME:
        return start
    has_rank = first_name > 0 and cells[first_name - 1].figure is not None
    return (first_name - has_rank) % width


def rows_of_columns(parent: Element, numeric: list[Element]) -> list[Row]:
    """Read a grid that is laid out column by column. ``numeric`` are the children that hold several figures."""
    height = len(numeric[0])
    if len(numeric) < MIN_ROWS or height <= MIN_ROWS or any(len(column) != height for column in numeric):
        return []
    if not any(_is_all_figures(column) for column in numeric[:MIN_ROWS]):
        return []
    columns = [read_cells(children(column)) for column in children(parent) if len(column) == height]
    # Names fill one column. If these were rows, each would have a name of its own.
    worded = [column for column in columns if any(cell.words for cell in column[1:])]
    if len(worded) * 2 >= len(columns) or len(set(map(len, columns))) > 1:
        return []
    rows = [list(row) for row in zip(*columns, strict=True)]
    if worded and is_in_menu_order([cell.text for cell in worded[0][1:]], rows[1:]):
        return []
    return rows


def _is_all_figures(column: Element) -> bool:
    """Tell whether no cell of an element but its first has words, and most have a figure."""
    cells = read_cells(filter(may_be_row, children(column)))[1:]
    return count_figures(cells) * 2 > len(cells) and not any(cell.words for cell in cells)
