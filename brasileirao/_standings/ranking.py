"""Test a table as a ranking: each club is there once, and the positions follow the points."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from brasileirao._identity.teams import with_state
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import POSITION
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.figure_columns import Column
from brasileirao._standings.model import Number, TeamRow
from brasileirao._standings.reading import Reading
from brasileirao._text import fold

#: With more than this share of its rows out of step, a table is sorted by something other than points.
_MOSTLY_OUT_OF_STEP = 1 / 3
#: With fewer different totals of points, any numbering may follow them by chance.
_DISTINCT_POINTS = 4


def prefer_positions_in_step(reading: Reading) -> None:
    """Take the positions from another column, if that one follows the points: the first may be last round's."""
    columns = reading.columns
    if POINTS not in reading.binding:
        return
    points = reading.binding[POINTS].values
    if columns.position_index is not None and _follow(columns.positions, points):
        return
    for column in columns.figures:
        if column not in reading.binding.values() and _ranks_by(points, column, columns.name_indexes[0]):
            columns.position_index, columns.positions = column.index, [int(value or 0) for value in column.values]
            columns.figures.remove(column)
            return


def _ranks_by(points: Sequence[Number | None], column: Column, team_index: int) -> bool:
    """Tell whether a column gives the teams their places by points. Before round one, all may share the first."""
    if column.index is None or _has_other_title(column):
        return False
    places = [value for value in column.values if isinstance(value, int)]
    if sorted(places) == list(range(1, len(points) + 1)):
        is_telling = POSITION in column.meanings or len(set(points)) >= _DISTINCT_POINTS
        return is_telling and _follow(places, points)
    known = [own for own in points if own is not None]
    ranked = sorted(known, reverse=True)
    shared_places = tuple(ranked.index(own) + 1 for own in known)
    return column.index < team_index and column.values == shared_places


def _has_other_title(column: Column) -> bool:
    """Tell whether a printed title says that a column is something other than the positions."""
    if not column.title or not column.meanings:
        return False
    return POSITION not in column.meanings


def _follow(places: Sequence[int | None], points: Sequence[Number | None]) -> bool:
    """Tell whether the points never rise as the places go down."""
    ranked = sorted((place, row) for row, place in enumerate(places) if place is not None)
    return is_ranked([points[row] for _, row in ranked], share=1)


def fill_tied_positions(rows: list[TeamRow]) -> None:
    """Give a row with no position that of the row above, if they are level on points. Pages print a tie so."""
    for above, row in pairwise(rows):
        if row.position is None and row.figures.get(POINTS) == above.figures.get(POINTS) is not None:
            row.position = above.position


def check_clubs(rows: list[TeamRow], knowledge: Knowledge) -> None:
    """Doubt the rows of a club that is there twice, under one name or two. One of them is another club's."""
    clubs = [_club_of(row, knowledge) for row in rows]
    counts = Counter(clubs)
    for row, club in zip(rows, clubs, strict=True):
        if not row.name:
            row.doubt("the row has no name")
        elif counts[club] > 1:
            row.doubt(f"{row.name} is in the table more than once")


def _club_of(row: TeamRow, knowledge: Knowledge) -> str:
    """Give the id of the one club that a row's name can mean, or else the name in a form for comparing."""
    name = with_state(row.name, row.state)
    meant = knowledge.clubs.candidates(name)
    if meant.is_own and len(meant.ids) == 1:
        return min(meant.ids)
    return fold(name)


def check_order(rows: list[TeamRow], sport: Sport) -> bool:
    """Doubt positions that are out of step with the points. Tell whether the whole table is sorted otherwise."""
    if POINTS not in sport.required:  # Such a sport may rank by wins, or by their share.
        return False
    # A fault explains itself, and may be in the points.
    sound = [row for row in rows if row.figures.get(POINTS) is not None and not row.faults]
    numbered = [row for row in sound if row.position is not None]
    if not numbered:
        return len(_out_of_step(sound)) > _MOSTLY_OUT_OF_STEP * len(rows)
    doubted = _out_of_step(sorted(numbered, key=lambda row: (row.position, -_points(row))))
    if doubted and not _out_of_step(numbered):  # The rows are in order of points, so their places tell.
        doubted = [row for place, row in enumerate(rows, 1) if row.position not in (None, place)]
    is_resorted = len(doubted) > _MOSTLY_OUT_OF_STEP * len(rows)
    for row in rows if is_resorted else doubted:
        row.doubt("the positions are out of step with the points")
    return is_resorted


def _points(row: TeamRow) -> Number:
    return row.figures[POINTS] or 0


def _out_of_step(rows: list[TeamRow]) -> list[TeamRow]:
    """List the rows that stand under one with fewer points, or over one with more."""
    points = list(map(_points, rows))
    return [row for at, row in enumerate(rows) if not min(points[: at + 1]) == points[at] == max(points[at:])]
