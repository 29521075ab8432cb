"""A cell as a number, a flag, a date or a time. Each reader raises ``ValueError`` with the cause."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime, time

from brasileirao._matches.dates import find_day
from brasileirao._text import count_letters, fold, plain, tidy

#: What spreadsheets, R and pandas write for no value.
_MISSING = frozenset({"", "-", "–", "—", "na", "n/a", "#n/a", "#n/d", "nan", "null", "none"})
_FLAGS = dict.fromkeys(("true", "verdadeiro", "sim", "yes", "1"), True) | dict.fromkeys(
    ("false", "falso", "nao", "no", "0"), False
)
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")
#: Beyond any sport's figures, and within what a chart can draw.
_LARGEST = 1e9
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_LOCAL_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?:,? (.+))?")
_GROUPED_YEAR = re.compile(r"(\d)[., ](\d{3})")
_DAY_COUNT = re.compile(r"\d{5}(?:[.,]\d+)?")
_CLOCK = re.compile(r"(\d\d?)[:h](\d\d)(?::(\d\d))?(?: ?([ap])m)?")
_ZONE = re.compile(r":\d\d(?:Z|[+-]\d\d:?\d\d)$")
#: With or without the year, the day, the hour and the zone: a page may print any part of a moment.
_ISO_8601 = re.compile(r"(?:\d{4}|-)-\d\d(?:-\d\d)?(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d)?)?")
_MONTHS = 12
#: Outside these years a date is a typo, and a chart's axis or a change of time zone may overflow.
_YEARS = range(1850, 2200)


def is_missing(value: object) -> bool:
    return value is None or plain(str(value)) in _MISSING


def text(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError("is not text")
    return tidy(str(value))


def number(value: object, grouping: str = "") -> int | float:
    """``grouping`` holds the marks that could as well part thousands as decimals."""
    written = text(value).replace("−", "-").replace("–", "-").removesuffix("%").strip()
    if written.startswith("(") and written.endswith(")"):  # The accounting format's negative.
        written = f"-{written[1:-1]}"
    if not _NUMBER.fullmatch(written):
        raise ValueError("is not a number")
    if isinstance(value, str) and (found := _THOUSANDS.fullmatch(written)) and found[1] in grouping:
        raise ValueError("may have decimals or thousands; save it without a thousands separator")
    figure = float(written.replace(",", "."))
    if abs(figure) > _LARGEST:
        raise ValueError("is too large")
    return int(figure) if figure.is_integer() else figure


def integer(value: object) -> int:
    if not isinstance(figure := number(value, grouping=".,"), int):
        raise ValueError("is not a whole number")
    return figure


def year(value: object) -> int:
    """A spreadsheet may group a year's digits as it does any number's. It has no decimals to be confused with."""
    grouped = _GROUPED_YEAR.fullmatch(text(value))
    return int(grouped[1] + grouped[2]) if grouped and int(grouped[1] + grouped[2]) in _YEARS else integer(value)


def flag(value: object) -> bool:
    if (found := _FLAGS.get(fold(text(value)))) is None:
        raise ValueError("is neither true nor false")
    return found


def one_of(choices: tuple[str, ...], value: object) -> str:
    if (word := plain(text(value))) not in choices:
        raise ValueError(f"is none of {', '.join(choices)}")
    return word


def phrases(value: object) -> list[str]:
    return [text(entry) for entry in (value if isinstance(value, list) else text(value).split("; "))]


def mapping(value: object) -> dict[str, int | float | str]:
    try:
        found = json.loads(value, strict=False) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise ValueError("is not a JSON object")
    return {text(k): v if isinstance(v, int | float) else text(v) for k, v in found.items() if v is not None}


def day_comes_first(dates: Iterable[object]) -> bool | None:
    """Tell dd/mm from mm/dd by a number that can only be a day, if a file has one."""
    for found in filter(None, (_LOCAL_DATE.fullmatch(tidy(str(date))) for date in dates)):
        if max(int(found[1]), int(found[2])) > _MONTHS:
            return int(found[1]) > _MONTHS
    return None


def moment(value: object, day_first: bool | None) -> datetime:
    """A time with no zone is in UTC, as the feeds' are."""
    written = _in_figures(text(value))
    if _DAY_COUNT.fullmatch(written):  # Spreadsheets count from 1900 or from 1904, and the file does not say which.
        raise ValueError("is a spreadsheet's count of days; format the column as dates, and save it again")
    local = _LOCAL_DATE.fullmatch(written)
    if local and day_first is None and int(local[1]) != int(local[2]):
        raise ValueError("may be day/month or month/day; write it as yyyy-mm-dd")
    try:
        if local:
            day, month = (local[2], local[1]) if day_first is False else (local[1], local[2])
            date = datetime.strptime(f"{day} {month} {local[3]}", "%d %m %Y" if local[3][2:] else "%d %m %y")
            found = datetime.combine(date, clock(local[4]) if local[4] else time())
        else:
            found = datetime.fromisoformat(written.replace("/", "-"))
    except ValueError:
        found = None
    if found is None or found.year not in _YEARS:
        raise ValueError("is not a date as yyyy-mm-dd or dd/mm/yyyy")
    return found if found.tzinfo else found.replace(tzinfo=UTC)


def zoned_moment(value: object) -> datetime:
    """Read a moment whose zone must be written, since a guess would move it by hours."""
    try:
        found = datetime.fromisoformat(text(value))
    except ValueError:
        found = None
    if found is None or found.tzinfo is None:
        raise ValueError("is not a time with its zone, as 2024-04-16T21:30:00-03:00")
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
    """Write "15 de abril de 2023" as "2023-04-15", and keep what follows."""
    found = find_day(written)
    if not found or found[1] or not found[0].year or not count_letters(written[: found[2]].removesuffix("T")):
        return written
    day, _, end = found
    return f"{day.year}-{day.month:02}-{day.day:02} {written[end:].lstrip(', ')}".strip()


def clock(value: object) -> time:
    if not (found := _CLOCK.fullmatch(plain(text(value)))):
        raise ValueError("is not a time as hh:mm")
    hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
    try:
        return time(hour, int(found[2]), int(found[3] or 0))
    except ValueError:
        raise ValueError("is not a time as hh:mm") from None
