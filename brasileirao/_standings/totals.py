"""Test a table's column totals: whether it has all its teams, and which rows a total that is out puts in doubt."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.model import Figures, TeamRow

#: Wins and losses this far out of balance mean missing rows, not a typo.
_IMBALANCE = 0.1
#: Annulled and doubly lost games leave a whole table out of balance by this many.
_AWARDED_GAMES = 4


def imbalance(lines: Sequence[TeamRow], total: Relation) -> float | None:
    """Give by how much a total is out, or ``None`` if a figure is missing."""
    rows: list[dict[str, Any]] = [line.figures for line in lines]
    try:
        return sum([weight * sum(map(itemgetter(name), rows)) for weight, name in total.difference.terms])
    except (KeyError, TypeError):  # There is no such column, or a figure in it is None.
        return None


def _size(lines: Sequence[TeamRow], total: Relation) -> float:
    return sum([abs(line.figures[name] or 0) for name in total.fields for line in lines])


def is_whole(lines: Sequence[TeamRow], sport: Sport) -> bool | None:
    """Tell from its totals whether a table has all its teams, or ``None`` if they cannot tell."""
    places = [line.position or 1 for line in lines]
    has_gap = max(places) > len(lines) and places == sorted(set(places)) and max(places) - places[-2] == 1
    if min(places) > 1 or has_gap:
        return False
    if any(imbalance(lines, t) == 0 and any(line.figures[t.subject] for line in lines) for t in sport.totals):
        return True
    for total in sport.totals:
        is_known = imbalance(lines, total) is not None
        known = lines if is_known else [line for line in lines if total.gap(line.figures) is not None]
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


def check_totals(lines: list[TeamRow], sport: Sport, scheme: Relation | None) -> None:
    """In a whole table, a total that is out means a wrong figure. Doubt the rows that cannot clear theirs."""
    outs = {total: out for total in sport.totals if (out := imbalance(lines, total))}
    for total, out in outs.items():
        # So far out, a whole column is not what its title says.
        gross = len(total.fields) > 1 and abs(out) > _IMBALANCE * _size(lines, total)
        for line in lines:
            if not line.faults and (gross or not _is_cleared(line, total, out, sport, scheme)):
                line.doubts.append(f"the table's totals break {total.left.text} = {total.right.text} by {out:+g}")


def _is_cleared(line: TeamRow, total: Relation, out: float, sport: Sport, scheme: Relation | None) -> bool:
    """Tell whether a row's identities prove its share of a total, and no exchange of its figures would mend that."""
    if not line.proves(*total.fields) or (line.adjustment and total is sport.totals[0]):
        return False
    swaps = exchanges(line.figures, total, -out)
    return not swaps or not any(is_consistent(swapped, sport, scheme) for swapped in swaps)


def exchanges(figures: Figures, relation: Relation, change: float) -> list[Figures]:
    """List a row with two of its figures exchanged, in each way that changes a relation's gap by so much."""
    swaps = []
    terms = [(weight, name, figures[name] or 0) for weight, name in relation.difference.terms]
    for weight, one, own in terms:
        if weight and (needed := own + change / weight) in figures.values():
            swaps += [(one, name) for name, value in figures.items() if value == needed and name not in relation.fields]
        for other_weight, other, value in terms:
            if (weight - other_weight) * (value - own) == change:
                swaps.append((one, other))
    return [figures | {one: figures[other], other: figures[one]} for one, other in swaps]


def is_consistent(figures: Figures, sport: Sport, scheme: Relation | None) -> bool:
    return not any(relation.gap(figures) for relation in sport.identities_under(scheme))
