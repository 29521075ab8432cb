"""Test each row against the sport's arithmetic, and say how far it can be trusted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from brasileirao._knowledge.formulas import Columns, Relation
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.columns import HOLDS, Number
from brasileirao.items import Status

#: One identity can hold by chance, or in a table of another kind.
IDENTITIES_TO_VERIFY = 2
#: Points that are off in more rows than this are a fault, not a court's doing. In 2003 it was 7 of 24.
_MOST_ADJUSTED = 1 / 3
#: Pages round and truncate percentages, some to whole numbers.
_PERCENT_SLACK = 1.0
#: Wins and losses this far out of balance mean missing rows, not a typo.
_IMBALANCE = 0.1
#: Annulled and doubly lost games leave a whole table out of balance by this many.
_AWARDED_GAMES = 4

Figures = dict[str, Number | None]


@dataclass(slots=True)
class Line:
    """One team's row."""

    name: str
    position: int | None
    figures: Figures
    extra: dict[str, Number | str] = field(default_factory=dict)
    #: Identities that fail.
    faults: list[str] = field(default_factory=list)
    #: Reasons why identities that hold do not vouch for the row.
    doubts: list[str] = field(default_factory=list)
    held: list[Relation] = field(default_factory=list)
    adjustment: int | None = None

    @property
    def status(self) -> Status:
        if self.faults:
            return "inconsistent"
        return "verified" if len(self.held) >= IDENTITIES_TO_VERIFY and not self.doubts else "unchecked"

    def proves(self, *names: str) -> bool:
        """Tell whether each of these figures is in an identity that holds."""
        return _fields_of(*self.held).issuperset(names)


@lru_cache(maxsize=64)
def _fields_of(*relations: Relation) -> frozenset[str]:
    return frozenset(name for relation in relations for name in relation.fields)


def check_rows(lines: list[Line], sport: Sport, scheme: Relation | None) -> None:
    names = lines[0].figures.keys()
    columns = dict(zip(names, zip(*[line.figures.values() for line in lines], strict=True), strict=True))
    for identity in _testable(sport.identities, columns):
        for line, gap in zip(lines, identity.difference.values(columns), strict=True):
            _note(line, identity, gap)
    for name in sport.figures:
        if name in columns and name not in sport.signed and min(filter(None, columns[name]), default=0) < 0:
            for line in [line for line in lines if (line.figures[name] or 0) < 0]:
                line.faults.append(f"{name} is negative")
    if scheme and _testable([scheme], columns):
        _check_points(lines, scheme.difference.values(columns), scheme, sport)
    _check_bounds([line for line in lines if not line.faults and not line.adjustment], _testable(sport.bounds, columns))
    if PERCENTAGE in columns:
        _check_percentages(lines, columns, sport)


def _testable(relations: Iterable[Relation], columns: Columns) -> list[Relation]:
    return [relation for relation in relations if all(map(columns.__contains__, relation.fields))]


def _note(line: Line, identity: Relation, gap: float | None) -> None:
    if gap == 0:
        line.held.append(identity)
    elif gap is not None:
        printed, expected = line.figures[identity.subject], identity.right.value(line.figures)
        line.faults.append(f"{identity.subject} is {printed}, but {identity.right.text} is {expected:g}")


def _check_bounds(lines: list[Line], bounds: list[Relation]) -> None:
    """A bound speaks only of figures that no identity proves."""
    open_bounds: dict[frozenset[str], list[Relation]] = {}
    for line in lines:
        if (proved := _fields_of(*line.held)) not in open_bounds:
            open_bounds[proved] = [bound for bound in bounds if not proved.issuperset(bound.fields)]
        for bound in open_bounds[proved]:
            if (bound.gap(line.figures) or 0) > 0:
                line.doubts.append(f"it breaks {bound.left.text} <= {bound.right.text}")


def _check_percentages(lines: list[Line], columns: Columns, sport: Sport) -> None:
    ratio, fits = percentage_formula(columns, sport) or (None, [])
    for line, fit in zip(lines, fits, strict=False):
        if ratio and fit is False:
            earned = line.figures | {POINTS: (line.figures.get(POINTS) or 0) - (line.adjustment or 0)}
            if not _is_percentage(earned[PERCENTAGE], ratio.left.value(earned), ratio.right.value(earned)):
                formula = f"{ratio.left.text} / ({ratio.right.text})"
                line.faults.append(f"percentage is {line.figures[PERCENTAGE]}, which is not {formula}")


def _check_points(lines: list[Line], gaps: Sequence[float | None], scheme: Relation, sport: Sport) -> None:
    """Points that alone are off, in a few rows that still rank in order, were awarded or deducted."""
    few = 0 < sum(map(bool, gaps)) <= max(1, _MOST_ADJUSTED * len(lines))
    ranked = sorted(lines, key=lambda line: line.position or 0) if few and all(x.position for x in lines) else lines
    places = {id(line): at for at, line in enumerate(ranked)} if few else {}
    for line, gap in zip(lines, gaps, strict=True):
        if (
            gap
            and few
            and not line.faults
            and _in_order(ranked[max(places[id(line)] - 1, 0) : places[id(line)] + 2])
            and gap == int(gap)
            and not _is_mix_up(line, lines, sport, scheme)
        ):
            line.adjustment = int(gap)
        else:
            _note(line, scheme, gap)
            line.adjustment = 0 if gap == 0 else None


def _is_mix_up(line: Line, lines: list[Line], sport: Sport, scheme: Relation) -> bool:
    """Tell whether two figures in each other's place explain the points. Totals that balance rule that out."""
    balanced = bool(sport.totals) and imbalance(lines, sport.totals[0]) == 0
    swaps = _swaps(line.figures, scheme, -(scheme.gap(line.figures) or 0))
    return not balanced and any(
        swapped[POINTS] == line.figures[POINTS] and _is_consistent(swapped, sport, scheme) for swapped in swaps
    )


def _in_order(lines: Sequence[Line]) -> bool:
    return is_ranked([line.figures.get(POINTS) for line in lines], share=1)


def percentage_formula(columns: Columns, sport: Sport) -> tuple[Relation, list[bool | None]] | None:
    """Find what the percentage is of, if most rows agree on it, and tell which do."""
    for ratio in _testable(sport.percentages, columns):
        fits = list(map(_is_percentage, columns[PERCENTAGE], ratio.left.values(columns), ratio.right.values(columns)))
        if fits.count(True) >= HOLDS * len(columns[PERCENTAGE]):
            return ratio, fits
    return None


def _is_percentage(printed: float | None, part: float | None, whole: float | None) -> bool | None:
    if printed is None or part is None or not whole:
        return None
    exact = 100 * part / whole
    # North America writes 68.1% as .681.
    is_near = abs(printed - exact) < _PERCENT_SLACK or abs(printed * 100 - exact) < _PERCENT_SLACK
    return is_near or (part < 0 and printed == 0)


def imbalance(lines: Sequence[Line], total: Relation) -> float | None:
    """Give by how much a total is out, or ``None`` if a figure is missing."""
    out: float = 0
    for weight, name in total.difference.terms:
        column = [line.figures.get(name) for line in lines]
        if None in column:
            return None
        out += weight * sum(filter(None, column))
    return out


def _size(lines: Sequence[Line], total: Relation) -> float:
    return sum([abs(line.figures[name] or 0) for name in total.fields for line in lines])


def is_whole(lines: Sequence[Line], sport: Sport) -> bool | None:
    """Tell from its totals whether a table has all its teams, or ``None`` if they cannot tell."""
    places = [line.position or 1 for line in lines]
    has_gap = max(places) > len(lines) and places == sorted(set(places)) and max(places) - places[-2] == 1
    if min(places) > 1 or has_gap:
        return False
    if any(imbalance(lines, t) == 0 and any(line.figures[t.subject] for line in lines) for t in sport.totals):
        return True
    for total in sport.totals:
        known = [line for line in lines if total.gap(line.figures) is not None]
        size = _size(known, total)
        if size and len(known) > len(lines) / 2:
            out = abs(imbalance(known, total) or 0)
            slack = _IMBALANCE * size
            if len(known) < len(lines):
                slack += size / len(known) * (len(lines) - len(known))
            elif len(total.fields) > 1 and not any(line.faults for line in lines):
                slack = min(slack, _AWARDED_GAMES)
            return out <= slack
    return None


def check_totals(lines: list[Line], sport: Sport, scheme: Relation | None) -> None:
    """In a whole table, a total that is out means a wrong figure. Doubt the rows that cannot clear theirs."""
    outs = {total: out for total in sport.totals if (out := imbalance(lines, total))}
    for total, out in outs.items():
        # So far out, a whole column is not what its title says.
        gross = len(total.fields) > 1 and abs(out) > _IMBALANCE * _size(lines, total)
        for line in lines:
            if not line.faults and (gross or not _is_cleared(line, total, out, sport, scheme)):
                line.doubts.append(f"the table's totals break {total.left.text} = {total.right.text} by {out:+g}")


def _is_cleared(line: Line, total: Relation, out: float, sport: Sport, scheme: Relation | None) -> bool:
    """Tell whether a row's identities prove its share of a total, and no exchange of its figures would mend that."""
    if not line.proves(*total.fields) or (line.adjustment and total is sport.totals[0]):
        return False
    swaps = _swaps(line.figures, total, -out)
    return not swaps or not any(_is_consistent(swapped, sport, scheme) for swapped in swaps)


def _swaps(figures: Figures, relation: Relation, change: float) -> list[Figures]:
    """List a row with two of its figures exchanged, in each way that changes a relation's gap by so much."""
    swaps = []
    for weight, one in relation.difference.terms:
        own = figures[one] or 0
        if weight and own + change / weight in figures.values():
            others = [name for name, value in figures.items() if value == own + change / weight]
            swaps += [(one, other) for other in others if other not in relation.fields]
        for other_weight, other in relation.difference.terms:
            if (weight - other_weight) * ((figures[other] or 0) - own) == change:
                swaps.append((one, other))
    return [figures | {one: figures[other], other: figures[one]} for one, other in swaps]


def _is_consistent(figures: Figures, sport: Sport, scheme: Relation | None) -> bool:
    return not any(relation.gap(figures) for relation in (*sport.identities, *filter(None, [scheme])))


def add_implied(lines: list[Line], sport: Sport) -> None:
    """Fill in the figures that the page has no column for, where the others imply them."""
    for identity in sport.identities:
        for line in lines if identity.subject not in lines[0].figures else ():
            if (value := identity.right.value(line.figures)) is not None:
                line.figures[identity.subject] = round(value)
