"""A page's visible elements as boxes that hold amounts of text, links and pictures, but no words."""

from collections import defaultdict
from collections.abc import Iterable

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
_DEEPEST = 300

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
    #: Of every visible element, in page order.
    tags: list[str]
    #: Each comes after those in it, so the last is the root.
    boxes: list[Box]
    #: The length of each block's prose, by the kinds around it.
    prose: defaultdict[int, list[int]]


def outline_of(root: Element) -> Outline:
    """Walk the tree once, and leave it as it was."""
    outline = Outline(["html"], [], defaultdict(list))
    chars, linked, claimed, held, seen = _measure(root, outline, 0, 0, 0, _DEEPEST)
    if chars > claimed:
        outline.prose[0].append(chars - claimed)
    outline.boxes.append(Box("html", 0, 0, 0, 0, 0, held, chars, linked, chars - claimed, seen, ""))
    return outline


def _measure(  # noqa: C901 (The crawler runs this on most pages, so a leaf costs no call.)
    nodes: Iterable[Element], outline: Outline, parent: int, block: int, outer: int, room: int
) -> tuple[int, int, int, int, int]:
    """Give the characters of an element's children, the linked and the claimed ones, their kinds and their number.

    Characters are claimed by their outermost link, or else by their innermost block.
    """
    tags = outline.tags
    chars = linked = claimed = held = seen = 0
    for element in nodes:
        if (text := element.tail) and not text.isspace():
            chars += _width(text)
        tag: str = element.tag  # type: ignore[assignment]
        if (kind := _KINDS.get(tag, 0)) == _CLOSED:
            if tag in _OPAQUE:
                tags.append(tag)
                seen, held = seen + 1, held | _OPAQUE[tag]
            continue
        if (address := element.get("href") if kind == _ANCHOR else "") is None:
            kind, address = INLINE, ""
        size = _width(text) if (text := element.text) and not text.isspace() else 0
        index, around, holds = len(tags), outer | kind, 0
        tags.append(tag)
        links = taken = children = prose = 0
        if len(element) and room:
            inside = element[:] if room > 1 else element.iterdescendants()
            flow = block if kind & INLINE else index
            more, links, taken, holds, children = _measure(inside, outline, index, flow, around, room - 1)
            size += more
        holds |= kind
        seen, held = seen + 1, held | holds
        if size or kind & _BOXED:
            if around & LINK:
                links = taken = size
            elif size > taken and not kind & INLINE:
                prose, taken = size - taken, size
                outline.prose[around].append(prose)
            chars, linked, claimed = chars + size, linked + links, claimed + taken
            if size >= HEADLINE or kind & _BOXED:
                box = Box(tag, kind, index, parent, block, around, holds, size, links, prose, children, address)
                outline.boxes.append(box)
    return chars, linked, claimed, held, seen


def _width(text: str) -> int:
    if "\n" in (text := text.strip()) or "  " in text:
        text = " ".join(text.split())
    if text.isascii() or not _FIRST_IDEOGRAPH <= text[len(text) // 2] <= _LAST_IDEOGRAPH:
        return len(text)
    return int(len(text) * _IDEOGRAPH_WIDTH)
