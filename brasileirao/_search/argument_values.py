"""Read the text of one ``-a`` argument. Each function raises ``ValueError`` with what is wrong."""

import difflib
import re
from collections.abc import Sequence
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from brasileirao._text import fold, plain

_YEARS = re.compile(r"(?P<first>(?:19|20)[0-9]{2})(?:\s*(?P<mark>[-–/])\s*(?P<last>(?:19|20)?[0-9]{2}))?")
_ROUNDS = re.compile(r"(?P<first>[0-9]{1,3})(?:\s*[-–]\s*(?P<last>[0-9]{1,3}))?")
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def whole_number(text: str, least: int) -> int:
    """Read a whole number that is at least ``least``."""
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) < least:
        raise ValueError(f"{text!r} is not a whole number from {least} up")
    return int(text)


def one_of(text: str, choices: Sequence[str]) -> str:
    """Read one of a few words, in any case."""
    if text.lower() not in choices:
        raise ValueError(f"{text!r} is none of {', '.join(choices)}")
    return text.lower()


def flag(text: str) -> bool:
    """Read yes or no."""
    if text.lower() not in _FLAGS:
        raise ValueError(f"{text!r} is neither 0 nor 1")
    return _FLAGS[text.lower()]


def phase(text: str) -> str:
    """Read a phase's name, which stays as typed, or ``all``."""
    if text.lower() == "all":
        return "all"
    return text


def competitions(text: str) -> tuple[str, ...]:
    """Read one competition, or a list of them.

    >>> competitions("serie-a, Série B, SERIE-A")
    ('serie-a', 'Série B')
    """
    names: dict[str, str] = {}
    for name in _list_entries(text):
        names.setdefault(fold(name), name)
    if "any" in names and len(names) > 1:
        raise ValueError("any cannot be part of a list")
    return tuple(names.values())


def seasons(text: str) -> tuple[int, ...] | Literal["all"]:
    """Read a year, a range, a list of either, or ``all``.

    >>> seasons("2021, 2003-2005")
    (2003, 2004, 2005, 2021)
    """
    if text.lower() == "all":
        return "all"
    return tuple(sorted({year for entry in _list_entries(text) for year in _years(entry)}))


def _years(text: str) -> Sequence[int]:
    """Read a year or a range. Two consecutive years are the one season that spans them.

    >>> [list(_years(text)) for text in ("2024", "2023-2024", "1999/00", "2019-21")]
    [[2024], [2023], [1999], [2019, 2020, 2021]]
    """
    found = _YEARS.fullmatch(text)
    if not found:
        raise ValueError(f"{text!r} is not a year such as 2024, a range such as 2003-2025, a list or all")
    first = int(found["first"])
    if not found["last"] or str(first + 1).endswith(found["last"]):
        return [first]
    last = int(found["last"])
    if len(found["last"]) == 2:
        last += first // 100 * 100
    if last < first:
        raise ValueError(f"{text!r} ends before it begins; write the earlier year first, and both in full")
    if found["mark"] == "/" and last > first:
        raise ValueError(f"{text!r} is not one season; write {first}-{last} for a range, or {first},{last} for two")
    return range(first, last + 1)


def rounds(text: str) -> range | Literal["current"]:
    """Read a round, a range of them, or ``current``. From Python, a range comes as a list with no gap.

    >>> rounds("7"), rounds("1-19"), rounds("3,4,5")
    (range(7, 8), range(1, 20), range(3, 6))
    """
    if text.lower() == "current":
        return "current"
    numbers: set[int] = set()
    for entry in _list_entries(text):
        found = _ROUNDS.fullmatch(entry)
        if not found or int(found["first"]) == 0:
            raise ValueError(f"{text!r} is not a number from 1 up, a range such as 1-19, or current")
        first, last = int(found["first"]), int(found["last"] or found["first"])
        if last < first:
            raise ValueError(f"{text!r} ends before it begins")
        numbers.update(range(first, last + 1))
    span = range(min(numbers), max(numbers) + 1)
    if len(span) > len(numbers):
        raise ValueError(f"{text!r} has a gap; give one round, or a range such as {span[0]}-{span[-1]}")
    return span


def timezone(text: str) -> ZoneInfo:
    """Read an IANA name, without regard to case or accents.

    >>> timezone("america/são paulo").key
    'America/Sao_Paulo'
    """
    names = {_zone_key(name): name for name in available_timezones()}
    if _zone_key(text) in names:
        return ZoneInfo(names[_zone_key(text)])
    close = difflib.get_close_matches(_zone_key(text), names, n=1)
    if close:
        raise ValueError(f"{text!r} is not an IANA name; did you mean {names[close[0]]}?")
    raise ValueError(f"{text!r} is not an IANA name such as America/Sao_Paulo")


def _zone_key(name: str) -> str:
    """Write a zone's name for comparing. The sign stays, since Etc/GMT+3 is not Etc/GMT-3."""
    return plain(name).replace(" ", "_")


def _list_entries(text: str) -> list[str]:
    """Split a list at its commas."""
    entries = [entry.strip() for entry in text.split(",") if entry.strip()]
    if not entries:
        raise ValueError("the list is empty")
    return entries
