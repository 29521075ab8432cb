"""Make one row of each team that a narrow table gives two: its name, and under that its figures."""

from itertools import pairwise

from brasileirao._layouts.grid import MIN_FIGURES, MIN_ROWS, Row, count_figures

#: A row of nothing but this many figures is a team's. With fewer it may be a score under a game's title.
_FIGURES = 5


def with_name_rows_joined(rows: list[Row]) -> list[Row]:
    """Give a table's rows, each row of figures after the name above it, if every one of them has such a name."""
    unnamed = [index for index, row in enumerate(rows) if _has_only_figures(row)]
    if len(unnamed) < MIN_ROWS or unnamed[0] == 0:
        return rows
    if not all(_has_only_name(rows[index - 1]) for index in unnamed):
        return rows
    joined = rows[:1]
    for above, row in pairwise(rows):
        if _has_only_figures(row):
            joined[-1] = [cell for cell in above if cell.parts] + row
        else:
            joined.append(row)
    return joined


def _has_only_figures(row: Row) -> bool:
    if len(row) < _FIGURES or any(cell.words for cell in row):
        return False
    return count_figures(row) >= _FIGURES


def _has_only_name(row: Row) -> bool:
    """Tell whether a row has one text, and perhaps a rank."""
    return sum(bool(cell.words) for cell in row) == 1 and count_figures(row) < MIN_FIGURES
