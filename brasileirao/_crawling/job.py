"""What a caller asks of a crawl, and what comes back. Both may pass between processes."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Job:
    """A spider's name, with what ``-a`` and ``-s`` would give it."""

    spider: str
    arguments: dict[str, Any]
    settings: dict[str, Any]


@dataclass(frozen=True)
class Result:
    """The items of a crawl that found something, and a line for each start that did not give all."""

    items: list[Any]
    missing: list[str]
