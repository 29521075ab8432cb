"""Follow the references in data that stores each object once, as GraphQL caches and JSON:API responses do."""

from brasileirao._knowledge.records import record_words
from brasileirao._page.keys import key_words
from brasileirao._page.places import Place

#: The reference to a row's team lies within this many levels of it.
_LEVELS = 3


class References:
    """A page's objects, by an address such as "Team:7".

    >>> from brasileirao._page.places import places_in
    >>> References(places_in([{"Team:7": {"name": "Bahia"}}])).followed({"team": {"__ref": "Team:7"}})
    {'team': {'name': 'Bahia'}}
    """

    def __init__(self, places: list[Place]) -> None:
        self._objects: dict[str, dict[str, object]] = {}
        for place in places:
            if not isinstance(place.value, dict):
                continue
            if ":" in place.key:
                self._objects[place.key] = place.value
            elif place.value.keys() >= {"type", "id", "attributes"}:
                self._objects[_typed_address(place.value)] = place.value

    def followed(self, row: object) -> object:
        """Give a row, which may itself be a reference, with the objects that it refers to in their places."""
        if not self._objects or not isinstance(row, dict):
            return row
        target = self._objects.get(_address_in(row), row)
        return {key: self._replaced(value, _LEVELS) for key, value in target.items()}

    def _replaced(self, value: object, levels: int) -> object:
        """The references in what is found stay as they are: a team's own lead to its other tables."""
        if not levels or not isinstance(value, dict):
            return value
        address = _address_in(value)
        if address in self._objects:
            return self._objects[address]
        return {key: self._replaced(inner, levels - 1) for key, inner in value.items()}


def _address_in(value: dict[str, object]) -> str:
    """Give the address in an object that holds nothing else, or ""."""
    if value.keys() == {"type", "id"}:
        return _typed_address(value)
    if len(value) != 1:
        return ""
    [(key, address)] = value.items()
    return str(address) if " ".join(key_words(key)) in record_words().id_key else ""


def _typed_address(value: dict[str, object]) -> str:
    return f"{value['type']}:{value['id']}"
