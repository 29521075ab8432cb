"""Test a table's column totals: whether it has all its teams, and which rows a total that is out puts in doubt."""

from collections.abc import Sequence
from itertools import product

from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.sports import Sport
from brasileirao._standings.model import Figures, TeamRow, values_of

#: Totals that are out by this share of their size mean missing rows or a wrong column, not a typo.
IMBALANCE = 0.1
#: Annulled and doubly lost games leave a whole table out of balance by this many.
_AWARDED_GAMES = 4


def imbalance(rows: Sequence[TeamRow], total: Relation) -> float | None:
    """Give by how much a total is out, or ``None`` if a figure is missing."""
    gaps = [total.gap(row.figures) for row in rows]
    return None if None in gaps else sum(filter(None, gaps))


def _size(rows: Sequence[TeamRow], total: Relation) -> float:
    return sum(abs(value) for name in total.fields for value in values_of(rows, name))


def is_whole(rows: Sequence[TeamRow], sport: Sport) -> bool | None:
    """Tell from its positions and totals whether a table has all its teams, or ``None`` if they cannot tell."""
    if _skips_positions([row.position or 1 for row in rows]):
        return False
    if any(imbalance(rows, total) == 0 for total in sport.totals if any(values_of(rows, total.subject))):
        return True
    for total in sport.totals:
        known = [row for row in rows if total.gap(row.figures) is not None]
        size = _size(known, total)
        if not size or len(known) <= len(rows) / 2:
            continue
        slack = IMBALANCE * size
        if len(known) < len(rows):
            slack += size / len(known) * (len(rows) - len(known))
        elif len(total.fields) > 1 and not any(row.faults for row in rows):
            slack = min(slack, _AWARDED_GAMES)
        return abs(imbalance(known, total) or 0) <= slack
    return None


def _skips_positions(places: list[int]) -> bool:
    """Tell whether positions start further down or leave some out. A last one that jumps is a typo.

    >>> _skips_positions([5, 6, 7]), _skips_positions([1, 2, 19, 20]), _skips_positions([1, 2, 3, 44])
    (True, True, False)
    """
    if min(places) > 1:
        return True
    return places == sorted(set(places)) and len(places) < places[-1] == places[-2] + 1


def check_totals(rows: list[TeamRow], sport: Sport, scheme: Relation | None) -> None:
    """In a whole table, a total that is out means a wrong figure. Doubt the rows that cannot clear theirs."""
    for total in sport.totals:
        out = imbalance(rows, total)
        if not out:
            continue
        # So far out, a whole column is not what its title says.
        is_gross = len(total.fields) > 1 and abs(out) > IMBALANCE * _size(rows, total)
        for row in rows:
            if is_gross or not _is_cleared(row, total, out, sport, scheme):
                row.doubt(f"the table's totals break {total.left.text} = {total.right.text} by {out:+g}")


def _is_cleared(row: TeamRow, total: Relation, out: float, sport: Sport, scheme: Relation | None) -> bool:
    """Tell whether a row's identities prove its share of a total, and no exchange of its figures would mend that."""
    if not row.proves(*total.fields):
        return False
    if row.adjustment and total is sport.totals[0]:
        return False
    return not mending_exchanges(row.figures, total, -out, sport.identities_under(scheme))


def mending_exchanges(figures: Figures, relation: Relation, change: float, identities: list[Relation]) -> list[Figures]:
    """List a row with two figures exchanged, in each way that changes a relation's gap by so much and adds up."""
    weights = dict.fromkeys(figures, 0.0)
    for weight, name in relation.difference.terms:
        weights[name] += weight
    mended = []
    for one, other in product(relation.fields, figures):
        if (weights[one] - weights[other]) * ((figures[other] or 0) - (figures[one] or 0)) == change:
            swapped = figures | {one: figures[other], other: figures[one]}
            if not any(identity.gap(swapped) for identity in identities):
                mended.append(swapped)
    return mended
