"""Divide a block, such as a ``div`` or an ``li``, into the cells of a row."""

from collections.abc import Iterator
from itertools import islice

from lxml import etree

from brasileirao._layouts.cells import Cell, read_cells, text_cell
from brasileirao._layouts.figures import is_joiner
from brasileirao._layouts.grid import Row
from brasileirao._page.markup import Inner, is_hidden, parts_of
from brasileirao._page.tree import NOT_TEXT, Element

#: A block with more elements than this is a section of the page, not a row.
MAX_ROW_ELEMENTS = 250
_CELL_ROLES = frozenset({"cell", "gridcell", "columnheader", "rowheader"})
_ROLES = etree.XPath("descendant::*/@role")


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
    return _mend([cell for cell in _divide(block, {}) if cell.parts])


def _divide(block: Element, inner: Inner, is_several: bool = False) -> Iterator[Cell]:
    """``is_several`` says that the block is known to have several parts, and so must what it only wraps.

    ``inner`` keeps the parts of the visible elements that were read on the way down, so that none is read twice.
    """
    yield text_cell(block.text)
    only_child = len(block) == 1 and not (block.text or "").strip() and not (block[0].tail or "").strip()
    for child in block[:]:
        if isinstance(child.tag, str) and child.tag not in NOT_TEXT and (len(child) or child.text):
            if only_child and is_several:
                yield from _divide(child, inner, is_several)
            elif (parts := inner.get(child)) or not is_hidden(child):
                parts = parts or parts_of(child, frozenset(), inner)
                if len(parts) > 1 and (only_child or _wraps_cells(parts)):
                    yield from _divide(child, inner, is_several=True)
                else:
                    yield Cell.within(child, parts)
        yield text_cell(child.tail)


def _wraps_cells(parts: tuple[str, ...]) -> bool:
    if len(parts) <= 3 and any(map(is_joiner, parts)) and (pair := Cell.of(*parts).figure) and len(pair.values) > 1:
        return False
    figures = len(list(islice((part for part in parts if Cell.of(part).figure and not is_joiner(part)), 2)))
    return figures > 1 or (len(parts) > 2 and not figures and not _is_form(Cell.of(*parts)))


def _is_form(cell: Cell) -> bool:
    """A run of results, "V V E D V", repeats its letters. A run of titles does not."""
    return not cell.words and len(set(cell.parts)) < len(cell.parts)


def _mend(row: Row) -> Row:
    """Put together a pair that stands in three sibling elements: "10", ":", "3"."""
    mended: Row = []
    for cell in row:
        if len(mended) > 1 and mended[-1].text == ":" and cell.figure and mended[-2].figure:
            mended[-2:] = [Cell.of(*mended[-2].parts, ":", *cell.parts)]
        else:
            mended.append(cell)
    return mended
