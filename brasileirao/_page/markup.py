"""Keep apart what a reader sees in an element and what only its markup says."""

import re
from functools import lru_cache
from itertools import islice

import msgspec

from brasileirao._knowledge.markup import markup_words
from brasileirao._page.tree import NOT_TEXT, Element, text_of
from brasileirao._text import tidy

HINT_ATTRIBUTES = frozenset(
    {"title", "alt", "aria-label", "abbr", "data-label", "data-title", "data-th", "data-stat", "data-field"}
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_STRUCK_OUT = frozenset({"del", "s", "strike"})
_ORDINAL_MARKS = frozenset({"o", "º", "°", "st", "nd", "rd", "th"})
_FORMATTING = frozenset({"b", "i", "u", "em", "strong", "font", "mark", "big", "wbr"})
#: A cell is often one text in one of these.
_WRAPPERS = _FORMATTING | {"a", "span", "div", "p", "abbr", "img"}
#: A cell's value lies near its top. The limit also keeps recursion shallow on absurd pages.
_MAX_DEPTH = 24
_MAX_ELEMENTS = 60
_DECORATIVE_ROWS = 2
_CELLS = frozenset({"td", "th"})

#: Other cells, which a missing end tag may have put inside the one that is read.
Others = frozenset[Element]
Inner = dict[Element, tuple[str, ...]]


def is_hidden(element: Element) -> bool:
    """Tell whether an element is a hidden sort key, a tooltip, a footnote mark, struck out, or an icon's name."""
    tag = element.tag
    if tag in _STRUCK_OUT:
        return True
    if tag == "sup":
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
    return markup_words().hidden_class.find(css) is not None


def parts_of(element: Element, others: Others, inner: Inner | None = None) -> tuple[str, ...]:
    """Give the pieces of text that a reader sees. A hidden text with none beside it is the value after all.

    ``inner`` is filled with those of the elements in it, for a caller who may go on to ask for them.
    """
    if len(element) == 1 and not len(child := element[0]) and child.tag in _WRAPPERS:
        before, after = element.text, child.tail
        if (not before or before.isspace()) and (not after or after.isspace()):
            return (text,) if (text := tidy(child.text or "")) and child not in others else ()
    reading = _Reading(others, inner, [], [])
    reading.collect(element, 1, False)
    if reading.hidden and not reading.parts and len(texts := _hidden_texts(reading.hidden)) == 1:
        return tuple(texts)
    return tuple(reading.parts)


class _Reading(msgspec.Struct, gc=False):
    others: Others
    inner: Inner | None
    parts: list[str]
    hidden: list[Element]

    def collect(self, element: Element, depth: int, in_word: bool) -> bool:
        """Add an element's texts to ``parts``, and tell whether the last one ended in the middle of a word."""
        parts = self.parts
        if raw := element.text:
            in_word = not raw.isspace() and _add(raw, parts, in_word)
        for child in element[:]:
            tag = child.tag
            if isinstance(tag, str) and tag not in NOT_TEXT and child not in self.others and depth <= _MAX_DEPTH:
                joins = tag in _FORMATTING
                in_word &= joins
                if len(child) or child.text:
                    if is_hidden(child):
                        self.hidden.append(child)
                    else:
                        start = len(parts)
                        in_word = self.collect(child, depth + 1, in_word) and joins
                        # Further down, the limit on depth may have cut its parts short.
                        if self.inner is not None and not joins and depth * 2 <= _MAX_DEPTH:
                            self.inner[child] = tuple(parts[start:])
            if raw := child.tail:
                in_word = not raw.isspace() and _add(raw, parts, in_word)
        return in_word


def _add(raw: str, parts: list[str], in_word: bool) -> bool:
    if not (text := raw if raw.isdecimal() else tidy(raw)):
        return False
    if in_word and raw[0].islower():  # "<b>S</b>antos" is one word.
        parts[-1] += text
    else:
        parts.append(text)
    return raw[-1].isalpha()


def hints_of(element: Element) -> tuple[str, ...]:
    """Give the text that a reader does not see at once: titles, alternative texts, hidden elements."""
    if not len(element) and HINT_ATTRIBUTES.isdisjoint(element.keys()):
        return ()
    shown, hidden = _divided(element)
    values = [value for one in shown for name, value in one.items() if name in HINT_ATTRIBUTES]
    return (*filter(None, map(tidy, values)), *_hidden_texts(hidden))


def classes_of(element: Element) -> list[str]:
    return [css for one in _divided(element)[0] if (css := one.get("class")) is not None]


def _divided(cell: Element) -> tuple[list[Element], list[Element]]:
    """Divide a cell's elements into the shown and the hidden, without the cells and tables that are not its own."""
    shown: list[Element] = []
    hidden: list[Element] = []
    stack = [(cell, cell.tag in _CELLS)]
    while stack and len(shown) < _MAX_ELEMENTS:
        element, in_cell = stack.pop()
        tag = element.tag
        if element is not cell:
            if not isinstance(tag, str) or tag in NOT_TEXT or (in_cell and tag in _CELLS):
                continue
            if tag == "table" and not is_decoration(element):
                continue
            if is_hidden(element):
                hidden.append(element)
                continue
        shown.append(element)
        stack += [(child, in_cell and tag != "table") for child in reversed(element)]
    return shown, hidden


def is_decoration(table: Element) -> bool:
    """Tell whether a table inside a cell is that cell's text. If not, the cell only lays it out."""
    return next(islice(table.iter("tr"), _DECORATIVE_ROWS, None), None) is None


def _hidden_texts(hidden: list[Element]) -> list[str]:
    return [text for element in hidden if element.tag != "sup" and (text := text_of(element))]
