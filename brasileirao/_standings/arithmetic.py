"""Test a sport's formulas on whole columns, under some choice of which column is which figure."""

from collections.abc import Sequence
from math import hypot, isnan, nan
from operator import add, eq, ge, le, mul, sub
from typing import cast

from brasileirao._knowledge.formulas import Relation, Sum
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.figure_columns import HOLDS, Column, Number

_SAMPLE_ROWS = 40
#: The least cosine between two sums that share a trend.
_AGREES = 0.3

#: The column that each figure is in.
Binding = dict[str, int]
#: A missing figure is NaN here, so that any sum with it is missing too, and equals nothing.
Vector = Sequence[float]


def is_ranked(values: Sequence[Number | None], share: float = 0.75) -> bool:
    """Tell whether values go down a table as points do. Games in hand and typos break a few steps."""
    known = [value for value in values if value is not None]
    return sum(map(ge, known, known[1:])) >= share * (len(known) - 1)


class Arithmetic:
    def __init__(self, columns: list[Column], sport: Sport) -> None:
        self._sport = sport
        self.samples = [column.values[:_SAMPLE_ROWS] for column in columns]
        self._has_gaps = not all(column.is_plain for column in columns)
        self._vectors: Sequence[Vector] = (
            [[nan if v is None else v for v in values] for values in self.samples]
            if self._has_gaps
            else cast(list[Vector], self.samples)
        )
        self._sums: dict[tuple[object, ...], Vector] = {}
        self._shares: dict[tuple[object, ...], float | None] = {}
        self._trends: dict[tuple[object, ...], int] = {}

    def vector(self, total: Sum, state: Binding) -> Vector:
        if len(total.terms) == 1 and total.terms[0][0] == 1:
            return self._vectors[state[total.terms[0][1]]]
        terms = tuple([(weight, state[field]) for weight, field in total.terms])
        return self._sum(terms) if terms else [0] * len(self._vectors[0])

    def _sum(self, terms: tuple[tuple[float, int], ...]) -> Vector:
        if (vector := self._sums.get(terms)) is None:
            weight, index = terms[-1]
            vector = self._vectors[index]
            if weight != 1 and (weight != -1 or len(terms) == 1):
                vector, weight = [weight * value for value in vector], 1
            if len(terms) > 1:
                vector = list(map(add if weight == 1 else sub, self._sum(terms[:-1]), vector))
            self._sums[terms] = vector
        return vector

    def mostly_equal(self, indexes: list[int], expected: Vector) -> list[int]:
        """Give the columns that have the expected values on most rows."""
        least = len(expected) - int(len(expected) * (1 - HOLDS) + 1e-9)
        return [index for index in indexes if sum(map(eq, self._vectors[index], expected)) >= least]

    def _sides(self, relation: Relation, state: Binding) -> tuple[Vector, Vector]:
        """Give both sides of a relation, on the rows where it can be tested."""
        for field in relation.fields:
            if field not in state:
                return (), ()
        left, right = self.vector(relation.left, state), self.vector(relation.right, state)
        if not self._has_gaps:
            return left, right
        known = [row for row, value in enumerate(map(add, left, right)) if not isnan(value)]
        return [left[row] for row in known], [right[row] for row in known]

    def share(self, relation: Relation, state: Binding, at_most: bool = False) -> float | None:
        """Give the share of rows on which a relation holds, or ``None`` if it cannot be tested."""
        key = (relation, *map(state.get, relation.fields))
        if None in key:
            return None
        if key not in self._shares:
            left, right = self._sides(relation, state)
            self._shares[key] = sum(map(le if at_most else eq, left, right)) / len(left) if left else None
        return self._shares[key]

    def balances(self, total: Relation, state: Binding) -> bool:
        left, right = self._sides(total, state)
        return bool(left) and sum(map(sub, left, right)) == 0

    def broken_bounds(self, state: Binding) -> list[Relation]:
        bounds = self._sport.bounds
        return [bound for bound in bounds if (share := self.share(bound, state, True)) is not None and share < HOLDS]

    def trend(self, state: Binding) -> int:
        """Count the trends that agree, less those that disagree."""
        if (key := tuple(state.items())) not in self._trends:
            self._trends[key] = sum([self._agreement(trend, state) for trend in self._sport.trends])
        return self._trends[key]

    def _agreement(self, trend: Relation, state: Binding) -> int:
        left, right = self._sides(trend, state)
        norm = hypot(*left) * hypot(*right)
        cosine = sum(map(mul, left, right)) / norm if norm else bool(left) and all(map(eq, left, right))
        return (cosine > _AGREES) - (cosine < -_AGREES)
