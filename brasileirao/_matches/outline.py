"""A page as one run of tokens, and the nested spans that its elements and its lines make of that run."""

import re
from collections.abc import Container
from dataclasses import dataclass, field

from lxml import etree

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import TIME, read_moment
from brasileirao._matches.headers import Header, column_of, header_over
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Token, is_name, round_in
from brasileirao._page.markup import is_hidden
from brasileirao._page.page import Page
from brasileirao._page.tree import NOT_TEXT, Element, text_of
from brasileirao._standings.names import without_crest_words
from brasileirao._text import tidy, unescaped

LINE = "#line"
_COLUMNS = re.compile(r"\s{2,}(?![-–:x]\s|\s)(?<![-–:x]\s\s)|\t|[|•]")
#: A semicolon parts a list of games, but not a sentence.
_PIECES = re.compile(r"[|•]|;(?= [A-ZÀ-Ý][^;\d]{1,40} \d\d? ?[-–xX×] ?\d)")
#: An element with this many ``<br>`` is typed lines.
_BREAKS = 2
#: A hidden element this small is a sort key or a tooltip. A larger one is another tab.
_SMALL_HIDDEN = 2
#: The most pieces that a date is cut into: weekday, day, month, year, time.
_CUT_UP = 5


@dataclass(eq=False, slots=True)
class Span:
    """An element, or a typed line, and the tokens in it."""

    tag: str
    element: Element
    parent: "Span | None"
    start: int
    end: int = 0

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def lineage(self) -> list["Span"]:
        """Itself, and then its ancestors."""
        spans = [self]
        while parent := spans[-1].parent:
            spans.append(parent)
        return spans


@dataclass
class Outline:
    tokens: list[Token] = field(default_factory=list)
    #: The innermost span of each token.
    owners: list[Span] = field(default_factory=list)
    #: Those that hold tokens, inner before outer.
    spans: list[Span] = field(default_factory=list)


def outline_of(page: Page, without: Container[Element] = ()) -> Outline:
    """``without`` has the elements that are read in another way."""
    builder = _Builder(page.root)
    if not page.is_markup:
        builder.open("pre", page.root)
        builder.text("" if page.is_script and page.data else unescaped(page.text), typed=True)
        builder.close()
        return builder.outline
    walk = etree.iterwalk(page.root, events=("start", "end", "comment"))
    typed = 0
    for event, element in walk:
        if event == "start":
            typed += element.tag == "pre"
            if element in without or not builder.enter(element, typed > 0):
                walk.skip_subtree()
        else:
            if event == "end":
                builder.leave(element)
                typed -= element.tag == "pre"
            builder.text(element.tail, typed > 0)
    return builder.outline


class _Builder:
    def __init__(self, root: Element) -> None:
        self.outline = Outline()
        self._top = Span("#page", root, None, 0, end=2**62)
        controls = root.iter("a", "button")
        tabs = ((tab.get("aria-controls") or tab.get("href", "").partition("#")[2], tab) for tab in controls)
        #: The round that each tab's panel holds, by the panel's id.
        self._tabs = {panel: round_in(text_of(tab)) for panel, tab in tabs if panel}

    def open(self, tag: str, element: Element) -> None:
        self._top = Span(tag, element, self._top, len(self.outline.tokens))
        if tag == "pre" or (tag != LINE and len(element) >= _BREAKS and len(element.findall("br")) >= _BREAKS):
            self.open(LINE, element)

    def close(self) -> None:
        if self._top.tag == LINE:
            self._close_one()
        self._close_one()

    def _close_one(self) -> None:
        span = self._top
        span.end = len(self.outline.tokens)
        if span.end > span.start:
            self.outline.spans.append(span)
        self._top = span.parent or span

    def _new_line(self) -> None:
        if self._top.tag == LINE:
            element = self._top.element
            self._close_one()
            self.open(LINE, element)

    def enter(self, element: Element, typed: bool) -> bool:
        """Give ``False`` for an element whose content is not to be read."""
        tag = str(element.tag)
        if tag == "br":
            self._new_line()
        if not typed or tag == "pre":
            self.open(tag, element)
        if (tag in NOT_TEXT and tag != "select") or (tag == "option" and element.get("selected") is None):
            return False
        if tag in ("td", "th") and not self._cell(element):
            return False
        if element.attrib:
            if len(element) <= _SMALL_HIDDEN and is_hidden(element) and not any(map(len, element)):
                return False
            self._attributes(element)
        self.text(element.text, typed)
        return tag != "sup"

    def _cell(self, cell: Element) -> bool:
        """Give ``False`` for a cell under a title such as "HT". An empty one under "Score" parts the sides."""
        header = header_over(cell.getparent())
        if header == Header():
            return True
        column = column_of(cell)
        if column == header.score and not text_of(cell) and not len(cell):
            self._add(Token(Kind.VERSUS))
        elif column == header.round and (number := re.fullmatch(r"(\d\d?)[ªº.]?", text_of(cell))):
            self._add(Token(Kind.ROUND, numbers=(int(number[1]),)))
            return False
        return column not in header.skipped

    def leave(self, element: Element) -> None:
        if self._top.element is element:
            self._mend(self._top)
            self.close()

    def _mend(self, span: Span) -> None:
        """Put together a date or a round that markup has cut up: "<b>November</b> 2019", "Rodada <b>7</b>"."""
        own = self.outline.tokens[span.start :] if 1 < len(self.outline.tokens) - span.start <= _CUT_UP else []
        if any(token.kind is Kind.NUMBER or token.text.isdecimal() for token in own) and span.tag != LINE:
            whole = tokenize(text_of(span.element))
            if whole and {token.kind for token in whole} <= {Kind.DATE, Kind.MONTH, Kind.ROUND, Kind.TIME}:
                spans = self.outline.spans
                while spans and spans[-1].start >= span.start:
                    spans.pop()
                del self.outline.tokens[span.start :], self.outline.owners[span.start :]
                for token in whole:
                    self._add(token)

    def _attributes(self, element: Element) -> None:
        for name, value in element.items():
            if name.startswith("data-") and name[5:] in load_match_words().rounds and re.fullmatch(r"\d\d?", value):
                self._add(Token(Kind.ROUND, numbers=(int(value),)))
        if (name := element.get("id", "")) and (number := self._tabs.get(name) or round_in(name.replace("-", " "))):
            self._add(Token(Kind.ROUND, numbers=(number,)))
        if (
            element.tag == "input"
            and re.fullmatch(r"\d\d?", value := element.get("value", ""))
            and element.get("type") != "hidden"
        ):
            self._add(Token(Kind.NUMBER, numbers=(int(value),)))
        if element.tag == "time" or element.get("itemprop") == "startDate":
            # A printed date is the reader's own. This one stands in where there is none.
            if moment := read_moment(element.get("datetime") or element.get("content")):
                self._add(Token(Kind.DATE, "machine", day=moment.day, timestamp=moment.timestamp))
            return
        names = ("content",) if element.tag == "meta" else ("alt", "title")
        hints = (without_crest_words(tidy(element.get(name, ""))) for name in names)
        if hint := next((hint for hint in hints if 3 < len(hint) < 60 and is_name(hint)), None):
            self._add(Token(Kind.HINT, hint))

    def text(self, text: str | None, typed: bool) -> None:
        if not text:
            return
        is_line = typed or LINE in (self._top.tag, self._top.parent and self._top.parent.tag)
        for number, line in enumerate(re.split(r"\r\n?|\n", text) if typed else [text]):
            if number:
                self._new_line()
            for piece in _COLUMNS.split(line) if typed else _PIECES.split(line):
                if (piece := tidy(piece)) and not self._is_other_zone(piece):
                    for token in tokenize(piece, is_line):
                        self._add(token)

    def _is_other_zone(self, text: str) -> bool:
        """A time in brackets after another is the same time somewhere else."""
        tokens = self.outline.tokens
        return text[0] == "(" and bool(tokens) and tokens[-1].kind is Kind.TIME and bool(TIME.fullmatch(text[1:-1]))

    def _add(self, token: Token) -> None:
        self.outline.tokens.append(token)
        self.outline.owners.append(self._top)
