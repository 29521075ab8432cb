"""List every place in a page's data where a table or a game may be."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any

import msgspec

from brasileirao._page.scripts import parse_json

#: A longer string is no value of a record, but may be JSON or markup of its own.
MAX_TEXT = 80
CONTAINERS = (dict, list)


class Place(msgspec.Struct, gc=False):
    """A value, with the way to it."""

    value: object
    key: str = ""
    parent: "Place | None" = None


def places_in(data: list[object]) -> list[Place]:
    """Give every list and object, and every long string that may hold markup or more data, in page order."""
    places = []
    stack = [Place(value) for value in reversed(data)]
    while stack:
        places.append(place := stack.pop())
        value = place.value
        entries: Iterable[tuple[str, Any]]
        if type(value) is dict:
            entries = reversed(value.items())
        elif type(value) is list:
            entries = zip(repeat(""), reversed(value))
        else:
            entries = [("", parse_json(value.rstrip()))] if type(value) is str else ()
        for key, item in entries:
            if (kind := type(item)) is str:
                if len(item) > MAX_TEXT and (item[0] in "[{" or "<" in item):
                    stack.append(Place(item, key, place))
            elif (kind is dict or kind is list) and item:
                stack.append(Place(item, key, place))
    return places
