"""Check the rows of a feed again, since a spreadsheet may have changed them after the crawl."""

from collections.abc import Sequence

from brasileirao._season.table import DRAW, WIN
from brasileirao.items import Standing, Status

#: The points that a win has been worth in football.
_WINS = (WIN, 2)


def points_for_win(rows: Sequence[Standing]) -> int | None:
    """Give what a win is worth, if most rows count points as football does. A feed does not name its sport."""
    for win in _WINS:
        if 2 * sum(_has_points_of_results(row, win) for row in rows) > len(rows):
            return win
    return None


def rechecked_status(row: Standing, win: int | None) -> Status:
    """Give the row's status, unless it is ``verified`` and its figures do not add up."""
    if row.status == "verified" and not (_results_add_up(row, win) and _goals_add_up(row)):
        return "inconsistent"
    return row.status


def _results_add_up(row: Standing, win: int | None) -> bool:
    if win is None or row.wins is None or row.draws is None or row.losses is None:
        return True
    if row.played not in (None, row.wins + row.draws + row.losses):
        return False
    return row.points is None or _has_points_of_results(row, win)


def _goals_add_up(row: Standing) -> bool:
    if row.goals_for is None or row.goals_against is None:
        return True
    return row.goal_difference in (None, row.goals_for - row.goals_against)


def _has_points_of_results(row: Standing, win: int) -> bool:
    if row.wins is None or row.draws is None:
        return False
    return row.points == win * row.wins + DRAW * row.draws + (row.points_adjustment or 0)
