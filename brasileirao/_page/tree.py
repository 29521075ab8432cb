"""Small helpers over the parsed tree."""

from collections.abc import Callable, Iterator
from itertools import islice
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


def first_text(element: Element) -> str:
    """Give the first piece of text in an element that is not blank."""
    if not isinstance(element.tag, str):
        return ""
    for text in element.itertext("*"):
        if not text.isspace():
            return text.strip()
    return ""


def is_blank(text: str | None) -> bool:
    """Tell whether an element's text or tail is missing, or only white space."""
    return not text or text.isspace()


def is_for_reading(node: Element) -> bool:
    """Tell an element whose text is for a reader from a comment, a script or a form's list."""
    return isinstance(node.tag, str) and node.tag not in NOT_TEXT


def holds_text(node: Element) -> bool:
    """Tell whether an element is for reading, and has a text or children."""
    return bool(node.text or len(node)) and is_for_reading(node)


def texts_with_holders(root: Element) -> Iterator[tuple[str, Element]]:
    """Give each text that is for reading and is not blank, with the element whose own text it is."""
    for node in root.iter():
        text, tail = node.text, node.tail
        if text and not text.isspace() and is_for_reading(node):
            yield text, node
        if tail and not tail.isspace():
            yield from ((tail, parent) for parent in islice(node.iterancestors(), 1) if is_for_reading(parent))


def has_more_elements(element: Element, most: int, *tags: str) -> bool:
    """Tell whether an element and all that it holds are more than so many, counting only these tags if any is given."""
    past_the_limit = islice(element.iter(*tags), most, None)
    return next(past_the_limit, None) is not None


def children(element: Element) -> Iterator[Element]:
    """Iterate over the child elements, without comments."""
    return element.iterchildren(etree.Element)
