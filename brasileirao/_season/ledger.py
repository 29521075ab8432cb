"""Set a list of games against a table: which of them the table counts, and which rows they add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from brasileirao._season.row_names import rows_by_side
from brasileirao.items import Match, Standing

#: Points are left out: they follow from these, but for deductions, which no game shows.
FIGURES = ("played", "wins", "draws", "losses", "goals_for", "goals_against")

Score = tuple[int, int]
#: By figure, how much more a row has than its games give. A figure that agrees is not there.
Gap = dict[str, int]


@dataclass(frozen=True, eq=False)
class Entry:
    """A game between two clubs of a table. A club is the index of its row."""

    match: Match
    home: int
    away: int

    @property
    def clubs(self) -> tuple[int, int]:
        return self.home, self.away

    @property
    def score(self) -> Score | None:
        if self.match.home_goals is None or self.match.away_goals is None:
            return None
        return self.match.home_goals, self.match.away_goals

    @property
    def is_played(self) -> bool:
        return self.match.state in ("finished", "live")

    def figures_for(self, club: int, score: Score | None) -> Counter[str]:
        """Give what this game adds to one club's row, if it ended with ``score``."""
        if score is None:
            return Counter(played=1)
        scored, conceded = score if club == self.home else score[::-1]
        return Counter(
            played=1,
            wins=int(scored > conceded),
            draws=int(scored == conceded),
            losses=int(scored < conceded),
            goals_for=scored,
            goals_against=conceded,
        )


class Ledger:
    """One table beside the games of its clubs."""

    def __init__(self, rows: Sequence[Standing], matches: Sequence[Match]) -> None:
        self.rows = rows
        #: Played or not, oldest first.
        self.entries = _entries(rows, _in_order_of_play(matches))
        self._played_by_club: dict[int, list[Entry]] = {club: [] for club in range(len(rows))}
        for entry in self.entries:
            if entry.is_played:
                self._played_by_club[entry.home].append(entry)
                self._played_by_club[entry.away].append(entry)
        #: The played games that the table does not count.
        self.uncounted = self._newest_in_excess()
        self._try_other_meetings()
        #: The clubs whose games do not add up to their rows.
        self.gaps = {club: gap for club in self._played_by_club if (gap := self.gap_of(club))}

    @property
    def agreeing(self) -> int:
        """The number of clubs that have played, and whose games add up to their rows."""
        return sum(club not in self.gaps and bool(self.counted_of(club)) for club in self._played_by_club)

    def counted_of(self, club: int) -> list[Entry]:
        """List a club's games that the table counts, oldest first."""
        return [entry for entry in self._played_by_club[club] if entry not in self.uncounted]

    def is_latest(self, entry: Entry) -> bool:
        """Tell whether neither of a game's clubs has a later game that the table counts."""
        for club in entry.clubs:
            games = self._played_by_club[club]
            if not self.uncounted.issuperset(games[games.index(entry) + 1 :]):
                return False
        return True

    def gap_of(self, club: int, other_scores: dict[Entry, Score] | None = None) -> Gap:
        """Compare a club's row with its counted games, some of which may be given ``other_scores``."""
        total: Counter[str] = Counter()
        for entry in self.counted_of(club):
            total.update(entry.figures_for(club, (other_scores or {}).get(entry, entry.score)))
        printed = {name: getattr(self.rows[club], name) for name in FIGURES}
        return {name: value - total[name] for name, value in printed.items() if value not in (None, total[name])}

    def _newest_in_excess(self) -> set[Entry]:
        """Leave out the newest games of the clubs that have played more than their rows say."""
        excess = {club: _excess(self.rows[club], len(games)) for club, games in self._played_by_club.items()}
        uncounted = set()
        for entry in reversed(self.entries):
            if entry.is_played and excess[entry.home] > 0 and excess[entry.away] > 0:
                uncounted.add(entry)
                excess[entry.home] -= 1
                excess[entry.away] -= 1
        return uncounted

    def _try_other_meetings(self) -> None:
        """Of two meetings of one pair, the table may lack the first: it was postponed, or it is a false copy."""
        for left_out in [entry for entry in self.entries if entry in self.uncounted]:
            others = [entry for entry in self.counted_of(left_out.home) if left_out.away in entry.clubs]
            if not others or self._adds_up(left_out.clubs):
                continue
            self.uncounted ^= {left_out, others[-1]}
            if not self._adds_up(left_out.clubs):
                self.uncounted ^= {left_out, others[-1]}

    def _adds_up(self, clubs: Iterable[int]) -> bool:
        return not any(self.gap_of(club) for club in clubs)


def _excess(row: Standing, games: int) -> int:
    return 0 if row.played is None else games - row.played


def _entries(rows: Sequence[Standing], matches: Sequence[Match]) -> list[Entry]:
    """Keep the games in which both sides have a row."""
    clubs = rows_by_side((team for match in matches for team in (match.home, match.away)), rows)
    entries = []
    for match in matches:
        home, away = clubs.get(match.home.name), clubs.get(match.away.name)
        if home is not None and away is not None and home != away:
            entries.append(Entry(match, home, away))
    return entries


def _in_order_of_play(matches: Sequence[Match]) -> list[Match]:
    """Sort by date or, where a played game has none, by round. Games under way come last."""
    if all(match.date for match in matches if match.state == "finished"):
        return sorted(matches, key=lambda match: (match.state == "live", match.date or "", match.time or ""))
    return sorted(matches, key=lambda match: (match.state == "live", match.round or 0))
