"""A page's visible elements as boxes that hold amounts of text, links and pictures, but no words."""

from collections import defaultdict
from typing import Any

import msgspec
from lxml import etree

from brasileirao._page.tree import Element

# What a box is. A box also knows these of everything around it and in it, as bits.
LINK, IMAGE, HEADING, TITLE, PARAGRAPH, ITEM, CELL, TIME, CONTROL, CODE = (1 << bit for bit in range(10))
ARTICLE, MAIN, NAVIGATION, HEADER, FOOTER, ASIDE, FORM, INLINE, BREAK = (1 << bit for bit in range(10, 19))
#: What a site repeats around every page.
FRAME = NAVIGATION | FOOTER | ASIDE

_PHRASING = "abbr b bdi big cite del em font i ins mark nobr q s small span strong sub sup u wbr"
_ANCHOR, _CLOSED = LINK | INLINE, -1
#: These count as one element of this kind, whatever is in them.
_OPAQUE = {
    **dict.fromkeys(("svg", "iframe", "video", "audio", "object", "math"), 0),
    **dict.fromkeys(("select", "textarea"), CONTROL),
    "picture": IMAGE,
}
_KINDS: dict[object, int] = {
    # Not the head itself: where a page leaves out <body>, the parser may put what a reader sees in there.
    **dict.fromkeys(("title", "meta", "link", "base", "script", "style", "template", "noscript"), _CLOSED),
    **dict.fromkeys((etree.Comment, etree.ProcessingInstruction, etree.Entity, *_OPAQUE), _CLOSED),
    **dict.fromkeys(_PHRASING.split(), INLINE),
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), HEADING),
    **dict.fromkeys(("button", "input", "label"), CONTROL),
    **dict.fromkeys(("code", "kbd", "tt", "var"), CODE | INLINE),
    **dict.fromkeys(("img", "amp-img"), IMAGE),
    **dict.fromkeys(("li", "dt", "dd"), ITEM),
    **dict.fromkeys(("td", "th"), CELL),
    "a": _ANCHOR,
    "article": ARTICLE,
    "aside": ASIDE,
    "br": BREAK | INLINE,
    "footer": FOOTER,
    "form": FORM,
    "h1": HEADING | TITLE,
    "header": HEADER,
    "main": MAIN,
    "nav": NAVIGATION,
    "p": PARAGRAPH,
    "pre": CODE,
    "time": TIME | INLINE,
}
#: Only tags that are never closed nest deeper. What is past it counts as children of one element.
_FLATTENED_DEPTH = 301

#: Chinese, Japanese and Korean say in one character what an alphabet says in two or three.
_IDEOGRAPH_WIDTH = 2.5
_FIRST_IDEOGRAPH, _LAST_IDEOGRAPH = "\u2e80", "\ud7af"


#: A link of this length is a phrase of five words or more: a headline, and no menu entry.
HEADLINE = 30
#: Only these kinds and elements as long as a headline get a box: no feature looks at the rest.
_BOXED = LINK | HEADING | ARTICLE


class Box(msgspec.Struct, gc=False):
    """One element. Amounts are those of its whole subtree, except ``prose``."""

    tag: str
    kind: int
    #: Places in ``Outline.tags``: its own, its parent's, and that of the block that its parent's text flows in.
    index: int
    parent: int
    block: int
    #: The kinds of itself with its ancestors, and of itself with its descendants.
    around: int
    holds: int
    chars: int
    #: How many of ``chars`` are in links.
    linked: int
    #: The characters outside links that flow in this very block.
    prose: int
    children: int
    #: A link's. Addresses are only measured and compared with each other.
    address: str


class Outline(msgspec.Struct):
    """What the features are measured on."""

    #: Of every visible element, in page order.
    tags: list[str]
    #: Each comes after those in it, so the last is the root.
    boxes: list[Box]
    #: The length of each block's prose, by the kinds around it.
    prose: defaultdict[int, list[int]]


class _Amounts(msgspec.Struct, gc=False):
    """What an element holds."""

    kinds: int = 0
    chars: int = 0
    linked: int = 0
    #: The characters that belong to their outermost link, or else to their innermost block.
    claimed: int = 0
    children: int = 0


class _Place(msgspec.Struct, gc=False):
    """Where an element's children are. The first three are as in a ``Box``."""

    parent: int
    block: int
    around: int
    depth: int


def outline_of(root: Element) -> Outline:
    """Walk the tree once, and leave it as it was."""
    outline = Outline(["html"], [], defaultdict(list))
    page = _Amounts()
    _measure_children(root, _Place(0, 0, 0, 1), page, outline)
    prose = page.chars - page.claimed
    if prose:
        outline.prose[0].append(prose)
    outline.boxes.append(Box("html", 0, 0, 0, 0, 0, page.kinds, page.chars, page.linked, prose, page.children, ""))
    return outline


def _measure_children(parent: Element, place: _Place, total: _Amounts, outline: Outline) -> None:
    """Add an element's children, and the text between them, to its ``total``."""
    children = parent.iterdescendants() if place.depth == _FLATTENED_DEPTH else parent
    for element in children:
        tag: Any = element.tag  # A comment's is a function.
        tail = element.tail
        if tail and not tail.isspace():
            total.chars += _width(tail)
        kind = _KINDS.get(tag, 0)
        if kind != _CLOSED:
            _measure(element, tag, kind, place, total, outline)
        elif tag in _OPAQUE:
            outline.tags.append(tag)
            total.children += 1
            total.kinds |= _OPAQUE[tag]


def _measure(element: Element, tag: str, kind: int, place: _Place, total: _Amounts, outline: Outline) -> None:
    """Add one visible element to the outline, and to its parent's ``total``."""
    address = element.get("href") if kind == _ANCHOR else ""
    if address is None:
        kind, address = INLINE, ""
    index, around = len(outline.tags), place.around | kind
    outline.tags.append(tag)
    own = _Amounts(kind)
    text = element.text
    if text and not text.isspace():
        own.chars = _width(text)
    if len(element) and place.depth < _FLATTENED_DEPTH:
        block = place.block if kind & INLINE else index
        _measure_children(element, _Place(index, block, around, place.depth + 1), own, outline)
    total.kinds |= own.kinds
    total.children += 1
    if not own.chars and not kind & _BOXED:
        return
    prose = 0
    if around & LINK:
        own.linked = own.claimed = own.chars
    elif own.chars > own.claimed and not kind & INLINE:
        prose, own.claimed = own.chars - own.claimed, own.chars
        outline.prose[around].append(prose)
    total.chars += own.chars
    total.linked += own.linked
    total.claimed += own.claimed
    if own.chars >= HEADLINE or kind & _BOXED:
        amounts = own.kinds, own.chars, own.linked, prose, own.children
        outline.boxes.append(Box(tag, kind, index, place.parent, place.block, around, *amounts, address))


def _width(text: str) -> int:
    """Measure a text as a browser shows it, in the letters of an alphabet."""
    text = text.strip()
    if "\n" in text or "  " in text:
        text = " ".join(text.split())
    if text.isascii() or not _FIRST_IDEOGRAPH <= text[len(text) // 2] <= _LAST_IDEOGRAPH:
        return len(text)
    return int(len(text) * _IDEOGRAPH_WIDTH)
