"""Tell a league table from the other tables that have names and figures."""

from dataclasses import dataclass

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.formulas import Relation
from brasileirao._knowledge.lineups import Lineup
from brasileirao._knowledge.sports import IDENTITIES_TO_VERIFY, POINTS
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.columns import ColumnSet, NotATableError, foreign_column
from brasileirao._standings.model import TeamRow
from brasileirao._standings.solver import Reading, Solver

#: The wrapper paper's test.
KNOWN_TITLES = 5
#: Points alone make a teaser only beside known clubs.
_KNOWN_CLUBS = 0.8
#: Teams of one league are within a few games of each other. A club's opponents or competitions are not.
_GAMES_APART = 8
#: After this many games, a league in which nobody has drawn, or nobody has lost, plays another sport.
_SOME_GAMES = 5
#: In another sport, under this share of the teams keep a bound on the score: the weakest, and those that withdrew.
_SELDOM = 1 / 3
#: Among zeros and copies of one column any identity holds. Proof takes this many columns that differ.
_LIVELY_COLUMNS = 3


@dataclass
class Judged:
    """A section, as it was read."""

    frame: ColumnSet
    solver: Solver
    reading: Reading
    lines: list[TeamRow]
    whole: bool | None
    knowledge: Knowledge

    def require_league_table(self) -> None:
        """Raise ``NotATableError`` unless the titles, or the arithmetic, show a league table of this sport."""
        frame, binding = self.frame, self.reading.binding
        # A record may carry its coach or its stadium. In print, such a column is what the rows are about.
        if frame.foreign and (frame.ordered or not (self._proved and self.whole and frame.titled)):
            raise foreign_column(frame.foreign)
        missing = frozenset.intersection(*self.knowledge.sport.shapes) - set(binding)
        if missing or not binding:
            raise NotATableError(f"no column of {', '.join(sorted(missing)) or 'known figures'}")
        self._require_this_sport()
        if not self._has_evidence():
            raise NotATableError(f"only {self._titles} known titles, and too little arithmetic to make up for it")
        if not self.whole and sum((bool(frame.positions), self._even, self._ranked)) < 2:
            raise NotATableError("its rows are not teams ranked in one league")

    def _values(self, name: str) -> list[float]:
        return [value for line in self.lines if (value := line.figures.get(name)) is not None]

    @property
    def _titles(self) -> int:
        columns = self.frame.columns
        return self.frame.titled + sum(name in columns[i].meanings for name, i in self.reading.binding.items())

    @property
    def _proved(self) -> bool:
        return len(self.reading.held) >= IDENTITIES_TO_VERIFY

    @property
    def _ranked(self) -> bool:
        return is_ranked(self._values(POINTS) or self._values("wins"))

    @property
    def _even(self) -> bool:
        played = sorted(self._values("played")) or [0]
        played = played[1:-1] if len(played) > _GAMES_APART else played  # One typo does not count.
        return max(played) - min(played) <= _GAMES_APART or max(played) <= 2 * min(played)

    def _has_evidence(self) -> bool:
        frame, binding, sport, titles = self.frame, self.reading.binding, self.knowledge.sport, self._titles
        if all(value <= 0 for name in binding for value in self._values(name)):  # Before round one.
            if frame.positions and not any(frame.positions):
                return False
            pair = any(frame.columns[index].half is not None for index in binding.values())
            return titles >= KNOWN_TITLES - 1 or bool(self._proved and frame.positions and (pair or titles > 2))
        if titles >= KNOWN_TITLES and (self._proved or titles - frame.titled >= KNOWN_TITLES):
            return True
        if self.solver.arithmetic.broken_bounds(binding) or max(self._values(POINTS), default=0) > sport.most_points:
            return False
        if self._is_proof():
            return True
        shaped = any(all(name in frame.columns[binding[name]].meanings for name in shape) for shape in self._shapes)
        return self._ranked and (titles >= KNOWN_TITLES or shaped or self._is_club_teaser())

    @property
    def _shapes(self) -> list[frozenset[str]]:
        return [shape for shape in self.knowledge.sport.shapes if shape <= set(self.reading.binding)]

    def _is_proof(self) -> bool:
        """Tell whether the arithmetic is too good for chance. Among many columns, width = right - left."""
        reading = self.reading
        if reading.scheme is None or reading.scheme not in reading.held:
            return False
        varied = {values for name in reading.binding if len(set(values := tuple(self._values(name)))) > 1}
        # Without a win, the scheme only says that two columns are equal.
        winners = [line for line in self.lines if line.figures[reading.scheme.right.fields[0]]]
        sound = sum(not line.faults and reading.scheme in line.held for line in winners)
        if len(varied) < _LIVELY_COLUMNS or sound * 2 < max(len(winners), 1) or not self._even:
            return False
        if self.whole and (self._proved or len(reading.binding) >= KNOWN_TITLES):
            return True
        return self._proved and self._ranked and "played" in reading.binding

    def _is_club_teaser(self) -> bool:
        columns, index = self.frame.columns, self.reading.binding.get(POINTS)
        return (
            index is not None
            and POINTS in columns[index].meanings
            and sum(not column.meanings for column in columns) <= 1
            and Lineup(self.knowledge.clubs, self.frame.names).share_known >= _KNOWN_CLUBS
        )

    def _require_this_sport(self) -> None:
        binding, sport = self.reading.binding, self.knowledge.sport
        for shown, needed in sport.needs.items():
            if shown in binding and needed not in binding:
                raise NotATableError(f"it has {shown} but no {needed}, as in another sport")
        for identity in sport.identities:
            absent = [name for name in identity.fields if name not in binding]
            if len(absent) == 1 and absent[0] not in (identity.subject, *sport.pair):
                late = [x.figures for x in self.lines if (x.figures[identity.subject] or 0) > _SOME_GAMES]
                if late and all(identity.gap(figures | {absent[0]: 0}) == 0 for figures in late):
                    raise NotATableError(f"nobody in it has {absent[0]}, as in another sport")
        for bound in sport.bounds:
            # A typed table may break the others. No typo makes a football score look like basketball's.
            if not set(bound.fields).isdisjoint(sport.pair) and self._seldom_holds(bound):
                raise NotATableError(f"few rows have {bound.left.text} <= {bound.right.text}, as in another sport")

    def _seldom_holds(self, bound: Relation) -> bool:
        kept = broken = 0
        for line in self.lines:
            if (gap := bound.gap(line.figures)) is not None:
                kept, broken = kept + (gap <= 0), broken + (gap > 0)
                if kept >= _SELDOM * len(self.lines):
                    break
        return kept < _SELDOM * (kept + broken)
