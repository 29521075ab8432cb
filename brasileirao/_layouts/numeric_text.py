"""Find where a page has digits, which tells the layouts of blocks and of lines where to look."""

from lxml import etree

from brasileirao._page.page import Page
from brasileirao._page.tree import Element
from brasileirao._text import has_digit

_NO_TEXT = frozenset({"script", "style", etree.Comment, etree.ProcessingInstruction, etree.Entity})


def numeric_texts(page: Page) -> list[tuple[Element, str]]:
    """List each text that has a digit, with the element that it is directly in."""
    found = []
    for element in page.root.iter():
        if element.tag not in _NO_TEXT and element.text and has_digit(element.text):
            found.append((element, element.text))
        parent = element.getparent()
        if parent is not None and element.tail and has_digit(element.tail):
            found.append((parent, element.tail))
    return found
