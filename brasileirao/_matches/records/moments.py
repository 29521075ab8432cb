"""Read the kick-off of a record. A day and an hour are put together only if they are in one zone."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time, tzinfo

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._layouts.flatten import Path
from brasileirao._matches.dates import TIME, Day, Moment, clock, find_day, read_moment
from brasileirao._matches.kickoff import zone_named
from brasileirao._matches.records.fields import Field, has_phrase, is_only, words_in
from brasileirao.errors import ArgumentError

#: Games start on a multiple of five minutes. Ids and the times of edits hardly ever fall on one.
_KICKOFF_STEP = 5
#: Midnight in UTC is this hour in Brasília, when many games start.
_BRASILIA_AT_UTC_MIDNIGHT = "21:00"
#: "20240413" and "20240413183000".
_COMPACT = re.compile(r"((?:19|20)\d{6})(\d{6})?")
#: An hour that says its own zone: "19:00:00Z".
_ZONED_HOUR = re.compile(r"\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:?\d\d)")


def has_date(fields: list[Field]) -> bool:
    """Tell whether some key says when the game is."""
    return any(_moment_in(field.value) for field in fields if _is_date_key(field))


def moments_of(records: list[list[Field]]) -> list[Moment]:
    """Give the kick-off of each record of a list: by its keys or, if none has such a key, by the list's values."""
    dated = [[field for field in fields if _is_date_key(field) and _moment_in(field.value)] for fields in records]
    if not any(dated):
        path = _date_column(records)
        dated = [[field for field in fields if field.path == path] for fields in records]
    has_days_only = any(map(_is_day_at_midnight, dated, records))
    return [_kickoff(own, fields, has_days_only) for own, fields in zip(dated, records, strict=True)]


def hour_of(fields: list[Field]) -> str | None:
    """Give the hour of a record that has no date of its own."""
    return _hour_in(_hour_beside(Field((), "", None), fields))


def zone_in(fields: list[Field]) -> tzinfo | None:
    """Give the zone that a record says its hours are in."""
    for field in fields:
        if field.words in game_keys().moments.zone and isinstance(field.value, str):
            with suppress(ArgumentError):
                return zone_named(field.value)
    return None


def _is_about_other(field: Field) -> bool:
    known = game_keys().moments
    return field.has(known.other) or has_phrase(words_in(*field.path[:-1]), known.owner)


def _is_date_key(field: Field) -> bool:
    """Tell whether a key may hold the game's date. A number is one only under such a key of its own, or a round one."""
    known = game_keys().moments
    if not field.has(known.date) or _is_about_other(field):
        return False
    return has_phrase(words_in(field.path[-1]), known.date) or _may_be_kickoff(field.value)


def _moment_in(value: object) -> Moment | None:
    """Read a date, also in the ways in which encoders mark or shorten one.

    >>> _moment_in(20240413183000).time, _moment_in("$D2024-04-13T21:30:00.000Z").timestamp.hour
    ('18:30', 21)
    """
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) not in (str, int):
        return None
    text = str(value).strip().removeprefix("$D")
    compact = _COMPACT.fullmatch(text)
    return read_moment("T".join(filter(None, compact.groups())) if compact else text)


def _may_be_kickoff(value: object) -> bool:
    """Tell whether a value is a date by its looks alone: it starts as one, and has no odd minutes or seconds."""
    moment = _moment_in(value)
    if moment is None:
        return False
    if moment.timestamp:
        return moment.timestamp.second == 0 and moment.timestamp.minute % _KICKOFF_STEP == 0
    found = find_day(str(value).strip())
    return found is not None and found[1] == 0


def _date_column(records: list[list[Field]]) -> Path | None:
    """Find the only key of a list whose values are all dates."""
    columns: dict[Path, list[object]] = defaultdict(list)
    for fields in records:
        for field in fields:
            if field.value and not _is_about_other(field):
                columns[field.path].append(field.value)
    paths = [path for path, values in columns.items() if all(map(_may_be_kickoff, values))]
    return paths[0] if len(paths) == 1 else None


def _is_day_at_midnight(dated: list[Field], fields: list[Field]) -> bool:
    """Tell whether a record has a mere day written as midnight in UTC, which shows in the hour beside it."""
    for field in dated:
        hour = _hour_in(_hour_beside(field, fields))
        if _is_utc_midnight(_moment_in(field.value)) and hour not in (None, "00:00", _BRASILIA_AT_UTC_MIDNIGHT):
            return not field.has(game_keys().moments.utc)
    return False


def _is_utc_midnight(moment: Moment | None) -> bool:
    return moment is not None and moment.timestamp is not None and moment.timestamp.astimezone(UTC).time() == time(0)


def _kickoff(dated: list[Field], fields: list[Field], has_days_only: bool) -> Moment:
    """Put together a record's dates: the local day and hour if it has them, and its timestamp."""
    local_first = sorted(_without_display_forms(dated), key=lambda field: not field.has(game_keys().moments.local))
    moments = [_with_hour(field, fields, has_days_only) for field in local_first]
    timestamp = next((moment.timestamp for moment in moments if moment.timestamp), None)
    days = sorted((moment for moment in moments if moment.day), key=_vagueness)
    written = days[0] if days else Moment()
    if _is_hour_unset(fields):
        return Moment(written.day or _day_of(timestamp))
    if timestamp is None:
        return written
    repeats_timestamp = written.day == _day_of(timestamp) and written.time in (None, f"{timestamp:%H:%M}")
    if repeats_timestamp:
        return Moment(timestamp=timestamp)
    return replace(written, timestamp=timestamp)


def _without_display_forms(dated: list[Field]) -> list[Field]:
    """Leave out the forms in which an object shows its own timestamp, since they are in the zone of some reader."""
    stamps = [field for field in dated if (_moment_in(field.value) or Moment()).timestamp]
    objects = {field.path[:-1] for field in stamps if len(field.path) > 1}
    shown = [field for field in dated if field.path[:-1] in objects and field not in stamps]
    return [field for field in dated if field not in shown or field.has(game_keys().moments.local)]


def _vagueness(moment: Moment) -> tuple[bool, bool]:
    """Rank a day with its year first, and then one with its hour."""
    return moment.day is None or moment.day.year is None, moment.time is None


def _day_of(timestamp: datetime | None) -> Day | None:
    return Day(timestamp.day, timestamp.month, timestamp.year) if timestamp else None


def _with_hour(field: Field, fields: list[Field], has_days_only: bool) -> Moment:
    """Read one date, with the hour that stands beside it and the zone that its key or that hour names."""
    known = game_keys().moments
    value = field.value
    if isinstance(value, str) and field.has(known.local):
        value = value.removesuffix("Z")  # Some encoders write every date as if it were in UTC.
    moment = _moment_in(value) or Moment()
    if has_days_only and moment.timestamp and _is_utc_midnight(moment):
        moment = Moment(_day_of(moment.timestamp.astimezone(UTC)))
    if moment.day is None:
        return moment
    beside = _hour_beside(field, fields)
    hour = _hour_in(beside) or moment.time
    date = moment.day.on(moment.day.year) if moment.day.year and not moment.day.reversible else None
    if date and beside and _ZONED_HOUR.fullmatch(str(beside.value)):
        return read_moment(f"{date}T{beside.value}") or moment
    if date and hour and (field.has(known.utc) or (beside and beside.has(known.utc))):
        return read_moment(f"{date}T{hour}Z") or moment
    return Moment(moment.day, hour)


def _hour_beside(date: Field, fields: list[Field]) -> Field | None:
    """Find the hour of a date. A local date takes only a local hour, and a date in UTC only one in UTC."""
    known = game_keys().moments
    hours = [field for field in fields if _hour_in(field) and not _is_about_other(field)]
    keyed = [field for field in hours if field.has(known.hour)]
    if keyed or len(hours) > 1:
        hours = keyed
    for zone in (known.local, known.utc):
        same_zone = [field for field in hours if field.has(zone) == date.has(zone)]
        if same_zone or date.has(zone) or _has_other_date(date, fields):
            hours = same_zone
    return hours[0] if hours else None


def _has_other_date(date: Field, fields: list[Field]) -> bool:
    return has_date([field for field in fields if field is not date])


def _hour_in(field: Field | None) -> str | None:
    """Give a field's value as "21:30", if it is an hour and nothing else."""
    if field is None or not isinstance(field.value, str) or not field.value[:1].isdecimal():
        return None
    if _ZONED_HOUR.fullmatch(field.value):
        return field.value[: len("21:30")]
    found = TIME.fullmatch(field.value.strip())
    return clock(found) if found else None


def _is_hour_unset(fields: list[Field]) -> bool:
    """Tell whether a flag or a status says that the hour is yet to be set."""
    known = game_keys().moments
    for field in fields:
        if field.value is False and is_only(field.words, known.hour_set):
            return True
        if field.value is True and has_phrase(field.words, known.hour_unset):
            return True
        if field.has(game_keys().status.key) and isinstance(field.value, str) and field.value in known.hour_unset:
            return True
    return False
