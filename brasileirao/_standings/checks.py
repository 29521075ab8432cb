"""Test each row against the sport's arithmetic, and say how far it can be trusted."""

from collections.abc import Sequence

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.model import HOLDS, Figures, TeamRow
from brasileirao._standings.totals import imbalance, mending_exchanges

#: Points that are off in more rows than this are a fault, not a court's doing. In 2003 it was 7 of 24.
_MOST_ADJUSTED = 1 / 3
#: A court gives a club the points of a game or two. More than this many games' worth is a typo.
_MOST_AWARDED_GAMES = 3
#: A court may take all that a club has won or, if that is less, this many games' worth. More is a typo.
_MOST_DEDUCTED_GAMES = 15
#: Pages round and truncate percentages, some to whole numbers.
_PERCENT_SLACK = 1.0


def check_rows(rows: list[TeamRow], sport: Sport, scheme: Relation | None) -> None:
    """Note on each row the identities that hold, its faults and its adjustment of points."""
    for row in rows:
        _check_identities(row, sport)
    if scheme:
        _check_points(rows, scheme, sport)
    for row in rows:
        if not row.adjustment:
            _check_bounds(row, sport)
    if PERCENTAGE in rows[0].figures:
        _check_percentages(rows, sport)


def implied_figures(figures: Figures, sport: Sport) -> Figures:
    """Give the figures that a row has no column for, where the others imply them."""
    absent = [identity for identity in sport.identities if identity.subject not in figures]
    values = {identity.subject: identity.right.value(figures) for identity in absent}
    return {name: round(value) for name, value in values.items() if value is not None}


def _check_identities(row: TeamRow, sport: Sport) -> None:
    for identity in sport.identities:
        gap = identity.gap(row.figures)
        if gap == 0:
            row.held.append(identity)
        elif gap is not None:
            _note_fault(row, identity)
    for name in sport.figures:
        if (row.figures.get(name) or 0) < 0 and name not in sport.signed:
            row.faults.append(f"{name} is negative")


def _note_fault(row: TeamRow, identity: Relation) -> None:
    printed, expected = row.figures[identity.subject], identity.right.value(row.figures)
    row.faults.append(f"{identity.subject} is {printed}, but {identity.right.text} is {expected:g}")


def _check_bounds(row: TeamRow, sport: Sport) -> None:
    """A bound speaks only of figures that no identity proves."""
    if row.proves(*row.figures.keys() - {PERCENTAGE}):
        return
    for bound in sport.bounds:
        if (bound.gap(row.figures) or 0) > 0 and not row.proves(*bound.fields):
            row.doubt(f"it breaks {bound.left.text} <= {bound.right.text}")


def _check_points(rows: list[TeamRow], scheme: Relation, sport: Sport) -> None:
    """Points that alone are off, in a few rows that still rank in order, were awarded or deducted."""
    ranked = sorted(rows, key=lambda row: row.position or 0) if all(row.position for row in rows) else rows
    gaps = [scheme.gap(row.figures) for row in ranked]
    few_are_off = sum(map(bool, gaps)) <= max(1, _MOST_ADJUSTED * len(rows))
    win = max(weight for weight, _ in scheme.right.terms)
    for at, (row, gap) in enumerate(zip(ranked, gaps, strict=True)):
        if gap == 0:
            row.held.append(scheme)
            row.adjustment = 0
            continue
        excess = _excess_points(row, win, sport)
        if gap is None:
            row.faults += excess
            continue
        neighbours = [other.figures.get(POINTS) for other in ranked[max(at - 1, 0) : at + 2]]
        is_adjustment = (
            few_are_off,
            not row.faults,
            not excess,
            _may_be_ruling(gap, row, win),
            is_ranked(neighbours, share=1),
        )
        if all(is_adjustment) and not _is_mix_up(row, rows, gap, scheme, sport):
            row.adjustment = int(gap)
        else:
            _note_fault(row, scheme)


def _may_be_ruling(gap: float, row: TeamRow, win: float) -> bool:
    """Tell whether a court may have given or taken so many points."""
    earned = (row.figures[POINTS] or 0) - gap
    most_deducted = max(earned, win * _MOST_DEDUCTED_GAMES)
    return gap == int(gap) and -most_deducted <= gap <= win * _MOST_AWARDED_GAMES


def _excess_points(row: TeamRow, win: float, sport: Sport) -> list[str]:
    """Give the fault of a row that has more points than if it had won every game."""
    figures = implied_figures(row.figures, sport) | row.figures
    points, played = figures.get(POINTS), figures.get("played")
    if points is None or played is None or points <= win * played:
        return []
    return [f"points is {points}, but {played} games give at most {win * played:g}"]


def _is_mix_up(row: TeamRow, rows: list[TeamRow], gap: float, scheme: Relation, sport: Sport) -> bool:
    """Tell whether two figures in each other's place explain the points. Totals that balance rule that out."""
    if sport.totals and imbalance(rows, sport.totals[0]) == 0:
        return False
    swaps = mending_exchanges(row.figures, scheme, -gap, sport.identities_under(scheme))
    return any(swapped[POINTS] == row.figures[POINTS] for swapped in swaps)


def _check_percentages(rows: list[TeamRow], sport: Sport) -> None:
    """Fault a percentage that is off, with and without the row's adjustment, from what the others are of."""
    ratio = percentage_formula([row.figures for row in rows], sport)
    if ratio is None:
        return
    for row in rows:
        earned = row.figures | {POINTS: (row.figures.get(POINTS) or 0) - (row.adjustment or 0)}
        if _is_percentage(row.figures, ratio) is False and not _is_percentage(earned, ratio):
            formula = f"{ratio.left.text} / ({ratio.right.text})"
            row.faults.append(f"percentage is {row.figures[PERCENTAGE]}, which is not {formula}")


def percentage_formula(rows: Sequence[Figures], sport: Sport) -> Relation | None:
    """Find what the percentage is of, if most rows agree on it."""
    for ratio in sport.percentages:
        if sum(1 for figures in rows if _is_percentage(figures, ratio)) >= HOLDS * len(rows):
            return ratio
    return None


def _is_percentage(figures: Figures, ratio: Relation) -> bool | None:
    """Tell whether a row's percentage is this ratio, or give ``None`` if that cannot be tested."""
    printed, part, whole = figures[PERCENTAGE], ratio.left.value(figures), ratio.right.value(figures)
    if printed is None or part is None or not whole:
        return None
    exact = 100 * part / whole
    if exact < printed == 0:  # Points below zero.
        return True
    # North America writes 68.1% as .681.
    return any(abs(printed * scale - exact) < _PERCENT_SLACK for scale in (1, 100))
