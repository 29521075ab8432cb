"""Find the fields of a record that hold its game's date and hour, among the dates of edits, seasons and sales."""

import re
from collections import defaultdict

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._layouts.flatten import Path
from brasileirao._matches.dates import TIME, Moment, clock, find_day, read_moment
from brasileirao._matches.records.fields import Field, has_phrase, is_only, words_in

#: An hour that says its own zone: "19:00:00Z".
ZONED_HOUR = re.compile(r"(?P<hour>\d\d:\d\d)(?::\d\d)?(?:Z|[+-]\d\d:?\d\d)")
#: Games start on a multiple of five minutes. Ids and the times of edits hardly ever fall on one.
_KICKOFF_STEP = 5
#: "20240413183000", and the same without its seconds.
_COMPACT_DATE = re.compile(r"(?P<day>(?:19|20)\d{6})(?P<hour>\d{4}(?:\d\d)?)")
#: React's server components write this before a date.
_DATE_MARK = "$D"


def has_date(fields: list[Field]) -> bool:
    """Tell whether some key says when the game is."""
    return any(map(_is_date, fields))


def date_fields(records: list[list[Field]]) -> list[list[Field]]:
    """Give the dates of each record of a list: by their keys, from their parts, or else by their values."""
    keyed = [list(filter(_is_date, fields)) for fields in records]
    if any(keyed):
        return keyed
    joined = [_date_of_parts(fields) for fields in records]
    if any(joined):
        return joined
    path = _date_column(records)
    return [[field for field in fields if field.path == path] for fields in records]


def _date_of_parts(fields: list[Field]) -> list[Field]:
    """Make one field of a year, a month and a day that each have a key, in one object."""
    known = game_keys().moments
    own = [field for field in fields if str(field.value).isdecimal() and not _is_of_other_things(field)]
    parts = [[field for field in own if field.path[-1] in key] for key in (known.year, known.month, known.day)]
    if any(len(found) != 1 for found in parts):
        return []
    (year,), (month,), (day,) = parts
    if not year.path[:-1] == month.path[:-1] == day.path[:-1]:
        return []
    return [day._replace(value=f"{year.value}-{month.value:0>2}-{day.value:0>2}")]


def moment_in(value: object) -> Moment | None:
    """Read a date, also in the ways in which encoders mark or shorten one.

    >>> moment_in(20240413183000).time, moment_in("$D2024-04-13T21:30:00.000Z").timestamp.hour
    ('18:30', 21)
    """
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) not in (str, int):
        return None
    text = str(value).strip().removeprefix(_DATE_MARK)
    compact = _COMPACT_DATE.fullmatch(text)
    if compact:
        return read_moment(f"{compact['day']}T{compact['hour']}")
    return read_moment(text)


def hour_beside(date: Field, fields: list[Field]) -> Field | None:
    """Find the field with the hour of a date.

    A local date takes only a local hour, and a date in UTC only one in UTC. A date whose key names no zone takes an
    hour whose key does only if there is no other hour, and no other date that the hour may belong to.
    """
    known = game_keys().moments
    hours = _hour_fields(fields)
    for zone in (known.local, known.utc):
        same_zone = [field for field in hours if field.has(zone) == date.has(zone)]
        if same_zone or date.has(zone) or _has_other_date(date, fields):
            hours = same_zone
    return hours[0] if hours else None


def hour_in(field: Field | None) -> str | None:
    """Give a field's value as "21:30", if it is an hour and nothing else."""
    if field is None or not isinstance(field.value, str):
        return None
    if not field.value[:1].isdecimal():
        return None
    zoned = ZONED_HOUR.fullmatch(field.value)
    if zoned:
        return zoned["hour"]
    found = TIME.fullmatch(field.value.strip())
    return clock(found) if found else None


def says_hour_is_unset(field: Field) -> bool:
    """Tell whether a field is a flag or a status that says that the hour is yet to be set."""
    known = game_keys().moments
    if field.value is False:
        return is_only(field.words, known.hour_set)
    if field.value is True:
        return field.has(known.hour_unset)
    if isinstance(field.value, str) and field.has(game_keys().status.key):
        return field.value in known.hour_unset
    return False


def _is_date(field: Field) -> bool:
    """Tell whether a field holds the game's date.

    Where only an outer key speaks of a date, as in ``{"start": {"id": 1713034817}}``, it must look like a kick-off.
    """
    date_words = game_keys().moments.date
    if not field.has(date_words) or _is_of_other_things(field):
        return False
    if has_phrase(words_in(field.path[-1]), date_words):
        return moment_in(field.value) is not None
    return _looks_like_kickoff(field.value)


def _is_of_other_things(field: Field) -> bool:
    """Tell whether a field's keys speak of an edit, a sale or the like, or put it inside a competition or a ground."""
    known = game_keys().moments
    outer_words = words_in(*field.path[:-1])
    return field.has(known.other) or has_phrase(outer_words, known.owner)


def _looks_like_kickoff(value: object) -> bool:
    """Tell whether a value is a timestamp on a round minute, or a text that starts with a date.

    >>> _looks_like_kickoff(1713034800), _looks_like_kickoff(1713034817), _looks_like_kickoff("Foto de 13/04/2024")
    (True, False, False)
    """
    moment = moment_in(value)
    if moment is None:
        return False
    if moment.timestamp:
        return moment.timestamp.second == 0 and moment.timestamp.minute % _KICKOFF_STEP == 0
    if _COMPACT_DATE.fullmatch(str(value)):
        return True
    found = find_day(str(value).strip())
    if found is None:
        return False
    _, start, _ = found
    return start == 0


def _date_column(records: list[list[Field]]) -> Path | None:
    """Find the only key of a list whose values all look like kick-offs."""
    columns: dict[Path, list[object]] = defaultdict(list)
    for fields in records:
        for field in fields:
            if field.value and not _is_of_other_things(field):
                columns[field.path].append(field.value)
    paths = [path for path, values in columns.items() if all(map(_looks_like_kickoff, values))]
    return paths[0] if len(paths) == 1 else None


def _hour_fields(fields: list[Field]) -> list[Field]:
    """List the hours of a game: those under a key for an hour, or else the only one that its record has."""
    hours = [field for field in fields if hour_in(field) and not _is_of_other_things(field)]
    if len(hours) == 1:
        return hours
    return [field for field in hours if field.has(game_keys().moments.hour)]


def _has_other_date(date: Field, fields: list[Field]) -> bool:
    return has_date([field for field in fields if field is not date])
