"""The clock of the searches' deadlines, which stands still while a page is read.

Pages are read one at a time, and nothing is downloaded meanwhile. By the wall's clock, one long page would use up
the time of every other search under way.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Protocol

#: Downloads go on between readings that take fewer seconds than this, however many there are.
_LONG_READING = 1.0


class HasDeadline(Protocol):
    deadline: float


class _Reading(threading.local):
    """The time spent on reading. Crawls hold each other up only if they share a thread."""

    seconds = 0.0
    seconds_on_long_pages = 0.0


_reading = _Reading()


def now() -> float:
    """Give the time in seconds, from an arbitrary origin."""
    return monotonic() - _reading.seconds


def time_on_long_pages() -> float:
    """Give the seconds spent so far on pages that took long enough to read to hold up the downloads."""
    return _reading.seconds_on_long_pages


@contextmanager
def reading(search: HasDeadline | None) -> Iterator[None]:
    """Charge the time of a block, which must not await, to one search and to no other."""
    began = now()
    try:
        yield
    finally:
        spent = now() - began
        _reading.seconds += spent
        if spent >= _LONG_READING:
            _reading.seconds_on_long_pages += spent
        if search:
            search.deadline -= spent
