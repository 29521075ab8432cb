"""The layout of repeated blocks: ``div``, ``li`` or ``a`` rows, ARIA grids, custom elements."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from brasileirao._layouts.block_rows import block_rows
from brasileirao._layouts.cells import Cell, read_cells
from brasileirao._layouts.figures import LABELLED
from brasileirao._layouts.grid import Grid, Row, count_figures
from brasileirao._layouts.numeric_text import numeric_texts
from brasileirao._layouts.tables import completed_grid
from brasileirao._page.limits import MAX_COLUMNS
from brasileirao._page.page import Page
from brasileirao._page.tree import NOT_TEXT, Element, children

_NUMERIC = re.compile(rf"\s*+(?:[-+−#]?\d[^a-zA-Z]{{0,8}}(?i:pts?)?|{LABELLED.pattern})\s*")
_TABLE_PARTS = frozenset({"table", "thead", "tbody", "tfoot", "tr"})
MIN_ROWS = 3
_MIN_FIGURES = 2
#: With this many figures that are direct children, an element may be a CSS grid with no row elements.
_FLAT_FIGURES = 9
#: A column has a figure for each row, and perhaps a movement or two.
_SPARE_FIGURES = 2


def block_grids(page: Page) -> Iterator[Grid]:
    figures = _count_figures(page)
    rows_of: dict[Element, list[Element]] = {}
    cells_of: Counter[Element] = Counter()
    for element, count in figures.items():
        parent = element.getparent()
        if parent is None or parent.tag in _TABLE_PARTS:
            continue
        if _MIN_FIGURES <= count <= MAX_COLUMNS:
            rows_of.setdefault(parent, []).append(element)
        elif count == 1:
            cells_of[parent] += 1
    looks = {_look(row)[:2] for rows in rows_of.values() if len(rows) >= MIN_ROWS for row in rows}
    for element in figures:
        if element in rows_of and _look(rows_of[element][0])[:2] in looks:
            yield from _repeated(element, rows_of[element], page)
        if cells_of.get(element, 0) >= _FLAT_FIGURES:
            yield from _flat(element, page)
    yield from _wrapped_columns(rows_of, figures, page)


def _count_figures(page: Page) -> dict[Element, int]:
    """Count the numbers under each element that has any, in page order."""
    counts: dict[Element, int] = {}
    for element, text in numeric_texts(page):
        if _NUMERIC.fullmatch(text) and element.tag not in NOT_TEXT:
            new = []
            above: Element | None = element
            while above is not None and above not in counts:
                new.append(above)
                above = above.getparent()
            for above in reversed(new):
                counts[above] = 0
            counts[element] += 1
    for element in reversed(counts):
        if (parent := element.getparent()) is not None:
            counts[parent] += counts[element]
    return counts


def _look(row: Element) -> tuple[object, ...]:
    parent = row.getparent()
    return (
        row.tag,
        row.get("class", "").strip().partition(" ")[0],
        None if parent is None else parent.getparent(),
    )


def _repeated(parent: Element, rows: list[Element], page: Page) -> Iterator[Grid]:
    if cells := block_rows(list(children(parent))):
        yield completed_grid("blocks", cells, parent, rows[0], page)


def _flat(parent: Element, page: Page) -> Iterator[Grid]:
    """Cut a run of sibling cells into rows, at the interval at which names recur."""
    cells = read_cells(child for child in children(parent) if child.tag not in NOT_TEXT)
    names = [index for index, (cell, after) in enumerate(pairwise(cells)) if _is_name_before(cell, after)]
    if len(names) < MIN_ROWS:
        return
    width = Counter(second - first for first, second in pairwise(names)).most_common(1)[0][0]
    names = [first for first, second in pairwise(names) if second - first == width]
    # Rows end where the cells end or, failing that, begin with the figure before the name.
    start = len(cells) % width
    if (names[0] - start) % width > 3:
        start = (names[0] - bool(names[0] and cells[names[0] - 1].figure)) % width
    rows: list[Row] = [cells[index : index + width] for index in range(start, len(cells), width)]
    if sum(count_figures(row) >= _MIN_FIGURES for row in rows) >= MIN_ROWS:
        yield completed_grid("blocks", rows, parent, parent, page)


def _is_name_before(cell: Cell, after: Cell) -> bool:
    return bool(cell.words) and after.figure is not None and not after.words


def _wrapped_columns(rows_of: dict[Element, list[Element]], figures: dict[Element, int], page: Page) -> Iterator[Grid]:
    """Read a table that is laid out column by column, each column one element."""
    for parent, numeric in rows_of.items():
        heights = set(map(len, numeric)) if len(numeric) >= MIN_ROWS else set()
        if len(heights) == 1 and (height := heights.pop()) > MIN_ROWS:
            if all(figures[column] > height + _SPARE_FIGURES or figures[column] * 2 < height for column in numeric):
                continue
            columns = [column for column in children(parent) if len(column) == height]
            cells = [read_cells(children(column)) for column in columns]
            if len(set(map(len, cells))) == 1 and _is_column_major(cells):
                yield completed_grid("columns", [list(row) for row in zip(*cells, strict=True)], parent, parent, page)


def _is_column_major(columns: list[list[Cell]]) -> bool:
    """Tell columns from rows: names fill one column, whereas each row has a name of its own."""
    return sum(any(cell.words for cell in column[1:]) for column in columns) * 2 < len(columns)
