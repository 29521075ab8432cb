"""Test each row against the sport's arithmetic, and say how far it can be trusted."""

from collections.abc import Container, Iterable, Sequence

from brasileirao._knowledge.formulas import Columns, Relation
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.figure_columns import HOLDS
from brasileirao._standings.model import TeamRow
from brasileirao._standings.totals import exchanges, imbalance, is_consistent

#: Points that are off in more rows than this are a fault, not a court's doing. In 2003 it was 7 of 24.
_MOST_ADJUSTED = 1 / 3
#: Pages round and truncate percentages, some to whole numbers.
_PERCENT_SLACK = 1.0


def check_rows(lines: list[TeamRow], sport: Sport, scheme: Relation | None) -> None:
    names = lines[0].figures.keys()
    columns = dict(zip(names, zip(*[line.figures.values() for line in lines], strict=True), strict=True))
    for identity in _testable(sport.identities, columns):
        for line, gap in zip(lines, identity.difference.values(columns), strict=True):
            if gap == 0:
                line.held.append(identity)
            elif gap is not None:
                _note_fault(line, identity)
    for name in sport.figures:
        if name in columns and name not in sport.signed and min(filter(None, columns[name]), default=0) < 0:
            for line in [line for line in lines if (line.figures[name] or 0) < 0]:
                line.faults.append(f"{name} is negative")
    if scheme and _testable([scheme], columns):
        _check_points(lines, scheme.difference.values(columns), scheme, sport)
    _check_bounds([line for line in lines if not line.faults and not line.adjustment], sport.bounds)
    if PERCENTAGE in columns:
        _check_percentages(lines, columns, sport)


def _testable(relations: Iterable[Relation], columns: Container[str]) -> list[Relation]:
    return [relation for relation in relations if all(map(columns.__contains__, relation.fields))]


def _note_fault(line: TeamRow, identity: Relation) -> None:
    printed, expected = line.figures[identity.subject], identity.right.value(line.figures)
    line.faults.append(f"{identity.subject} is {printed}, but {identity.right.text} is {expected:g}")


def _check_bounds(lines: list[TeamRow], bounds: Sequence[Relation]) -> None:
    """A bound speaks only of figures that no identity proves."""
    open_bounds: dict[tuple[Relation, ...], list[Relation]] = {}
    for line in lines:
        if (held := tuple(line.held)) not in open_bounds:
            open_bounds[held] = _testable([bound for bound in bounds if not line.proves(*bound.fields)], line.figures)
        for bound in open_bounds[held]:
            if (bound.gap(line.figures) or 0) > 0:
                line.doubts.append(f"it breaks {bound.left.text} <= {bound.right.text}")


def _check_percentages(lines: list[TeamRow], columns: Columns, sport: Sport) -> None:
    ratio, fits = percentage_formula(columns, sport) or (None, [])
    for line, fit in zip(lines, fits, strict=False):
        if ratio and fit is False:
            earned = line.figures | {POINTS: (line.figures.get(POINTS) or 0) - (line.adjustment or 0)}
            if not _is_percentage(earned[PERCENTAGE], ratio.left.value(earned), ratio.right.value(earned)):
                formula = f"{ratio.left.text} / ({ratio.right.text})"
                line.faults.append(f"percentage is {line.figures[PERCENTAGE]}, which is not {formula}")


def _check_points(lines: list[TeamRow], gaps: Sequence[float | None], scheme: Relation, sport: Sport) -> None:
    """Points that alone are off, in a few rows that still rank in order, were awarded or deducted."""
    few = 0 < sum(map(bool, gaps)) <= max(1, _MOST_ADJUSTED * len(lines))
    ranked = sorted(lines, key=lambda line: line.position or 0) if few and all(x.position for x in lines) else lines
    places = {id(line): at for at, line in enumerate(ranked)} if few else {}
    for line, gap in zip(lines, gaps, strict=True):
        if gap == 0:
            line.held.append(scheme)
            line.adjustment = 0
        elif (
            gap
            and few
            and not line.faults
            and _in_order(ranked[max(places[id(line)] - 1, 0) : places[id(line)] + 2])
            and gap == int(gap)
            and not _is_mix_up(line, lines, sport, scheme)
        ):
            line.adjustment = int(gap)
        elif gap:
            _note_fault(line, scheme)


def _is_mix_up(line: TeamRow, lines: list[TeamRow], sport: Sport, scheme: Relation) -> bool:
    """Tell whether two figures in each other's place explain the points. Totals that balance rule that out."""
    balanced = bool(sport.totals) and imbalance(lines, sport.totals[0]) == 0
    swaps = exchanges(line.figures, scheme, -(scheme.gap(line.figures) or 0))
    return not balanced and any(
        swapped[POINTS] == line.figures[POINTS] and is_consistent(swapped, sport, scheme) for swapped in swaps
    )


def _in_order(lines: Sequence[TeamRow]) -> bool:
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


def add_implied(lines: list[TeamRow], sport: Sport) -> None:
    """Fill in the figures that the page has no column for, where the others imply them."""
    for identity in sport.identities:
        for line in lines if identity.subject not in lines[0].figures else ():
            if (value := identity.right.value(line.figures)) is not None:
                line.figures[identity.subject] = round(value)
