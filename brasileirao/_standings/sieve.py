"""Rule a grid out from its titles and a few of its rows, before the work of reading it.

Whatever is taken for a league table has a telling title, or points that follow from its results.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import nan

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import UNRELATED, title_pieces
from brasileirao._layouts.grid import SAMPLE_ROWS, Row, RowFigures, sample
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.columns import NotATableError, foreign_column
from brasileirao._standings.figure_columns import HOLDS

#: A table before round one has at least this many columns of zeros.
_ZEROS = 4
#: Of a sample of eight. Deductions and typos may happen to fall on most of the others.
_ROWS_TO_HOLD = 3
_SAMPLED_SHARE = 1 / 3
#: A league table without home and away columns has no more numbers in a row.
_WIDE = 12
_CROWDED = 16
#: Rows from all over a ranked table are in order, but for one.
_RANKED = 0.85
#: A longer text is a sentence or a script.
_LONGEST_TITLE = 60
_PIECES = re.compile(r"\s*[-–:/]\s*")


class LeagueSieve:
    def __init__(self, sport: Sport) -> None:
        self.sport = sport
        self.fewest_numbers = sport.fewest_columns

    def passes(self, headers: Sequence[Row], body: Sequence[Row]) -> bool:
        """Apply both tests to rows that have been read."""
        if any(map(self.sport.is_telling, _titles(headers, body[0]))):
            return True
        rows = [[cell.figure for cell in row] for row in sample(body)]
        sizes = [len(_numbers(row)) for row in rows]
        is_ragged = max(map(sizes.count, sizes)) * 2 <= len(rows)  # Only aligning them can tell.
        return (is_ragged and max(sizes) >= self.fewest_numbers) or self.adds_up(rows)

    def refusal(self, titles: Iterable[str]) -> NotATableError:
        """Say why a grid with these titles did not pass."""
        foreign = next((title for title in titles if self.sport.titles.meanings(title) == {UNRELATED}), None)
        missing = " or ".join(sorted(self.sport.telling))
        return foreign_column(foreign) if foreign else NotATableError(f"no column of {missing}")

    def is_titled(self, texts: Iterable[str]) -> bool:
        """A title may share its text with a figure or with other titles: "71 pts", "P/J"."""
        short = [text for text in map(str.strip, texts) if 0 < len(text) <= _LONGEST_TITLE]
        return not self.sport.telling_pieces.isdisjoint(title_pieces("\n".join(short)))

    def adds_up(self, rows: Sequence[RowFigures]) -> bool:
        """Rows with as many numbers as each other are compared. If few have, all are, from either end."""
        numbers = [row for row in map(_numbers, rows) if len(row) >= self.fewest_numbers]
        if not numbers or not self.sport.schemes:
            return False
        widths = Counter(map(len, numbers))
        least = min(_ROWS_TO_HOLD, len(rows) // 2 + 1)
        alike = [[row for row in numbers if len(row) == width] for width, count in widths.items() if count >= least]
        is_whole = len(rows) < SAMPLE_ROWS
        if any(self._may_prove_itself(own, by_most=is_whole or len(own) * 2 <= len(rows)) for own in alike):
            return True
        is_ragged = len(numbers) * 2 > len(rows) >= max(widths.values()) * 2
        ends = (slice(min(widths)), slice(-min(widths), None)) if is_ragged else ()
        return any(self._may_prove_itself([row[end] for row in numbers], by_most=True) for end in ends)

    def _may_prove_itself(self, rows: list[list[float]], by_most: bool) -> bool:
        """A whole table must add up on most rows, as the solver demands. A sample may hold most of its typos."""
        columns = list(zip(*rows, strict=True))
        if len(columns) - sum(map(any, columns)) >= max(_ZEROS, len(columns) / 2):
            return True
        points = list(range(len(columns)))
        if len(columns) > _CROWDED:  # Among so many, the solver too takes only a column that ranks the table.
            points = [at for at in points if columns[at][0] > columns[at][-1] and is_ranked(columns[at], _RANKED)]
        least = HOLDS * len(rows) if by_most else min(_ROWS_TO_HOLD, len(rows) / 2)
        most = self.sport.most_points
        return bool(points) and any(_is_followed(scheme, rows, points, least, most) for scheme in self.sport.schemes)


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
            yield from (*cell.words, *cell.hints, *re.findall("[a-z]{3,}", cell.css.lower()))


def _numbers(row: RowFigures) -> list[float]:
    """A pair, such as "10:3", is never the points or a count of results. It only takes a place."""
    numbers: list[float] = []
    for figure in filter(None, row):
        values = figure.values or (0,)
        numbers += values if len(values) != 2 or not any(values) else (nan, nan)
    return numbers


def _is_followed(scheme: Relation, rows: list[list[float]], points: list[int], least: float, most: float) -> bool:
    """Tell whether some columns hold a scheme on enough of the rows, and not just where nobody has won."""
    if len(scheme.right.terms) > 2:
        return True
    win, other = (*(weight for weight, _ in scheme.right.terms), 0)[:2]
    if is_wide := len(rows[0]) > _WIDE:  # Some of so many columns hold on a few rows by chance.
        least = max(least, len(rows) // 2 + 1)
    triples = Counter([triple for row in rows for triple in _triples(row, points, win, other, most)])
    for (i, j, k), winners in triples.items():
        winless = [row for row in rows if not row[i]]
        is_usual = winners >= (len(rows) - len(winless)) * _SAMPLED_SHARE and (winners > 1 or not is_wide)
        if is_usual and winners + sum(row[k] == other * row[j] for row in winless) >= least:
            return True
    return False


def _triples(row: list[float], points: list[int], win: float, other: float, most: float) -> list[tuple[int, int, int]]:
    """List the places of wins, draws and points that agree in one row."""
    draws = [other * value for value in row]
    known = set(draws)
    wins = [(i, win * value) for i, value in enumerate(row) if 0 < win * value <= most]
    pairs = [(i, k, row[k] - won) for k in points if row[k] > 0 for i, won in wins if row[k] - won in known and i != k]
    return [(i, j, k) for i, k, rest in pairs for j, drawn in enumerate(draws) if drawn == rest and i != j != k]
