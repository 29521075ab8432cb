"""Go once over a page, and cut its visible text into a stream of tokens."""

import re
from collections import Counter
from functools import lru_cache

from lxml import etree

from brasileirao._matches.columns import Columns
from brasileirao._matches.dates import TIME
from brasileirao._matches.markup import attribute_tokens, game_attributes, in_class_role, in_role, role_named
from brasileirao._matches.other_figures import set_other_figures_aside
from brasileirao._matches.page_round import read_round_menus
from brasileirao._matches.rejoining import CUT_UP, WHOLE_KINDS, rejoined, set_brackets_aside, superscript
from brasileirao._matches.rereading import joined_sides, read_dotted_days, read_dotted_hours, unsigned_games
from brasileirao._matches.stream import LINE, Box, Stream
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Token, kinds_of
from brasileirao._page.headings import heading_rank
from brasileirao._page.markup import is_hidden
from brasileirao._page.page import Page
from brasileirao._page.tree import NOT_TEXT, Element, text_of, texts_in
from brasileirao._text import tidy, unescaped

_UNREAD_TAGS = (NOT_TEXT | {"cite"}) - {"select"}
#: Among lines that ``<br>`` parts, these stand on lines of their own.
_BLOCK_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "hr", "table", "ul", "ol"})
_LINE_STARTS = _BLOCK_TAGS | {"br"}
_COLUMNS = re.compile(r"\s{2,}(?![-–:x]\s|\s)(?<![-–:x]\s\s)|\t|[|•]")
#: A semicolon parts a list of games, but not a sentence.
_PIECES = re.compile(r"[|•·]|;(?= [A-ZÀ-Ý][^;\d]{1,40} \d\d? ?[-–xX×] ?\d)")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_MARKDOWN_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
#: An element with this many ``<br>`` is typed lines.
_BREAKS = 2
#: A hidden element with this many children at most is a sort key or a tooltip. A larger one is another tab.
_SMALL_HIDDEN = 2
#: A game with no sign in its score has two figures, and hardly more than two others beside them.
_MANY_FIGURES = 7
_SIGN = re.compile(r"\d(?:[-–—−:xX×]| +[-–—:] +)\d| (?:[xX×v]|[vV][sS]\.?) ")
_CARRIED_KINDS = WHOLE_KINDS | {Kind.VENUE, Kind.TEXT}
_FIGURE = Token(Kind.NUMBER, "0", (0,))


def stream_of(page: Page, names: frozenset[str] = frozenset()) -> Stream:
    """Cut a page's visible text into tokens. Each text in ``names`` is one name, whatever it looks like."""
    stream = _stream_of(page, names, {})
    pairs = joined_sides(stream) | unsigned_games(stream)
    if pairs:
        stream = _stream_of(page, names, pairs)
    read_dotted_hours(stream)
    read_dotted_days(stream)
    set_other_figures_aside(stream)
    read_round_menus(stream)
    return stream


def _stream_of(page: Page, names: frozenset[str], pairs: dict[str, tuple[Token, ...]]) -> Stream:
    """``pairs`` has the tokens to put for each name that is really two sides."""
    builder = _Builder(page, names, pairs)
    if page.is_markup:
        builder.walk()
    elif not (page.is_script and page.data):
        builder.add_typed(unescaped(page.text))
    builder.page_box.end = len(builder.stream.tokens)
    builder.stream.shape = kinds_of(builder.stream.tokens)
    return builder.stream


@lru_cache(maxsize=16384)
def _tokens_of(text: str, is_typed: bool, is_line: bool) -> tuple[Token, ...]:
    """Read a run of text, whose pieces are set apart by bars or, where it is typed, by spaces."""
    tokens: list[Token] = []
    for piece in map(tidy, (_COLUMNS if is_typed else _PIECES).split(text)):
        if piece:
            tokens += tokenize(piece, is_line)
    return tuple(tokens)


class _Builder:
    """Goes once over a page's tree."""

    def __init__(self, page: Page, names: frozenset[str], pairs: dict[str, tuple[Token, ...]]) -> None:
        self._names, self._pairs = names, pairs
        self.stream = Stream([], [], [], Columns(page))
        self._root = page.root
        self._attributes = game_attributes()
        self._tables = set(page.tables)
        self.page_box = self._box = Box("#page", page.root, None, 0)
        #: The ``<pre>`` that the walk is in. Its lines are boxes, and its elements are not.
        self._typed: Element | None = None
        breaks = Counter(element.getparent() for element in page.root.iter("br"))
        self._with_lines = {element for element, count in breaks.items() if count >= _BREAKS}

    def add_typed(self, text: str) -> None:
        """Read a page that is plain text."""
        self._typed = self._root
        self._open("pre", self._root)
        self._add_lines(text)
        self._close()

    def walk(self) -> None:
        """Read a page that is markup. A comment does not part the text around it, and nor does a tag in typed text."""
        walk = etree.iterwalk(self._root, events=("start", "end", "comment"))
        text = ""
        for event, element in walk:
            if self._typed is None and event != "comment":
                if text.strip():
                    self._add_text(text)
                text = ""
            elif self._parts_typed_text(element):
                self._add_lines(text)
                text = ""
            if event != "start":
                if element is self._box.element:
                    self._leave(element)
                text += element.tail or ""
            elif self._enter(element):
                text += element.text or ""
            else:
                walk.skip_subtree()

    def _parts_typed_text(self, element: Element) -> bool:
        if element is self._typed or element.tag in ("br", "p"):
            return True
        return heading_rank(element) is not None

    def _enter(self, element: Element) -> bool:
        """Start an element. Give ``False`` if its content is not to be read."""
        tag = str(element.tag)
        if tag in _UNREAD_TAGS:
            return False
        if tag in _LINE_STARTS:
            self._new_line()
        if self._typed is not None:
            return self._enter_typed(element)
        if tag == "sup":
            self._add(superscript(text_of(element)))
            return False
        has_attributes = not self._attributes.isdisjoint(element.keys())
        if _has_nothing_to_read(element, tag, has_attributes):
            return False
        self._open(tag, element)
        if has_attributes:
            self._add(attribute_tokens(element))
        if tag == "tr":
            return self._enter_row(element)
        if tag == "pre":
            self._typed = element
        elif element in self._tables:
            self.stream.columns.add(element)
        return True

    def _enter_row(self, row: Element) -> bool:
        if self._is_row_of_figures(row):
            self._add([_FIGURE] * len(row))
            return False
        self._add_carried_cells(row)
        return True

    def _is_row_of_figures(self, row: Element) -> bool:
        """Many whole numbers with no sign between any two are a row of statistics, which is not worth reading."""
        if len(row) < _MANY_FIGURES or row[len(row) // 2] in self.stream.columns.roles:
            return False
        texts = [text.strip() for text in texts_in(row)]
        return sum(map(str.isdecimal, texts)) >= _MANY_FIGURES and not _SIGN.search(" ".join(texts))

    def _enter_typed(self, element: Element) -> bool:
        rank = heading_rank(element)
        if rank:
            self._new_line()
            self._add([Token(Kind.HEADING, text_of(element), (rank,))])
        return True

    def _add_carried_cells(self, row: Element) -> None:
        """A round, a day or a ground that spans rows is in each of them. A side or a score is in its first."""
        columns = self.stream.columns
        for cell in columns.carried.get(row, ()):
            tokens = list(tokenize(cell.text))
            if cell.elements[0] in columns.roles:
                tokens = in_role(tokens, columns.roles[cell.elements[0]])
            self._add([token for token in tokens if token.kind in _CARRIED_KINDS])

    def _leave(self, element: Element) -> None:
        """End an element."""
        is_short = 0 < len(self.stream.tokens) - self._box.start <= CUT_UP
        if is_short or element in self.stream.columns.roles:
            self._read_again(self._box)
        if element is self._typed:
            self._typed = None
        self._close()
        if element.tag in _BLOCK_TAGS:
            self._new_line()

    def _read_again(self, box: Box) -> None:
        """Revise an element's tokens if they are one thing cut up, or if its class or its column gives it a role."""
        if box.tag == LINE:
            return
        element = box.element
        role = self.stream.columns.roles.get(element)
        revised = tokens = self.stream.tokens[box.start :]
        if len(tokens) > 1 and not self._has_box_of_same_tokens(box):
            revised = rejoined(tokens, element)
        class_role = role_named(element.get("itemprop") or element.get("class", ""))
        if class_role:
            revised = in_class_role(revised, class_role)
        if role:
            revised = in_role(revised, role)
        if revised is not tokens and revised != tokens:
            self._replace(box, revised)

    def _has_box_of_same_tokens(self, box: Box) -> bool:
        """An element that only wraps another has nothing new to put together."""
        if not self.stream.boxes:
            return False
        inner = self.stream.boxes[-1]
        return inner.tag != LINE and (inner.start, inner.end) == (box.start, len(self.stream.tokens))

    def _replace(self, box: Box, tokens: list[Token]) -> None:
        stream = self.stream
        while stream.boxes and stream.boxes[-1].start >= box.start:
            stream.boxes.pop()
        del stream.tokens[box.start :], stream.owners[box.start :]
        self._add(tokens)

    def _open(self, tag: str, element: Element) -> None:
        start = len(self.stream.tokens)
        self._box = Box(tag, element, self._box, start)
        if tag == "pre" or element in self._with_lines:
            self._box = Box(LINE, element, self._box, start)

    def _close(self) -> None:
        if self._box.tag == LINE:
            self._close_box()
        self._close_box()

    def _close_box(self) -> None:
        box = self._box
        box.end = len(self.stream.tokens)
        if box.end - box.start > 1:
            self.stream.boxes.append(box)
        self._box = box.parent or box

    def _new_line(self) -> None:
        if self._box.tag == LINE:
            self._close_box()
            self._box = Box(LINE, self._box.element, self._box, len(self.stream.tokens))

    def _add_text(self, text: str) -> None:
        if self._names and tidy(text) in self._names:
            self._add([Token(Kind.NAME, tidy(text))])
        elif not self._is_other_zone(text):
            parent = self._box.parent or self._box
            self._add(_tokens_of(text, False, LINE in (self._box.tag, parent.tag)))

    def _add_lines(self, text: str) -> None:
        for number, line in enumerate(_LINE_BREAK.split(text)):
            if number:
                self._new_line()
            heading = _MARKDOWN_HEADING.match(line)
            if heading:
                self._add([Token(Kind.HEADING, tidy(heading[2]), (len(heading[1]),))])
                self._add(_tokens_of(heading[2], True, True))
            else:
                self._add(_tokens_of(line, True, True))

    def _is_other_zone(self, text: str) -> bool:
        """A time in brackets after another is the same time somewhere else."""
        if "(" not in text or kinds_of(self.stream.tokens[-1:]) != Kind.TIME:
            return False
        return TIME.fullmatch(text.strip().strip("()")) is not None

    def _add(self, tokens: list[Token] | tuple[Token, ...]) -> None:
        if self._pairs:
            tokens = [part for token in tokens for part in self._parts_of(token)]
        for token in tokens:
            if token.kind is Kind.CLOSE:
                set_brackets_aside(self.stream.tokens)
            self.stream.tokens.append(token)
            self.stream.owners.append(self._box)

    def _parts_of(self, token: Token) -> tuple[Token, ...]:
        if token.kind is Kind.NAME and token.text in self._pairs:
            return self._pairs[token.text]
        return (token,)


def _has_nothing_to_read(element: Element, tag: str, has_attributes: bool) -> bool:
    """Tell an unchosen option, an empty element, a sort key and a tooltip. An empty cell may still have a role."""
    if tag == "option" and element.get("selected") is None:
        return True
    size = len(element)
    if size > _SMALL_HIDDEN:
        return False
    if size == 0 and not element.text:
        return not has_attributes and tag != "td"
    return not any(map(len, element)) and is_hidden(element)
