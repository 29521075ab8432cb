"""Records to Standings and Matches. Fields are found by name, and unknown ones are passed over."""

import os
import reprlib
from collections.abc import Callable
from dataclasses import fields
from datetime import UTC
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from brasileirao._feedreader import dates, values
from brasileirao._feedreader.files import read_records
from brasileirao._feedreader.records import Record
from brasileirao.errors import ArgumentError
from brasileirao.items import Freshness, Match, MatchState, Standing, Status, Team

#: Feeds of version 1 carry no mark. A later format that changes a field's meaning must have this field.
VERSION_FIELD = "feed_version"
VERSION = 1

_Item = TypeVar("_Item", Standing, Match)
_Reader = Callable[[object], object]
#: The sets of fields that tell an item's class. Without its state or goals, a match could not be told from a fixture.
_MARKS = {Standing: [{"team"}], Match: [{"home", "away", "state"}, {"home", "away", "home_goals", "away_goals"}]}
_DATED = ("date", "scraped_at", "updated_at")
_FIELDS = {Standing: "the field team", Match: "the fields home and away, with state or home_goals and away_goals"}
_NOUNS = {Standing: "standings", Match: "matches"}


def read_standings(path: str | os.PathLike[str]) -> list[Standing]:
    """Read a feed's standings. Raises ``ArgumentError`` with the file, the line and the cause."""
    return _read(Path(path).expanduser(), Standing)


def read_matches(path: str | os.PathLike[str]) -> list[Match]:
    """Read a feed's matches. Raises ``ArgumentError`` with the file, the line and the cause."""
    return _read(Path(path).expanduser(), Match)


def read_items(path: str | os.PathLike[str]) -> tuple[list[Standing], list[Match]]:
    """Read a feed that may hold either class of item, or both."""
    path = Path(path).expanduser()
    records = _records_in(path)
    standings, matches = _items(records, Standing), _items(records, Match)
    if not standings and not matches:
        cause = f"no row has {_FIELDS[Standing]}, or {_FIELDS[Match]}" if records else "it has no rows"
        raise ArgumentError(f"{path}: has no standings or matches: {cause}")
    return standings, matches


def _read(path: Path, kind: type[_Item]) -> list[_Item]:
    records = _records_in(path)
    items = _items(records, kind)
    if not items:
        raise ArgumentError(f"{path}: has no {_NOUNS[kind]}: {_why_none(records, kind)}")
    return items


def _records_in(path: Path) -> list[Record]:
    """Read a file's records, and refuse a version of the format that is yet to come."""
    records = read_records(path)
    for record in records:
        version = _value(record, VERSION_FIELD, values.integer)
        if version not in (None, VERSION):
            raise ArgumentError(f"{record.where}: this release reads feeds of version {VERSION}, not {version}")
    return records


def _why_none(records: list[Record], kind: type[_Item]) -> str:
    """Say why no record is of a class."""
    if not records:
        return "it has no rows"
    for other in _MARKS:
        if any(_is_of(record, other) for record in records):
            return f"it holds {_NOUNS[other]}"
    return f"no row has {_FIELDS[kind]}"


def _is_of(record: Record, kind: type) -> bool:
    return any(marks <= record.values.keys() for marks in _MARKS[kind])


def _items(records: list[Record], kind: type[_Item]) -> list[_Item]:
    """Read the records of one class. A feed may also hold the items of a user's own rules."""
    own = [record for record in records if _is_of(record, kind)]
    if not own:
        return []
    readers = _readers(kind, own)
    return [_item(record, kind, readers) for record in own]


def _readers(kind: type[_Item], records: list[Record]) -> dict[str, _Reader]:
    """Give the function that reads each field but the teams."""
    special = _special_readers(records)
    readers = {}
    for field in fields(kind):
        if field.name in special:
            readers[field.name] = special[field.name]
        elif int in get_args(field.type):
            readers[field.name] = values.integer
        elif field.type is not Team:
            readers[field.name] = values.text
    return readers


def _special_readers(records: list[Record]) -> dict[str, _Reader]:
    """Give the readers of the fields that are neither counts nor texts, in the formats that the file uses."""
    is_brazilian = records[0].is_brazilian
    day_first = dates.day_comes_first(record.values.get(name) for record in records for name in _DATED)
    if day_first is None and is_brazilian:
        day_first = True
    moment = partial(dates.moment, day_first=day_first)
    return {
        "points": partial(values.number, grouping="." if is_brazilian else ","),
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
        "time": lambda value: dates.clock(value).isoformat("minutes"),
        "scraped_at": lambda value: moment(value).astimezone(UTC).isoformat(timespec="seconds"),
        "kickoff": lambda value: dates.zoned_moment(value).isoformat(timespec="seconds"),
        "updated_at": partial(dates.as_exact_as_written, day_first=day_first),
    }


def _item(record: Record, kind: type[_Item], readers: dict[str, _Reader]) -> _Item:
    """Make an item of a record. A field that is empty keeps its default."""
    found = {name: _value(record, name, read) for name, read in readers.items()}
    for field in fields(kind):
        if field.type is Team:
            found[field.name] = _team(record, field.name)
    given = {name: value for name, value in found.items() if value is not None}
    if kind is Match:
        given["state"] = _state(record, given)
    return kind(**given)


def _state(record: Record, given: dict[str, Any]) -> str:
    """Give a match's state. One that was typed with a score and no state is finished, and is not lost as a fixture."""
    goals = [given[name] for name in ("home_goals", "away_goals") if name in given]
    if min(goals, default=0) < 0:
        raise ArgumentError(f"{record.where}: a side cannot score {min(goals)} goals")
    state: str = given.get("state", "finished" if goals else "scheduled")
    return state


def _team(record: Record, side: str) -> Team:
    """Read a team. Its name is taken as it is, even one such as "NA" that elsewhere means no value."""
    name = _parsed(record, side, values.text) if record.values[side] is not None else ""
    if not name:
        raise ArgumentError(f"{record.where}: {side}: has no name")
    details = [field.name for field in fields(Team) if field.name != "name"]
    return Team(name, **{detail: _value(record, f"{side}_{detail}", values.text) for detail in details})


def _value(record: Record, name: str, read: _Reader) -> Any:
    """Read a field that may be empty or absent."""
    if values.is_missing(record.values.get(name)):
        return None
    return _parsed(record, name, read)


def _parsed(record: Record, name: str, read: _Reader) -> Any:
    value = record.values[name]
    try:
        return read(value)
    except ValueError as error:
        raise ArgumentError(f"{record.where}: {name}: {reprlib.repr(value)} {error}") from None
