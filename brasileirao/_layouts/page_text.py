"""Break a page's text into lines, as a browser would."""

from dataclasses import dataclass, field

from lxml import etree

from brasileirao._layouts.grid import Row
from brasileirao._page.delimited import with_cells_unwrapped
from brasileirao._page.page import Page
from brasileirao._page.tree import NOT_TEXT, Element, has_more_elements
from brasileirao._text import unescaped

_INLINE = frozenset("a abbr b big code em font i img mark small span strong sub tt u".split())  # noqa: SIM905
_PREFORMATTED = frozenset({"pre", "textarea"})
_SKIPPED = NOT_TEXT - _PREFORMATTED | {"sup"}
_NOT_BLOCKS = _INLINE | _SKIPPED | {"br"}
_LINE_BREAKING = ("br", "div", "li", "p", "pre", "tr")
_HEADING_RANKS: dict[object, int] = {f"h{rank}": rank for rank in range(1, 7)}


@dataclass
class Line:
    """A line of text that is not blank."""

    text: str
    #: The element whose text it is, or in which it is a heading. A page of plain text has none.
    block: Element | None = None
    #: 1 for an ``<h1>``, and so on.
    heading_rank: int | None = None
    follows_blank: bool = False
    #: Its cells, if it is a row of a grid, or if it is a header that was printed one title a line.
    row: Row = field(default_factory=list)
    titles: Row = field(default_factory=list)


def lines_of(page: Page) -> list[Line]:
    """Give the lines that a reader sees. A page that is data has none."""
    if page.is_markup:
        return _lines_in(page.root)
    if page.is_script and page.data:
        return []
    return _split(with_cells_unwrapped(unescaped(page.text)))


def _split(text: str, block: Element | None = None, heading_rank: int | None = None) -> list[Line]:
    lines = []
    follows_blank = True
    for line in text.splitlines():
        is_blank = not line.strip()
        if not is_blank:
            lines.append(Line(line, block, heading_rank, follows_blank))
        follows_blank = is_blank
    return lines


def _lines_in(root: Element) -> list[Line]:
    # Typed text with a stray tag in it has no elements that break its lines, so its own line breaks count.
    is_typed = not has_more_elements(root, 1, *_LINE_BREAKING)
    writer = _LineWriter(is_typed)
    walk = etree.iterwalk(root, events=("start", "end", "comment"))
    for event, element in walk:
        tag = element.tag
        is_block = event != "comment" and tag not in _NOT_BLOCKS
        if event != "start":
            if is_block:
                writer.close_block()
            text = element.tail
        elif tag in _SKIPPED:
            walk.skip_subtree()
            continue
        else:
            if is_block:
                writer.open_block(element)
            elif tag == "br":
                writer.break_line()
            text = element.text
        if text:
            writer.write(text)
    return writer.lines


class _LineWriter:
    """Gathers the texts between the start and the end tags of blocks into lines."""

    def __init__(self, is_typed: bool) -> None:
        self.lines: list[Line] = []
        self._blocks: list[Element] = []
        self._pieces: list[str] = []
        #: How many of the open blocks keep their white space.
        self._preformatted = int(is_typed)

    def open_block(self, block: Element) -> None:
        self._end_lines()
        self._blocks.append(block)
        self._preformatted += block.tag in _PREFORMATTED

    def close_block(self) -> None:
        self._end_lines()
        self._preformatted -= self._blocks.pop().tag in _PREFORMATTED

    def break_line(self) -> None:
        self._pieces.append("\n")

    def write(self, text: str) -> None:
        if self._preformatted:
            self._pieces.append(text)
        elif not text.isspace():
            self._pieces.append(" ".join(text.split()))

    def _end_lines(self) -> None:
        if not self._pieces:
            return
        text = " ".join(self._pieces)
        self._pieces = []
        if not self._blocks:
            self.lines += _split(text)
        elif self._blocks[-1].tag in _HEADING_RANKS:
            heading = self._blocks[-1]
            self.lines += _split(text, heading.getparent(), _HEADING_RANKS[heading.tag])
        else:
            self.lines += _split(text, self._blocks[-1])
