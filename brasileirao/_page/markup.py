"""Keep apart what a reader sees in a cell and what only its markup says."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from brasileirao._knowledge.markup import markup_words
from brasileirao._page.regions import has_hiding_class, has_hiding_style
from brasileirao._page.tree import NOT_TEXT, Element, has_more_elements, is_for_reading, text_of
from brasileirao._text import tidy

_HINT_ATTRIBUTES = frozenset(
    {"title", "alt", "aria-label", "abbr", "data-label", "data-title", "data-th", "data-stat", "data-field"}
)
#: Few elements have any of these, so their names are looked for first.
_HIDING_ATTRIBUTES = frozenset({"hidden", "style", "role"})
_STRUCK_OUT = frozenset({"del", "s", "strike"})
#: These may stand inside a word: "<b>S</b>antos".
_FORMATTING = frozenset({"b", "i", "u", "em", "strong", "font", "mark", "big", "wbr"})
_CELLS = frozenset({"td", "th"})
_NUMBER = re.compile(r"\s*[-+−]?\d+\s*")
#: A cell's value lies near its top. The limits also keep the work small on absurd pages.
_MAX_DEPTH = 24
_MAX_ELEMENTS = 60
#: A table of so few rows inside a cell only sets a crest beside a name.
_DECORATIVE_ROWS = 2

#: Other cells, which a missing end tag may have put inside the one that is read.
Others = frozenset[Element]


def is_hidden(element: Element) -> bool:
    """Tell whether an element is a hidden sort key, a tooltip, a footnote mark, struck out, or an icon's name."""
    if element.tag in _STRUCK_OUT:
        return True
    if element.tag == "sup":
        return (element.text or "").strip().lower() not in markup_words().ordinal_marks
    if not _HIDING_ATTRIBUTES.isdisjoint(element.keys()) and _has_hiding_attribute(element):
        return True
    return _is_hidden_class(element.get("class", ""))


def _has_hiding_attribute(element: Element) -> bool:
    return has_hiding_style(element) or element.get("role", "").lower() == "tooltip"


@lru_cache(maxsize=2048)
def _is_hidden_class(classes: str) -> bool:
    return markup_words().hidden_class.find(classes) is not None


def parts_of(element: Element, others: Others = frozenset()) -> tuple[str, ...]:
    """Give the pieces of text that a reader sees. A hidden text with none beside it is the value after all."""
    reading = _Reading(others)
    reading.add_element(element, depth=1)
    if reading.parts:
        return reading.shown_parts()
    hidden = _hidden_texts(reading.hidden)
    return tuple(hidden) if len(hidden) == 1 else ()


@dataclass(slots=True)
class _Reading:
    """The texts of one element, as they are gathered."""

    others: Others
    parts: list[str] = field(default_factory=list)
    hidden: list[Element] = field(default_factory=list)
    #: The last text ended with a letter, and only formatting has come since.
    is_in_word: bool = False
    #: The places in ``parts`` of the numbers that a class such as "d-none" hides.
    hidden_numbers: set[int] = field(default_factory=set)

    def shown_parts(self) -> tuple[str, ...]:
        """Give the parts. A number that a class hides gives way to one that is shown: it is another tab's, or a key."""
        if self.hidden_numbers:
            shown = tuple(part for at, part in enumerate(self.parts) if at not in self.hidden_numbers)
            if any(map(_NUMBER.fullmatch, shown)):
                return shown
        return tuple(self.parts)

    def add_element(self, element: Element, depth: int) -> None:
        if element.text:
            self._add_text(element.text)
        for child in element:
            if isinstance(child.tag, str) and depth <= _MAX_DEPTH:
                self._add_child(child, depth)
            if child.tail:
                self._add_text(child.tail)

    def _add_child(self, child: Element, depth: int) -> None:
        if child.tag in NOT_TEXT or child in self.others:
            return
        is_formatting = child.tag in _FORMATTING
        self.is_in_word &= is_formatting
        if not len(child) and not child.text:
            return
        if is_hidden(child):
            self.hidden.append(child)
        else:
            if _is_hidden_number(child):
                self.hidden_numbers.add(len(self.parts))
            self.add_element(child, depth + 1)
            self.is_in_word &= is_formatting

    def _add_text(self, raw: str) -> None:
        text = tidy(raw)
        if not text:
            self.is_in_word = False
            return
        if self.is_in_word and raw[0].islower():
            self.parts[-1] += text
        else:
            self.parts.append(text)
        self.is_in_word = raw[-1].isalpha()


def _is_hidden_number(element: Element) -> bool:
    return has_hiding_class(element.get("class", "")) and _NUMBER.fullmatch(element.text or "") is not None


def hints_of(element: Element) -> tuple[str, ...]:
    """Give the text that a reader does not see at once: titles, alternative texts, hidden elements."""
    shown, hidden = _shown_and_hidden(element)
    values = [tidy(value) for one in shown for name, value in one.items() if name in _HINT_ATTRIBUTES]
    return tuple(text for text in (*values, *_hidden_texts(hidden)) if text)


def classes_of(element: Element) -> list[str]:
    """List the ``class`` attributes of a cell and of what is shown in it."""
    shown, _ = _shown_and_hidden(element)
    return [one.get("class", "") for one in shown if "class" in one.attrib]


def _shown_and_hidden(cell: Element) -> tuple[list[Element], list[Element]]:
    """Divide a cell's elements into the shown and the hidden, without the cells and tables that are not its own."""
    shown: list[Element] = []
    hidden: list[Element] = []
    # Each element comes with whether a <td> in it would be a neighbour that a missing end tag has put there.
    stack = [(cell, cell.tag in _CELLS)]
    while stack and len(shown) < _MAX_ELEMENTS:
        element, cells_are_strays = stack.pop()
        if element is not cell:
            if not _belongs_to_cell(element, cells_are_strays):
                continue
            if is_hidden(element):
                hidden.append(element)
                continue
        shown.append(element)
        stack += [(child, cells_are_strays and element.tag != "table") for child in reversed(element)]
    return shown, hidden


def _belongs_to_cell(element: Element, cells_are_strays: bool) -> bool:
    if element.tag == "table":
        return is_decoration(element)
    if element.tag in _CELLS:
        return not cells_are_strays
    return is_for_reading(element)


def is_decoration(table: Element) -> bool:
    """Tell whether a table inside a cell is that cell's text. If not, the cell only lays it out."""
    return not has_more_elements(table, _DECORATIVE_ROWS, "tr")


def _hidden_texts(hidden: list[Element]) -> list[str]:
    """List the texts of hidden elements. A footnote mark is none."""
    texts = [text_of(element) for element in hidden if element.tag != "sup"]
    return [text for text in texts if text]
