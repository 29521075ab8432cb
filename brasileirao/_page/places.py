"""List every place in a page's data where a table or a game may be."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from brasileirao._page.compact import records_from_columns, records_from_rows
from brasileirao._page.scripts import parse_json

#: A longer string is no value of a record, but may be JSON, markup or lines of its own.
MAX_TEXT = 80
#: What belongs to a list, such as its titles, stands within this many levels above it.
_NEAR_LEVELS = 4


class Place(msgspec.Struct, gc=False):
    """A value, with the way to it."""

    value: object
    key: str = ""
    parent: "Place | None" = None

    def ancestors(self) -> Iterator["Place"]:
        """Give the places that hold this one, nearest first."""
        place = self.parent
        while place is not None:
            yield place
            place = place.parent

    def owners(self) -> Iterator[object]:
        """Give the few lists and objects closest around it, nearest first."""
        return (place.value for place in islice(self.ancestors(), _NEAR_LEVELS))


def places_in(data: list[object]) -> list[Place]:
    """Give every list and object, and every long string that may hold markup or more data, in page order.

    A table that is written as arrays under titles, or column by column, is given as a list of records.
    """
    places = []
    stack = [Place(value) for value in reversed(data)]
    while stack:
        place = stack.pop()
        place.value = _as_records(place) or place.value
        places.append(place)
        inner = [Place(value, key, place) for key, value in _entries(place.value) if _holds_more(value)]
        stack.extend(reversed(inner))
    return places


def _as_records(place: Place) -> list[object] | None:
    if isinstance(place.value, dict):
        return records_from_columns(place.value)
    if isinstance(place.value, list) and place.value:
        return records_from_rows(place.value, place.owners())
    return None


def _entries(value: object) -> list[tuple[str, object]]:
    """List what a value holds, each with its key. A string may hold JSON."""
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, list):
        return [("", entry) for entry in value]
    if isinstance(value, str):
        return [("", parse_json(value.rstrip()))]
    return []


def _holds_more(value: object) -> bool:
    if isinstance(value, str):
        return len(value) > MAX_TEXT and (value[0] in "[{" or "<" in value or "\n" in value)
    return isinstance(value, (dict, list)) and len(value) > 0
