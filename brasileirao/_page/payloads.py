"""Undo the ways in which Nuxt, SvelteKit and React Router pack a page's state, so that it reads as plain JSON."""

import re
from collections.abc import Iterator

from brasileirao._page.scripts import STRING, end_of_literal, parse_literal

#: Packed data may refer to one value many times, or to itself. Unpacking stops at these.
_MAX_VALUES = 300_000
_MAX_DEPTH = 40
#: No name or figure is longer, and a long text that is used many times would blow the literal up.
_MAX_ARGUMENT = 120
#: The function and its parameters stand at the start of the script.
_HEAD = 20100
_PACKED_KEY = re.compile(r"_([0-9]{1,7})")
_FUNCTION = re.compile(r"\(function\(([\w$,]{1,20000})\)\{")
_STRING_OR_PARAMETER = re.compile(rf"{STRING}|(?<=[:,\[])([A-Za-z_$][\w$]{{0,2}})(?=[,}}\]])")
_ARGUMENT = re.compile(rf"\s*({STRING}|[^,]+)\s*,?")


def unpacked(value: object) -> object:
    """Expand a flat list in which objects and lists hold the indexes of their values. Leave anything else.

    >>> unpacked([{"team": 1, "points": 2}, "Bahia", 44])
    {'team': 'Bahia', 'points': 44}
    >>> unpacked({"type": "data", "nodes": [None, {"data": [{"_1": 2}, "team", "Bahia"]}]})
    [{'team': 'Bahia'}]
    """
    match value:
        case {"type": "data", "nodes": list(nodes)}:  # SvelteKit has one such list for each layout of a page.
            return [_expanded(node.get("data")) for node in nodes if isinstance(node, dict)]
    return _expanded(value)


def _expanded(value: object) -> object:
    if not isinstance(value, list) or not _is_packed(value):
        return value
    values_left = _MAX_VALUES

    def expand(index: object, depth: int) -> object:
        nonlocal values_left
        values_left -= 1
        if values_left < 0 or depth > _MAX_DEPTH:
            return None
        if not isinstance(index, int) or index not in range(len(value)):
            return None
        match value[index]:
            case dict(entries):
                return {_key_in(value, key): expand(inner, depth + 1) for key, inner in entries.items()}
            case [str(), wrapped]:  # ["Reactive", 7]
                return expand(wrapped, depth + 1)
            case list(entries):
                return [expand(inner, depth + 1) for inner in entries]
            case plain:
                return plain

    return expand(0, 0)


def _key_in(items: list[object], key: str) -> str:
    """Give the text of a key. React Router packs the keys too, as "_7"."""
    found = _PACKED_KEY.fullmatch(key)
    if found is None or int(found[1]) >= len(items):
        return key
    text = items[int(found[1])]
    return text if isinstance(text, str) else key


def _is_packed(items: list[object]) -> bool:
    """Tell whether a list has texts of its own, beside objects that hold nothing but indexes."""
    objects = [item for item in items if isinstance(item, dict)]
    if not objects or not isinstance(items[0], dict | list):
        return False
    has_texts = any(isinstance(item, str) for item in items)
    return has_texts and all(isinstance(index, int) for item in objects for index in item.values())


def returned_values(script: str) -> Iterator[object]:
    """Read what a function returns to its own call, by putting each argument's text in its parameter's place.

    >>> list(returned_values('(function(a,b){return {team:a,points:b}}("Bahia",44));'))
    [{'team': 'Bahia', 'points': 44}]
    """
    function = _FUNCTION.search(script, 0, _HEAD)
    if function is None:
        return
    statement = script.find("return {", function.end())
    if statement < 0:
        return
    start = statement + len("return ")
    end = end_of_literal(script, start)
    if end is None:
        return
    arguments = dict(zip(function[1].split(","), _arguments_in(script[end:]), strict=False))
    literal = _STRING_OR_PARAMETER.sub(lambda use: arguments.get(use[1], use[0]), script[start:end])
    value = parse_literal(literal)
    if value is not None:
        yield value


def _arguments_in(call: str) -> Iterator[str]:
    """Give the text of each argument that is a short string or a number, and "null" for any other."""
    listed = call.strip().removeprefix("}").removeprefix(")").removeprefix("(").rstrip(");")
    for text in _ARGUMENT.findall(listed):
        is_plain = text[0] in "\"'-0123456789" and len(text) <= _MAX_ARGUMENT
        yield text if is_plain else "null"
