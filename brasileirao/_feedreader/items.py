"""Records to Standings and Matches. Fields are found by name, and unknown ones are passed over."""

import os
import reprlib
from collections.abc import Callable
from dataclasses import fields
from datetime import UTC
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from brasileirao._feedreader import values
from brasileirao._feedreader.records import Record, read_records
from brasileirao.errors import ArgumentError
from brasileirao.items import Freshness, Match, MatchState, Standing, Status, Team

#: Feeds of version 1 carry no mark. A later format that changes a field's meaning must have this field.
VERSION_FIELD = "feed_version"
VERSION = 1

_Item = TypeVar("_Item", Standing, Match)
_Reader = Callable[[object], object]
#: The fields that tell an item's class. Without its state, a match could not be told from a fixture.
_MARKS = {Standing: {"team"}, Match: {"home", "away", "state"}}
_DATED = ("date", "scraped_at", "updated_at")
_NOUNS = {Standing: "standings", Match: "matches"}


def read_standings(path: str | os.PathLike[str]) -> list[Standing]:
    """Raises ``ArgumentError`` with the file, the line and the cause."""
    return _read(Path(path).expanduser(), Standing)


def read_matches(path: str | os.PathLike[str]) -> list[Match]:
    """Raises ``ArgumentError`` with the file, the line and the cause."""
    return _read(Path(path).expanduser(), Match)


def _read(path: Path, kind: type[_Item]) -> list[_Item]:
    records = read_records(path)
    if not records:
        raise ArgumentError(f"{path}: has no {_NOUNS[kind]}: it has no rows")
    for record in records:
        if (version := _value(record, VERSION_FIELD, values.integer)) not in (None, VERSION):
            raise ArgumentError(f"{record.where}: this release reads feeds of version {VERSION}, not {version}")
    # A JSON feed may also hold the items of a user's own rules.
    own = [record for record in records if _MARKS[kind] <= set(record.values)]
    if not own:
        others = [_NOUNS[k] for k, marks in _MARKS.items() if any(marks <= set(r.values) for r in records)]
        cause = f"it holds {others[0]}" if others else f"no row has the fields {', '.join(sorted(_MARKS[kind]))}"
        raise ArgumentError(f"{path}: has no {_NOUNS[kind]}: {cause}")
    readers = _readers(kind, own)
    return [_item(record, kind, readers) for record in own]


def _readers(kind: type[_Item], records: list[Record]) -> dict[str, _Reader]:
    """Give the function that reads each field, in the number and date formats that the file uses."""
    brazilian = records[0].brazilian
    day_first = values.day_comes_first(record.values.get(name) for record in records for name in _DATED)
    if day_first is None and brazilian:
        day_first = True
    moment = partial(values.moment, day_first=day_first)
    special: dict[str, _Reader] = {
        "points": partial(values.number, grouping="." if brazilian else ","),
        "season": values.year,
        "percentage": values.number,
        "status": partial(values.one_of, get_args(Status)),
        "state": partial(values.one_of, get_args(MatchState)),
        "problems": values.phrases,
        "freshness": partial(values.one_of, get_args(Freshness)),
        "partial": values.flag,
        "awarded": values.flag,
        "extra": values.mapping,
        "date": lambda value: moment(value).date().isoformat(),
        "time": lambda value: values.clock(value).isoformat("minutes"),
        "scraped_at": lambda value: moment(value).astimezone(UTC).isoformat(timespec="seconds"),
        "kickoff": lambda value: values.zoned_moment(value).isoformat(timespec="seconds"),
        "updated_at": partial(values.as_exact_as_written, day_first=day_first),
    }
    return {
        field.name: special.get(field.name, values.integer if int in get_args(field.type) else values.text)
        for field in fields(kind)
        if field.type is not Team
    }


def _item(record: Record, kind: type[_Item], readers: dict[str, _Reader]) -> _Item:
    found = {name: value for name, read in readers.items() if (value := _value(record, name, read)) is not None}
    return kind(**found, **{field.name: _team(record, field.name) for field in fields(kind) if field.type is Team})


def _team(record: Record, side: str) -> Any:
    if not (name := _value(record, side, values.text, lambda value: value is None)):
        raise ArgumentError(f"{record.where}: {side}: has no name")
    details = (field.name for field in fields(Team) if field.name != "name")
    return Team(name, **{key: _value(record, f"{side}_{key}", values.text) for key in details})


def _value(record: Record, name: str, read: _Reader, missing: Callable[[object], bool] = values.is_missing) -> Any:
    value = record.values.get(name)
    try:
        return None if missing(value) else read(value)
    except ValueError as error:
        raise ArgumentError(f"{record.where}: {name}: {reprlib.repr(value)} {error}") from None
