"""Read the numbers in a cell, however they are typed."""

import re
from functools import lru_cache

import msgspec

from brasileirao._text import LETTER, has_digit, has_letter

_DASHES = str.maketrans(dict.fromkeys("−–—‒‑‐－", "-") | {"＋": "+", "×": "x"})
#: What may trail a figure without being part of it: footnote marks, arrows, a remark in brackets.
_MARKS = r"(?:\s?(?:[*†‡¹²³⁰⁴-⁹▲▼↑↓=]|\[[^\[\]]{1,30}\]|\([^()]{1,30}\))){0,4}"
_NUMBER = re.compile(
    r"[#=▲▼↑↓]?(?P<sign>\+/-|[-+±])?\s?(?P<whole>[0-9]{1,9})?(?:[.,](?P<fraction>[0-9]{1,20}))?"
    rf"\s?(?P<unit>%|\.?[º°ª][.)]?|[.)]|st|nd|rd|th|o|pts?\.?)?{_MARKS}",
    re.IGNORECASE,
)
#: Two or three numbers in one figure: "10:3", "5-2-1".
_SERIES = re.compile(rf"([0-9]{{1,4}})\s?([-:x/])\s?([0-9]{{1,4}})(?:\s?\2\s?([0-9]{{1,3}}))?{_MARKS}", re.IGNORECASE)
_ISO_DATE = re.compile("(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]")
#: Three or four counts, each with its letter: "16V-4E-5D".
_RECORD = re.compile(r"[0-9]{1,2}[A-Z](?: ?[-/,·•|]? ?[0-9]{1,2}[A-Z]){2,3}")
_JOINER = re.compile(r"[-+:x/%º°ª.,]|[:.,][0-9]+%?", re.IGNORECASE)
#: A figure with its label in the same piece of text: "Pontos: 71", "14 vitórias".
LABELLED = re.compile(r"([^\W\d_][^\d:]{0,23}+): ?([-+−]?\d[\d.,%]{0,5})|([-+−]?\d{1,3}) ([a-zà-ü][a-zà-ü ]{0,23})\.?")
_TWO_LETTERS = re.compile(f"{LETTER}.*?{LETTER}", re.DOTALL)
_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
#: A longer text is a sentence.
_LONGEST_FIGURE = 40


class Figure(msgspec.Struct, frozen=True, gc=False):
    """One number, several ("10:3"), or none: a dash, which stands for zero or for nothing."""

    values: tuple[int | float, ...]
    #: Written with a plus or a minus.
    signed: bool = False
    percent: bool = False
    #: Written as "1.234", which is a thousand and more in Brazil.
    grouped: bool = False


DASH = Figure(())


@lru_cache(maxsize=8192)
def read_figure(text: str) -> Figure | None:
    """Read a text that is a figure and nothing else.

    >>> [read_figure(text).values for text in ("−3", "61,4%", "1º", "64:33", "44 (punido)", "-")]
    [(-3,), (61.4,), (1,), (64, 33), (44,), ()]
    """
    if len(text) > _LONGEST_FIGURE or text[:1].isalpha():
        return None
    text = text.translate(_DASHES)
    if text in ("-", "--"):
        return DASH
    series = _SERIES.fullmatch(text)
    if series and not _ISO_DATE.fullmatch(text):
        return Figure(tuple(int(number) for number in series.group(1, 3, 4) if number))
    if _RECORD.fullmatch(text):
        return Figure(tuple(map(int, re.findall("[0-9]+", text))))
    number = _NUMBER.fullmatch(text)
    return _single_figure(*number.groups("")) if number else None


def _single_figure(sign: str, whole: str, fraction: str, unit: str) -> Figure | None:
    if not whole and not fraction:
        return None
    value = float(f"{whole}.{fraction}") if fraction.strip("0") else int(whole or 0)
    if sign == "-":
        value = -value
    return Figure((value,), signed=bool(sign), percent=unit == "%", grouped=bool(whole) and len(fraction) == 3)


def read_parts(parts: tuple[str, ...]) -> tuple[Figure | None, tuple[str, ...]]:
    """Give a cell's figure and its words. Of two figures, such as one for wide screens and one for phones, the first.

    >>> figure, words = read_parts(("Saldo", "-", "5", "-5"))
    >>> figure.values, words
    ((-5,), ('Saldo',))
    """
    first: Figure | None = None
    words = []
    for part in _with_figures_whole(parts):
        for piece in _label_apart(part):
            figure = read_figure(piece)
            if figure is None:
                if _is_word(piece):
                    words.append(piece)
            elif first in (None, DASH):
                first = figure
    return first, tuple(words)


def _with_figures_whole(parts: tuple[str, ...]) -> list[str]:
    """Put together each figure that markup has cut up at its sign, separator or unit."""
    if len(parts) < 2:
        return list(parts)
    half = len(parts) // 2
    if parts[:half] == parts[half:]:  # The same, printed twice.
        parts = parts[:half]
    chains: list[list[str]] = []
    for part in parts:
        if chains and _go_together(chains[-1][-1], part):
            chains[-1].append(part)
        else:
            chains.append([part])
    pieces = []
    for chain in chains:
        whole = "".join(chain)
        pieces += [whole] if read_figure(whole) else chain
    return pieces


def _go_together(before: str, after: str) -> bool:
    if _is_word(before) or _is_word(after):
        return False
    return is_joiner(before) or is_joiner(after)


def _label_apart(part: str) -> list[str]:
    """Make "Pontos" and "71" of "Pontos: 71"."""
    labelled = LABELLED.fullmatch(part)
    return [piece for piece in labelled.groups() if piece] if labelled else [part]


def is_joiner(part: str) -> bool:
    """Tell whether a piece of text is the sign, separator or unit of a figure that markup has cut up."""
    return len(part) <= _LONGEST_FIGURE and _JOINER.fullmatch(part.translate(_DASHES)) is not None


def _is_word(part: str) -> bool:
    """A lone letter is a mark or a result, but with a digit it is a name, such as "G4". So is one ideograph."""
    if _TWO_LETTERS.search(part) or _IDEOGRAPH.match(part):
        return True
    return has_letter(part) and has_digit(part)
