"""Skip, at a glance, rows that have too few figures to be a league table. Most grids of a page are such.

It only saves time: ``acceptance`` refuses whatever is skipped here.
"""

from collections.abc import Iterator
from itertools import pairwise

from brasileirao._knowledge.sports import Sport
from brasileirao._layouts.grid import Row
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.titles import class_words, series_titles


def may_be_table(candidate: Candidate, sport: Sport) -> bool:
    """Tell whether rows have numbers enough to prove themselves, or a title for a key figure such as the points."""
    if any(count_numbers(row) >= sport.fewest_columns for row in candidate.body):
        return True
    return any(sport.key_figures & sport.titles.meanings(text) for text in _possible_titles(candidate))


def count_numbers(row: Row) -> int:
    """Count a row's numbers. "10:3" is two, and a dash is one."""
    return sum(max(len(cell.figure.values), 1) for cell in row if cell.figure)


def _possible_titles(candidate: Candidate) -> Iterator[str]:
    """Give every text that ``titles`` may take a column's meaning from."""
    for header in candidate.headers:
        for cell in header:
            yield from (cell.text, *cell.parts, *cell.hints, *series_titles(cell.text), *cell.text.split())
            yield from map(" ".join, pairwise(cell.parts))
    for upper, lower in pairwise(candidate.headers):
        yield from (f"{above.text} {cell.text}" for above, cell in zip(upper, lower, strict=False))
    # Labels inside cells count only where the first row and the last agree on them.
    for cell in candidate.body[0]:
        yield from (*cell.words, *cell.hints, *class_words(cell))
