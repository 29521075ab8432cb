"""The spiders' ``-a`` arguments as a typed model, checked before anything is fetched."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final, Literal, Self, get_args
from zoneinfo import ZoneInfo

from brasileirao._search import argument_values as values
from brasileirao._search.starts import Start, read_starts
from brasileirao.errors import ArgumentError

Strategy = Literal["best-first", "paper"]
Render = Literal["auto", "never", "splash", "chromium"]
Items = Literal["standings", "teams"]

PAPER: Final = "paper"
#: The wrapper paper's own value.
DEFAULT_SENSITIVITY = 10
#: Enough for a portal's menus and a few wrong turns, and few enough to be polite to one that has no table.
DEFAULT_MAX_PAGES = 60

#: What reads each argument's text. A reader raises ``ValueError`` with the cause.
_READERS: dict[str, Callable[[str], object]] = {
    "start": str,
    "sensitivity": partial(values.whole_number, least=0),
    "strategy": partial(values.one_of, choices=get_args(Strategy)),
    "sport": str,
    "competition": values.competitions,
    "season": values.seasons,
    "phase": values.phase,
    "round": values.rounds,
    "team": str,
    "timezone": values.timezone,
    "max_pages": partial(values.whole_number, least=1),
    "render": partial(values.one_of, choices=get_args(Render)),
    "memory": str,
    "changes": values.flag,
    "items": partial(values.one_of, choices=get_args(Items)),
}
NAMES = tuple(_READERS)
NO_START = "start: missing; give a portal's address with -a start=<url>"


@dataclass(frozen=True, kw_only=True)
class Arguments:
    """What the user asked for."""

    starts: tuple[Start, ...] = ()
    #: The Redis that the starts come from instead.
    queue: str | None = field(default=None, repr=False)
    sensitivity: int = DEFAULT_SENSITIVITY
    #: The sensitivity was not given, so a search that runs dry goes on to longer links.
    soft: bool = True
    strategy: Strategy = "best-first"
    sport: str = "football"
    #: Empty for the sport's main competition.
    competitions: tuple[str, ...] = ()
    #: Empty for the newest season that the portal offers.
    seasons: tuple[int, ...] | Literal["all"] = ()
    #: A name as it was typed, or ``"all"``.
    phase: str | None = None
    round: range | Literal["current"] | None = None
    #: A club's id or name, as it was typed.
    team: str | None = None
    timezone: ZoneInfo | None = None
    max_pages: int = DEFAULT_MAX_PAGES
    #: Given, it is a hard limit. Otherwise, pages that add wanted games or seasons do not count.
    max_pages_given: bool = False
    render: Render = "auto"
    memory: str | None = None
    changes: bool = False
    items: Items = "standings"

    @classmethod
    def parse(cls, given: Mapping[str, object], needs_start: bool = True) -> Self:
        """Read ``-a`` texts, or the same values as Python objects. Raise ``ArgumentError`` for a bad one."""
        fields: dict[str, Any] = {}
        for name, value in given.items():
            is_scrapyds = name.startswith("_")  # It adds "_job" and "_version".
            if value is not None and not is_scrapyds:
                fields[name] = _read(name, value)
        if needs_start and "start" not in fields:
            raise ArgumentError(NO_START)
        if fields.get("changes") and "memory" not in fields:
            raise ArgumentError("changes: needs -a memory=<file>, which keeps what the last run found")

        start = fields.pop("start", "")
        if start.startswith(("redis://", "rediss://")):
            fields["queue"] = start
        elif start:
            fields["starts"] = read_starts(start)
        fields["competitions"] = fields.pop("competition", ())
        fields["seasons"] = fields.pop("season", ())
        arguments = cls(**fields, soft="sensitivity" not in fields, max_pages_given="max_pages" in fields)
        if arguments.strategy == PAPER and arguments.has_many_editions:
            raise ArgumentError("strategy: paper takes the first table that it meets, so it cannot look for several")
        return arguments

    @property
    def competition(self) -> str | None:
        """The one competition asked for. ``None`` if none was, or several were."""
        if len(self.competitions) != 1:
            return None
        return self.competitions[0]

    @property
    def season(self) -> int | None:
        """The one season asked for. ``None`` if none was, or several were."""
        if self.seasons == "all" or len(self.seasons) != 1:
            return None
        return self.seasons[0]

    @property
    def edition_count(self) -> int | None:
        """How many pairs of a competition and a season each start is searched for. ``None`` for ``season=all``."""
        if self.seasons == "all":
            return None
        return max(len(self.competitions), 1) * max(len(self.seasons), 1)

    @property
    def has_many_editions(self) -> bool:
        """Tell whether several seasons or competitions were asked for."""
        return self.edition_count != 1


def _read(name: str, value: object) -> object:
    """Read one argument, and put its name in front of what is wrong with it."""
    if name not in _READERS:
        raise ArgumentError(f"{name}: no such argument; {_hint(name)}")
    text = _as_text(value)
    if not text:
        raise ArgumentError(f"{name}: the value is empty")
    try:
        return _READERS[name](text)
    except ValueError as error:
        raise ArgumentError(f"{name}: {error}") from None


def _as_text(value: object) -> str:
    """Write a Python value as it would be typed after ``-a``.

    >>> _as_text(range(2019, 2022))
    '2019,2020,2021'
    """
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return ",".join(str(part) for part in value)
    return str(value).strip()


def _hint(unknown: str) -> str:
    """Suggest the argument that a mistyped name is close to, or list them all."""
    close = difflib.get_close_matches(unknown.lower(), NAMES, n=1)
    if close:
        return f"did you mean {close[0]}?"
    return f"the arguments are {', '.join(NAMES)}"
