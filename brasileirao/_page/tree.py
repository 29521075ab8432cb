"""Small helpers over the parsed tree."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from lxml import etree

from brasileirao._text import tidy

if TYPE_CHECKING:
    Element: TypeAlias = etree._Element
else:
    Element = etree._Element

NOT_TEXT = frozenset({"script", "style", "svg", "select", "textarea", "noscript", "iframe", "head", "title"})


def strings_at(path: str) -> Callable[[Element], list[str]]:
    """Compile a path to texts or attributes. It gives them several times as fast as a walk in Python does."""
    return etree.XPath(path, smart_strings=False, regexp=False)


texts_in = strings_at("descendant::text()")


def text_of(element: Element) -> str:
    """Give all the text in an element as one tidy line."""
    if len(element):
        return tidy(" ".join(texts_in(element)))
    return tidy(element.text or "")


def run_together(element: Element) -> str:
    """Give an element's texts with nothing between them, which is the cheapest look at it."""
    return etree.tostring(element, method="text", encoding=str, with_tail=False)


def first_text(element: Element) -> str:
    """Give the first piece of text in an element that is not blank."""
    if len(element):
        return next(filter(None, map(str.strip, texts_in(element))), "")
    return (element.text or "").strip() if isinstance(element.tag, str) else ""


def children(element: Element) -> Iterator[Element]:
    """Iterate over the child elements, without comments."""
    return element.iterchildren(etree.Element)
