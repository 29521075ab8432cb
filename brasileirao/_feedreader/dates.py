"""A cell as a day, an hour or a moment. Each reader raises ``ValueError`` with the cause."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, time

from brasileirao._feedreader.values import YEARS, text
from brasileirao._matches.dates import find_day
from brasileirao._text import count_letters, plain, tidy

_LOCAL_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?:,? (.+))?")
_DAY_COUNT = re.compile(r"\d{5}(?:[.,]\d+)?")
_CLOCK = re.compile(r"(\d\d?)[:h](\d\d)(?::(\d\d))?(?: ?([ap])m)?")
_ZONE = re.compile(r":\d\d(?:Z|[+-]\d\d:?\d\d)$")
#: With or without the year, the day, the hour and the zone: a page may print any part of a moment.
_ISO_8601 = re.compile(r"(?:\d{4}|-)-\d\d(?:-\d\d)?(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d)?)?")
_MONTHS = 12
_NOON = 12
_NOT_A_DATE = "is not a date as yyyy-mm-dd or dd/mm/yyyy"
_NOT_A_TIME = "is not a time as hh:mm"
_NOT_ZONED = "is not a time with its zone, as 2024-04-16T21:30:00-03:00"


def day_comes_first(dates: Iterable[object]) -> bool | None:
    """Tell dd/mm from mm/dd by a number that can only be a day, if a file has one.

    >>> day_comes_first(["01/02/2024", "13/02/2024"]), day_comes_first(["01/02/2024"])
    (True, None)
    """
    for date in dates:
        found = _LOCAL_DATE.fullmatch(tidy(str(date)))
        if found and max(int(found[1]), int(found[2])) > _MONTHS:
            return int(found[1]) > _MONTHS
    return None


def moment(value: object, day_first: bool | None) -> datetime:
    """Read a day, with or without its hour. A time with no zone is in UTC, as the feeds' are."""
    written = _in_figures(text(value))
    if _DAY_COUNT.fullmatch(written):  # Spreadsheets count from 1900 or from 1904, and the file does not say which.
        raise ValueError("is a spreadsheet's count of days; format the column as dates, and save it again")
    local = _LOCAL_DATE.fullmatch(written)
    if local and day_first is None and int(local[1]) != int(local[2]):
        raise ValueError("may be day/month or month/day; write it as yyyy-mm-dd")
    try:
        found = _local_moment(local, day_first) if local else datetime.fromisoformat(written.replace("/", "-"))
    except ValueError:
        raise ValueError(_NOT_A_DATE) from None
    if found.year not in YEARS:
        raise ValueError(_NOT_A_DATE)
    return found.replace(tzinfo=found.tzinfo or UTC)


def _local_moment(local: re.Match[str], day_first: bool | None) -> datetime:
    day, month, year, hour = local.groups()
    if day_first is False:
        day, month = month, day
    year_format = "%y" if len(year) == 2 else "%Y"
    midnight = datetime.strptime(f"{day} {month} {year}", f"%d %m {year_format}")
    if hour is None:
        return midnight
    return datetime.combine(midnight, clock(hour))


def zoned_moment(value: object) -> datetime:
    """Read a moment whose zone must be written, since a guess would move it by hours."""
    try:
        found = datetime.fromisoformat(text(value))
    except ValueError:
        raise ValueError(_NOT_ZONED) from None
    if found.tzinfo is None:
        raise ValueError(_NOT_ZONED)
    return found


def as_exact_as_written(value: object, day_first: bool | None) -> str:
    """Give a day or a moment in ISO 8601, adding no hour and no zone to it.

    >>> as_exact_as_written("20/05/2023 23:10", day_first=True)
    '2023-05-20T23:10'
    >>> as_exact_as_written("2023-05-20", day_first=None)
    '2023-05-20'
    """
    written = text(value)
    if _ISO_8601.fullmatch(written):
        return written
    found = moment(written, day_first)
    if not _CLOCK.search(written):
        return found.date().isoformat()
    if not _ZONE.search(written):
        found = found.replace(tzinfo=None)
    return found.isoformat(timespec="seconds" if found.second else "minutes")


def _in_figures(written: str) -> str:
    """Put figures for a month's name, and keep what follows the date.

    >>> _in_figures("15 de abril de 2023, 16:00")
    '2023-04-15 16:00'
    """
    found = find_day(written)
    if found is None:
        return written
    day, start, end = found
    has_month_name = count_letters(written[:end].removesuffix("T")) > 0
    if start > 0 or not day.year or not has_month_name:
        return written
    return f"{day.year}-{day.month:02}-{day.day:02} {written[end:].lstrip(', ')}".strip()


def clock(value: object) -> time:
    """Read an hour of the day.

    >>> str(clock("18h30")), str(clock("6:30 PM"))
    ('18:30:00', '18:30:00')
    """
    found = _CLOCK.fullmatch(plain(text(value)))
    if not found:
        raise ValueError(_NOT_A_TIME)
    hour, half_of_day = int(found[1]), found[4]
    if half_of_day:
        hour %= _NOON
    if half_of_day == "p":
        hour += _NOON
    try:
        return time(hour, int(found[2]), int(found[3] or 0))
    except ValueError:
        raise ValueError(_NOT_A_TIME) from None
