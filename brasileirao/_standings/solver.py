"""Decide which column is which figure, from the titles and the table's own arithmetic.

Each identity of the sport is bound in turn to the columns that satisfy it, and titles then place what is
left. An identity binds at most three new columns and only the best partial readings are kept, so the work
grows with the cube of the number of columns, not with its factorial.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import sqrt

from brasileirao._knowledge.formulas import Relation, Sum
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import POSITION
from brasileirao._standings.columns import HOLDS, Column, Number

# What each kind of evidence adds to a reading's score.
#: An identity that holds on every row outweighs two titles: that is how "P" and "D" are settled.
_IDENTITY = 3.0
#: Two points for a win is rarer, so it loses a tie.
_LATER_SCHEME = 0.8
_TITLE = 1.0
#: Shared among a title's meanings, so that "Pts" is the points before "P" is.
_SPECIFIC = 0.2
#: Totals that balance, a trend that agrees, points that rank the table, a sign where one belongs.
_CLUE = 0.6
#: A bound that most rows break costs less than a title gives: figures are read as printed.
_BROKEN_BOUND = 0.8
#: The usual order of columns only breaks ties.
_CONVENTION = 0.005
#: A rival this close to the best reading "fits equally".
_MARGIN = 0.45

_BEAM = 48
_NEW_UNTITLED = 3
#: Untitled columns past this many are not tried, and past half as many the points must rank the table.
_MAX_UNTITLED = 28
_SAMPLE_ROWS = 40
#: The least cosine between two sums that share a trend.
_AGREES = 0.3
#: The share of negative or fractional values that a column of counts may have, as typos.
_ODD_VALUES = 0.1

Binding = dict[str, int]
Vector = Sequence[Number | None]


@dataclass(frozen=True)
class Reading:
    """Which column each figure is in."""

    binding: Binding
    score: float
    #: The points scheme that the table follows, or the sport's usual one if it follows none.
    scheme: Relation | None
    #: The identities that hold on most rows.
    held: tuple[Relation, ...]
    #: The figures that some reading as good as this one takes from another column.
    contested: tuple[str, ...] = ()


def is_ranked(values: Vector, share: float = 0.75) -> bool:
    """Tell whether values go down a table as points do. Games in hand and typos break a few steps."""
    steps = [a >= b for a, b in pairwise(value for value in values if value is not None)]
    return sum(steps) >= share * len(steps)


class Solver:
    def __init__(self, columns: list[Column], sport: Sport, overrule_titles: bool = False) -> None:
        self.columns = columns
        self.sport = sport
        self._values = [column.values[:_SAMPLE_ROWS] for column in columns]
        self._shares: dict[tuple[object, ...], float | None] = {}
        self._bindings: dict[tuple[object, ...], list[Binding]] = {}
        fields = {*sport.figures, POSITION}
        open_ = [i for i, c in enumerate(columns) if not c.meanings or (overrule_titles and c.meanings & fields)]
        self._titled = {f: [i for i, c in enumerate(columns) if f in c.meanings] for f in sport.figures}
        self._allowed = {}
        for field, titled in self._titled.items():
            claimed = not overrule_titles and any(columns[index].meanings == {field} for index in titled)
            drafted = [i for i in open_[:_MAX_UNTITLED] if i not in titled and self._may_be(i, field)]
            if field == POINTS and len(open_) > _MAX_UNTITLED / 2:
                drafted = [index for index in drafted if is_ranked(self._values[index])]
            self._titled[field] = [i for i in titled if self._may_be(i, field, titled=True)]
            self._allowed[field] = self._titled[field] + ([] if claimed else drafted)

    def _may_be(self, index: int, field: str, titled: bool = False) -> bool:
        """Tell whether a column's values suit a field. A title that means nothing else excuses some typos."""
        column = self.columns[index]
        if column.half is not None and not titled:
            return self.sport.pair[column.half :][:1] == (field,)
        values = [value for value in column.values if value is not None]
        odd = sum(
            (value < 0 and field not in self.sport.signed)
            or (isinstance(value, float) and field not in self.sport.fractional)
            for value in values
        )
        return odd <= len(values) * (1 - HOLDS if column.meanings == {field} else _ODD_VALUES)

    def solve(self) -> Reading:
        sport = self.sport
        states = self._prune([{}, *(found for scheme in sport.schemes for found in self._extend({}, scheme))])
        if sport.schemes and not self._titled.get(POINTS) and all(POINTS in shape for shape in sport.shapes):
            states = [state for state in states if state]
        for identity in sport.identities:
            states = self._prune([*states, *(new for state in states for new in self._extend(state, identity))])
        for index, column in enumerate(self.columns):
            fields = [field for field in sport.figures if field in column.meanings and index in self._titled[field]]
            grown = [s | {f: index} for s in states if index not in s.values() for f in fields if f not in s]
            states = self._prune([*states, *grown]) if grown else states
        for total in sport.totals:
            states = self._prune([*states, *(new for state in states for new in self._balance(state, total))])
        return self._best(states or [{}])

    def _extend(self, state: Binding, relation: Relation) -> Iterator[Binding]:
        """Bind the rest of a relation's fields in every way that makes it hold."""
        key = (id(relation), *map(state.get, relation.fields))
        if key not in self._bindings:
            self._bindings[key] = list(self._satisfying(relation, state))
        used = set(state.values())
        for binding in self._bindings[key]:
            if all(field in state or index not in used for field, index in binding.items()):
                yield state | binding

    def _satisfying(self, relation: Relation, state: Binding) -> Iterator[Binding]:
        free = [field for field in relation.fields if field not in state]
        options = {f: [state[f]] if f in state else self._allowed[f] for f in relation.fields}
        if sum(len(options[field]) > len(self._titled[field]) for field in free) > _NEW_UNTITLED:
            options = {f: [state[f]] if f in state else self._titled[f] or options[f] for f in relation.fields}
            if sum(not self._titled[field] for field in free) > _NEW_UNTITLED:
                return
        terms = relation.fields[1:]
        for indexes in product(*(options[field] for field in terms)) if options[relation.subject] else ():
            if len(set(indexes)) < len(indexes):
                continue
            binding = dict(zip(terms, indexes, strict=True))
            expected = self._vector(relation.right, binding)
            for index in options[relation.subject]:
                if index not in indexes and _mostly_equal(self._values[index], expected):
                    yield binding | {relation.subject: index}

    def _balance(self, state: Binding, total: Relation) -> Iterator[Binding]:
        """Bind untitled columns whose totals balance or, for the sport's pair, that stand side by side."""
        if len(total.fields) != 2 or all(field in state for field in total.fields):
            return
        is_pair = total.fields == self.sport.pair
        if not is_pair and not any(field in state for field in total.fields):
            return
        used = set(state.values())
        options = [[state[f]] if f in state else [i for i in self._allowed[f] if i not in used] for f in total.fields]
        for first, second in product(*options):
            new = state | dict(zip(total.fields, (first, second), strict=True))
            if first != second and (self.balances(total, new) or (is_pair and abs(first - second) == 1)):
                together = self.columns[first].half == 0 and self.columns[second].half == 1
                if self.broken_bounds(new) <= self.broken_bounds(state) and (together or self.trend(new) >= is_pair):
                    yield new

    def _prune(self, states: list[Binding]) -> list[Binding]:
        """Keep the best states. Untitled columns with the same values are as one."""
        distinct: dict[frozenset[tuple[str, object]], Binding] = {}
        for state in states:
            key = frozenset((f, i if self.columns[i].meanings else self._values[i]) for f, i in state.items())
            distinct.setdefault(key, state)
        kept = list(distinct.values())
        return kept if len(kept) <= _BEAM else sorted(kept, key=self._proof, reverse=True)[:_BEAM]

    def _best(self, states: list[Binding]) -> Reading:
        proofs = sorted(((self._proof(state), state) for state in states), key=lambda pair: -pair[0])
        # Clues cannot make up for an identity, so readings that far behind need no closer look.
        near = [(proof + self._clues(state), state) for proof, state in proofs if proof > proofs[0][0] - _IDENTITY]
        score, best = max(near, key=lambda pair: pair[0])
        contested = {
            field
            for rival_score, rival in near
            if rival_score > score - _MARGIN
            for field, index in rival.items()
            if field not in best or self.columns[index].values != self.columns[best[field]].values
        }
        followed = [scheme for scheme in self.sport.schemes if (self.share(scheme, best) or 0) >= HOLDS]
        usual = () if self.sport.other_schemes else self.sport.schemes[:1]
        scheme = max(followed or usual, key=lambda s: self.share(s, best) or 0, default=None)
        relations = [*filter(None, [scheme]), *self.sport.identities]
        held = tuple(relation for relation in relations if (self.share(relation, best) or 0) >= HOLDS)
        return Reading(best, score, scheme, held, tuple(field for field in self.sport.figures if field in contested))

    def _proof(self, state: Binding) -> float:
        """Score the titles and the identities."""
        schemes = [(self.share(s, state) or 0) * (_LATER_SCHEME if n else 1) for n, s in enumerate(self.sport.schemes)]
        shares = max(schemes, default=0) + sum(self.share(relation, state) or 0 for relation in self.sport.identities)
        titles = [self.columns[i].meanings for field, i in state.items() if field in self.columns[i].meanings]
        return _IDENTITY * shares + sum(_TITLE + _SPECIFIC / len(meanings) for meanings in titles)

    def _clues(self, state: Binding) -> float:
        sport = self.sport
        clues = self.trend(state) + sum(self.balances(total, state) for total in sport.totals)
        clues += POINTS in state and is_ranked(self._values[state[POINTS]])
        clues -= sum(self.columns[i].signed for field, i in state.items() if field not in sport.signed)
        clues += sum(self.columns[state[field]].half == half for half, field in enumerate(sport.pair) if field in state)
        order = [state[field] for field in sport.figures if field in state]
        convention = sum(a < b for a, b in pairwise(order[1:])) + sum(a + 1 == b for a, b in pairwise(order))
        convention += sum(2 * (len(sport.figures) - sport.figures.index(field)) for field in state)
        return _CLUE * clues - _BROKEN_BOUND * self.broken_bounds(state) + _CONVENTION * convention

    def _vector(self, total: Sum, state: Binding) -> list[float | None]:
        vector: list[float | None] = [0] * len(self._values[0])
        for weight, field in total.terms:
            values = self._values[state[field]]
            vector = [None if a is None or b is None else a + weight * b for a, b in zip(vector, values, strict=True)]
        return vector

    def _sides(self, relation: Relation, state: Binding) -> list[tuple[float, float]]:
        if not all(field in state for field in relation.fields):
            return []
        sides = zip(self._vector(relation.left, state), self._vector(relation.right, state), strict=True)
        return [(left, right) for left, right in sides if left is not None and right is not None]

    def share(self, relation: Relation, state: Binding, at_most: bool = False) -> float | None:
        """Give the share of rows on which a relation holds, or ``None`` if it cannot be tested."""
        key = (id(relation), *map(state.get, relation.fields))
        if key not in self._shares:
            holds = [left <= right if at_most else left == right for left, right in self._sides(relation, state)]
            self._shares[key] = sum(holds) / len(holds) if holds else None
        return self._shares[key]

    def balances(self, total: Relation, state: Binding) -> bool:
        sides = self._sides(total, state)
        return bool(sides) and sum(left - right for left, right in sides) == 0

    def broken_bounds(self, state: Binding) -> int:
        shares = (self.share(bound, state, at_most=True) for bound in self.sport.bounds)
        return sum(share is not None and share < HOLDS for share in shares)

    def trend(self, state: Binding) -> int:
        """Count the trends that agree, less those that disagree."""
        score = 0
        for trend in self.sport.trends:
            sides = self._sides(trend, state)
            norm = sqrt(sum(a * a for a, _ in sides) * sum(b * b for _, b in sides))
            cosine = sum(a * b for a, b in sides) / norm if norm else bool(sides) and all(a == b for a, b in sides)
            score += (cosine > _AGREES) - (cosine < -_AGREES)
        return score


def _mostly_equal(values: Vector, expected: Vector) -> bool:
    misses = int(len(values) * (1 - HOLDS) + 1e-9)
    for value, wanted in zip(values, expected, strict=True):
        if value != wanted or value is None:
            misses -= 1
            if misses < 0:
                return False
    return True
