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


def children(element: Element) -> Iterator[Element]:
    """Iterate over the child elements, without comments."""
    return element.iterchildren(etree.Element)
