"""Lengths of time: those that settings give, and what a request has left."""

import asyncio
from collections.abc import Awaitable
from math import inf
from time import monotonic
from typing import TypeVar

from scrapy import Request
from scrapy.exceptions import IgnoreRequest
from scrapy.settings import BaseSettings

from brasileirao import settings as defaults
from brasileirao._download.failures import OUT_OF_TIME
from brasileirao.errors import ArgumentError

_T = TypeVar("_T")


def seconds(settings: BaseSettings, name: str) -> float:
    try:
        value = float(settings.get(name, getattr(defaults, name)))
    except (ValueError, TypeError):
        value = 0
    if not 0 < value < inf:
        raise ArgumentError(f"{name}: give a number of seconds above 0")
    return value


async def in_time(request: Request, work: Awaitable[_T]) -> _T:
    """Wait for what must come before a download, but not past the request's deadline."""
    left = request.meta["deadline"] - monotonic() if "deadline" in request.meta else None
    try:
        return await asyncio.wait_for(work, left)
    except TimeoutError:
        raise IgnoreRequest(OUT_OF_TIME) from None
