"""The spiders' ``-a`` arguments, checked before anything is fetched."""

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from brasileirao._search.starts import Start, read_starts
from brasileirao.errors import ArgumentError

PAPER = "paper"
DEFAULT_SENSITIVITY = 10
_NAMES = (
    "start",
    "sensitivity",
    "strategy",
    "sport",
    "competition",
    "season",
    "max_pages",
    "render",
    "memory",
    "items",
)


@dataclass(frozen=True)
class Arguments:
    starts: tuple[Start, ...]
    #: The Redis that the starts come from instead.
    queue: str | None = field(repr=False)
    sensitivity: int
    #: The sensitivity was not given, so a search that runs dry goes on to longer links.
    soft: bool
    strategy: str
    sport: str
    competition: str | None
    season: int | None
    max_pages: int
    render: str
    memory: str | None
    items: str

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> Self:
        # Scrapyd adds "_job" and "_version".
        values = {k: str(v).strip() for k, v in given.items() if v is not None and not k.startswith("_")}
        for name, value in values.items():
            if name not in _NAMES:
                close = difflib.get_close_matches(name.lower(), _NAMES, n=1)
                hint = f"did you mean {close[0]}?" if close else f"the arguments are {', '.join(_NAMES)}"
                raise ArgumentError(f"{name}: no such argument; {hint}")
            if not value:
                raise ArgumentError(f"{name}: the value is empty")
        if "start" not in values:
            raise ArgumentError("start: missing; give a portal's address with -a start=<url>")
        sensitivity = _number(values, "sensitivity", least=0)
        queue = values["start"] if values["start"].startswith(("redis://", "rediss://")) else None
        return cls(
            starts=() if queue else read_starts(values["start"]),
            queue=queue,
            sensitivity=DEFAULT_SENSITIVITY if sensitivity is None else sensitivity,
            soft=sensitivity is None,
            strategy=_choice(values, "strategy", ("best-first", PAPER)),
            sport=values.get("sport", "football"),
            competition=values.get("competition"),
            season=_season(values.get("season")),
            max_pages=_number(values, "max_pages", least=1) or 60,
            render=_choice(values, "render", ("auto", "never", "splash", "chromium")),
            memory=values.get("memory"),
            items=_choice(values, "items", ("standings", "teams")),
        )


def _number(values: Mapping[str, str], name: str, least: int) -> int | None:
    if name not in values:
        return None
    if not re.fullmatch("[0-9]{1,9}", values[name]) or int(values[name]) < least:
        raise ArgumentError(f"{name}: {values[name]!r} is not a whole number from {least} up")
    return int(values[name])


def _choice(values: Mapping[str, str], name: str, choices: Sequence[str]) -> str:
    value = values.get(name, choices[0]).lower()
    if value not in choices:
        raise ArgumentError(f"{name}: {values[name]!r} is none of {', '.join(choices)}")
    return value


def _season(value: str | None) -> int | None:
    if value is None:
        return None
    if found := re.fullmatch(r"((?:19|20)[0-9]{2})(?:[-/](?:[0-9]{2}){1,2})?", value):
        return int(found[1])
    raise ArgumentError(f"season: {value!r} is not a year such as 2024")
