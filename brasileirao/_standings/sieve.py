"""Rule a grid out from its titles and a few of its rows, before the work of reading it.

Whatever is taken for a league table has a telling title, or points that follow from its results.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import nan

from brasileirao._grids.cells import Cell
from brasileirao._grids.model import Row, sample
from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.arithmetic import is_ranked

#: Without titles, proof takes the points, the games and at least two kinds of result.
_FEWEST_NUMBERS = 4
#: Of a sample of eight. Deductions and typos may happen to fall on most of the others.
_ROWS_TO_HOLD = 3
#: A league table without home and away columns has no more numbers in a row.
_WIDE = 12
_CROWDED = 16
#: Rows from all over a ranked table are in order, but for one.
_RANKED = 0.85
_PIECES = re.compile(r"\s*[-–:/]\s*")
_CLASS_WORDS = re.compile(r"[a-z]{3,}")


def may_be_league(headers: Sequence[Row], body: Sequence[Row], sport: Sport) -> bool:
    return any(map(sport.is_telling, _titles(headers, body[0]))) or _may_prove_itself(sample(body), sport)


def _titles(headers: Sequence[Row], row: Row) -> Iterator[str]:
    """Give every text that may serve as a column's title, the likeliest first."""
    titles = [cell for header in reversed(headers) for cell in header]
    yield from (cell.text for cell in titles)
    for cell in titles:
        if len(cell.parts) > 1:
            yield from (*cell.parts, " ".join(cell.parts[-2:]))
        yield from (*cell.hints, *_PIECES.split(cell.text))
    for upper, lower in pairwise(headers):
        yield from (f"{above.text} {cell.text}" for above, cell in zip(upper, lower, strict=False))
    for cell in row:
        if cell.figure:
            yield from (*cell.words, *cell.hints, *_CLASS_WORDS.findall(cell.css.lower()))


def _may_prove_itself(rows: Sequence[Row], sport: Sport) -> bool:
    numbers = [[value for cell in row for value in _values(cell)] for row in rows]
    width, count = Counter(map(len, numbers)).most_common(1)[0]
    if not sport.schemes or max(map(len, numbers)) < _FEWEST_NUMBERS:
        return False
    if count * 2 <= len(rows):  # Only aligning them can tell.
        return any(value > 0 for row in numbers for value in row) or not any(map(any, numbers))
    numbers = [row for row in numbers if len(row) == width]
    zeros = sum(not any(column) for column in zip(*numbers, strict=True))
    is_unplayed = zeros >= max(_FEWEST_NUMBERS, width / 2)
    return is_unplayed or any(_is_followed(scheme, numbers, sport.most_points) for scheme in sport.schemes)


def _values(cell: Cell) -> Sequence[float]:
    """A pair, such as "10:3", is never the points or a count of results. It only takes a place."""
    if not cell.figure:
        return ()
    values = cell.figure.values or (0,)
    return values if len(values) != 2 or not any(values) else (nan, nan)


def _is_followed(scheme: Relation, rows: list[list[float]], most: float) -> bool:
    """Tell whether some columns hold a scheme on a few of the rows, in one of which a team has won."""
    if len(scheme.right.terms) > 2:
        return True
    win, other = (*(weight for weight, _ in scheme.right.terms), 0)[:2]
    columns = list(zip(*rows, strict=True))
    is_wide = len(columns) > _WIDE
    # Among so many, the solver too takes only a column that ranks the table for the points.
    points = [at for at, column in enumerate(columns) if len(columns) <= _CROWDED or is_ranked(column, _RANKED)]
    for i, j, k in {triple for row in rows for triple in _triples(row, points, win, other, most)}:
        held = [row[k] for row in rows if row[k] == win * row[i] + other * row[j]]
        # In a wide table, some columns hold by their zeros, or on a few rows by chance.
        telling = len(held) - held.count(0) if is_wide else len(held)
        if telling >= min(_ROWS_TO_HOLD, len(rows) / 2) and (not is_wide or len(held) * 2 > len(rows)):
            return True
    return False


def _triples(row: list[float], points: list[int], win: float, other: float, most: float) -> list[tuple[int, int, int]]:
    """List the places of wins, draws and points that agree in one row."""
    draws: dict[float, list[int]] = {}
    for place, value in enumerate(row):
        draws.setdefault(other * value, []).append(place)
    wins = [(place, win * value) for place, value in enumerate(row) if 0 < win * value <= most]
    return [
        (i, j, k)
        for k in points
        if row[k] > 0
        for i, won in wins
        for j in draws.get(row[k] - won, ())
        if i != j != k != i
    ]
