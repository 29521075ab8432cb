"""Read the rows of a ``<table>``."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from brasileirao._layouts.cells import BLANK, Cell, Continuation, read_cells
from brasileirao._layouts.grid import Row
from brasileirao._page.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._page.markup import Others, is_decoration
from brasileirao._page.tree import Element, children

_STACKED = 4
_SECTIONS = frozenset({"thead", "tbody", "tfoot"})
_SPANS = frozenset({"colspan", "rowspan"})


def table_rows(table: Element) -> list[Row]:
    """Give a table's rows with spans laid out, whatever tags are missing."""
    if is_too_long(table):
        return []
    groups, others = _regular_cells(table) or _own_cells(table)
    has_spans = _has_spans(chain.from_iterable(groups))
    rows: list[Row] = []
    carried: dict[int, tuple[Cell, int]] = {}
    for group in groups:
        row = read_cells(group[:MAX_COLUMNS], others)
        if carried or (has_spans and _has_spans(group)):
            row = _with_spans(zip(group, row, strict=False), carried, len(groups))
        if row and not 0 < len(row[-1].parts or row[len(row) // 2].parts) < _STACKED:
            rows += _unstack(row)
        else:
            rows.append(row)
    return rows


def _has_spans(cells: Iterable[Element]) -> bool:
    return not _SPANS.isdisjoint(chain.from_iterable(map(Element.keys, cells)))


def _with_spans(cells: Iterable[tuple[Element, Cell]], carried: dict[int, tuple[Cell, int]], rows: int) -> Row:
    """``carried`` has, by column, each cell that comes down from a row above and how many rows it has left."""
    row: Row = []
    for element, cell in cells:
        while len(row) in carried:
            row.append(_take(carried, len(row)))
        height, width = _span(element, "rowspan", rows), _span(element, "colspan", MAX_COLUMNS - len(row))
        for covered in (cell, *[Continuation.after(cell)] * (width - 1)) if width > 1 else (cell,):
            if height > 1:
                carried[len(row)] = covered, height - 1
            row.append(covered)
    while carried and len(row) <= max(carried):
        row.append(_take(carried, len(row)) if len(row) in carried else BLANK)
    return row


def is_too_long(table: Element) -> bool:
    return next(islice(table.iter("tr", "tbody"), MAX_TABLE_ROWS + 1, None), None) is not None


def stands_in_table(row: Element) -> bool:
    """Where end tags are missing, a row stands inside the one before it."""
    return (parent := row.getparent()) is not None and (parent.tag in _SECTIONS or parent.tag == "table")


def _regular_cells(table: Element) -> tuple[list[list[Element]], Others] | None:
    """Group the cells of a table in which each stands straight in a row or a section, as in most."""
    if next(table.iterdescendants("table"), None) is not None:
        return None
    groups = []
    for parent, cells in groupby(table.iter("td", "th"), Element.getparent):
        section = parent.getparent() if parent is not None and parent.tag == "tr" else parent
        if section is not table and (
            section is None or section.tag not in _SECTIONS or section.getparent() is not table
        ):
            return None
        groups.append(list(cells))
    return groups, frozenset()


def _own_cells(table: Element) -> tuple[list[list[Element]], Others]:
    """Group any table's cells by row. Also give what is not the text of a cell that it stands in."""
    groups: dict[Element, list[Element]] = {}
    nested = set()
    stack = [(child, table) for child in table.iterchildren(reversed=True)]
    while stack:
        element, owner = stack.pop()
        if element.tag == "table":
            if not is_decoration(element):
                nested.add(element)
            continue
        if element.tag in ("td", "th"):
            groups.setdefault(owner, []).append(element)
            if len(element) and next(element.iterdescendants("td", "th", "table"), None) is None:
                continue
        elif element.tag in ("tr", "tbody", "thead", "tfoot"):
            owner = element
        if len(element):
            stack.extend(reversed(list(_with_owners(element, owner))))
    return list(groups.values()), frozenset(chain(nested, *groups.values()))


def _with_owners(element: Element, owner: Element) -> Iterator[tuple[Element, Element]]:
    """Cells that follow a row without a ``<tr>`` of their own make a new row."""
    after_row = False
    for child in children(element):
        if after_row and child.tag in ("td", "th"):
            owner = child
        after_row = child.tag == "tr"
        yield child, owner


def width_of(cell: Element) -> int:
    return _span(cell, "colspan", MAX_COLUMNS)


def _span(element: Element, name: str, most: int) -> int:
    value = element.get(name)
    if value is None or not (value := value.strip()[:6]).isdecimal():
        return 1
    return max(1, min(int(value), most))


def _take(carried: dict[int, tuple[Cell, int]], column: int) -> Cell:
    cell, left = carried.pop(column)
    if left > 1:
        carried[column] = cell, left - 1
    return cell


def _unstack(row: Row) -> list[Row]:
    """Split a row in which each cell holds a whole column, one line under the other."""
    heights = {len(cell.parts) for cell in row if cell.parts}
    if len(heights) != 1 or (height := heights.pop()) < _STACKED or sum(bool(cell.parts) for cell in row) < 3:
        return [row]
    return [[Cell.of(*cell.parts[line : line + 1]) for cell in row] for line in range(height)]
