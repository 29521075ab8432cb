"""Features in Weka's ARFF."""

import re
from collections.abc import Mapping, Sequence

from brasileirao._pagetype.model import CLASSES

_SPECIAL = re.compile(r"[\\'\"%]")


def to_arff(rows: Sequence[Mapping[str, str | float | None]]) -> bytes:
    """``class`` is nominal, other text is a string of one line, and ``None`` is a missing value."""
    lines = ["@relation page_types", ""]
    lines += [f"@attribute {name} {_type(name, value)}" for name, value in rows[0].items()]
    lines += ["", "@data"]
    lines += [",".join(_cell(name, value) for name, value in row.items()) for row in rows]
    return "\n".join([*lines, ""]).encode()


def _type(name: str, value: object) -> str:
    if name == "class":
        return f"{{{','.join(CLASSES)}}}"
    return "numeric" if isinstance(value, int | float) else "string"


def _cell(name: str, value: object) -> str:
    if value is None:
        return "?"
    if isinstance(value, str) and name != "class":
        return "'" + _SPECIAL.sub(r"\\\g<0>", value) + "'"
    return str(value)
