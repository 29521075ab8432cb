"""A table, and how far a report may rely on it."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, pairwise, takewhile

from propcache import cached_property

from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import load_sport
from brasileirao._knowledge.zones import Format, Zone, format_of
from brasileirao._season.table import WIN
from brasileirao.items import Standing, Status, Team

#: The points that a win has been worth in football.
_WINS = (WIN, 2)
#: In order, in every season that has a format.
_TIE_BREAKS = ("wins", "goal_difference", "goals_for")


@dataclass(frozen=True)
class Line:
    """A row of a sound table: the figures that every statement needs are there."""

    team: Team
    position: int
    points: float
    played: int
    wins: int
    row: Standing


class League:
    def __init__(self, table: FeedTable) -> None:
        self.table = table
        self.groups = table.groups
        self.rows = [row for group in self.groups for row in group]

    @cached_property
    def title(self) -> str:
        key, _, variant = (self.table.competition or "").partition(" ")
        known = load_sport("football").competitions.get(key)
        name = f"{known.name} {variant}".strip() if known else self.table.competition or "Classificação"
        return f"{name} {self.table.season or ''}".strip()

    @cached_property
    def win(self) -> int | None:
        """What a win is worth, if most rows count points as football does. A feed does not name its sport."""
        return next((w for w in _WINS if 2 * sum(_scores(row, w) for row in self.rows) > len(self.rows)), None)

    @property
    def football(self) -> bool:
        return self.win is not None

    def status(self, row: Standing) -> Status:
        """The row's status, unless its figures were edited after the crawl and no longer add up."""
        return "inconsistent" if row.status == "verified" and not self._adds_up(row) else row.status

    @property
    def edited(self) -> list[Standing]:
        return [row for row in self.rows if self.status(row) != row.status]

    def _adds_up(self, row: Standing) -> bool:
        results = [row.wins, row.draws, row.losses]
        if self.win and None not in results:
            if row.played not in (None, sum(filter(None, results))):
                return False
            if row.points is not None and not _scores(row, self.win):
                return False
        if row.goals_for is None or row.goals_against is None:
            return True
        return row.goal_difference in (None, row.goals_for - row.goals_against)

    @cached_property
    def verified(self) -> bool:
        return all(self.status(row) == "verified" for row in self.rows)

    @cached_property
    def ranked(self) -> bool:
        """The positions run from the first, without a gap, and in order of points."""
        rows = self.rows
        return rows[0].position == 1 and all(
            (below.position == place or (below.position == above.position and below.points == above.points))
            and (above.points or 0) >= (below.points or 0)
            for place, (above, below) in enumerate(pairwise(rows), 2)
        )

    @cached_property
    def whole(self) -> bool:
        """One table with all its clubs: every win is someone's loss, and every goal is conceded."""
        if self.table.partial or len(self.groups) > 1 or self.rows[0].group or self.table.repeats_a_club:
            return False
        known = format_of(self.table.competition, self.table.season)
        if len(self.rows) < 2 or (known and known.clubs != len(self.rows)):
            return False
        return self.ranked and self._balanced("wins", "losses") and self._balanced("goals_for", "goals_against")

    def _balanced(self, first: str, second: str) -> bool:
        if not (self.has(first) and self.has(second)):
            return True
        return not sum(getattr(row, first) - getattr(row, second) for row in self.rows)

    def has(self, figure: str) -> bool:
        return all(getattr(row, figure) is not None for row in self.rows)

    @cached_property
    def lines(self) -> list[Line]:
        """The rows, if they are a whole and verified football table. Otherwise none."""
        needed = "points", "played", "wins", "draws", "losses"
        if not (self.football and self.whole and self.verified and all(map(self.has, needed))):
            return []
        return [Line(r.team, r.position or 0, r.points or 0, r.played or 0, r.wins or 0, r) for r in self.rows]

    @property
    def started(self) -> bool:
        """A club may begin with points deducted, so points tell only where games are not given."""
        return any(row.points if row.played is None else row.played for row in self.rows)

    @cached_property
    def format(self) -> Format | None:
        """The season's rules, if they are known and the table fits them."""
        known = format_of(self.table.competition, self.table.season)
        if not known or self.table.partial or len(self.groups) > 1 or self.rows[0].group or self.win != WIN:
            return None
        played = [row.played or 0 for row in self.rows if self.status(row) == "verified"]
        return known if len(self.rows) == known.clubs and max(played, default=0) <= known.rounds else None

    @property
    def finished(self) -> bool:
        return bool(self.format and self.lines and all(line.played == self.format.rounds for line in self.lines))

    @cached_property
    def _sharing(self) -> Counter[int | None]:
        return Counter(row.position for row in self.rows)

    @cached_property
    def misordered(self) -> list[tuple[Standing, Standing]]:
        """Pairs level on points that the source ranks against the season's tie-breaks, as by goal difference first."""
        keys = list(takewhile(self.has, _TIE_BREAKS))
        rows = [row for row in self.rows if row.position and self.status(row) == "verified"] if self.format else []
        return [
            (above, below)
            for above, below in combinations(rows, 2)
            if above.points == below.points
            and above.position != below.position
            and [getattr(above, key) for key in keys] < [getattr(below, key) for key in keys]
        ]

    def places(self, row: Standing) -> tuple[int, int]:
        """The first and last place that a row may hold, given shared positions and misordered pairs."""
        rivals = [other for pair in self.misordered if row in pair for other in pair]
        positions = [other.position or 0 for other in (row, *rivals)]
        return min(positions), max(positions) + self._sharing[max(positions)] - 1

    def zone(self, row: Standing) -> Zone | None:
        """A club that may be on either side of a zone's edge is in neither."""
        if not (self.format and self.started and row.position):
            return None
        first, last = self.places(row)
        return next((z for z in self.format.zones if z.places[0] <= first and last <= z.places[1]), None)


def _scores(row: Standing, win: int) -> bool:
    if row.wins is None or row.draws is None:
        return False
    return row.points == win * row.wins + row.draws + (row.points_adjustment or 0)
