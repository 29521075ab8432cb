"""Divide a block, such as a ``div`` or an ``li``, into the cells of a row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lxml import etree

from brasileirao._layouts.cells import Cell, read_cells, text_cell
from brasileirao._layouts.figures import is_joiner
from brasileirao._layouts.grid import MIN_FIGURES, Row, count_figures
from brasileirao._page.markup import is_hidden, parts_of
from brasileirao._page.tree import NOT_TEXT, Element, has_more_elements, holds_text, is_blank

#: A block with more elements than this is a section of the page, not a row.
_MAX_ROW_ELEMENTS = 250
#: A pair such as "10", ":", "3" has three parts. Two texts may be one name, long and short; three are titles.
_PAIR_PARTS = 3
_TITLE_PARTS = 3
#: A crest and a code are among this many cells, after the rank and a movement.
_NAME_CELLS = 4
_CODE = re.compile(r"[A-ZÀ-Ý]{2,4}")
_CELL_ROLES = frozenset({"cell", "gridcell", "columnheader", "rowheader"})
_WITH_ROLE = etree.XPath("descendant::*[@role]")


def may_be_row(block: Element) -> bool:
    """Tell whether a block has text to show, and is small enough to be a row."""
    return block.tag not in NOT_TEXT and not has_more_elements(block, _MAX_ROW_ELEMENTS)


def block_rows(blocks: Iterable[Element]) -> list[Row]:
    """Make a row of each block that has any text."""
    rows = [_block_row(block) for block in blocks if may_be_row(block)]
    return _without_second_copies([row for row in rows if row])


def _block_row(block: Element) -> Row:
    marked = [element for element in _WITH_ROLE(block) if element.get("role") in _CELL_ROLES]
    if marked:
        return read_cells(marked, frozenset(marked))
    return _with_pairs_whole(_printed_cells([cell for cell in _cells_in(block) if cell.parts or cell.elements]))


def _printed_cells(cells: Row) -> Row:
    """Drop the cells that have no text. In a row with no name, or only a code such as "FLA", the crest is the name."""
    printed = [cell for cell in cells if cell.parts]
    has_name = any(not _CODE.fullmatch(word) for cell in printed for word in cell.words)
    if has_name or len(printed) == len(cells) or count_figures(printed) < MIN_FIGURES:
        return printed
    naming = [cell for cell in cells[:_NAME_CELLS] if _is_crest_or_code(cell)]
    if all(cell.parts for cell in naming):
        return printed
    before = [cell for cell in cells[: cells.index(naming[-1])] if cell.parts and cell not in naming]
    after = [cell for cell in printed if cell not in (*before, *naming)]
    return [*before, Cell.merged(naming), *after]


def _is_crest_or_code(cell: Cell) -> bool:
    if cell.parts:
        return bool(cell.words) and cell.figure is None
    return bool(cell.hints)


def _cells_in(block: Element) -> Iterator[Cell]:
    """Make a cell of each text and each child, but divide a child that wraps several cells."""
    yield text_cell(block.text)
    for child in block:
        if _shows_text(child):
            cell = Cell.within(child, parts_of(child, frozenset()))
            if _is_several_cells(cell, child, block):
                yield from _cells_in(_innermost(child))
            else:
                yield cell
        elif _is_picture(child):
            yield Cell.within(child, ())
        if child.tail:
            yield text_cell(child.tail)


def _is_several_cells(cell: Cell, element: Element, block: Element) -> bool:
    """Tell whether an element is the whole row, or a box around some of its cells."""
    if len(cell.parts) < 2:
        return False
    return _is_only_content(element, block) or _wraps_cells(cell)


def _innermost(wrapper: Element) -> Element:
    """Go down through the elements that hold nothing but one other."""
    while len(wrapper) == 1:
        inner = wrapper[0]
        if not _is_only_content(inner, wrapper) or not _shows_text(inner):
            break
        wrapper = inner
    return wrapper


def _is_picture(element: Element) -> bool:
    """Tell whether an element is an image, or a box with one in it."""
    return next(element.iter("img"), None) is not None


def _shows_text(element: Element) -> bool:
    """Tell whether an element has any content, and a reader sees it."""
    return holds_text(element) and not is_hidden(element)


def _is_only_content(child: Element, block: Element) -> bool:
    """Tell whether a block has no text and no element beside this child."""
    return len(block) == 1 and is_blank(block.text) and is_blank(child.tail)


def _wraps_cells(cell: Cell) -> bool:
    """Tell whether an element's parts are cells of their own: several figures, or a run of titles."""
    if _is_pair(cell):
        return False
    figures = count_figures([Cell.of(part) for part in cell.parts if not is_joiner(part)])
    if figures:
        return figures > 1
    # A run of results, "V V E D V", repeats its letters. A run of titles does not.
    is_run_of_results = not cell.words and len(set(cell.parts)) < len(cell.parts)
    return len(cell.parts) >= _TITLE_PARTS and not is_run_of_results


def _is_pair(cell: Cell) -> bool:
    """Tell whether a cell's parts are those of one figure such as "10:3"."""
    if cell.figure is None or len(cell.parts) > _PAIR_PARTS:
        return False
    return len(cell.figure.values) > 1 and any(map(is_joiner, cell.parts))


def _with_pairs_whole(row: Row) -> Row:
    """Put together a pair that stands in three sibling elements: "10", ":", "3"."""
    cells: Row = []
    for cell in row:
        match cells[-2:]:
            case [first, Cell(text=":")] if first.figure and cell.figure:
                cells[-2:] = [Cell.of(*first.parts, ":", *cell.parts)]
            case _:
                cells.append(cell)
    return cells


def _without_second_copies(rows: list[Row]) -> list[Row]:
    """Drop the second figure of each element that prints its figure twice, for wide screens and for phones.

    One row cannot tell that from two equal figures, such as three wins and three draws, but a whole column can.
    """
    body = [row for row in rows if count_figures(row) >= MIN_FIGURES]
    if not body:
        return rows
    width = Counter(map(len, body)).most_common(1)[0][0]
    usual = [row for row in body if len(row) == width]
    copies = {at for at in range(1, width) if all(_is_copy(row[at - 1], row[at]) for row in usual)}
    if all(len({row[at].text for row in usual}) == 1 for at in copies):  # Before round one, all are equal.
        return rows
    return [[cell for at, cell in enumerate(row) if at not in copies] if len(row) == width else row for row in rows]


def _is_copy(first: Cell, second: Cell) -> bool:
    """Tell whether two cells have one value, and are all that their element holds."""
    if first.figure is None or second.figure is None:
        return False
    elements = [*first.elements, *second.elements]
    if first.figure.values != second.figure.values or len(elements) < 2:
        return False
    wrapper = elements[0].getparent()
    return wrapper is not None and list(wrapper) == elements
