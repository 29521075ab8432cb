"""Break a page's text into lines, as a browser would."""

from itertools import islice

from lxml import etree

from brasileirao._page.page import Page
from brasileirao._page.tree import NOT_TEXT, Element
from brasileirao._text import unescaped

_INLINE = frozenset("a abbr b big code em font i img mark small span strong sub tt u".split())  # noqa: SIM905
_PREFORMATTED = frozenset({"pre", "textarea"})
_SKIPPED = NOT_TEXT - _PREFORMATTED | {"sup"}
_HEADINGS = frozenset({"h1", "h2", "h3", "h4"})
_INLINE_LEVELS = 12
#: Marks the line of a heading.
HEADING = "\f"


def block_around(element: Element) -> Element | None:
    """Give the element that breaks the line which another is on, unless it is absurdly far up."""
    for _ in range(_INLINE_LEVELS):
        if element.tag not in _INLINE or (parent := element.getparent()) is None:
            return element
        element = parent
    return None


def lines_of(page: Page) -> list[str]:
    if not page.is_markup:
        return [] if page.is_script and page.data else unescaped(page.text).splitlines()
    return lines_in(page.root, page, is_typed_text(page))


def is_typed_text(page: Page) -> bool:
    """Typed text with a stray tag in it has no element that breaks its lines."""
    return next(islice(page.root.iter("br", "div", "li", "p", "pre", "tr"), 1, None), None) is None


def lines_in(top: Element, page: Page, is_typed: bool, with_inner: bool = True) -> list[str]:
    """Without ``with_inner``, the blocks inside it only break its lines."""
    pieces: list[str] = []
    preformatted = is_typed + len(list(islice(top.iterancestors("pre"), 1)))
    walk = etree.iterwalk(top, events=("start", "end", "comment"))
    for event, element in walk:
        tag = element.tag
        if event != "comment":
            pieces.append(" " if tag in _INLINE or tag == "sup" else "\n")
            if tag in _PREFORMATTED:
                preformatted += 1 if event == "start" else -1
        if event != "start":
            text = None if element is top else element.tail
        elif tag in _SKIPPED:
            pieces[-1], text = " ", None
            walk.skip_subtree()
        elif not (with_inner or element is top or tag in _INLINE):
            text = None
            walk.skip_subtree()
        else:
            text = element.text
            if tag in _HEADINGS:
                pieces.append(HEADING)
        if text:
            pieces.append(text if preformatted else f" {' '.join(text.split())} ")
    return list(filter(None, "".join(pieces).replace("\r", "\n").split("\n")))
