"""Look once at every element that stands outside a page's tables of figures.

The text with digits tells the layouts of blocks and of lines where to look, and most often that they need not.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from lxml import etree

from brasileirao._grids.rows import stands_in_table
from brasileirao._grids.tree import Element, first_text
from brasileirao._text import has_digit

_NO_TEXT = frozenset({"script", "style", etree.Comment, etree.ProcessingInstruction, etree.Entity})
#: A table is one of figures if the rows in its middle have this many cells that start with a digit.
_FIGURES = 2
_SAMPLE_ROWS = 2
#: A last row that is closed has no more elements than this beyond the usual.
_SPARE = 3


class Census:
    def __init__(self, root: Element, tables: list[Element]) -> None:
        #: The rows of tables of figures. They are read as such or not at all, unlike rows that lay a page out.
        self.table_rows = rows = {row for table in tables for row in _rows_of_figures(table)}
        #: Each text that has a digit, with the element that it is directly in.
        self.numerals: list[tuple[Element, str]] = []
        self.tags: set[object] = set()
        for element in chain.from_iterable(_walks(root, rows)):
            self.tags.add(tag := element.tag)
            if tag not in _NO_TEXT and (text := element.text) and not text.isspace() and has_digit(text):
                self.numerals.append((element, text))
            if (text := element.tail) and not text.isspace() and has_digit(text):
                self.numerals.append((element.getparent(), text))  # type: ignore[arg-type]  # The root has no tail.


def _walks(root: Element, rows: set[Element]) -> Iterator[Iterable[Element]]:
    """Cover a tree in page order, without even stepping through these rows, or the stray text after one."""
    holders: set[Element] = set()
    for row in rows:
        above = row.getparent()
        while above is not None and above not in holders:
            holders.add(above)
            above = above.getparent()
    stack = [root]
    while stack:
        if (element := stack.pop()) in holders:
            yield (element,)
            stack += [child for child in reversed(element) if child not in rows]
        else:
            yield element.iter()


def _rows_of_figures(table: Element) -> list[Element]:
    """Where an end tag is missing, the last row holds the rest of the page, and is unlike the others."""
    rows = [] if next(table.iterdescendants("table"), None) is not None else list(table.iter("tr"))
    middle = rows[len(rows) // 2 :][:_SAMPLE_ROWS]
    if len(rows) <= _SAMPLE_ROWS or not all(map(_is_row_of_figures, middle)):
        return []
    usual, last = ([element.tag for element in row.iter()] for row in (middle[0], rows[-1]))
    is_closed = len(last) <= len(usual) + _SPARE and set(last) <= set(usual)
    width = len(middle[0])
    return [row for row in rows[: None if is_closed else -1] if len(row) == width and stands_in_table(row)]


def _is_row_of_figures(row: Element) -> bool:
    has_name, figures = False, 0
    for text in map(first_text, row):
        has_name |= text[:1].isalpha()
        figures += text[:1].isdigit()
        if has_name and figures >= _FIGURES:
            return True
    return False
