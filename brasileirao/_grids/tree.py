"""Small helpers over the parsed tree."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from lxml import etree

from brasileirao._text import tidy

if TYPE_CHECKING:
    Element: TypeAlias = etree._Element
else:
    Element = etree._Element

NOT_TEXT = frozenset({"script", "style", "svg", "select", "textarea", "noscript", "iframe", "head", "title"})


def text_of(element: Element) -> str:
    return tidy(" ".join(element.itertext()) if len(element) else element.text or "")


def first_text(element: Element) -> str:
    """Give the first piece of text in an element that is not blank."""
    while not (text := (element.text or "").strip()) and len(element) == 1 and not (element[0].tail or "").strip():
        element = element[0]
    if text or not len(element):
        return text if isinstance(element.tag, str) else ""
    return next(filter(None, map(str.strip, element.itertext())), "")


def children(element: Element) -> Iterator[Element]:
    """Iterate over the child elements, without comments."""
    return element.iterchildren(etree.Element)
