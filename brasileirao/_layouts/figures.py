"""Read the numbers in a cell, however they are typed."""

import re
from collections.abc import Iterable
from functools import lru_cache

import msgspec

from brasileirao._text import count_letters, tidy

_DASHES = str.maketrans(dict.fromkeys("−–—‒‑‐－", "-") | {"＋": "+", "×": "x"})
# What may trail a figure without being part of it: footnote marks, arrows, a bracketed aside.
_MARKS = r"(?:\s?(?:[*†‡¹²³⁰⁴-⁹▲▼↑↓=]|\[\w{1,6}\]|\([-+]?[\w.,]{1,6}\))){0,4}"
_NUMBER = re.compile(
    r"[#=▲▼↑↓]?(?P<sign>\+/-|[-+±])?\s?(?P<whole>[0-9]{1,9})?(?:[.,](?P<fraction>[0-9]{1,20}))?"
    rf"\s?(?P<unit>%|\.?[º°ª][.)]?|[.)]|st|nd|rd|th|o|pts?\.?)?{_MARKS}",
    re.IGNORECASE,
)
_SERIES = re.compile(rf"([0-9]{{1,4}})\s?([-:x/])\s?([0-9]{{1,4}})(?:\s?\2\s?([0-9]{{1,3}}))?{_MARKS}", re.IGNORECASE)
_JOINER = re.compile(r"[-+:x/%º°ª.,]|[:.,][0-9]+%?", re.IGNORECASE)
# A figure with its label in the same piece of text: "Pontos: 71", "14 vitórias".
LABELLED = re.compile(r"([^\W\d_][^\d:]{0,23}): ?([-+−]?\d[\d.,%]{0,5})|([-+−]?\d{1,3}) ([a-zà-ü][a-zà-ü ]{0,23})\.?")
#: No figure is longer, so a longer text need not be tried.
_LONGEST = 40
#: More are an identifier.
_MOST_DIGITS = 9
_PLAIN_WORDS = re.compile(r"[^\W\d_ºª]{2}\D*")


class Figure(msgspec.Struct, frozen=True, gc=False):
    """One number, several ("10:3"), or none: a dash, which stands for zero or for nothing."""

    values: tuple[int | float, ...]
    #: Written with a plus or a minus.
    signed: bool = False
    percent: bool = False
    #: Written as "1.234", which is a thousand and more in Brazil.
    grouped: bool = False


DASH = Figure(())
#: The figures that most cells hold, made once.
USUAL_FIGURES = {
    **{f"{n}": Figure((n,)) for n in range(200)},
    **{f"{n:+}": Figure((n,), signed=True) for n in range(-60, 60)},
    **{f"−{n}": Figure((-n,), signed=True) for n in range(1, 60)},
    **{f"{n}%": Figure((n,), percent=True) for n in range(101)},
    **{f"{n}{mark}": Figure((n,)) for n in range(1, 25) for mark in "º°."},
}


@lru_cache(maxsize=8192)
def read_figure(text: str) -> Figure | None:
    if usual := USUAL_FIGURES.get(text):
        return usual
    if len(text) > _LONGEST or text[:1].isalpha():
        return None
    if not text.isascii():
        text = text.translate(_DASHES)
    elif text.isdecimal():
        return Figure((int(text),)) if len(text) <= _MOST_DIGITS else None
    if text in ("-", "--"):
        return DASH
    if found := _SERIES.fullmatch(text):
        return Figure(tuple(int(found[group]) for group in (1, 3, 4) if found[group]))
    found = _NUMBER.fullmatch(text)
    sign, whole, fraction, unit = found.groups("") if found else ("",) * 4
    if not (whole or fraction):
        return None
    value = float(f"{whole}.{fraction}") if fraction.strip("0") else int(whole or 0)
    is_grouped = bool(whole) and len(fraction) == 3
    return Figure((-value if sign == "-" else value,), signed=bool(sign), percent=unit == "%", grouped=is_grouped)


def figures_in(texts: Iterable[str]) -> list[Figure]:
    """Give the figures among texts as the parser left them."""
    return [
        figure
        for text in map(str.strip, texts)
        if text and (figure := USUAL_FIGURES.get(text) or (not text[0].isalpha() and _figure_in(text)))
    ]


@lru_cache(maxsize=4096)
def _figure_in(text: str) -> Figure | None:
    return read_parts((tidy(text),))[0] if len(text) <= _LONGEST else None


def read_parts(parts: tuple[str, ...]) -> tuple[Figure | None, tuple[str, ...]]:
    """Give a cell's figure and its words. Of two figures side by side, the first is the value."""
    if len(parts) == 1:  # Nearly every cell is one number, or words without one.
        if _PLAIN_WORDS.fullmatch(parts[0]):
            return None, parts
        if (figure := read_figure(parts[0])) and " " not in parts[0]:
            return figure, ()
    elif any(map(is_joiner, parts)) and (whole := read_figure("".join(parts))):
        return whole, ()
    first, words = None, []
    for part in parts:
        for piece in _without_label(part):
            if figure := read_figure(piece):
                first = first if first and first.values else figure
            elif _is_word(piece):
                words.append(piece)
    return first, tuple(words)


def _without_label(part: str) -> tuple[str, ...]:
    found = LABELLED.fullmatch(part) if " " in part or ":" in part else None
    return tuple(filter(None, found.groups())) if found else (part,)


def is_joiner(part: str) -> bool:
    """Tell whether a piece of text is the sign, separator or unit of a figure that markup has cut up."""
    return _JOINER.fullmatch(part if part.isascii() else part.translate(_DASHES)) is not None


def _is_word(part: str) -> bool:
    if _PLAIN_WORDS.match(part):
        return True
    letters = count_letters(part)
    return letters > 1 or (letters == 1 and any(char.isdigit() for char in part))
