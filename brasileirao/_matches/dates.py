"""Read days and hours as people and machines write them."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._text import fold

#: Unix times from 1973 to 2100, in seconds.
_TIMESTAMPS = range(10**8, 41 * 10**8)
#: A date outside these years is a placeholder, such as 0001-01-01.
_YEARS = range(1850, 2200)
_LONGEST_MOMENT = 70
#: Bare, or as .NET writes it.
_WRITTEN_TIMESTAMP = re.compile(r"([0-9]{9,13})|/Date\(([0-9]{9,13})(?:[+-][0-9]{4})?\)/")
_WORD_BEFORE = re.compile(r"\b([^\W\d_]+)(?:-feira)?\W{0,3}$", re.IGNORECASE)
TIME = re.compile(
    r"(?<![\d:.,])(?P<hour>[01]?\d|2[0-3])"
    r"(?:(?:[:h]| : |\.(?=\d\d ?(?:[ap]m|uhr|h)\b))(?P<minute>[0-5]\d)"
    r"(?::\d\d)?(?: ?(?:h|min|uhr)\b)?|h\b|(?= ?[ap]m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?(?-i: [A-Z]{1,3}T\b)?(?!:?\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Day:
    """A day as it is written."""

    day: int
    month: int
    year: int | None = None
    weekday: int | None = None
    #: Written in figures, so that it is the other way round on a page in US order.
    reversible: bool = False

    def on(self, year: int) -> date | None:
        """Give the date in a year, unless that year has no such day or has it on another weekday."""
        try:
            found = date(year, self.month, self.day)
        except ValueError:
            return None
        return found if self.weekday in (None, found.weekday()) else None

    def reversed(self) -> "Day":
        return replace(self, day=self.month, month=self.day)


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    word, year = r"[^\W\d_]{3,12}", r"(?:19|20)\d\d"
    ordinal = r"(?: ?(?:st|nd|rd|th|er)\b|º|°|\.)?"
    return tuple(
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            rf"(?<!\d)(?P<year>{year})([-/]|\. ?)(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d)(?:T|\.(?!\S))?",
            rf"(?:(?P<year>{year}) ?[年년] ?)?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日일]",
            rf"(?<![\d.])(?P<a>\d\d?)([-/.]) ?(?P<b>\d\d?)\2(?P<year>{year}|\d\d)(?![\d:])",
            rf"(?<![\d.])(?P<a>\d\d?)(\. | / )(?P<b>\d\d?)\2(?P<year>{year})(?!\d)",
            r"(?<![\d/.])(?P<a>\d\d?)(?:/|\.(?=\d\d?\.)| / (?=\d\d$)|\. (?=\d\d?\.(?!\S)))(?P<b>\d\d?)(?![\d/])\.?",
            # "13.04" and "13-04" are also a price and a score, but not before an hour.
            r"(?<![\d/.:-])(?P<a>\d\d)[-.](?P<b>0[1-9]|1[0-2])(?=,? (?:[-–] )?\d\d[:h]\d\d)",
            rf"(?<![\d:-])(?P<day>\d\d?){ordinal}(?: de | of | d['’]| - (?={word} - {year})|[ /-])?"
            rf"(?P<name>{word})(?![^\W\d])\.?(?:(?: del? | - |,? |[/-])?(?P<year>{year})\b)?(?!\d)",
            rf"\b(?P<name>{word})\.?(?:[ /]|-(?=\d\d?-{year}))(?P<day>\d\d?)(?:st|nd|rd|th)?"
            rf"(?:(?:,? |-)(?P<year>{year})\b|(?![\d:h-]| ?[x-] ?\d))",
        )
    )


@lru_cache(maxsize=256)
def find_day(text: str) -> tuple[Day, int, int] | None:
    """Give the first date in a text and where it stands, with the weekday before it.

    >>> find_day("Sáb, 13/04 16h")
    (Day(day=13, month=4, year=None, weekday=5, reversible=True), 0, 10)
    """
    for pattern in _patterns():
        for found in pattern.finditer(text):
            day = _day(found)
            if day is None:
                continue
            word = _WORD_BEFORE.search(text[: found.start()])
            weekday = load_match_words().weekdays.get(fold(word[1])) if word else None
            if word and weekday is not None:
                return replace(day, weekday=weekday), word.start(), found.end()
            return day, found.start(), found.end()
    return None


def _day(found: re.Match[str]) -> Day | None:
    parts = found.groupdict()
    day = int(parts.get("day") or parts["a"])
    if "name" in parts:
        month = load_match_words().months.get(fold(parts["name"]), 0)
    else:
        month = int(parts.get("month") or parts["b"])
    smaller, larger = sorted((day, month))
    if not (1 <= smaller <= 12 and larger <= 31) or _is_record(found):
        return None
    is_reversible = "a" in parts and "." not in found[0]
    return Day(day, month, _year(parts.get("year")), reversible=is_reversible)


def _is_record(found: re.Match[str]) -> bool:
    """ "(12-5-10)" is a record of wins, draws and losses, and "4-2-31" has too few digits for a date."""
    if not re.fullmatch(r"\d\d?-\d\d?-\d\d", found[0]):
        return False
    return len(found[0]) < len("13-04-24") or found.string.startswith(")", found.end())


def _year(text: str | None) -> int | None:
    if text and len(text) == 2:
        return datetime.strptime(text, "%y").year
    return int(text) if text else None


def clock(found: re.Match[str]) -> str:
    """Write what ``TIME`` found as "21:30"."""
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    return f"{hour:02}:{found['minute'] or '00'}"


@dataclass(frozen=True)
class Moment:
    """A machine's date: a timestamp if it has a zone, or else a day and perhaps an hour."""

    day: Day | None = None
    time: str | None = None
    timestamp: datetime | None = None


def read_moment(value: object) -> Moment | None:
    """Read a Unix time, an ISO 8601 date, or a date as people write it.

    Midnight on the source's own clock stands for an hour that is not yet set. Midnight in UTC is a real hour elsewhere.

    >>> read_moment("2024-04-13T00:00:00-03:00").time, read_moment("13/04/2024 18h30").time
    (None, '18:30')
    """
    if isinstance(value, int):
        return _unix_time(value)
    if not isinstance(value, str) or len(value) > _LONGEST_MOMENT:
        return None
    stamp = _WRITTEN_TIMESTAMP.fullmatch(value)
    if stamp:
        return _unix_time(int(stamp[1] or stamp[2]))
    try:
        moment = datetime.fromisoformat(value)
    except ValueError:
        return _written_moment(value)
    if moment.year not in _YEARS:
        return None
    day = Day(moment.day, moment.month, moment.year)
    if moment.hour == moment.minute == 0 and moment.utcoffset() != timedelta(0):
        return Moment(day)
    return Moment(timestamp=moment) if moment.tzinfo else Moment(day, f"{moment:%H:%M}")


def _unix_time(count: int) -> Moment | None:
    """Read a count of seconds or of milliseconds."""
    seconds = count if count in _TIMESTAMPS else count // 1000
    return Moment(timestamp=datetime.fromtimestamp(seconds, UTC)) if seconds in _TIMESTAMPS else None


def _written_moment(text: str) -> Moment | None:
    found = find_day(text)
    if found is None:
        return None
    day, _, end = found
    hour = TIME.search(text, end)
    return Moment(day, clock(hour) if hour else None)
