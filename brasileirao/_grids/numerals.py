"""Find, in one walk, the text with digits that stands outside a page's tables of figures.

It tells the layouts of blocks and of lines where to look, and most often that there is nothing to look at.
"""

import re
from itertools import islice

from lxml import etree

from brasileirao._grids.tree import Element, first_text

_DIGIT = re.compile(r"\d")
_COUNT_INSIDE = etree.XPath("count(descendant::*) + count(descendant::comment())")
_CODE = frozenset({"script", "style"})
#: A table is one of figures if the rows in its middle have this many cells that start with a digit.
_FIGURES = 3
_SAMPLE_ROWS = 2


class Numerals:
    def __init__(self, root: Element) -> None:
        #: Tables of figures. They are read as tables or not at all, unlike those that only lay a page out.
        self.tables = set(filter(_holds_figures, root.iter("table")))
        #: Each text, with the element that it is directly in.
        self.texts: list[tuple[Element, str]] = []
        elements, has_digit = root.iter(), _DIGIT.search
        for element in elements:
            if element in self.tables:
                next(islice(elements, int(_COUNT_INSIDE(element)) - 1, None))
            elif (
                (text := element.text) and has_digit(text) and isinstance(tag := element.tag, str) and tag not in _CODE
            ):
                self.texts.append((element, text))
            if (text := element.tail) and has_digit(text) and (parent := element.getparent()) is not None:
                self.texts.append((parent, text))


def _holds_figures(table: Element) -> bool:
    if next(table.iterdescendants("table"), None) is not None:
        return False
    rows = list(table.iter("tr"))
    return len(rows) > _SAMPLE_ROWS and all(map(_is_row_of_figures, rows[len(rows) // 2 :][:_SAMPLE_ROWS]))


def _is_row_of_figures(row: Element) -> bool:
    has_name, figures = False, 0
    for text in map(first_text, row):
        has_name |= text[:1].isalpha()
        figures += text[:1].isdigit()
        if has_name and figures >= _FIGURES:
            return True
    return False
