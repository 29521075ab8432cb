"""Test each row against the sport's arithmetic, and say how far it can be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import PERCENTAGE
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


@dataclass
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

    def proves(self, name: str) -> bool:
        return any(name in relation.fields for relation in self.held)


def check_rows(lines: list[Line], sport: Sport, scheme: Relation | None) -> None:
    for line in lines:
        for identity in sport.identities:
            _test(line, identity)
        negative = [name for name in sport.figures if (line.figures.get(name) or 0) < 0 and name not in sport.signed]
        line.faults.extend(f"{name} is negative" for name in negative)
    if scheme:
        _check_points(lines, scheme, sport)
    for line in lines:
        for bound in sport.bounds:
            if (
                (bound.gap(line.figures) or 0) > 0
                and not line.faults
                and not all(map(line.proves, bound.fields))
                and not line.adjustment
            ):
                line.doubts.append(f"it breaks {bound.left.text} <= {bound.right.text}")
    if ratio := percentage_formula([line.figures for line in lines], sport):
        for line in lines:
            earned = line.figures | {POINTS: (line.figures.get(POINTS) or 0) - (line.adjustment or 0)}
            if _is_percentage(line.figures, ratio) is False and not _is_percentage(earned, ratio):
                formula = f"{ratio.left.text} / ({ratio.right.text})"
                line.faults.append(f"percentage is {line.figures[PERCENTAGE]}, which is not {formula}")


def _test(line: Line, identity: Relation) -> None:
    gap = identity.gap(line.figures)
    if gap == 0:
        line.held.append(identity)
    elif gap is not None:
        printed, expected = line.figures[identity.subject], identity.right.value(line.figures)
        line.faults.append(f"{identity.subject} is {printed}, but {identity.right.text} is {expected:g}")


def _check_points(lines: list[Line], scheme: Relation, sport: Sport) -> None:
    """Points that alone are off, in a few rows that still rank in order, were awarded or deducted."""
    gaps = [scheme.gap(line.figures) for line in lines]
    few = sum(map(bool, gaps)) <= max(1, _MOST_ADJUSTED * len(lines))
    ranked = sorted(lines, key=lambda line: line.position or 0) if all(x.position for x in lines) else lines
    points = [line.figures.get(POINTS) for line in ranked]
    in_place = {id(line) for at, line in enumerate(ranked) if _in_order(points[max(at - 1, 0) : at + 2])}
    for line, gap in zip(lines, gaps, strict=True):
        if (
            gap
            and few
            and not line.faults
            and id(line) in in_place
            and gap == int(gap)
            and not _is_mix_up(line, lines, sport, scheme)
        ):
            line.adjustment = int(gap)
        else:
            _test(line, scheme)
            line.adjustment = 0 if gap == 0 else None


def _is_mix_up(line: Line, lines: list[Line], sport: Sport, scheme: Relation) -> bool:
    """Tell whether two figures in each other's place explain the points. Totals that balance rule that out."""
    balanced = bool(sport.totals) and imbalance(lines, sport.totals[0]) == 0
    return not balanced and any(
        scheme.gap(swapped) == 0 and swapped[POINTS] == line.figures[POINTS]
        for swapped in _consistent_swaps(line, sport, scheme)
    )


def _in_order(points: Sequence[Number | None]) -> bool:
    known = [value for value in points if value is not None]
    return known == sorted(known, reverse=True)


def percentage_formula(rows: Sequence[Figures], sport: Sport) -> Relation | None:
    """Find what the percentage is of, if most rows agree on it."""
    for ratio in sport.percentages:
        if sum(_is_percentage(figures, ratio) is True for figures in rows) >= HOLDS * len(rows):
            return ratio
    return None


def _is_percentage(figures: Figures, ratio: Relation) -> bool | None:
    printed, part, whole = figures.get(PERCENTAGE), ratio.left.value(figures), ratio.right.value(figures)
    if printed is None or part is None or not whole:
        return None
    # North America writes 68.1% as .681.
    return min(abs(printed * scale - 100 * part / whole) for scale in (1, 100)) < _PERCENT_SLACK or (
        part < 0 and printed == 0
    )


def imbalance(lines: Sequence[Line], total: Relation) -> float | None:
    """Give by how much a total is out, or ``None`` if a figure is missing."""
    gaps = [total.gap(line.figures) for line in lines]
    return None if None in gaps else sum(gap or 0 for gap in gaps)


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
        size = sum(abs(line.figures[name] or 0) for line in known for name in total.fields)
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
        size = sum(abs(line.figures[name] or 0) for line in lines for name in total.fields)
        # So far out, a whole column is not what its title says.
        gross = len(total.fields) > 1 and abs(out) > _IMBALANCE * size
        for line in lines:
            cleared = all(map(line.proves, total.fields)) and not (line.adjustment and total is sport.totals[0])
            cleared = cleared and not line.faults and not gross and not _may_be_swapped(line, total, out, sport, scheme)
            if not line.faults and (gross or not cleared):
                line.doubts.append(f"the table's totals break {total.left.text} = {total.right.text} by {out:+g}")


def _may_be_swapped(line: Line, total: Relation, out: float, sport: Sport, scheme: Relation | None) -> bool:
    own = total.gap(line.figures) or 0
    return any(own - (total.gap(swapped) or 0) == out for swapped in _consistent_swaps(line, sport, scheme))


def _consistent_swaps(line: Line, sport: Sport, scheme: Relation | None) -> Iterator[Figures]:
    """Give the row with two of its figures exchanged, in each way that satisfies every identity."""
    for one, other in combinations(line.figures, 2):
        swapped = line.figures | {one: line.figures[other], other: line.figures[one]}
        if not any(relation.gap(swapped) for relation in (*sport.identities, *filter(None, [scheme]))):
            yield swapped


def add_implied(line: Line, sport: Sport) -> None:
    """Fill in the figures that the page has no column for, where the others imply them."""
    for identity in sport.identities:
        if identity.subject not in line.figures and (value := identity.right.value(line.figures)) is not None:
            line.figures[identity.subject] = round(value)
