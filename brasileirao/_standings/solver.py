"""Decide which column is which figure, from the titles and the table's own arithmetic.

Each identity of the sport is bound in turn to the columns that satisfy it, and titles then place what is
left. An identity binds at most three new columns and only the best partial bindings are kept, so the work
grows with the cube of the number of columns, not with its factorial.
"""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import combinations, product
from operator import eq
from statistics import median

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import POSITION
from brasileirao._standings.arithmetic import Arithmetic, Binding, is_ranked
from brasileirao._standings.columns import ColumnSet
from brasileirao._standings.figure_columns import Column
from brasileirao._standings.model import HOLDS
from brasileirao._standings.reading import Reading
from brasileirao._standings.scoring import CLEAR, best_binding, proof

#: How many partial bindings are kept at each step.
_BEAM = 48
#: How many of the best bindings are also tried without the figures that speak against them.
_TRIMMED = 6
#: How many untitled columns one identity may bind. With more, some would satisfy it by chance.
_NEW_UNTITLED = 3
#: Untitled columns past this many are not tried, and past half as many the points must rank the table.
_MAX_UNTITLED = 28
#: The share of negative or fractional values that a column of counts may have, as typos.
_ODD_VALUES = 0.1


def solve(columns: ColumnSet, sport: Sport, overrule_titles: bool = False) -> Reading:
    """Take every identity and title as it comes. Only if that leaves something amiss, try going without each."""
    solver = _Solver(columns, sport, overrule_titles)
    reading = solver.search(greedy=True)
    if not reading.binding or _is_clear(reading):
        return reading
    return solver.search(greedy=False)


def _is_clear(reading: Reading) -> bool:
    """Tell whether a reading contradicts nothing, and leaves out no column that could be one of its figures."""
    figures = reading.arithmetic.sport.figures
    if any(reading.share(identity) < CLEAR for identity in reading.tested):
        return False
    if _misfits(reading.binding, reading.arithmetic):
        return False
    if len(reading.binding) == len(figures):
        return True
    unread = [column.meanings for column in reading.columns.figures if column not in reading.binding.values()]
    return all(meanings and meanings.isdisjoint(figures) for meanings in unread)


def _misfits(binding: Binding, arithmetic: Arithmetic) -> list[str]:
    """List the figures that break a bound, have a sign that they should not, or run against the trend."""
    names = [name for bound in arithmetic.broken_bounds(binding) for name in bound.fields]
    names += [name for name, column in binding.items() if column.signed and name not in arithmetic.sport.signed]
    if arithmetic.trend(binding) < 0:
        names += arithmetic.sport.pair
    return list(dict.fromkeys(names))


def _suits(column: Column, name: str, sport: Sport) -> bool:
    """Tell whether a column's values suit a figure. A title that means nothing else excuses more typos."""
    if column.half is not None and name not in column.meanings:
        return sport.pair[column.half : column.half + 1] == (name,)
    known = [value for value in column.values if value is not None]
    usual = known
    if name not in sport.signed:
        usual = [value for value in usual if value >= 0]
    if name not in sport.fractional:
        usual = [value for value in usual if isinstance(value, int)]
    odd_share = 1 - HOLDS if column.meanings == {name} else _ODD_VALUES
    return len(known) - len(usual) <= odd_share * len(known)


class _Solver:
    """A beam search over the bindings of one table's columns."""

    def __init__(self, columns: ColumnSet, sport: Sport, overrule_titles: bool) -> None:
        self._column_set = columns
        self._columns = columns.figures
        self._sport = sport
        self._arithmetic = Arithmetic(sport)
        #: The columns whose title allows each figure.
        self._titled = {
            name: [column for column in self._columns if name in column.meanings and _suits(column, name, sport)]
            for name in sport.figures
        }
        #: Those, and the others that arithmetic may give it.
        self._allowed = {name: own + self._untitled_for(name, overrule_titles) for name, own in self._titled.items()}
        #: Untitled columns with the same values are interchangeable, and share an id.
        values = [column.values for column in self._columns]
        self._ids = {column: column if column.meanings else values.index(column.values) for column in self._columns}
        self._solutions: dict[tuple[object, ...], list[Binding]] = {}

    def _untitled_for(self, name: str, overrule_titles: bool) -> list[Column]:
        """Give the columns that a figure may be in although their titles do not say so."""
        if overrule_titles:
            fields = {*self._sport.figures, POSITION}
            free = [column for column in self._columns if not column.meanings or column.meanings & fields]
        elif any(column.meanings == {name} for column in self._columns):
            return []
        else:
            free = [column for column in self._columns if not column.meanings]
        others = [column for column in free[:_MAX_UNTITLED] if name not in column.meanings]
        if name == POINTS:
            others = [column for column in others if self._may_be_untitled_points(column, len(free))]
        return [column for column in others if _suits(column, name, self._sport)]

    def _may_be_untitled_points(self, column: Column, untitled: int) -> bool:
        """Points are within what a season gives. They differ from team to team, except at its very start."""
        values = [value for value in column.values if value is not None]
        if not values or median(values) > self._sport.most_points:
            return False
        if len(set(values)) == 1:
            return sum(set(other.values) <= {0, 1} for other in self._columns) * 2 >= len(self._columns)
        return untitled <= _MAX_UNTITLED / 2 or is_ranked(values)

    def search(self, greedy: bool) -> Reading:
        """Give the best reading. A greedy search never goes without an identity that holds."""
        bindings = self._by_identities(greedy)
        if not bindings:
            return Reading(self._column_set, self._arithmetic, {}, set())
        for column in self._columns:
            is_placed = all(column in binding.values() for binding in bindings)
            if not is_placed and any(column in titled for titled in self._titled.values()):
                bindings = self._best_of(new for old in bindings for new in self._by_title(old, column, greedy))
        if not greedy:
            best = nlargest(_TRIMMED, bindings, key=self._proof)
            bindings = self._best_of([*bindings, *(new for binding in best for new in self._trimmed(binding))])
        for total in self._sport.totals:
            balanced = [new for binding in bindings for new in self._by_total(binding, total)]
            if balanced:
                bindings = self._best_of([*bindings, *balanced])
        binding, contested = best_binding(bindings, self._columns, self._arithmetic)
        return Reading(self._column_set, self._arithmetic, binding, contested)

    def _by_identities(self, greedy: bool) -> list[Binding]:
        """Bind the columns that follow a points scheme, then those that satisfy each other identity."""
        # Points that a table must show, and that have no title, can only be found by a scheme.
        needs_scheme = POINTS in self._sport.required and not self._titled[POINTS]
        bindings: list[Binding] = [{}]
        for alternatives in (self._sport.schemes, *([identity] for identity in self._sport.identities)):
            grown = [new for old in bindings for relation in alternatives for new in self._extended(old, relation)]
            if grown:
                bindings = self._best_of(grown if greedy else [*bindings, *grown])
            if needs_scheme:
                bindings = [binding for binding in bindings if POINTS in binding]
        return bindings

    def _extended(self, binding: Binding, relation: Relation) -> list[Binding]:
        """Bind the rest of a relation's figures in every way that makes it hold."""
        key = (relation, *map(binding.get, relation.fields))
        if key not in self._solutions:
            self._solutions[key] = list(self._solutions_of(relation, binding))
        used = set(binding.values())
        return [binding | new for new in self._solutions[key] if used.isdisjoint(new.values())]

    def _solutions_of(self, relation: Relation, binding: Binding) -> Iterator[Binding]:
        """Give the columns for a relation's unbound figures under which it holds on most rows."""
        free = [name for name in relation.fields if name not in binding]
        if sum(not self._titled[name] for name in free) > _NEW_UNTITLED:
            return
        options = {name: self._options(name, binding) for name in relation.fields}
        if sum(self._allowed[name] != self._titled[name] for name in free) > _NEW_UNTITLED:
            options |= {name: self._titled[name] for name in free if self._titled[name]}
        subject, *terms = relation.fields
        for columns in product(*(options[name] for name in terms)):
            subjects = [column for column in options[subject] if column not in columns]
            if not subjects or len(set(columns)) < len(columns):
                continue
            trial = dict(zip(terms, columns, strict=True))
            expected = self._arithmetic.values(relation.right, trial)
            for column in subjects:
                if sum(map(eq, column.values, expected)) >= HOLDS * min(len(expected), len(column.values)):
                    yield {name: own for name, own in (trial | {subject: column}).items() if name in free}

    def _options(self, name: str, binding: Binding) -> list[Column]:
        return [binding[name]] if name in binding else self._allowed[name]

    def _by_title(self, binding: Binding, column: Column, greedy: bool) -> list[Binding]:
        """Bind a column to each figure that its title allows. Leave it out only if other columns may take them."""
        if column in binding.values():
            return [binding]
        free = [name for name, titled in self._titled.items() if name not in binding and column in titled]
        grown = [binding | {name: column} for name in free]
        later_may_take = all(self._titled[name][-1] is not column for name in free)
        untitled_may_take = not greedy and not all(other.meanings for other in self._columns)
        return [binding, *grown] if later_may_take or untitled_may_take else grown

    def _trimmed(self, binding: Binding) -> Iterator[Binding]:
        """Give a binding without one or two of the figures that speak against it."""
        misfits = _misfits(binding, self._arithmetic)
        for dropped in (*combinations(misfits, 1), *combinations(misfits, 2)):
            yield {name: column for name, column in binding.items() if name not in dropped}

    def _by_total(self, binding: Binding, total: Relation) -> Iterator[Binding]:
        """Bind untitled columns whose totals balance or, for the sport's pair, that stand side by side."""
        free = [name for name in total.fields if name not in binding]
        # Among many columns two totals are equal by chance, so only the pair may be bound whole.
        most_free = 2 if total.fields == self._sport.pair else 1
        if len(total.fields) != 2 or not 1 <= len(free) <= most_free:
            return
        broken_bounds = self._arithmetic.broken_bounds
        for columns in product(*(self._options(name, binding) for name in total.fields)):
            new = binding | dict(zip(total.fields, columns, strict=True))
            if len(set(new.values())) < len(new) or not self._behave_as(total, new):
                continue
            if len(broken_bounds(new)) <= len(broken_bounds(binding)):
                yield new

    def _behave_as(self, total: Relation, binding: Binding) -> bool:
        """Tell whether the two columns of a total belong together, and are the right way round."""
        first, second = (binding[name] for name in total.fields)
        is_pair = total.fields == self._sport.pair
        side_by_side = is_pair and abs(self._columns.index(first) - self._columns.index(second)) == 1
        if not side_by_side and not self._arithmetic.balances(total, binding):
            return False
        if (first.half, second.half) == (0, 1):
            return True
        trend = self._arithmetic.trend(binding)
        return trend > 0 if is_pair else trend >= 0

    def _best_of(self, bindings: Iterable[Binding]) -> list[Binding]:
        """Keep the best of the bindings that differ."""
        distinct: dict[frozenset[object], Binding] = {}
        for binding in bindings:
            distinct.setdefault(frozenset((name, self._ids[column]) for name, column in binding.items()), binding)
        if len(distinct) <= _BEAM:
            return list(distinct.values())
        return nlargest(_BEAM, distinct.values(), key=self._proof)

    def _proof(self, binding: Binding) -> float:
        return proof(binding, self._arithmetic)
