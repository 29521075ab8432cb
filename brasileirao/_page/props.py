"""Take off the notes of type that Astro and Livewire put around each value, so that their data reads as plain JSON."""

#: Deeper data is left as it is.
_MAX_DEPTH = 40


def without_type_notes(value: object) -> object:
    """Give the plain data in an Astro island's props or in a Livewire snapshot. Leave anything else.

    >>> without_type_notes({"rows": [1, [[0, {"team": [0, "Bahia"]}]]]})
    {'rows': [{'team': 'Bahia'}]}
    >>> without_type_notes({"data": {"rows": [["Bahia"], {"s": "arr"}]}, "memo": {}})
    {'rows': ['Bahia']}
    """
    match value:
        case {"data": dict(state), "memo": dict()}:
            return _livewire_value(state, 0)
        case dict(props) if _are_astro_props(props):
            return _astro_value([0, props], 0)
    return value


def _are_astro_props(props: dict[str, object]) -> bool:
    """Tell whether every value follows the number of its type. Pairs of numbers alone may be scores."""
    noted = [value for value in props.values() if isinstance(value, list) and len(value) in (1, 2)]
    if len(noted) < len(props) or not all(isinstance(value[0], int) for value in noted):
        return False
    return any(isinstance(value[-1], dict | list | str) for value in noted)


def _astro_value(noted: object, depth: int) -> object:
    if depth > _MAX_DEPTH:
        return noted
    match noted:
        case [int(), dict(entries)]:
            return {key: _astro_value(inner, depth + 1) for key, inner in entries.items()}
        case [int(), list(entries)]:
            return [_astro_value(inner, depth + 1) for inner in entries]
        case [int(), plain]:
            return plain
    return None


def _livewire_value(value: object, depth: int) -> object:
    if depth > _MAX_DEPTH:
        return value
    match value:
        case [inner, {"s": str()}]:
            return _livewire_value(inner, depth + 1)
        case dict(entries):
            return {key: _livewire_value(inner, depth + 1) for key, inner in entries.items()}
        case list(entries):
            return [_livewire_value(inner, depth + 1) for inner in entries]
    return value
