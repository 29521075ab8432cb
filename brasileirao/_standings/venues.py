"""Set the columns of home and away games aside, and add them up where the page prints no total."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from brasileirao._knowledge.sports import POINTS
from brasileirao._layouts.cells import BLANK
from brasileirao._standings.figure_columns import Column
from brasileirao._standings.model import HOLDS, Number
from brasileirao._standings.titles import NOT_A_FIELD

#: Two titles may repeat by chance, as "P" does for the position, the points and the losses. More make blocks.
_REPEATS_BY_CHANCE = 2
#: Early in a season, columns with so few values are alike by chance.
_FEW_VALUES = 3


def with_overall_columns(columns: list[Column]) -> list[Column]:
    """Leave only columns that count all the games to be read as figures."""
    captioned = _alike(column for column in columns if column.by_venue)
    repeated = _repeated_parts([column for column in columns if not column.by_venue])
    parts = {column for group in (*captioned, *repeated) for column in group}
    if not parts:
        return columns
    overall = [column for column in columns if column not in parts]
    # Blocks without captions may be two seasons. One column of points beside them shows that they are one.
    has_points = any(POINTS in column.meanings or not column.meanings for column in overall)
    if not has_points and not _mirror_each_other(repeated):
        repeated = []
    sums = [_sum_of(group) for group in (*captioned, *repeated) if len(group) == 2]
    kept = [replace(column, meanings=NOT_A_FIELD) if column in parts else column for column in columns]
    return kept + [total for total in sums if not any(_is_printed_total(column, total) for column in overall)]


def _alike(columns: Iterable[Column]) -> list[list[Column]]:
    """Group columns by what their titles say."""
    groups: dict[object, list[Column]] = {}
    for column in columns:
        said = column.meanings or column.title
        if said not in ("", NOT_A_FIELD):
            groups.setdefault((said, column.half), []).append(column)
    return [group for group in groups.values() if not _are_one_series(group)]


def _are_one_series(group: list[Column]) -> bool:
    """Tell whether columns share a title only because they share their cells: "7-2-5" under "Campanha"."""
    return len(group) > 1 and len({column.index for column in group}) == 1


def _repeated_parts(columns: list[Column]) -> list[list[Column]]:
    """Where a block of titles is repeated, give each title's columns other than the one that covers all games."""
    alike = map(_without_lookalike, _alike(columns))
    repeats = [group for group in alike if len({column.title for column in group}) < len(group)]
    if len(repeats) <= _REPEATS_BY_CHANCE and all(len(group) == 2 for group in repeats):
        return []
    pairs = [group for group in repeats if len(group) == 2]
    parts = [[column for column in group if not _is_sum_of_rest(column, group)] for group in repeats if len(group) > 2]
    counts = [pair for pair in pairs if not any(column.signed for column in pair)]
    if all(_covers(first, second) for first, second in counts):
        return parts + [[second] for _, second in pairs]
    if all(_covers(second, first) for first, second in counts):
        return parts + [[first] for first, _ in pairs]
    return parts + pairs


def _without_lookalike(group: list[Column]) -> list[Column]:
    """Leave out a title that is spelt unlike two that are alike: in French, "P." is losses and "p." is goals for."""
    titles = [column.title for column in group]
    twice = [column for column in group if titles.count(column.title) == 2]
    if len(group) == len(twice) + 1 > 1 and not any(_is_sum_of_rest(column, group) for column in group):
        return twice
    return group


def _mirror_each_other(groups: list[list[Column]]) -> bool:
    """Tell whether two titles trade totals between the blocks, as the home wins are the away losses."""
    totals = {tuple(sum(filter(None, column.values)) for column in group) for group in groups}
    return any(own[::-1] in totals for own in totals if own != own[::-1])


def _covers(whole: Column, part: Column) -> bool:
    return all((own or 0) >= (other or 0) for own, other in zip(whole.values, part.values, strict=True))


def _is_sum_of_rest(column: Column, group: list[Column]) -> bool:
    """Tell whether a column is the sum of the others, or of two of them: a fourth block may be the head-to-heads."""
    rest = [other for other in group if other is not column]
    return any(_mostly_equal(column.values, _sums(parts)) for parts in (rest, *pairwise(rest)))


def _sums(columns: Sequence[Column]) -> tuple[Number | None, ...]:
    """Add columns up row by row. A row that lacks one of its numbers has no sum."""
    rows = zip(*(column.values for column in columns), strict=True)
    return tuple(None if None in row else sum(filter(None, row)) for row in rows)


def _sum_of(parts: list[Column]) -> Column:
    values = _sums(parts)
    return replace(parts[0], index=None, values=values, cells=[BLANK] * len(values), by_venue=False)


def _is_printed_total(column: Column, total: Column) -> bool:
    """Tell whether the page has this total already: under the same title, or with much the same numbers."""
    if (column.meanings, column.half) == (total.meanings, total.half) and total.meanings:
        return True
    return _mostly_equal(column.values, total.values) and len(set(total.values)) > _FEW_VALUES


def _mostly_equal(values: Sequence[Number | None], others: Sequence[Number | None]) -> bool:
    return sum(own == other for own, other in zip(values, others, strict=True)) >= HOLDS * len(values)
