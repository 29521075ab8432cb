"""Read the kick-off of a record. A day and an hour are put together only if they are in one zone."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, tzinfo

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._matches.dates import Day, Moment, read_moment
from brasileirao._matches.kickoff import zone_named
from brasileirao._matches.records.date_fields import (
    ZONED_HOUR,
    date_fields,
    hour_beside,
    hour_in,
    moment_in,
    says_hour_is_unset,
)
from brasileirao._matches.records.fields import Field
from brasileirao._text import Phrases
from brasileirao.errors import ArgumentError

#: Midnight in UTC, on its own clock and on that of Brasília, where many games start then.
_HOURS_AT_UTC_MIDNIGHT = ("00:00", "21:00")
#: Stands for the date of a record that has none. Its key names no zone.
_NO_DATE = Field(path=(), words="", value=None)


@dataclass(frozen=True)
class ZonedMoment(Moment):
    """A kick-off that keeps the zone of its hour, where its day, such as "04/05/2024", can make no timestamp yet."""

    zone: tzinfo | None = None


def moments_of(records: list[list[Field]]) -> list[ZonedMoment]:
    """Give the kick-off of each record of a list."""
    dated = list(zip(date_fields(records), records, strict=True))
    # A source that writes one mere day as midnight in UTC writes all its days so.
    is_midnight_a_day = any(_has_day_as_midnight(dates, fields) for dates, fields in dated)
    return [_kickoff(dates, fields, is_midnight_a_day) for dates, fields in dated]


def hour_of(fields: list[Field]) -> str | None:
    """Give the hour of a record that has no date of its own."""
    return hour_in(hour_beside(_NO_DATE, fields))


def zone_in(fields: list[Field]) -> tzinfo | None:
    """Give the zone that a record says its hours are in."""
    for field in fields:
        if isinstance(field.value, str) and field.words in game_keys().moments.zone:
            with suppress(ArgumentError):
                return zone_named(field.value)
    return None


def _has_day_as_midnight(dates: list[Field], fields: list[Field]) -> bool:
    """Tell whether a record has a date at midnight in UTC with another hour beside it, which makes it a mere day."""
    for field in dates:
        if not _is_utc_midnight(_timestamp_in(field)):
            continue
        hour = hour_in(hour_beside(field, fields))
        if hour and hour not in _HOURS_AT_UTC_MIDNIGHT:
            return not field.has(game_keys().moments.utc)
    return False


def _kickoff(dates: list[Field], fields: list[Field], is_midnight_a_day: bool) -> ZonedMoment:
    """Put together a record's dates: the local day and hour if it has them, and its timestamp."""
    moments = []
    for field in sorted(_without_display_forms(dates), key=_is_local, reverse=True):
        moment = _read_date(field, is_midnight_a_day)
        moments.append(_with_hour(moment, field, fields))
    written = min((moment for moment in moments if moment.day), key=_vagueness, default=ZonedMoment())
    timestamps = [moment.timestamp for moment in moments if moment.timestamp]
    is_hour_unset = any(map(says_hour_is_unset, fields))
    if not timestamps:
        return ZonedMoment(written.day) if is_hour_unset else written
    timestamp = timestamps[0]
    if is_hour_unset:
        return ZonedMoment(written.day or _day_of(timestamp))
    if _repeats(written, timestamp):
        return ZonedMoment(timestamp=timestamp)
    return replace(written, timestamp=timestamp)


def _without_display_forms(dates: list[Field]) -> list[Field]:
    """Leave out the texts in ``{"start": {"timestamp": 1713034800, "text": "13/04 16:00"}}``.

    They show that timestamp in the zone of some reader, unless their key says that they are local.
    """
    stamps = [field for field in dates if _timestamp_in(field)]
    objects_with_stamp = {field.path[:-1] for field in stamps if len(field.path) > 1}
    kept = []
    for field in dates:
        is_display_form = field.path[:-1] in objects_with_stamp and field not in stamps
        if not is_display_form or _is_local(field):
            kept.append(field)
    return kept


def _read_date(field: Field, is_midnight_a_day: bool) -> Moment:
    """Read a date without the zone or the hour that only its encoder gave it."""
    value = field.value
    if isinstance(value, str) and _is_local(field):
        value = value.removesuffix("Z")  # Some encoders write every date as if it were in UTC.
    moment = moment_in(value)
    if moment is None:
        return Moment()
    if is_midnight_a_day and moment.timestamp and _is_utc_midnight(moment.timestamp):
        return Moment(_day_of(moment.timestamp.astimezone(UTC)))
    return moment


def _with_hour(moment: Moment, field: Field, fields: list[Field]) -> ZonedMoment:
    """Add to the day in a field the hour beside it. The two make a timestamp if their zone is named."""
    if moment.day is None:
        return ZonedMoment(timestamp=moment.timestamp)
    beside = hour_beside(field, fields)
    hour = hour_in(beside) or moment.time
    if hour is None:
        return ZonedMoment(moment.day)
    known = game_keys().moments
    day = _certain_date(moment.day)
    if day is None:
        zoned_hour = _zoned_hour(hour, field, beside, known.surely_utc)
        return ZonedMoment(moment.day, hour, zone=_zone_of(zoned_hour))
    zoned_hour = _zoned_hour(hour, field, beside, known.utc)
    if zoned_hour is None:
        return ZonedMoment(moment.day, hour)
    joined = read_moment(f"{day}T{zoned_hour}") or moment
    return ZonedMoment(joined.day, joined.time, joined.timestamp)


def _zoned_hour(hour: str, day: Field, beside: Field | None, utc: Phrases) -> str | None:
    """Write an hour with its zone, if its own value names one, or its key or its day's key says UTC."""
    if beside and ZONED_HOUR.fullmatch(str(beside.value)):
        return str(beside.value)
    if beside and beside.has(utc):
        return f"{hour}Z"
    if day.has(utc):
        return f"{hour}Z"
    return None


def _zone_of(zoned_hour: str | None) -> tzinfo | None:
    """Give the zone of an hour such as "19:00Z", unless it is no real hour."""
    if zoned_hour is None:
        return None
    try:
        return time.fromisoformat(zoned_hour).tzinfo
    except ValueError:
        return None


def _certain_date(day: Day) -> date | None:
    """Give a day's date, unless the rest of the page has yet to tell its year or the order of its figures."""
    if day.year is None or day.reversible:
        return None
    return day.on(day.year)


def _repeats(written: Moment, timestamp: datetime) -> bool:
    """Tell whether a written day and hour say nothing that a timestamp does not."""
    return written.day == _day_of(timestamp) and written.time in (None, f"{timestamp:%H:%M}")


def _vagueness(moment: Moment) -> tuple[bool, bool]:
    """Rank a day with its year first, and then one with its hour."""
    lacks_year = moment.day is None or moment.day.year is None
    return lacks_year, moment.time is None


def _timestamp_in(field: Field) -> datetime | None:
    moment = moment_in(field.value)
    return moment.timestamp if moment else None


def _is_utc_midnight(timestamp: datetime | None) -> bool:
    return timestamp is not None and timestamp.astimezone(UTC).time() == time(0)


def _is_local(field: Field) -> bool:
    return field.has(game_keys().moments.local)


def _day_of(timestamp: datetime) -> Day:
    return Day(timestamp.day, timestamp.month, timestamp.year)
