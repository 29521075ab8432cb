"""Undo the two ways in which Nuxt packs a page's state, so that it reads as plain JSON."""

import re
from collections.abc import Iterator

from brasileirao._page.scripts import STRING, end_of_literal, parse_literal

#: Packed data may refer to one value many times, or to itself. Unpacking stops at these.
_MAX_VALUES = 300_000
_MAX_DEPTH = 40
_MAX_ARGUMENT = 120
_FUNCTION = re.compile(r"\(function\(([\w$,]{1,20000})\)\{")
_IDENTIFIER_VALUE = re.compile(rf"{STRING}|(?<=[:,\[])([A-Za-z_$][\w$]{{0,2}})(?=[,}}\]])")
_ARGUMENT = re.compile(rf"\s*({STRING}|[^,]+)\s*,?")


def unpacked(value: object) -> object:
    """Expand a flat list in which objects and lists hold the indexes of their values. Leave anything else."""
    if not isinstance(value, list) or len(value) < 3 or not _is_packed(value):
        return value
    left = _MAX_VALUES

    def expand(index: object, depth: int) -> object:
        nonlocal left
        left -= 1
        if not isinstance(index, int) or not 0 <= index < len(value) or depth > _MAX_DEPTH or left < 0:
            return None
        item = value[index]
        if isinstance(item, dict):
            return {key: expand(inner, depth + 1) for key, inner in item.items()}
        if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str):  # ["Reactive", 7]
            return expand(item[1], depth + 1)
        return [expand(inner, depth + 1) for inner in item] if isinstance(item, list) else item

    return expand(0, 0)


def _is_packed(items: list[object]) -> bool:
    objects = [item for item in items if isinstance(item, dict)]
    return (
        isinstance(items[0], dict | list)
        and any(isinstance(item, str) for item in items)
        and bool(objects)
        and all(isinstance(index, int) for item in objects for index in item.values())
    )


def returned_values(script: str) -> Iterator[object]:
    """Read ``(function(a,b){return {x:a}}(1,2))`` by putting each argument's text in its parameter's place."""
    found = _FUNCTION.search(script, 0, 20100)
    start = script.find("return {", found.end()) + len("return ") if found else 0
    if not found or start < found.end() or (end := end_of_literal(script, start)) is None:
        return
    call = script[end:].strip().removeprefix("}").removeprefix(")").removeprefix("(").rstrip(");")
    texts = (argument[1] for argument in _ARGUMENT.finditer(call))
    arguments = dict(zip(found[1].split(","), texts, strict=False))
    plain = {name: text if _is_short_literal(text) else "null" for name, text in arguments.items()}
    literal = _IDENTIFIER_VALUE.sub(lambda use: plain.get(use[1], use[0]), script[start:end])
    if (value := parse_literal(literal)) is not None:
        yield value


def _is_short_literal(text: str) -> bool:
    """No name or figure is long, and a long text that is used many times would blow the literal up."""
    return text[0] in "\"'-0123456789" and len(text) <= _MAX_ARGUMENT
