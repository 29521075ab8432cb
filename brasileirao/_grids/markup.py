"""Keep apart what a reader sees in an element and what only its markup says."""

import re
from collections.abc import Iterator
from functools import lru_cache

from brasileirao._grids.tree import NOT_TEXT, Element, text_of
from brasileirao._knowledge.words import load_words
from brasileirao._text import tidy

_HINT_ATTRIBUTES = frozenset(
    {"title", "alt", "aria-label", "abbr", "data-label", "data-title", "data-th", "data-stat", "data-field"}
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_STRUCK_OUT = frozenset({"del", "s", "strike"})
_ORDINAL_MARKS = frozenset({"o", "º", "°", "st", "nd", "rd", "th"})
_FORMATTING = frozenset({"b", "i", "u", "em", "strong", "font", "mark", "big", "wbr"})
#: A cell's value lies near its top. The limit also keeps recursion shallow on absurd pages.
_MAX_DEPTH = 24

#: Other cells, which a missing end tag may have put inside the one that is read.
Others = frozenset[Element]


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
    return load_words().hidden_class.find(css) is not None


def parts_of(element: Element, others: Others) -> tuple[str, ...]:
    """Give the pieces of text that a reader sees. A hidden text with none beside it is the value after all."""
    parts: list[str] = []
    hidden: list[Element] = []
    _collect(element, others, parts, hidden, 1, False)
    if hidden and not parts and len(texts := _hidden_texts(hidden)) == 1:
        return tuple(texts)
    return tuple(parts)


def _collect(
    element: Element, others: Others, parts: list[str], hidden: list[Element], depth: int, in_word: bool
) -> bool:
    """Add an element's texts to ``parts``, and tell whether the last one ended in the middle of a word."""
    if raw := element.text:
        in_word = not raw.isspace() and _add(raw, parts, in_word)
    for child in element:
        tag = child.tag
        if isinstance(tag, str) and tag not in NOT_TEXT and child not in others and depth <= _MAX_DEPTH:
            joins = tag in _FORMATTING
            in_word &= joins
            if len(child):
                if is_hidden(child):
                    hidden.append(child)
                else:
                    in_word = _collect(child, others, parts, hidden, depth + 1, in_word) and joins
            elif raw := child.text:
                if is_hidden(child):
                    hidden.append(child)
                else:
                    in_word = _add(raw, parts, in_word) and joins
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


def hints_of(element: Element, others: Others) -> list[str]:
    """List the text that a reader does not see at once: titles, alternative texts, hidden elements."""
    hidden: list[Element] = []
    shown = _shown(element, others, hidden, 1) if len(element) else [element]
    values = [value for one in shown for name, value in one.items() if name in _HINT_ATTRIBUTES]
    return [*filter(None, map(tidy, values)), *_hidden_texts(hidden)] if values or hidden else []


def classes_of(element: Element, others: Others) -> list[str]:
    return [css for one in _shown(element, others, [], 1) if (css := one.get("class")) is not None]


def _shown(element: Element, others: Others, hidden: list[Element], depth: int) -> Iterator[Element]:
    yield element
    for child in element if depth <= _MAX_DEPTH else ():
        if isinstance(child.tag, str) and child.tag not in NOT_TEXT and child not in others:
            if is_hidden(child):
                hidden.append(child)
            else:
                yield from _shown(child, others, hidden, depth + 1)


def _hidden_texts(hidden: list[Element]) -> list[str]:
    return [text for element in hidden if element.tag != "sup" and (text := text_of(element))]
