"""Read dates as they are written, and settle their order and year for a page as a whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._text import fold

#: Months that follow each other this far apart are on two sides of a new year.
_NEW_YEAR_GAP = 9
#: A date without a year takes that of a full date on the page that is at most this many days off.
_NEAR_DAYS = 120
#: Unix times from 1973 to 2100, in seconds.
_TIMESTAMPS = range(10**8, 41 * 10**8)
#: A date outside these years is a placeholder, such as 0001-01-01.
_YEARS = range(1850, 2200)
_LONGEST_MOMENT = 40
#: Bare, or as .NET writes it.
_WRITTEN_TIMESTAMP = re.compile(r"([0-9]{9,13})|/Date\(([0-9]{9,13})(?:[+-][0-9]{4})?\)/")
TIME = re.compile(
    r"(?<![\d:.,])(?:(?:às|at) )?(?P<hour>[01]?\d|2[0-3])"
    r"(?:(?:[:h]| : )(?P<minute>[0-5]\d)(?::\d\d)?(?: ?(?:h|min|uhr)\b)?|h\b|(?= ?[ap]m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?(?-i: [A-Z]{1,3}T\b)?(?![\d:])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Day:
    day: int
    month: int
    year: int | None = None
    weekday: int | None = None
    #: Written in figures, so that it is the other way round on a page in US order.
    reversible: bool = False

    def on(self, year: int) -> date | None:
        try:
            found = date(year, self.month, self.day)
        except ValueError:
            return None
        return found if self.weekday in (None, found.weekday()) else None

    def reversed(self) -> "Day":
        return replace(self, day=self.month, month=self.day)


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    word, year = r"[^\W\d_]{3,10}", r"(?:19|20)\d\d"
    ordinal = r"(?:st|nd|rd|th|er|º|\.)?"
    return tuple(
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            rf"(?<!\d)(?P<year>{year})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d)T?",
            rf"(?<![\d.])(?P<a>\d\d?)([-/.]) ?(?P<b>\d\d?)\2(?P<year>{year}|\d\d)(?![\d:])",
            r"(?<![\d/.])(?P<a>\d\d?)(?:/|\.(?=\d\d?\.))(?P<b>\d\d?)(?![\d/])\.?",
            rf"(?<![\d:-])(?P<day>\d\d?){ordinal}(?: de |[ /-])(?P<name>{word})\b\.?"
            rf"(?:(?: de |,? |[/-])(?P<year>{year})\b)?",
            rf"\b(?P<name>{word})\.?[ /](?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:h-]| ?[x-] ?\d)(?:,? (?P<year>{year})\b)?",
        )
    )


def find_day(text: str) -> tuple[Day, int, int] | None:
    """Give the first date in a text and where it stands, with the weekday before it."""
    words = load_match_words()
    for pattern in _patterns():
        for found in pattern.finditer(text):
            parts = found.groupdict()
            month = words.months.get(fold(parts["name"])) if "name" in parts else int(parts.get("month") or parts["b"])
            day = int(parts.get("day") or parts["a"])
            # "(12-5-10)" is a record of wins, draws and losses.
            is_record = re.fullmatch(r"\d\d?-\d\d?-\d\d", found[0]) and (
                len(found[0]) < 8 or text[found.end() :][:1] == ")"
            )
            if month and day and not is_record and min(day, month) <= 12 and max(day, month) <= 31:
                before = re.search(r"([^\W\d_]+)(?:-feira)?\W{0,3}$", text[: found.start()], re.IGNORECASE)
                weekday = words.weekdays.get(fold(before[1])) if before else None
                start = before.start() if before and weekday is not None else found.start()
                reversible = "a" in parts and "." not in found[0]
                return Day(day, month, _year(parts.get("year")), weekday, reversible), start, found.end()
    return None


def _year(text: str | None) -> int | None:
    if text and len(text) == 2:
        return datetime.strptime(text, "%y").year
    return int(text) if text else None


def clock(found: re.Match[str]) -> str:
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


@dataclass(frozen=True)
class Calendar:
    """What a page says about its dates, besides the games' own."""

    #: Its language puts the day first.
    day_first: bool
    season: int | None
    #: The season is written as two years, so it runs from July to June.
    straddles: bool
    #: Full dates that stand elsewhere on the page.
    others: Sequence[Day]


def settle(days: Sequence[Day | None], calendar: Calendar) -> list[str | None]:
    """Give each date as YYYY-MM-DD, or ``None`` where its order or its year would be a guess."""
    written = [day for day in days if day]
    us_order = _is_us_order([*written, *calendar.others], calendar)
    ordered = [_in_order(day, us_order) if day else None for day in days]
    others = (_in_order(day, us_order) for day in calendar.others)
    anchors = {found for day in (*ordered, *others) if day and day.year and (found := day.on(day.year))}
    undated = [day for day in ordered if day and not day.year]
    turns = _new_years(undated)
    settled = []
    for day in ordered:
        if day is None or day.year:
            found = replace(day, weekday=None).on(day.year) if day and day.year else None
        else:
            found = _with_year(day, next(turns), anchors, calendar)
        settled.append(found.isoformat() if found else None)
    return settled


def _is_us_order(days: list[Day], calendar: Calendar) -> bool | None:
    """``None`` when nothing tells, or when the dates disagree."""
    votes = set()
    for day in (day for day in days if day.reversible):
        year = day.year or (None if calendar.straddles else calendar.season)
        if max(day.day, day.month) > 12:
            votes.add(day.month > 12)
        elif year and day.weekday is not None and bool(day.on(year)) != bool(day.reversed().on(year)):
            votes.update([not day.on(year)] if day.year or not calendar.day_first else [])
    if len(votes) == 1:
        return votes.pop()
    return False if calendar.day_first and not votes else None


def _in_order(day: Day, us_order: bool | None) -> Day | None:
    if not day.reversible or day.day == day.month or day.day > 12:
        return day
    if day.month > 12 or us_order:
        return day.reversed()
    return None if us_order is None else day


def _new_years(days: list[Day]) -> Iterator[int]:
    """Count, for each date of a list in either direction, the new years since the earliest."""
    turns = [0] * len(days)
    for index in range(1, len(days)):
        step = days[index].month - days[index - 1].month
        turns[index] = turns[index - 1] + (step <= -_NEW_YEAR_GAP) - (step >= _NEW_YEAR_GAP)
    first = min(turns, default=0)
    # Many turns mean that the list is not in order of date, as when each round has a postponed game.
    return iter([turn - first if max(turns) - first <= 1 else 0 for turn in turns])


def _with_year(day: Day, turn: int, anchors: set[date], calendar: Calendar) -> date | None:
    if calendar.season:
        year = calendar.season + (day.month < 7 if calendar.straddles else turn)
        # A weekday that does not fit the year shows a season that ran over.
        return day.on(year) or (day.on(year + 1) if day.weekday is not None and not turn else None)
    options = {
        found
        for year in {anchor.year + shift for anchor in anchors for shift in (-1, 0, 1)}
        if (found := day.on(year)) and any(abs((found - anchor).days) <= _NEAR_DAYS for anchor in anchors)
    }
    return options.pop() if len(options) == 1 else None
