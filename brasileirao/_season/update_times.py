"""Read the time in "Atualizado em 20/05/2023 às 23h10" as ISO 8601, no more exactly than it is printed."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.polling import polling_words
from brasileirao._matches.dates import TIME, Day, clock, find_day, read_moment
from brasileirao._text import plain, words_of

#: A date with its weekday, its hour and a few words before it fits in this many characters.
_LONGEST_DATE = 120
#: What was updated is named within this many characters before the word.
_LONGEST_SUBJECT = 40
#: A day before April may be of the year after its season's.
_FIRST_SURE_MONTH = 4
_SENTENCE_END = re.compile(r"[.|•·;] ")
#: The "6ª" of "após a 6ª rodada", without its accent.
_ORDINAL = re.compile(r"\b\d\d?a\b")
_SECONDS = re.compile(r":\d\d(:[0-5]\d)")
#: As machines write it right after the hour, or people after "UTC".
_OFFSET = re.compile(r"(?:\.\d+)?(?:([+-])(\d\d):?(\d\d)\b|\W*(?:utc|gmt) ?([+-])(\d\d?)(?::?(\d\d))?\b)")
_DASHED_HOUR = re.compile(r"(?<=[/.]\d{4})-(?=\d\d?[:h])")


@dataclass(frozen=True)
class Convention:
    """What settles a date that could be read in two ways."""

    #: The page's ``lang``.
    language: str = ""
    is_brazilian: bool = False
    #: The year of a day that has none, if it is known.
    year: int | None = None


@cache
def statement_pattern() -> re.Pattern[str]:
    """Give the pattern of the word that begins a statement, for text without case or accents."""
    return re.compile(rf"\b(?:{'|'.join(polling_words().updated)})\b")


def time_in_line(line: str, convention: Convention) -> str | None:
    """Give the time in a line that says when something was updated, unless it names another thing than the table.

    A text with several times gives none, since they may be of several tables.

    >>> time_in_line("Última atualização: 23h10 de sábado, 20 de maio de 2023", Convention())
    '2023-05-20T23:10'
    >>> time_in_line("Próxima atualização: 21/05/2023", Convention()) is None
    True
    """
    text = plain(line.replace("º", ""))
    times = set()
    for word in statement_pattern().finditer(text):
        subject = _SENTENCE_END.split(text[max(0, word.start() - _LONGEST_SUBJECT) : word.start()])[-1]
        if polling_words().other_subjects.find(subject):
            continue
        is_english = word[0] in polling_words().month_first
        times.add(_time_at_start(text[word.end() : word.end() + _LONGEST_DATE], convention, is_english=is_english))
    times.discard(None)
    return times.pop() if len(times) == 1 else None


def time_in_value(value: object, convention: Convention) -> str | None:
    """Give the time in a value of JSON: a Unix time, ISO 8601, or a date as people write it.

    >>> time_in_value(1684635000, Convention()), time_in_value("2023-05-20T23:10:00.5-03:00", Convention())
    ('2023-05-21T02:10:00+00:00', '2023-05-20T23:10:00-03:00')
    """
    if isinstance(value, str):
        written = time_in_line(value, convention)
        if written is None:
            written = _time_at_start(plain(value)[:_LONGEST_DATE], convention, is_english=False)
        if written:
            return written
    moment = read_moment(value)
    if moment and moment.timestamp:
        return moment.timestamp.isoformat(timespec="seconds")
    return None


def _time_at_start(text: str, convention: Convention, *, is_english: bool) -> str | None:
    """Read the day that a text begins with, and the hour just before or after it."""
    text = _DASHED_HOUR.sub(" ", text)
    found = _first_day(text)
    if found is None:
        return None
    day, start, end = found
    before, after = text[:start], text[end:]
    settled = _date_of(day, convention, is_english=is_english)
    if settled is None or not _only_leads_to_date(TIME.sub(" ", before)):
        return None
    for beside in (before, after):
        hour = TIME.search(beside)
        if hour and _only_leads_to_date(beside[: hour.start()]):
            return f"{settled}T{_clock_and_zone(hour)}"
    return str(settled)


def _first_day(text: str) -> tuple[Day, int, int] | None:
    """Find the leftmost day. ``find_day`` prefers some forms, wherever they stand."""
    found = find_day(text)
    while found:
        earlier = find_day(text[: found[1]])
        if earlier is None:
            break
        found = earlier
    return found


def _only_leads_to_date(text: str) -> bool:
    """Tell whether a text has nothing but weekdays and words such as "em" and "às"."""
    words = set(words_of(_ORDINAL.sub(" ", text))) - polling_words().before_date
    return not words or words <= load_match_words().weekdays.keys()


def _date_of(day: Day, convention: Convention, *, is_english: bool) -> date | None:
    """Settle the order of the day and the month, and the year. Give ``None`` where nothing does."""
    readings = [day, day.reversed()] if day.reversible else [day]
    dates = [_with_year(reading, convention) for reading in readings]
    if len(set(dates)) == 1 or max(day.day, day.month) > date.max.month:
        return dates[0] or dates[-1]
    if not is_english:
        return dates[0]
    if convention.language == "en-us":
        return dates[-1]
    is_of_no_country = convention.language in ("", "en") and not convention.is_brazilian
    return None if is_of_no_country else dates[0]


def _with_year(day: Day, convention: Convention) -> date | None:
    """Give a day its own year or, where its month leaves no doubt, the season's."""
    if day.year:
        return day.on(day.year)
    if convention.year and day.month >= _FIRST_SURE_MONTH:
        return day.on(convention.year)
    return None


def _clock_and_zone(hour: re.Match[str]) -> str:
    """Write an hour with the seconds and the zone that are printed."""
    seconds = _SECONDS.search(hour[0])
    written = clock(hour) + (seconds[1] if seconds else "")
    rest = hour.string[hour.end() :]
    offset = _OFFSET.match(rest)
    if offset:
        sign, hours, minutes = offset.groups("0")[:3] if offset[1] else offset.groups("0")[3:]
        return f"{written}{sign}{int(hours):02}:{int(minutes):02}"
    next_words = words_of(re.sub(r"^\.\d+", "", rest))[:1]
    return f"{written}+00:00" if polling_words().utc.intersection(next_words) else written
