"""Turn upright a table that has a column for each team, and a row for each figure."""

from itertools import zip_longest

from brasileirao._knowledge.sports import Sport
from brasileirao._layouts.cells import BLANK
from brasileirao._layouts.grid import MIN_ROWS, Grid, Row

#: Blocks are already read both ways, with the checks that keep a menu from being their column of names.
_LAYOUTS = ("table", "text")
#: A team may be called "Real" or "Sport", but not this many teams by the titles of figures.
_FIGURE_TITLES = 5
#: No table has more figures, so a longer one is not looked at.
_MOST_ROWS = 30


def upright(grid: Grid, sport: Sport) -> list[Row]:
    """Give the rows that a transposed table's columns make, or none if it is no such table."""
    if grid.layout not in _LAYOUTS or not _FIGURE_TITLES < len(grid.rows) <= _MOST_ROWS:
        return []
    wide = [row for row in grid.rows if len(row) > MIN_ROWS]
    titles = {row[0].text for row in wide if sport.titles.meanings(row[0].text).intersection(sport.figures)}
    if len(titles) < _FIGURE_TITLES:
        return []
    return [list(column) for column in zip_longest(*wide, fillvalue=BLANK)]
