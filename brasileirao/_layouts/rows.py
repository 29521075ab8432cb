"""Read the rows of a ``<table>`` as a browser lays them out, whatever end tags are missing."""

from dataclasses import dataclass, field

from lxml import etree

from brasileirao._layouts.cells import BLANK, Cell, Continuation, read_cells
from brasileirao._layouts.grid import Row
from brasileirao._page.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._page.markup import is_decoration
from brasileirao._page.tree import Element, has_more_elements

_ROW_GROUPS = ("thead", "tbody", "tfoot")
_CELLS = ("td", "th")
#: A row is taken for several when at least this many of its cells each hold at least this many lines.
_STACKED_CELLS = 3
_STACKED_LINES = 4

RowGroup = list[list[Element]]


@dataclass
class _Structure:
    """A table's own cells, by row group and row."""

    groups: list[RowGroup] = field(default_factory=list)
    #: The cells and the inner tables. Where end tags are missing they stand inside a cell, but are not its text.
    separate: set[Element] = field(default_factory=set)


def table_rows(table: Element) -> list[Row]:
    """Give a table's rows, with each cell in every place that it spans."""
    if is_too_long(table):
        return []
    structure = _structure_of(table)
    separate = frozenset(structure.separate)
    rows = []
    for group in structure.groups:
        for row in _laid_out(group, separate):
            rows.extend(_unstacked(row))
    return rows


def is_too_long(table: Element) -> bool:
    """Tell whether a table has more rows than the stated limit."""
    return has_more_elements(table, MAX_TABLE_ROWS + 1, "tr", "tbody")


def _structure_of(table: Element) -> _Structure:
    """Go through the tags in page order, since their nesting cannot be trusted."""
    structure = _Structure(groups=[[]])
    open_row: list[Element] | None = None
    walk = etree.iterwalk(table, events=("start", "end"), tag=("table", "tr", *_ROW_GROUPS, *_CELLS))
    for event, element in walk:
        tag = element.tag
        if tag in _CELLS:
            if event == "end":
                continue
            if open_row is None:  # A cell with no <tr> starts a row.
                open_row = []
                structure.groups[-1].append(open_row)
            open_row.append(element)
            structure.separate.add(element)
        elif tag == "tr":
            open_row = None
            if event == "start":
                open_row = []
                structure.groups[-1].append(open_row)
        elif tag in _ROW_GROUPS:
            open_row = None
            structure.groups.append([])
        elif event == "start" and element is not table:
            walk.skip_subtree()
            if not is_decoration(element):
                structure.separate.add(element)
    return structure


def _laid_out(group: RowGroup, separate: frozenset[Element]) -> list[Row]:
    """Place a row group's cells by the HTML table model. No span reaches into the next group."""
    rows = []
    from_above: list[dict[int, Cell]] = [{} for _ in group]
    for index, elements in enumerate(group):
        if not elements:
            continue
        row = read_cells(elements[:MAX_COLUMNS], separate)
        if from_above[index] or any(map(_has_span, elements)):
            row = _spanned(row, from_above[index], from_above[index + 1 :])
        rows.append(row)
    return rows


def _has_span(cell: Element) -> bool:
    names = cell.keys()
    return "colspan" in names or "rowspan" in names


def _spanned(cells: Row, places: dict[int, Cell], rows_below: list[dict[int, Cell]]) -> Row:
    """Put a row's cells in the places that are free, and mark those that they take in the rows below."""
    column = 0
    for cell in cells:
        while column in places:
            column += 1
        element = cell.elements[0]
        height = _span(element, "rowspan")
        covered_rows = rows_below if height == 0 else rows_below[: height - 1]
        width = min(_span(element, "colspan") or 1, MAX_COLUMNS - column)
        for offset in range(width):
            covering = Continuation.after(cell) if offset else cell
            for covered_row in (places, *covered_rows):
                covered_row.setdefault(column + offset, covering)
        column += width
    return [places.get(column, BLANK) for column in range(max(places) + 1)]


def _span(cell: Element, attribute: str) -> int:
    """Read ``rowspan`` or ``colspan``. A ``rowspan`` of 0 means the rest of the row group."""
    value = cell.get(attribute, "").strip()[:6]
    return int(value) if value.isdecimal() else 1


def _unstacked(row: Row) -> list[Row]:
    """Split a row in which each cell holds a whole column, one line under the other."""
    heights = [len(cell.parts) for cell in row if cell.parts]
    if len(heights) < _STACKED_CELLS or heights[0] < _STACKED_LINES or len(set(heights)) > 1:
        return [row]
    return [[Cell.of(*cell.parts[line : line + 1]) for cell in row] for line in range(heights[0])]
