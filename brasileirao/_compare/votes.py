"""What the votes on tables and on games have in common."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import TypeVar

_Value = TypeVar("_Value")

#: It takes this many portals to outweigh one that is further along.
SEVERAL = 2
#: A game is over within this time, so a page read longer ago says nothing of one that is under way.
_LONGEST_GAME = timedelta(hours=3)


def most_said(values: Iterable[_Value | None]) -> _Value | None:
    """Give the commonest value, or ``None`` for an even split. ``None`` is no vote.

    >>> most_said([70, None, None, 71, 70]), most_said([70, 71])
    (70, None)
    """
    counts = Counter(value for value in values if value is not None).most_common(2)
    if not counts:
        return None
    if len(counts) > 1 and counts[0][1] == counts[1][1]:
        return None
    return counts[0][0]


def was_read_long_before(scraped_at: str | None, other: str | None) -> bool:
    """Tell whether a whole game fits between two readings."""
    if scraped_at is None or other is None:
        return False
    return datetime.fromisoformat(other) - datetime.fromisoformat(scraped_at) > _LONGEST_GAME
