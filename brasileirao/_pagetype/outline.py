"""A page's visible elements as boxes that hold amounts of text, links and pictures, but no words."""

from dataclasses import dataclass, field

from brasileirao._grids.tree import Element

# What a box is. A box also knows these of everything around it and in it, as bits.
LINK, IMAGE, HEADING, TITLE, PARAGRAPH, ITEM, CELL, TIME, CONTROL, CODE = (1 << bit for bit in range(10))
ARTICLE, MAIN, NAVIGATION, HEADER, FOOTER, ASIDE, FORM, INLINE, BREAK = (1 << bit for bit in range(10, 19))
#: What a site repeats around every page.
FRAME = NAVIGATION | FOOTER | ASIDE

_PHRASING = "abbr b bdi big cite del em font i ins mark nobr q s small span strong sub sup u wbr"
_KINDS: dict[object, int] = {
    **dict.fromkeys(_PHRASING.split(), INLINE),
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), HEADING),
    **dict.fromkeys(("button", "input", "select", "textarea", "label"), CONTROL),
    **dict.fromkeys(("code", "kbd", "tt", "var"), CODE | INLINE),
    **dict.fromkeys(("img", "picture", "amp-img"), IMAGE),
    **dict.fromkeys(("li", "dt", "dd"), ITEM),
    **dict.fromkeys(("td", "th"), CELL),
    "a": LINK | INLINE,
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
#: Not the head itself: where a page leaves out <body>, the parser may put what a reader sees in there.
_UNSEEN = frozenset({"title", "meta", "link", "base", "script", "style", "template", "noscript"})
#: These count as one element, whatever is in them.
_OPAQUE = frozenset({"svg", "select", "textarea", "iframe", "picture", "video", "audio", "object", "math"})

#: Chinese, Japanese and Korean say in one character what an alphabet says in two or three.
_IDEOGRAPH_WIDTH = 2.5
_FIRST_IDEOGRAPH, _LAST_IDEOGRAPH = "\u2e80", "\ud7af"


class Box:
    """One element. Amounts are those of its whole subtree, except ``prose``."""

    __slots__ = ("around", "block", "chars", "children", "holds", "index", "kind", "linked", "parent", "prose", "tag")

    def __init__(self, tag: str, kind: int, index: int, parent: int, around: int, block: int) -> None:
        self.tag = tag
        self.kind = kind
        #: Places in ``Outline.boxes``: its own, its parent's, and that of the block that its text flows in.
        self.index = index
        self.parent = parent
        self.block = block
        #: The kinds of itself with its ancestors, and of itself with its descendants.
        self.around = around
        self.holds = kind
        self.chars = 0
        #: How many of ``chars`` are in links.
        self.linked = 0
        #: The characters outside links that flow in this very block.
        self.prose = 0
        self.children = 0


@dataclass
class Outline:
    #: In page order. The first is the root.
    boxes: list[Box]
    #: Each link's box and address. Addresses are only measured and compared with each other.
    links: list[tuple[Box, str]] = field(default_factory=list)


def outline_of(root: Element) -> Outline:
    """Walk the tree once down and once up. The tree is left as it was."""
    outline = Outline([Box("html", 0, 0, 0, 0, 0)])
    boxes = outline.boxes
    box_of: dict[Element | None, Box] = {root: boxes[0]}
    for element in root.iterdescendants():
        parent = box_of.get(element.getparent())
        if parent is None:
            continue
        if (text := element.tail) and not text.isspace():
            _add_text(text, parent, boxes)
        tag = element.tag
        if tag in _UNSEEN or not isinstance(tag, str):
            continue
        kind, index = _KINDS.get(tag, 0), len(boxes)
        address = element.get("href") if kind & LINK else None
        if kind & LINK and address is None:
            kind = INLINE
        box = Box(tag, kind, index, parent.index, parent.around | kind, parent.block if kind & INLINE else index)
        boxes.append(box)
        if address is not None:
            outline.links.append((box, address))
        if tag not in _OPAQUE:
            box_of[element] = box
            if (text := element.text) and not text.isspace():
                _add_text(text, box, boxes)
    _sum_up(boxes)
    # lxml looks up the tree for a living ancestor whenever it frees an element, so the deepest go first.
    while box_of:
        box_of.popitem()
    return outline


def _add_text(text: str, box: Box, boxes: list[Box]) -> None:
    text = text.strip()
    if "\n" in text or "  " in text:
        text = " ".join(text.split())
    size = len(text)
    if _FIRST_IDEOGRAPH <= text[size // 2] <= _LAST_IDEOGRAPH:
        size = int(size * _IDEOGRAPH_WIDTH)
    box.chars += size
    if box.around & LINK:
        box.linked += size
    else:
        boxes[box.block].prose += size


def _sum_up(boxes: list[Box]) -> None:
    for box in boxes[:0:-1]:
        parent = boxes[box.parent]
        parent.chars += box.chars
        parent.linked += box.linked
        parent.holds |= box.holds
        parent.children += 1
