"""The clock of the searches' deadlines, which stands still while a page is read.

Pages are read one at a time, and nothing is downloaded meanwhile. By the wall's clock, one long page would use up
the time of every other search under way.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Protocol


class HasDeadline(Protocol):
    deadline: float


class _Reading(threading.local):
    """The time spent on reading. Crawls hold each other up only if they share a thread."""

    seconds = 0.0


_reading = _Reading()


def now() -> float:
    """Give the time in seconds, from an arbitrary origin."""
    return monotonic() - _reading.seconds


def time_spent_reading() -> float:
    """Give the seconds for which the clock has stood still so far."""
    return _reading.seconds


@contextmanager
def reading(search: HasDeadline | None) -> Iterator[None]:
    """Charge the time of a block, which must not await, to one search and to no other."""
    began = now()
    try:
        yield
    finally:
        spent = now() - began
        _reading.seconds += spent
        if search:
            search.deadline -= spent
