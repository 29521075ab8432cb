"""Find, in one walk, the text with digits that stands outside a page's tables of figures.

It tells the layouts of blocks and of lines where to look, and most often that there is nothing to look at.
"""

import re
from itertools import islice

from brasileirao._grids.tree import Element, first_text

_DIGIT = re.compile(r"\d")
_CODE = frozenset({"script", "style"})
#: A table is one of figures if the rows in its middle have this many cells that start with a digit.
_FIGURES = 3
_SAMPLE_ROWS = 2


class Numerals:
    def __init__(self, root: Element) -> None:
        #: The rows of tables of figures. They are read as such or not at all, unlike rows that lay a page out.
        self.table_rows = {row for table in root.iter("table") for row in _rows_of_figures(table)}
        #: Each text, with the element that it is directly in.
        self.texts: list[tuple[Element, str]] = []
        elements, has_digit = root.iter(), _DIGIT.search
        for element in elements:
            if element in self.table_rows:
                next(islice(elements, len(list(element.iter())) - 2, None))
            elif (text := element.text) and has_digit(text) and _is_text(element):
                self.texts.append((element, text))
            if (text := element.tail) and has_digit(text) and (parent := element.getparent()) is not None:
                self.texts.append((parent, text))


def _is_text(element: Element) -> bool:
    return isinstance(element.tag, str) and element.tag not in _CODE


def _rows_of_figures(table: Element) -> list[Element]:
    """Where an end tag is missing, the last row holds the rest of the page, and is unlike the others."""
    rows = [] if next(table.iterdescendants("table"), None) is not None else list(table.iter("tr"))
    middle = rows[len(rows) // 2 :][:_SAMPLE_ROWS]
    if len(rows) <= _SAMPLE_ROWS or not all(map(_is_row_of_figures, middle)):
        return []
    usual, last = ([element.tag for element in row.iter()] for row in (middle[0], rows[-1]))
    is_closed = len(last) <= len(usual) + _FIGURES and set(last) <= set(usual)
    return [row for row in rows[: None if is_closed else -1] if len(row) == len(middle[0])]


def _is_row_of_figures(row: Element) -> bool:
    has_name, figures = False, 0
    for text in map(first_text, row):
        has_name |= text[:1].isalpha()
        figures += text[:1].isdigit()
        if has_name and figures >= _FIGURES:
            return True
    return False
