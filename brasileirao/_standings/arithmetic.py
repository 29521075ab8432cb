"""Test a sport's formulas on whole columns, under some choice of which column is which figure."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, isnan, nan

from brasileirao._knowledge.formulas import Relation, Sum
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.figure_columns import Column
from brasileirao._standings.model import HOLDS, Number

#: The column that each figure is in.
Binding = dict[str, Column]

#: So many rows tell the columns apart as well as any more would.
_ROWS = 40
#: The least cosine between two sums that share a trend.
_AGREES = 0.3
#: Games in hand and typos may break the other steps of a ranked column.
_RANKED = 0.75


def is_ranked(values: Sequence[Number | None], share: float = _RANKED) -> bool:
    """Tell whether values go down a table as points do.

    >>> is_ranked([9, 7, None, 7, 0]), is_ranked([3, 9, 0, 7])
    (True, False)
    """
    steps = list(pairwise(value for value in values if value is not None))
    return sum(above >= below for above, below in steps) >= share * len(steps)


class Arithmetic:
    """The sums of one table's columns. A search asks for each many times, so they are kept."""

    def __init__(self, sport: Sport) -> None:
        self.sport = sport
        self._sums: dict[tuple[tuple[float, Column], ...], list[float]] = {}
        self._gaps: dict[tuple[object, ...], list[float]] = {}

    def values(self, total: Sum, binding: Binding) -> list[float]:
        """Work a sum out for each row. A missing figure gives NaN, which equals nothing."""
        return self._sum(tuple((weight, binding[name]) for weight, name in total.terms))

    def _sum(self, terms: tuple[tuple[float, Column], ...]) -> list[float]:
        if not terms:
            return [0] * _ROWS
        if terms not in self._sums:
            weight, column = terms[-1]
            rows = zip(self._sum(terms[:-1]), column.values, strict=False)
            self._sums[terms] = [nan if value is None else rest + weight * value for rest, value in rows]
        return self._sums[terms]

    def gaps(self, relation: Relation, binding: Binding) -> list[float]:
        """Give left minus right on each row where a relation can be tested."""
        key = (relation, *map(binding.get, relation.fields))
        if None in key:
            return []
        if key not in self._gaps:
            self._gaps[key] = [gap for gap in self.values(relation.difference, binding) if not isnan(gap)]
        return self._gaps[key]

    def share(self, identity: Relation, binding: Binding) -> float:
        """Give the share of rows on which an identity holds, which is 0 if it cannot be tested."""
        gaps = self.gaps(identity, binding)
        return gaps.count(0) / max(len(gaps), 1)

    def balances(self, total: Relation, binding: Binding) -> bool:
        """Tell whether a relation holds between the columns' totals."""
        gaps = self.gaps(total, binding)
        return bool(gaps) and sum(gaps) == 0

    def broken_bounds(self, binding: Binding) -> list[Relation]:
        """List the bounds that too many rows break."""
        gaps = {bound: self.gaps(bound, binding) for bound in self.sport.bounds}
        return [bound for bound, own in gaps.items() if sum(gap <= 0 for gap in own) < HOLDS * len(own)]

    def trend(self, binding: Binding) -> int:
        """Count the trends that agree, less those that disagree."""
        return sum(self._agreement(trend, binding) for trend in self.sport.trends if self.gaps(trend, binding))

    def _agreement(self, trend: Relation, binding: Binding) -> int:
        rows = zip(self.values(trend.left, binding), self.values(trend.right, binding), strict=False)
        known = [(left, right) for left, right in rows if not isnan(left + right)]
        lefts, rights = zip(*known, strict=True)
        norm = hypot(*lefts) * hypot(*rights)
        if not norm:
            return lefts == rights
        cosine = sum(left * right for left, right in known) / norm
        return (cosine > _AGREES) - (cosine < -_AGREES)
