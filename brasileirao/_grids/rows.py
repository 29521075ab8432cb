"""Read the rows of one element: a ``<table>``, or any other whose children are rows."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from lxml import etree

from brasileirao._grids.cells import BLANK, Cell, Continuation, read_cells, text_cell
from brasileirao._grids.figures import is_joiner
from brasileirao._grids.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._grids.markup import Others, is_decoration, is_hidden
from brasileirao._grids.model import Row
from brasileirao._grids.tree import NOT_TEXT, Element, children

#: A block with more elements than this is a section of the page, not a row.
MAX_ROW_ELEMENTS = 250
_CELL_ROLES = frozenset({"cell", "gridcell", "columnheader", "rowheader"})
_ROLES = etree.XPath("descendant::*/@role")
_STACKED = 4
_SECTIONS = frozenset({"thead", "tbody", "tfoot"})
_SPANS = etree.XPath("descendant::*/@colspan | descendant::*/@rowspan")


def table_rows(table: Element) -> list[Row]:
    """Give a table's rows with spans laid out, whatever tags are missing."""
    if is_too_long(table):
        return []
    groups, others = _regular_cells(table) or _own_cells(table)
    spanning = {value.getparent() for value in _SPANS(table)}
    rows: list[Row] = []
    carried: dict[int, tuple[Cell, int]] = {}
    for group in groups:
        row = read_cells(group[:MAX_COLUMNS], others)
        if carried or not spanning.isdisjoint(group):
            row = _with_spans(zip(group, row, strict=False), carried, len(groups))
        if row and not 0 < len(row[-1].parts) < _STACKED:
            rows += _unstack(row)
        else:
            rows.append(row)
    return rows


def _with_spans(cells: Iterable[tuple[Element, Cell]], carried: dict[int, tuple[Cell, int]], rows: int) -> Row:
    """``carried`` has, by column, each cell that comes down from a row above and how many rows it has left."""
    row: Row = []
    for element, cell in cells:
        while len(row) in carried:
            row.append(_take(carried, len(row)))
        height, width = _span(element, "rowspan", rows), _span(element, "colspan", MAX_COLUMNS - len(row))
        for covered in (cell, *[Continuation(cell)] * (width - 1)) if width > 1 else (cell,):
            if height > 1:
                carried[len(row)] = covered, height - 1
            row.append(covered)
    while carried and len(row) <= max(carried):
        row.append(_take(carried, len(row)) if len(row) in carried else BLANK)
    return row


def is_too_long(table: Element) -> bool:
    return next(islice(table.iter("tr", "tbody"), MAX_TABLE_ROWS + 1, None), None) is not None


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
    return [[Cell(cell.parts[line : line + 1]) for cell in row] for line in range(height)]


def size_of(block: Element) -> int:
    """Count a block's elements, but no further than it takes to tell that it is no row."""
    return len(list(islice(block.iter(), MAX_ROW_ELEMENTS + 1)))


def block_rows(blocks: list[Element]) -> list[Row]:
    return [row for block in blocks if (row := block_row(block))]


def block_row(block: Element) -> Row:
    """Divide a block into cells: each child is one, unless it wraps several."""
    if block.tag in NOT_TEXT or size_of(block) > MAX_ROW_ELEMENTS:
        return []
    if marked := [role.getparent() for role in _ROLES(block) if role in _CELL_ROLES]:
        return read_cells(marked, frozenset(marked))
    return _mend([cell for cell in _divide(block) if cell.parts])


def _divide(block: Element) -> Iterator[Cell]:
    yield text_cell(block.text)
    only_child = len(block) == 1 and not (block.text or "").strip() and not (block[0].tail or "").strip()
    for child in block:
        if isinstance(child.tag, str) and child.tag not in NOT_TEXT and not is_hidden(child):
            [cell] = read_cells([child])
            if len(cell.parts) > 1 and (only_child or _wraps_cells(cell)):
                yield from _divide(child)
            else:
                yield cell
        yield text_cell(child.tail)


def _wraps_cells(cell: Cell) -> bool:
    if cell.figure and len(cell.figure.values) > 1 and len(cell.parts) <= 3 and any(map(is_joiner, cell.parts)):
        return False
    figures = sum(Cell((part,)).figure is not None and not is_joiner(part) for part in cell.parts)
    return figures > 1 or (len(cell.parts) > 2 and not figures and not _is_form(cell))


def _is_form(cell: Cell) -> bool:
    """A run of results, "V V E D V", repeats its letters. A run of titles does not."""
    return not cell.words and len(set(cell.parts)) < len(cell.parts)


def _mend(row: Row) -> Row:
    """Put together a pair that stands in three sibling elements: "10", ":", "3"."""
    mended: Row = []
    for cell in row:
        if len(mended) > 1 and mended[-1].text == ":" and cell.figure and mended[-2].figure:
            mended[-2:] = [Cell((*mended[-2].parts, ":", *cell.parts))]
        else:
            mended.append(cell)
    return mended
