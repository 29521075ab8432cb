"""The Python functions that take an address. They run the same spiders as ``scrapy crawl``."""

import asyncio
import os
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from typing import Any, Literal, TypedDict, Unpack
from zoneinfo import ZoneInfo

from brasileirao._crawling.arguments import job_of
from brasileirao._crawling.background import submit
from brasileirao._crawling.job import Result
from brasileirao.items import Match, Standing

#: An address, a local file or folder, "@file" with one start a line, or several addresses.
Starts = str | os.PathLike[str] | Iterable[str]


class StandingsArguments(TypedDict, total=False):
    """The arguments of ``-a``, as Python values. ``None`` is the same as leaving one out."""

    competition: str | Iterable[str] | None
    season: int | str | Iterable[int] | None
    phase: str | None
    sport: str | os.PathLike[str] | None
    timezone: str | ZoneInfo | None
    sensitivity: int | None
    strategy: Literal["best-first", "paper"] | None
    max_pages: int | None
    render: Literal["auto", "never", "splash", "chromium"] | None
    memory: str | os.PathLike[str] | None
    changes: bool | None
    #: What ``-s`` would set.
    settings: Mapping[str, Any] | None


class MatchesArguments(StandingsArguments, total=False):
    """Those that only the ``matches`` spider takes, besides the others."""

    round: int | str | range | None
    team: str | None


def crawl_standings(start: Starts, **arguments: Unpack[StandingsArguments]) -> list[Standing]:
    """Search a portal for its league table, and give the rows.

    Raise ``ArgumentError`` before anything is fetched, ``NothingFoundError`` if the portal has no such table, and
    ``CrawlError`` if it cannot be read. If only some starts or seasons are found, give those and warn of the rest.
    """
    return _items(_wait(submit(job_of("standings", start, arguments))))


def crawl_matches(start: Starts, **arguments: Unpack[MatchesArguments]) -> list[Match]:
    """Search a portal for a season's results and fixtures, and give them. The errors are ``crawl_standings``'s."""
    return _items(_wait(submit(job_of("matches", start, arguments))))


async def crawl_standings_async(start: Starts, **arguments: Unpack[StandingsArguments]) -> list[Standing]:
    """Do as ``crawl_standings``, without blocking the event loop. Cancelling it stops the crawl."""
    return _items(await asyncio.wrap_future(submit(job_of("standings", start, arguments))))


async def crawl_matches_async(start: Starts, **arguments: Unpack[MatchesArguments]) -> list[Match]:
    """Do as ``crawl_matches``, without blocking the event loop. Cancelling it stops the crawl."""
    return _items(await asyncio.wrap_future(submit(job_of("matches", start, arguments))))


def _wait(crawl: Future[Result]) -> Result:
    """Wait for a crawl, and stop it if the wait is interrupted, as by Ctrl-C."""
    try:
        return crawl.result()
    finally:
        crawl.cancel()


def _items(result: Result) -> list[Any]:
    """Give a crawl's items, and warn the caller of what it did not find."""
    for line in result.missing:
        warnings.warn(line, stacklevel=3)
    return result.items
