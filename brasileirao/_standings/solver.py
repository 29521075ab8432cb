"""Decide which column is which figure, from the titles and the table's own arithmetic.

Each identity of the sport is bound in turn to the columns that satisfy it, and titles then place what is
left. An identity binds at most three new columns and only the best partial readings are kept, so the work
grows with the cube of the number of columns, not with its factorial.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations, product

from msgspec import Struct
from propcache import cached_property

from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY, POINTS, Sport
from brasileirao._knowledge.titles import POSITION
from brasileirao._standings.arithmetic import Arithmetic, Binding, is_ranked
from brasileirao._standings.figure_columns import HOLDS, Column
from brasileirao._standings.scoring import CLEAR, Scorer

_BEAM = 48
#: How many of the best readings are also tried without the figures that speak against them.
_TRIMMED = 6
_NEW_UNTITLED = 3
#: Untitled columns past this many are not tried, and past half as many the points must rank the table.
_MAX_UNTITLED = 28
#: The share of negative or fractional values that a column of counts may have, as typos.
_ODD_VALUES = 0.1


class Reading(Struct, frozen=True):
    """Which column each figure is in."""

    binding: Binding
    #: The points scheme that the table follows, or the sport's usual one if it follows none.
    scheme: Relation | None
    #: The identities that hold on most rows.
    held: tuple[Relation, ...]
    #: The figures that some reading as good as this one takes from another column.
    contested: tuple[str, ...] = ()


class Solver:
    def __init__(self, columns: list[Column], sport: Sport, overrule_titles: bool = False) -> None:
        self.columns = columns
        self.sport = sport
        self.arithmetic = Arithmetic(columns, sport)
        self.scorer = Scorer(columns, sport, self.arithmetic)
        self._bindings: dict[tuple[object, ...], list[Binding]] = {}
        self._unlike_counts = [column.unlike_counts for column in columns]
        #: The columns whose title allows each figure, and the figures that each title allows.
        self._titled: dict[str, list[int]] = {field: [] for field in sport.figures}
        self._fields: dict[int, list[str]] = {}
        for index, column in enumerate(columns):
            for field in filter(column.meanings.__contains__, sport.figures):
                if self._may_be(index, field, titled=True):
                    self._titled[field].append(index)
                    self._fields.setdefault(index, []).append(field)
        self._has_untitled = not all(column.meanings for column in columns)
        is_open = self._has_untitled or overrule_titles
        self._allowed = self._with_drafted(overrule_titles) if is_open else self._titled

    @cached_property
    def _alike(self) -> list[int]:
        """Untitled columns with the same values are as one."""
        samples = self.arithmetic.samples
        return [index if c.meanings else -1 - samples.index(samples[index]) for index, c in enumerate(self.columns)]

    def _with_drafted(self, overrule_titles: bool) -> dict[str, list[int]]:
        """Give the columns that each figure may be in: those of its title and, if none is surely its own, others."""
        columns, fields = self.columns, {*self.sport.figures, POSITION}
        open_ = [i for i, c in enumerate(columns) if not c.meanings or (overrule_titles and c.meanings & fields)]
        claimed = () if overrule_titles else {column.meanings for column in columns}
        allowed = dict(self._titled)
        for field in self.sport.figures:
            if frozenset([field]) not in claimed:
                others = (index for index in open_[:_MAX_UNTITLED] if field not in columns[index].meanings)
                drafted = [index for index in others if self._may_be(index, field)]
                if field == POINTS and len(open_) > _MAX_UNTITLED / 2:
                    drafted = [index for index in drafted if is_ranked(self.arithmetic.samples[index])]
                allowed[field] = allowed[field] + drafted
        return allowed

    def _may_be(self, index: int, field: str, titled: bool = False) -> bool:
        """Tell whether a column's values suit a field. A title that means nothing else excuses some typos."""
        column = self.columns[index]
        if column.half is not None and not titled:
            return self.sport.pair[column.half :][:1] == (field,)
        if not (unlike_counts := self._unlike_counts[index]):
            return True
        signed, fractional = field in self.sport.signed, field in self.sport.fractional
        odd = [v for v in unlike_counts if (v < 0 and not signed) or (isinstance(v, float) and not fractional)]
        known = len(column.values) - column.values.count(None)
        return len(odd) <= known * (1 - HOLDS if column.meanings == {field} else _ODD_VALUES)

    def solve(self) -> Reading:
        """Take every identity and title as it comes. Only if that leaves something amiss, try going without each."""
        if binding := self._as_titled():
            reading = self._best([binding])
            if len(reading.held) >= IDENTITIES_TO_VERIFY and self._is_clear(reading):
                return reading
        reading = self._best(self._search(greedy=True))
        return reading if self._is_clear(reading) else self._best(self._search(greedy=False))

    def _as_titled(self) -> Binding | None:
        """Give the reading of the titles, if they leave no choice: beside "J" and "D", "P" is the points."""
        if self._allowed != self._titled:
            return None
        binding: Binding = {}
        waiting = sorted(self._fields.items(), key=lambda item: len(item[1]))
        for _ in waiting:
            for index, fields in waiting:
                free = [field for field in fields if field not in binding]
                if len(free) == 1 and index not in binding.values():
                    binding[free[0]] = index
            if len(binding) == len(waiting):
                return binding
        return None

    def _search(self, greedy: bool) -> list[Binding]:
        sport = self.sport

        def advance(states: list[Binding], grown: list[Binding]) -> list[Binding]:
            return self._prune(grown if greedy else [*states, *grown]) if grown else states

        states = advance([{}], [found for scheme in sport.schemes for found in self._extend({}, scheme)])
        if sport.schemes and not self._titled.get(POINTS) and all(POINTS in shape for shape in sport.shapes):
            states = [state for state in states if state]
        if not states:
            return [{}]
        for identity in sport.identities:
            states = advance(states, [new for state in states for new in self._extend(state, identity)])
        for index, fields in self._fields.items():
            if len(states) > 1 or index not in states[0].values():
                states = self._prune([new for state in states for new in self._place(state, index, fields, greedy)])
        if not greedy:
            best = nlargest(_TRIMMED, states, key=self.scorer.proof)
            states = self._prune([*states, *(new for state in best for new in self._without_misfits(state))])
        for total in sport.totals:
            if grown := [new for state in states for new in self._balance(state, total)]:
                states = self._prune([*states, *grown])
        return states

    def _place(self, state: Binding, index: int, fields: list[str], greedy: bool) -> list[Binding]:
        """Bind a column to each figure that its title allows. Leave it out only if other columns may take them."""
        if index in state.values():
            return [state]
        free = [field for field in fields if field not in state]
        grown = [state | {field: index} for field in free]
        may_skip = (not greedy and self._has_untitled) or all(self._titled[field][-1] > index for field in free)
        return [state, *grown] if may_skip else grown

    def _without_misfits(self, state: Binding) -> Iterator[Binding]:
        """Give a state without one or two of the figures that speak against it."""
        misfits = self._misfits(state)
        for dropped in (*combinations(misfits, 1), *combinations(misfits, 2)):
            yield {field: index for field, index in state.items() if field not in dropped}

    def _misfits(self, state: Binding) -> list[str]:
        test, sport = self.arithmetic, self.sport
        names = [name for bound in test.broken_bounds(state) for name in bound.fields]
        names += [field for field, index in state.items() if self.columns[index].signed and field not in sport.signed]
        names += sport.pair if test.trend(state) < 0 else ()
        return list(dict.fromkeys(names))

    def _is_clear(self, reading: Reading) -> bool:
        """Tell whether a reading contradicts nothing, and leaves no identity that it could test with more columns."""
        binding = reading.binding
        relations = self.sport.identities_under(reading.scheme)
        shares = [self.arithmetic.share(relation, binding) for relation in relations]
        if not all(share is None or share >= CLEAR for share in shares):
            return False
        is_full = len(binding) == len(self.sport.figures)
        if is_full and len(fields_of(*reading.held)) == len(binding):
            return self.arithmetic.trend(binding) >= 0
        unread = (column.meanings for index, column in enumerate(self.columns) if index not in binding.values())
        return not self._misfits(binding) and (is_full or all(m and m.isdisjoint(self.sport.figures) for m in unread))

    def _extend(self, state: Binding, relation: Relation) -> Iterator[Binding]:
        """Bind the rest of a relation's fields in every way that makes it hold."""
        key = (relation, *map(state.get, relation.fields))
        if key not in self._bindings:
            self._bindings[key] = list(self._satisfying(relation, state))
        used, seen = set(state.values()), set()
        for binding in self._bindings[key]:
            alike = tuple(map(self._alike.__getitem__, binding.values()))
            if alike not in seen and used.isdisjoint(binding.values()):
                seen.add(alike)
                yield state | binding

    def _satisfying(self, relation: Relation, state: Binding) -> Iterator[Binding]:
        """Give the columns for a relation's fields that a state has not bound."""
        free = [field for field in relation.fields if field not in state]
        options = {f: [state[f]] if f in state else self._allowed[f] for f in relation.fields}
        if len([field for field in free if len(options[field]) > len(self._titled[field])]) > _NEW_UNTITLED:
            options = {f: [state[f]] if f in state else self._titled[f] or options[f] for f in relation.fields}
            if sum(not self._titled[field] for field in free) > _NEW_UNTITLED:
                return
        subject, *terms = relation.fields
        for indexes in product(*map(options.__getitem__, terms)) if options[subject] else ():
            if len(set(indexes)) == len(indexes) and (others := [i for i in options[subject] if i not in indexes]):
                binding = dict(zip(terms, indexes, strict=True))
                for index in self.arithmetic.mostly_equal(others, self.arithmetic.vector(relation.right, binding)):
                    yield {field: binding.get(field, index) for field in (*terms, subject) if field in free}

    def _balance(self, state: Binding, total: Relation) -> Iterator[Binding]:
        """Bind untitled columns whose totals balance or, for the sport's pair, that stand side by side."""
        if len(total.fields) != 2 or all(field in state for field in total.fields):
            return
        is_pair = total.fields == self.sport.pair
        if not is_pair and not any(field in state for field in total.fields):
            return
        used = set(state.values())
        options = [[state[f]] if f in state else [i for i in self._allowed[f] if i not in used] for f in total.fields]
        test = self.arithmetic
        for first, second in product(*options):
            new = state | dict(zip(total.fields, (first, second), strict=True))
            if first != second and ((is_pair and abs(first - second) == 1) or test.balances(total, new)):
                together = self.columns[first].half == 0 and self.columns[second].half == 1
                breaks_more = len(test.broken_bounds(new)) > len(test.broken_bounds(state))
                if not breaks_more and (together or test.trend(new) >= is_pair):
                    yield new

    def _prune(self, states: list[Binding]) -> list[Binding]:
        """Keep the best of the states that differ."""
        if len(states) == 1:
            return states
        distinct: dict[frozenset[tuple[str, int]], Binding] = {}
        for state in states:
            distinct.setdefault(frozenset([(field, self._alike[index]) for field, index in state.items()]), state)
        kept = list(distinct.values())
        return kept if len(kept) <= _BEAM else sorted(kept, key=self.scorer.proof, reverse=True)[:_BEAM]

    def _best(self, states: list[Binding]) -> Reading:
        best, contested = self.scorer.winner(states) if len(states) > 1 else (states[0], set())
        share = self.arithmetic.share
        schemes: dict[Relation, float] = {}
        for one in self.sport.schemes:
            if 1 not in schemes.values():  # Of two that hold on every row, the first wins.
                schemes[one] = share(one, best) or 0
        followed = [scheme for scheme, holds in schemes.items() if holds >= HOLDS]
        usual = () if self.sport.other_schemes else self.sport.schemes[:1]
        scheme = max(followed or usual, key=schemes.__getitem__, default=None)
        relations = self.sport.identities_under(scheme)
        held = tuple([relation for relation in relations if (share(relation, best) or 0) >= HOLDS])
        return Reading(best, scheme, held, tuple([field for field in self.sport.figures if field in contested]))
