"""Weigh the evidence for one choice of which column is which figure."""

from itertools import pairwise

from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._standings.arithmetic import Arithmetic, Binding, is_ranked
from brasileirao._standings.figure_columns import HOLDS, Column

# What each kind of evidence adds to a reading's score.
#: An identity that holds on every row outweighs two titles: that is how "P" and "D" are settled.
_IDENTITY = 3.0
#: Two points for a win is rarer, so it loses a tie.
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
#: A rival this close to the best reading "fits equally".
_MARGIN = 0.45
#: An identity that holds on this share of the rows leaves any reading without it more than the margin behind.
CLEAR = HOLDS + _MARGIN / _IDENTITY


class Scorer:
    def __init__(self, columns: list[Column], sport: Sport, arithmetic: Arithmetic) -> None:
        self.columns = columns
        self.sport = sport
        self.arithmetic = arithmetic

    def winner(self, states: list[Binding]) -> tuple[Binding, set[str]]:
        """Give the best state, and the figures that one as good takes from another column."""
        proofs = sorted(((self.proof(state), state) for state in states), key=lambda pair: -pair[0])
        # Clues cannot make up for an identity, so readings that far behind need no closer look.
        near = [(proof + self._clues(state), state) for proof, state in proofs if proof > proofs[0][0] - _IDENTITY]
        score, best = max(near, key=lambda pair: pair[0])
        contested = {
            field
            for rival_score, rival in near
            if rival_score > score - _MARGIN
            for field, index in rival.items()
            if field not in best or self.columns[index].values != self.columns[best[field]].values
        }
        return best, contested

    def score(self, state: Binding) -> float:
        return self.proof(state) + self._clues(state)

    def proof(self, state: Binding) -> float:
        """Score the titles and the identities."""
        share = self.arithmetic.share
        schemes = [(share(s, state) or 0) * (_LATER_SCHEME if n else 1) for n, s in enumerate(self.sport.schemes)]
        shares = max(schemes, default=0) + sum(share(identity, state) or 0 for identity in self.sport.identities)
        titles = [self.columns[i].meanings for field, i in state.items() if field in self.columns[i].meanings]
        return _IDENTITY * shares + sum(_TITLE + _SPECIFIC / len(meanings) for meanings in titles)

    def _clues(self, state: Binding) -> float:
        sport = self.sport
        clues = self.arithmetic.trend(state) + sum(self.arithmetic.balances(total, state) for total in sport.totals)
        clues += POINTS in state and is_ranked(self.arithmetic.samples[state[POINTS]])
        clues -= sum(self.columns[i].signed for field, i in state.items() if field not in sport.signed)
        clues += sum(self.columns[state[field]].half == half for half, field in enumerate(sport.pair) if field in state)
        order = [state[field] for field in sport.figures if field in state]
        convention = sum(a < b for a, b in pairwise(order[1:])) + sum(a + 1 == b for a, b in pairwise(order))
        convention += sum(2 * (len(sport.figures) - sport.figures.index(field)) for field in state)
        return _CLUE * clues - _BROKEN_BOUND * len(self.arithmetic.broken_bounds(state)) + _CONVENTION * convention
