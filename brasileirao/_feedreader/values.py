"""A cell as a text, a number, a flag or a list. Each reader raises ``ValueError`` with the cause."""

import json
import re

from brasileirao._text import fold, plain, tidy

#: Outside these years a date is a typo, and a chart's axis or a change of time zone may overflow.
YEARS = range(1850, 2200)

#: What spreadsheets, R and pandas write for no value.
_MISSING = frozenset({"", "-", "–", "—", "na", "n/a", "#n/a", "#n/d", "nan", "null", "none"})
_TRUE = ("true", "verdadeiro", "sim", "yes", "1")
_FALSE = ("false", "falso", "nao", "no", "0")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")
#: Beyond any sport's figures, and within what a chart can draw.
_LARGEST = 1e9
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED_YEAR = re.compile(r"(\d)[., ](\d{3})")


def is_missing(value: object) -> bool:
    """Tell whether a cell holds no value."""
    return value is None or plain(str(value)) in _MISSING


def text(value: object) -> str:
    """Read one line of printable text."""
    if isinstance(value, list | dict):
        raise ValueError("is not text")
    return tidy(str(value))


def number(value: object, grouping: str = "") -> int | float:
    """Read a number. ``grouping`` holds the marks that could as well part thousands as decimals.

    >>> number("61,4%"), number("(3)")
    (61.4, -3)
    """
    written = text(value).replace("−", "-").replace("–", "-").removesuffix("%").strip()
    if written.startswith("(") and written.endswith(")"):  # The accounting format's negative.
        written = f"-{written[1:-1]}"
    if not _NUMBER.fullmatch(written):
        raise ValueError("is not a number")
    if isinstance(value, str) and _may_be_grouped(written, grouping):
        raise ValueError("may have decimals or thousands; save it without a thousands separator")
    figure = float(written.replace(",", "."))
    if abs(figure) > _LARGEST:
        raise ValueError("is too large")
    if figure.is_integer():
        return int(figure)
    return figure


def _may_be_grouped(written: str, grouping: str) -> bool:
    found = _THOUSANDS.fullmatch(written)
    return found is not None and found[1] in grouping


def integer(value: object) -> int:
    """Read a count."""
    figure = number(value, grouping=".,")
    if not isinstance(figure, int):
        raise ValueError("is not a whole number")
    return figure


def year(value: object) -> int:
    """Read a year. A spreadsheet may group its digits as it does any number's.

    >>> year("2.023")
    2023
    """
    grouped = _GROUPED_YEAR.fullmatch(text(value))
    if grouped and int(grouped[1] + grouped[2]) in YEARS:
        return int(grouped[1] + grouped[2])
    return integer(value)


def flag(value: object) -> bool:
    """Read true or false, in English or Portuguese."""
    word = fold(text(value))
    if word not in (*_TRUE, *_FALSE):
        raise ValueError("is neither true nor false")
    return word in _TRUE


def one_of(choices: tuple[str, ...], value: object) -> str:
    """Read one of some words, in any case."""
    word = plain(text(value))
    if word not in choices:
        raise ValueError(f"is none of {', '.join(choices)}")
    return word


def phrases(value: object) -> list[str]:
    """Read a list, which a flat feed joins with semicolons."""
    if not isinstance(value, list):
        value = text(value).split("; ")
    return [text(entry) for entry in value]


def mapping(value: object) -> dict[str, int | float | str]:
    """Read an object, which a flat feed writes as JSON."""
    if isinstance(value, str):
        try:
            value = json.loads(value, strict=False)
        except (ValueError, RecursionError):
            raise ValueError("is not a JSON object") from None
    if not isinstance(value, dict):
        raise ValueError("is not a JSON object")
    entries: dict[str, int | float | str] = {}
    for key, entry in value.items():
        if isinstance(entry, int | float):
            entries[text(key)] = entry
        elif entry is not None:
            entries[text(key)] = text(entry)
    return entries
