"""The places that a club can still end in, whatever the remaining results.

Each club is taken to lose all its games while every rival wins all of theirs. Rivals also meet each other, so this may
call a thing settled a round late, and never early.
"""

from collections.abc import Sequence

from brasileirao._season.table import WIN
from brasileirao.items import Standing


def possible_places(row: Standing, table: Sequence[Standing], rounds: int) -> range:
    """Give the places from a club's best possible one to its worst. Each club plays ``rounds`` games."""
    is_over = all(other.played == rounds for other in table)
    if is_over:
        first = row.position or 1
        return range(first, first + sum(other.position == row.position for other in table))
    above = sum(_stays_above(other, row, rounds) for other in table)
    below = sum(_stays_above(row, other, rounds) for other in table)
    return range(1 + above, len(table) - below + 1)


def _stays_above(row: Standing, rival: Standing, rounds: int) -> bool:
    """Wins are the first tie-break, and the only one that has a limit."""
    left = rounds - (rival.played or 0)
    worst = (row.points or 0, row.wins or 0)
    rivals_best = ((rival.points or 0) + WIN * left, (rival.wins or 0) + left)
    return worst > rivals_best
