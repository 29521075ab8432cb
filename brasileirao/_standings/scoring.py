"""Weigh the evidence for one choice of which column is which figure."""

from itertools import pairwise

from brasileirao._knowledge.sports import POINTS
from brasileirao._standings.arithmetic import Arithmetic, Binding, is_ranked
from brasileirao._standings.figure_columns import Column
from brasileirao._standings.model import HOLDS

#: An identity that holds on every row outweighs two titles: that is how "P" and "D" are settled.
_IDENTITY = 3.0
#: Two points for a win is rarer, so it counts for this share of an identity and loses a tie.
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
#: A binding this close to the best one fits as well.
_MARGIN = 0.45
#: An identity that holds on this share of the rows leaves any binding without it more than the margin behind.
CLEAR = HOLDS + _MARGIN / _IDENTITY


def best_binding(bindings: list[Binding], columns: list[Column], arithmetic: Arithmetic) -> tuple[Binding, set[str]]:
    """Give the best binding, and the figures that one as good takes from another column."""
    if len(bindings) == 1:
        return bindings[0], set()
    proofs = [proof(binding, arithmetic) for binding in bindings]
    # Clues cannot make up for an identity.
    least = max(proofs) - _IDENTITY
    near = [binding for binding, own in zip(bindings, proofs, strict=True) if own > least]
    scores = [score(binding, columns, arithmetic) for binding in near]
    top = max(scores)
    best = near[scores.index(top)]
    contested = set()
    for other, own in zip(near, scores, strict=True):
        if own > top - _MARGIN:
            contested |= {name for name in other if name not in best or other[name].values != best[name].values}
    return best, contested


def score(binding: Binding, columns: list[Column], arithmetic: Arithmetic) -> float:
    """Add up all that speaks for a binding, less what speaks against it."""
    return (
        proof(binding, arithmetic)
        + _CLUE * _count_clues(binding, arithmetic)
        - _BROKEN_BOUND * len(arithmetic.broken_bounds(binding))
        + _CONVENTION * _count_conventions(binding, columns, arithmetic.sport.figures)
    )


def proof(binding: Binding, arithmetic: Arithmetic) -> float:
    """Score the titles and the identities alone."""
    sport = arithmetic.sport
    schemes = [arithmetic.share(scheme, binding) for scheme in sport.schemes]
    schemes[1:] = [share * _LATER_SCHEME for share in schemes[1:]]
    shares = max(schemes, default=0) + sum(arithmetic.share(identity, binding) for identity in sport.identities)
    titles = [column.meanings for name, column in binding.items() if name in column.meanings]
    return _IDENTITY * shares + sum(_TITLE + _SPECIFIC / len(meanings) for meanings in titles)


def _count_clues(binding: Binding, arithmetic: Arithmetic) -> int:
    sport = arithmetic.sport
    balanced = sum(arithmetic.balances(total, binding) for total in sport.totals)
    ranked = POINTS in binding and is_ranked(binding[POINTS].values)
    halves = sum(binding[name].half == half for half, name in enumerate(sport.pair) if name in binding)
    stray_signs = sum(column.signed for name, column in binding.items() if name not in sport.signed)
    return arithmetic.trend(binding) + balanced + ranked + halves - stray_signs


def _count_conventions(binding: Binding, columns: list[Column], figures: tuple[str, ...]) -> int:
    """Favour the figures that tables show most, in their usual order and side by side. Points may stand anywhere."""
    order = [columns.index(binding[name]) for name in figures if name in binding]
    in_order = sum(left < right for left, right in pairwise(order[1:]))
    side_by_side = sum(left + 1 == right for left, right in pairwise(order))
    usual = sum(2 * (len(figures) - figures.index(name)) for name in binding)
    return in_order + side_by_side + usual
