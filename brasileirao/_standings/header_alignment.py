"""Try each way in which a header may lie over its columns, and say what leaves the best one in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from propcache import cached_property

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.formulas import Relation, fields_of
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY, Sport
from brasileirao._standings.alignment import Aligned, Title, shifted_titles
from brasileirao._standings.columns import ColumnSet, NotATableError, build_frame, foreign_column
from brasileirao._standings.scoring import CLEAR
from brasileirao._standings.solver import Reading, Solver

#: A header with this many unknown titles over proved columns is in another language.
_FOREIGN_TITLES = 2
#: In a shorter table, two or three typos are already a large share of the rows.
_MANY_ROWS = 8
#: With fewer columns that are not all zeros, arithmetic cannot place titles.
_LIVELY = 3


@dataclass
class Attempt:
    frame: ColumnSet
    solver: Solver
    reading: Reading
    #: The titles stand over their columns one for one.
    trusted: bool

    @cached_property
    def foreign(self) -> bool:
        """Tell whether the header is in another language, so that its known letters may be false friends."""
        columns = [self.frame.columns[index] for index in self.reading.binding.values()]
        return sum(not column.meanings and column.half is None for column in columns) >= _FOREIGN_TITLES

    @cached_property
    def broken(self) -> list[Relation]:
        """The identities that can be tested, and fail on most rows."""
        reading = self.reading
        relations = self.solver.sport.identities_under(reading.scheme)
        return [
            r
            for r in relations
            if r not in reading.held and self.solver.arithmetic.share(r, reading.binding) is not None
        ]

    @property
    def settled(self) -> bool:
        return len(self.reading.held) >= IDENTITIES_TO_VERIFY and not self.broken


def best_attempt(aligned: Aligned, ordered: bool, knowledge: Knowledge) -> Attempt:
    """Follow the titles where they stand. If the figures disagree, shift them, and at last overrule them."""
    attempts: list[Attempt] = []
    for titles, trusted in _title_options(aligned, knowledge):
        frame = build_frame(aligned.rows, titles, ordered, knowledge)
        if not frame.columns:
            raise NotATableError("it has no column of figures")
        if trusted and ordered and frame.foreign:
            raise foreign_column(frame.foreign)
        solver = Solver(frame.columns, knowledge.sport)
        attempts.append(Attempt(frame, solver, solver.solve(), trusted))
        if trusted and ((attempts[-1].settled and not attempts[-1].foreign) or frame.foreign):
            return attempts[-1]
        # Titles in another language say no more when they are shifted, and among zeros any shift would hold.
        if trusted and (attempts[-1].settled or sum(any(column.values) for column in frame.columns) < _LIVELY):
            break
    # Titles that stand over their columns give way only to arithmetic.
    proof = len(attempts[0].reading.held) if aligned.titles else -1
    rivals = [a for a in attempts if a is attempts[0] or len(a.reading.held) > proof]
    best = max(rivals, key=lambda a: a.solver.scorer.score(a.reading.binding)) if len(rivals) > 1 else rivals[0]
    # Before round one any reading holds, so the figures have nothing to say against one that is settled.
    is_doubted = not best.settled or (best.foreign and sum(any(c.values) for c in best.frame.columns) > 1)
    is_titled = any(column.meanings for column in best.frame.columns)
    if is_doubted and is_titled and len(best.frame.columns) >= knowledge.sport.fewest_columns:
        solver = Solver(best.frame.columns, knowledge.sport, overrule_titles=True)
        free = replace(best, solver=solver, reading=solver.solve())
        gain = len(free.reading.held) - len(best.reading.held)
        # Titles that nothing contradicts give way only to more proof than small columns can offer by chance.
        is_shaken = best.broken or not best.reading.held or len(free.reading.held) > IDENTITIES_TO_VERIFY
        if free.settled and (gain >= 0 if best.foreign else gain > 0 and is_shaken):
            return free
    return best


def _title_options(aligned: Aligned, knowledge: Knowledge) -> Iterator[tuple[list[Title], bool]]:
    """Give each way in which the header may lie over the columns, and whether the page leaves no other."""
    if aligned.titles:
        yield aligned.titles, True
    shifted = shifted_titles(aligned, knowledge)
    yield from ((titles, not aligned.titles and len(shifted) == 1) for titles in shifted)
    if not aligned.titles and not shifted:
        yield [()] * len(aligned.rows[0]), False


def doubts_about(attempt: Attempt, sport: Sport) -> Iterator[str]:
    """List what keeps the table's rows from being verified, although their identities hold."""
    reading = attempt.reading
    columns = {name: attempt.frame.columns[index] for name, index in reading.binding.items()}
    if reading.contested:
        yield f"another reading of the columns fits as well, for {', '.join(reading.contested)}"
    yield from _chances(attempt, sport)
    for column in attempt.frame.columns if not attempt.foreign else ():
        if len(column.meanings) == 1 and (unread := column.meanings.intersection(sport.figures) - set(columns)):
            yield f"the column {column.title!r} does not hold {''.join(unread)}"
    overruled = [name for name, column in columns.items() if column.meanings and name not in column.meanings]
    if overruled and not attempt.foreign:
        yield f"read by arithmetic against the column titles: {', '.join(overruled)}"
    proved = set(fields_of(*reading.held))
    for total in sport.totals:
        if not proved.issuperset(total.fields) and attempt.solver.arithmetic.balances(total, reading.binding):
            proved.update(total.fields)
    trusted = attempt.trusted and not attempt.foreign
    guessed = [
        name
        for name, column in columns.items()
        if name not in proved and column.half is None and not (trusted and name in column.meanings)
    ]
    if attempt.solver.arithmetic.trend(reading.binding) < 0:
        yield f"{' and '.join(sport.pair)} run against the results, as if exchanged"
    if guessed:
        yield f"neither a title nor arithmetic confirms {', '.join(guessed)}"


def _chances(attempt: Attempt, sport: Sport) -> Iterator[str]:
    reading, scheme = attempt.reading, attempt.reading.scheme
    for relation in attempt.broken if len(attempt.frame.names) >= _MANY_ROWS else ():
        yield f"so many rows break {relation.left.text} = {relation.right.text} that the rest may hold by chance"
    is_rare = scheme in reading.held and scheme in sport.schemes[1:]
    if scheme and is_rare and (attempt.solver.arithmetic.share(scheme, reading.binding) or 0) < CLEAR:
        yield f"points = {scheme.right.text} is a rare scheme, and many rows break it"
