"""What no remaining result can change.

Each club is taken to lose all its games while every rival wins all of theirs. Rivals also meet each other, so
this may call a thing settled a round late, and never early.
"""

from brasileirao._report.league import Line
from brasileirao._season.table import WIN


def best_place(line: Line, lines: list[Line], rounds: int) -> int:
    return 1 + sum(_stays_above(other, line, rounds) for other in lines)


def worst_place(line: Line, lines: list[Line], rounds: int) -> int:
    return len(lines) - sum(_stays_above(line, other, rounds) for other in lines)


def _stays_above(line: Line, rival: Line, rounds: int) -> bool:
    """Wins are the first tie-break, and the only one that has a limit."""
    left = rounds - rival.played
    return (line.points, line.wins) > (rival.points + WIN * left, rival.wins + left)
