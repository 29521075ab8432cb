"""Turn an element into a Cell, keeping apart what a reader sees and what is only in the markup."""

import re
from functools import lru_cache

from brasileirao._grids.model import BLANK, Cell
from brasileirao._grids.page import Element, text_of
from brasileirao._knowledge.words import load_words
from brasileirao._text import tidy

NOT_TEXT = frozenset({"script", "style", "svg", "select", "textarea", "noscript", "iframe", "head", "title"})
_HINT_ATTRIBUTES = frozenset(
    {"title", "alt", "aria-label", "abbr", "data-label", "data-title", "data-th", "data-stat", "data-field"}
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_ORDINAL_MARKS = frozenset({"o", "º", "°", "st", "nd", "rd", "th"})
_FORMATTING = frozenset({"b", "i", "u", "em", "strong", "font", "mark", "big", "wbr"})
#: A cell's value lies near its top. The limit also keeps recursion shallow on absurd pages.
_MAX_DEPTH = 24


def is_hidden(element: Element) -> bool:
    """Tell whether an element is a hidden sort key, a tooltip, a footnote mark, struck out, or an icon's name."""
    if element.tag in ("del", "s", "strike"):
        return True
    if element.tag == "sup":
        return (element.text or "").strip().lower() not in _ORDINAL_MARKS
    for name, value in element.items():
        if (
            (name == "class" and _is_hidden_class(value))
            or (name == "style" and _HIDDEN_STYLE.search(value))
            or (name == "role" and value.lower() == "tooltip")
            or name == "hidden"
        ):
            return True
    return False


@lru_cache(maxsize=2048)
def _is_hidden_class(css: str) -> bool:
    return load_words().hidden_class.find(css) is not None


def read_cell(element: Element, stop_at: frozenset[Element] = frozenset()) -> Cell:
    """Read a cell. ``stop_at`` holds other cells, which a missing end tag may have put inside this one."""
    if not len(element) and not element.attrib:
        return text_cell(element.text)
    reader = _Reader(stop_at)
    reader.read(element, 0)
    if not reader.parts and len(reader.hidden) == 1:
        return Cell(tuple(reader.hidden), tuple(reader.hints))
    return Cell(tuple(reader.parts), (*reader.hints, *reader.hidden), " ".join(reader.css))


def text_cell(text: str | None) -> Cell:
    text = tidy(text or "")
    return Cell((text,)) if text else BLANK


class _Reader:
    def __init__(self, stop_at: frozenset[Element]) -> None:
        self.stop_at = stop_at
        self.parts: list[str] = []
        self.hints: list[str] = []
        self.hidden: list[str] = []
        self.css: list[str] = []
        self._in_word = False

    def read(self, element: Element, depth: int) -> None:
        for name, value in element.items():
            if name in _HINT_ATTRIBUTES:
                self.hints.extend(filter(None, [tidy(value)]))
            elif name == "class":
                self.css.append(value)
        self._add(element.text)
        for child in element:
            if isinstance(child.tag, str):
                self._read_child(child, depth + 1)
            self._add(child.tail)

    def _read_child(self, child: Element, depth: int) -> None:
        if child.tag in NOT_TEXT or child in self.stop_at or depth > _MAX_DEPTH:
            return
        breaks = child.tag not in _FORMATTING
        self._in_word &= not breaks
        if is_hidden(child):
            if child.tag != "sup":
                self.hidden.extend(filter(None, [text_of(child)]))
        else:
            self.read(child, depth)
        self._in_word &= not breaks

    def _add(self, raw: str | None) -> None:
        if not raw:
            return
        if text := tidy(raw):
            if self._in_word and raw[0].islower():  # "<b>S</b>antos" is one word.
                self.parts[-1] += text
            else:
                self.parts.append(text)
        self._in_word = bool(text) and raw[-1].isalpha()
