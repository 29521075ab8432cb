"""A JSON or JSON Lines feed as records."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from brasileirao._feedreader.records import Record
from brasileirao.errors import ArgumentError

_TEAMS = ("team", "home", "away")
_NOT_SPACE = re.compile(r"\S")


def json_records(path: Path, text: str) -> Iterator[Record]:
    """Give each item, with its teams flattened as they are in a CSV file."""
    for number, item in enumerate(_items(path, text), 1):
        if not isinstance(item, dict):
            raise ArgumentError(f"{path}: item {number}: is not an object, so this is not a feed")
        values = dict(item)
        for side in _TEAMS:
            team = item.get(side)
            if isinstance(team, dict):
                values |= {f"{side}_{name}": value for name, value in team.items()}
                values[side] = team.get("name")
        yield Record(f"{path}: item {number}", values)


def _items(path: Path, text: str) -> Iterator[object]:
    """Take one value after another: JSON Lines, or the arrays that appending with ``-o`` leaves."""
    decoder = json.JSONDecoder()
    start = _NOT_SPACE.search(text)
    while start:
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise ArgumentError(f"{path}: not valid JSON: {error}") from None
        if isinstance(value, list):
            yield from value
        else:
            yield value
        start = _NOT_SPACE.search(text, end)
