"""List every place in a page's data where a table or a game may be."""

import json
from collections.abc import Iterable
from itertools import repeat

import msgspec

#: A longer string is no value of a record, but may be JSON or markup of its own.
MAX_TEXT = 80
CONTAINERS = (dict, list)


class Place(msgspec.Struct, gc=False):
    """A value, with the way to it."""

    value: object
    key: str = ""
    parent: "Place | None" = None


def places_in(data: list[object]) -> list[Place]:
    """Give every list, object and long string, in page order."""
    places = []
    stack = [Place(value) for value in reversed(data)]
    while stack:
        places.append(place := stack.pop())
        value = place.value
        entries: Iterable[tuple[str, object]] = ()
        if isinstance(value, dict):
            entries = reversed(value.items())
        elif isinstance(value, list):
            entries = zip(repeat(""), reversed(value))
        elif isinstance(value, str) and value[:1] in "[{":
            entries = [("", _json_in_string(value))]
        for key, item in entries:
            if len(item) > MAX_TEXT if isinstance(item, str) else isinstance(item, CONTAINERS) and item:
                stack.append(Place(item, key, place))
    return places


def _json_in_string(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
