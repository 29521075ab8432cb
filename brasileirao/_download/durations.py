"""Lengths of time: those that settings give, and what a request has left."""

import asyncio
from collections.abc import Awaitable
from math import inf
from typing import TypeVar

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.settings import BaseSettings

from brasileirao import settings as defaults
from brasileirao._download.failures import OUT_OF_TIME
from brasileirao._search import clock
from brasileirao.errors import ArgumentError

_T = TypeVar("_T")
#: How soon a wait notices that the crawl has been told to stop, in seconds.
_STOP_CHECK = 0.2


def seconds(settings: BaseSettings, name: str) -> float:
    """Read a setting that is a length of time. Raises ``ArgumentError`` unless it is above 0."""
    try:
        value = float(settings.get(name, getattr(defaults, name)))
    except (ValueError, TypeError):
        value = 0
    if not 0 < value < inf:
        raise ArgumentError(f"{name}: give a number of seconds above 0")
    return value


def time_left(request: Request) -> float:
    """Give the seconds until a request's deadline."""
    deadline: float = request.meta.get("deadline", inf)
    return deadline - clock.now()


def fit_timeout(request: Request) -> None:
    """Shorten a request's ``download_timeout`` to the time that it has left, or refuse it if none is."""
    left = time_left(request)
    if left <= 0:
        raise IgnoreRequest(OUT_OF_TIME)
    request.meta["download_timeout"] = min(request.meta.get("download_timeout", left), left)


async def within(limit: float, work: Awaitable[_T]) -> _T:
    """Do as ``asyncio.wait_for``, but do not count the time in which pages are read."""
    task = asyncio.ensure_future(work)
    end = clock.now() + limit
    try:
        while not task.done():
            left = end - clock.now()
            if left <= 0:
                raise TimeoutError
            await asyncio.wait([task], timeout=None if left == inf else left)
        return task.result()
    finally:
        task.cancel()


async def in_time(request: Request, work: Awaitable[_T]) -> _T:
    """Wait for some work on a request, but not past the request's deadline."""
    try:
        return await within(time_left(request), work)
    except TimeoutError:
        raise IgnoreRequest(OUT_OF_TIME) from None


async def while_running(crawler: Crawler, work: Awaitable[_T]) -> _T:
    """Give up a long wait at Ctrl-C or SIGTERM. Scrapy would wait for it, and has no signal for that moment."""
    task = asyncio.ensure_future(work)
    try:
        while True:
            await asyncio.wait([task], timeout=_STOP_CHECK)
            if task.done():
                return task.result()
            if not crawler.engine.running:
                raise IgnoreRequest("the crawl was stopped")
    finally:
        task.cancel()
