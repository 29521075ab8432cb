"""The layout of repeated blocks: ``div``, ``li`` or ``a`` rows, ARIA grids, custom elements."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import median_high

from brasileirao._layouts.block_rows import block_rows, may_be_row
from brasileirao._layouts.figures import LABELLED
from brasileirao._layouts.grid import MIN_FIGURES, MIN_ROWS, Grid, Row, is_grid_shaped
from brasileirao._layouts.rowless import LOOSE_CELLS, rows_of_cells, rows_of_columns
from brasileirao._layouts.tables import completed_grid
from brasileirao._page.limits import MAX_COLUMNS
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, children, texts_in, texts_with_holders

_NUMERIC = re.compile(rf"\s*+(?:[-+−#]?\d[^a-zA-Z]{{0,8}}(?i:pts?)?|{LABELLED.pattern})\s*")
_TABLE_PARTS = frozenset({"table", "thead", "tbody", "tfoot", "tr"})
#: Rows of one grid differ by a few figures or texts (a movement, a blank, a deduction), and long rows by a share.
_SLACK = 2
_SLACK_SHARE = 0.25
#: This many of the first rows show whether siblings are alike.
_FIRST_ROWS = 12

#: How many figures there are under each element that has any, in page order.
Figures = dict[Element, int]


def block_grids(page: Page) -> Iterator[Grid]:
    """Give a Grid for each element whose children are rows, cells or columns of figures."""
    figures = _count_figures(page.root)
    numeric_children, loose_cells = _children_with_figures(figures)
    with_rows = _parents_of_rows(numeric_children, figures)
    boxes = {box for box in with_rows if _stands_among_its_rows(box, with_rows, numeric_children, figures)}
    for parent in figures:
        if parent in with_rows and parent not in boxes:
            rows = block_rows(_unboxed(parent, boxes))
            yield from _grid("blocks", rows, parent, numeric_children[parent][0], page)
        if loose_cells.get(parent, 0) >= LOOSE_CELLS:
            yield from _grid("blocks", rows_of_cells(parent), parent, parent, page)
    for parent, columns in numeric_children.items():
        yield from _grid("columns", rows_of_columns(parent, columns), parent, parent, page)


def _grid(layout: str, rows: list[Row], parent: Element, first_row: Element, page: Page) -> Iterator[Grid]:
    if rows:
        yield completed_grid(layout, rows, parent, first_row, page)


def _stands_among_its_rows(
    box: Element, with_rows: set[Element], numeric_children: dict[Element, list[Element]], figures: Figures
) -> bool:
    """Tell whether a box of rows has more such rows beside it, as the part behind "Ver mais" has."""
    parent = box.getparent()
    if parent is None or parent not in with_rows:
        return False
    inner = numeric_children[box][0]
    beside = [row for row in numeric_children[parent][:_FIRST_ROWS] if row not in with_rows]
    looks = [(row.tag, row.get("class")) for row in beside if figures[row] == figures[inner]]
    return looks.count((inner.tag, inner.get("class"))) >= MIN_ROWS


def _unboxed(parent: Element, boxes: set[Element]) -> Iterator[Element]:
    """Give an element's children, with the rows of each box in its place."""
    stack = list(children(parent))[::-1]
    while stack:
        child = stack.pop()
        if child in boxes:
            stack += list(children(child))[::-1]
        else:
            yield child


def _children_with_figures(figures: Figures) -> tuple[dict[Element, list[Element]], Counter[Element]]:
    """Give each element's children that hold several figures, and count those that hold one. Tables are left out."""
    several: defaultdict[Element, list[Element]] = defaultdict(list)
    single: Counter[Element] = Counter()
    for element, count in figures.items():
        parent = element.getparent()
        if parent is None or parent.tag in _TABLE_PARTS:
            continue
        if count == 1:
            single[parent] += 1
        elif MIN_FIGURES <= count <= MAX_COLUMNS:
            several[parent].append(element)
    return several, single


def _count_figures(root: Element) -> Figures:
    """Count the texts that are a figure, in each element and all that it holds."""
    own = Counter(holder for text, holder in texts_with_holders(root) if _is_figure(text, holder))
    if not own:
        return {}
    elements = list(root.iter())
    for element in reversed(elements):
        if element in own:
            for parent in islice(element.iterancestors(), 1):
                own[parent] += own[element]
    return {element: own[element] for element in elements if element in own}


def _is_figure(text: str, holder: Element) -> bool:
    """Tell whether a text is a figure. The entries of a ``<select>`` are none."""
    return _NUMERIC.fullmatch(text) is not None and holder.tag != "option"


def _parents_of_rows(numeric_children: dict[Element, list[Element]], figures: Figures) -> set[Element]:
    """Find the elements whose children repeat as rows do.

    Rows may be wrapped zone by zone, so even a lone row counts where it looks like the rows of such an element.
    """
    usual = {parent: median_high(figures[row] for row in rows) for parent, rows in numeric_children.items()}
    parents = set()
    figures_by_look: dict[tuple[object, ...], int] = {}
    for parent, rows in numeric_children.items():
        alike = [row for row in rows if _is_near(figures[row], usual[parent])]
        if is_grid_shaped(len(alike), usual[parent]) and _have_like_texts(alike[:_FIRST_ROWS]):
            parents.add(parent)
            figures_by_look |= dict.fromkeys(map(_look_of, alike), usual[parent])
    for parent, rows in numeric_children.items():
        model = figures_by_look.get(_look_of(rows[0]))
        if model is not None and _is_near(usual[parent], model):
            parents.add(parent)
    return parents


def _have_like_texts(blocks: list[Element]) -> bool:
    """Tell rows from the sections of a page, which are large or differ in how many texts they hold."""
    sizes = [sum(not text.isspace() for text in texts_in(block)) for block in blocks if may_be_row(block)]
    if not sizes:
        return False
    usual = median_high(sizes)
    return sum(_is_near(size, usual) for size in sizes) >= min(MIN_ROWS, len(blocks))


def _is_near(count: int, usual: int) -> bool:
    return abs(count - usual) <= _SLACK + usual * _SLACK_SHARE


def _look_of(row: Element) -> tuple[object, ...]:
    """Give what the rows of one grid share: their tag and first class or, with no class, their grandparent."""
    classes = row.get("class", "").split()
    if classes:
        return row.tag, classes[0]
    return row.tag, *islice(row.iterancestors(), 1, 2)
