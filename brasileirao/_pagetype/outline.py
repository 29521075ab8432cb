"""A page's visible elements as boxes that hold amounts of text, links and pictures, but no words."""

from operator import attrgetter

import msgspec
from lxml import etree

from brasileirao._grids.tree import Element, skip_inside

# What a box is. A box also knows these of everything around it and in it, as bits.
LINK, IMAGE, HEADING, TITLE, PARAGRAPH, ITEM, CELL, TIME, CONTROL, CODE = (1 << bit for bit in range(10))
ARTICLE, MAIN, NAVIGATION, HEADER, FOOTER, ASIDE, FORM, INLINE, BREAK = (1 << bit for bit in range(10, 19))
#: What a site repeats around every page.
FRAME = NAVIGATION | FOOTER | ASIDE

_PHRASING = "abbr b bdi big cite del em font i ins mark nobr q s small span strong sub sup u wbr"
_ANCHOR, _UNSEEN = LINK | INLINE, -1
_KINDS: dict[object, int] = {
    # Not the head itself: where a page leaves out <body>, the parser may put what a reader sees in there.
    **dict.fromkeys(("title", "meta", "link", "base", "script", "style", "template", "noscript"), _UNSEEN),
    **dict.fromkeys((etree.Comment, etree.ProcessingInstruction, etree.Entity), _UNSEEN),
    **dict.fromkeys(_PHRASING.split(), INLINE),
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), HEADING),
    **dict.fromkeys(("button", "input", "select", "textarea", "label"), CONTROL),
    **dict.fromkeys(("code", "kbd", "tt", "var"), CODE | INLINE),
    **dict.fromkeys(("img", "picture", "amp-img"), IMAGE),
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
#: These count as one element, whatever is in them.
_OPAQUE = frozenset({"svg", "select", "textarea", "iframe", "picture", "video", "audio", "object", "math"})

#: Chinese, Japanese and Korean say in one character what an alphabet says in two or three.
_IDEOGRAPH_WIDTH = 2.5
_FIRST_IDEOGRAPH, _LAST_IDEOGRAPH = "\u2e80", "\ud7af"


#: A link of this length is a phrase of five words or more: a headline, and no menu entry.
HEADLINE = 30
#: Only these kinds, blocks of prose and elements as long as a headline get a box: no feature looks at the rest.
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
    #: In page order. The first is the root.
    boxes: list[Box]


def outline_of(root: Element) -> Outline:  # noqa: C901
    """Walk the tree once, and leave it as it was.

    The crawler runs this on every page, so it is one loop with its state in locals, and no call for each element.
    An element's amounts are what the running totals gain between its start and its end.
    """
    tags, boxes = ["html"], []
    # The running totals. Characters are claimed by their outermost link, or else by their innermost block.
    chars = linked = claimed = 0
    # Of the open element: its place, its block, the kinds around and in it, and its children so far and to come.
    parent = block = outer = held = seen = 0
    left = len(root)
    stack: list[tuple[int, int, int, int, int, int, int, str, int, int, int]] = []
    elements, kind_of = root.iterdescendants(), _KINDS.get
    for element in elements:
        left -= 1
        if (text := element.tail) and (text := text.strip()):
            chars += _width(text)
        tag: str = element.tag  # type: ignore[assignment]
        kind, address = kind_of(tag, 0), ""
        if kind == _UNSEEN or tag in _OPAQUE:
            skip_inside(element, elements)
            if kind != _UNSEEN:
                tags.append(tag)
                seen, held = seen + 1, held | kind
        else:
            if kind == _ANCHOR:
                href = element.get("href")
                kind, address = (INLINE, "") if href is None else (kind, href)
            size = _width(text) if (text := element.text) and (text := text.strip()) else 0
            seen += 1
            if (left_inside := len(element)) or kind & _BOXED or size >= HEADLINE or (size and not kind & INLINE):
                stack.append((left, parent, block, outer, held, seen, kind, address, chars, linked, claimed))
                left, parent, held, seen = left_inside, len(tags), kind, 0
                chars += size
                outer |= kind
                if not kind & INLINE:
                    block = parent
            else:  # It gets no box, so it need not be opened.
                held |= kind
                chars += size
            tags.append(tag)
        while not left and stack:  # The open element has ended.
            index, around, holds, children = parent, outer, held, seen
            left, parent, block, outer, held, seen, kind, address, before, linked_before, claimed_before = stack.pop()
            held |= holds
            size, prose = chars - before, 0
            if around & LINK:
                linked, claimed = linked_before + size, claimed_before + size
            elif not kind & INLINE:
                prose, claimed = size - claimed + claimed_before, claimed_before + size
            if prose or size >= HEADLINE or kind & _BOXED:
                tag, links = tags[index], linked - linked_before
                boxes.append(Box(tag, kind, index, parent, block, around, holds, size, links, prose, children, address))
    boxes.append(Box("html", 0, 0, 0, 0, 0, held, chars, linked, chars - claimed, seen, ""))
    boxes.sort(key=attrgetter("index"))
    return Outline(tags, boxes)


def _width(text: str) -> int:
    if "\n" in text or "  " in text:
        text = " ".join(text.split())
    size = len(text)
    if text.isascii() or not _FIRST_IDEOGRAPH <= text[size // 2] <= _LAST_IDEOGRAPH:
        return size
    return int(size * _IDEOGRAPH_WIDTH)
