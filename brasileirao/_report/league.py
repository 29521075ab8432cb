"""A table, and how far a report may rely on it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, takewhile

from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import load_sport
from brasileirao._knowledge.zones import Format, Zone, format_of, rules_season
from brasileirao._season.recheck import points_for_win, rechecked_status
from brasileirao._season.settled import possible_places
from brasileirao._season.table import WIN
from brasileirao.items import Standing, Status, Team

#: In order, in every season that has a format.
TIE_BREAKS = ("wins", "goal_difference", "goals_for")
#: What statements about a table are worked out from.
_NEEDED = ("points", "played", "wins", "draws", "losses")


@dataclass(frozen=True, eq=False)
class Club:
    """A row of a sound table: the figures that every statement needs are there."""

    team: Team
    points: float
    played: int
    wins: int
    row: Standing


class League:
    """One table of a feed, with all its groups."""

    def __init__(self, table: FeedTable) -> None:
        self.table = table
        self.groups = table.groups
        self.rows = [row for group in self.groups for row in group]
        #: What a win is worth, or ``None`` if the sport is not football.
        self.win = points_for_win(self.rows)

    @cached_property
    def title(self) -> str:
        """The competition, the season and the phase: "Brasileirão Série C 2024 · Segunda fase"."""
        name = self.table.competition or "Classificação"
        key, _, variant = name.partition(" ")
        known = load_sport("football").competitions.get(key)
        if known:
            name = f"{known.name} {variant}".strip()
        if self.table.season:
            name += f" {self.table.season}"
        if self.table.phase:
            name += f" · {self.table.phase}"
        return name

    @property
    def is_football(self) -> bool:
        return self.win is not None

    @property
    def is_grouped(self) -> bool:
        return any(row.group for row in self.rows)

    @property
    def is_single(self) -> bool:
        """It is given as one league's table: it is not partial, and has no groups."""
        return not self.table.partial and not self.is_grouped

    def has(self, figure: str) -> bool:
        """Tell whether every row gives a figure."""
        return all(getattr(row, figure) is not None for row in self.rows)

    def status(self, row: Standing) -> Status:
        """Give the row's status, unless its figures were edited after the crawl and do not add up."""
        return rechecked_status(row, self.win)

    @property
    def edited(self) -> list[Standing]:
        return [row for row in self.rows if self.status(row) != row.status]

    @cached_property
    def is_verified(self) -> bool:
        return all(self.status(row) == "verified" for row in self.rows)

    @cached_property
    def is_whole(self) -> bool:
        """It is one table with all its clubs: every win is someone's loss, and every goal is conceded."""
        if not self.is_single or self.table.repeats_a_club:
            return False
        if len(self.rows) == 1:
            return False
        known = format_of(self.table.competition, self.table.season)
        if known and known.clubs != len(self.rows):
            return False
        is_balanced = self._totals_match("wins", "losses") and self._totals_match("goals_for", "goals_against")
        return is_balanced and self._is_ranked()

    def _totals_match(self, first: str, second: str) -> bool:
        if not (self.has(first) and self.has(second)):
            return True
        return not sum(getattr(row, first) - getattr(row, second) for row in self.rows)

    def _is_ranked(self) -> bool:
        """The positions run from the first, without a gap, and in order of points."""
        for place, (above, below) in enumerate(pairwise(self.rows), 2):
            is_shared = (below.position, below.points) == (above.position, above.points)
            if below.position != place and not is_shared:
                return False
            if (above.points or 0) < (below.points or 0):
                return False
        return self.rows[0].position == 1

    @cached_property
    def clubs(self) -> list[Club]:
        """The rows, if they are a whole and verified football table. Otherwise none."""
        if not all([self.is_football, self.is_whole, self.is_verified, *map(self.has, _NEEDED)]):
            return []
        return [Club(row.team, row.points or 0, row.played or 0, row.wins or 0, row) for row in self.rows]

    @property
    def has_started(self) -> bool:
        """A club may begin with points deducted, so points tell only where games are not given."""
        if any(row.played for row in self.rows):
            return True
        return any(row.points for row in self.rows if row.played is None)

    @cached_property
    def format(self) -> Format | None:
        """The season's rules, if they are known and the table fits them."""
        return self._format_of(self.table.season)

    @property
    def rules_season(self) -> int | None:
        """The table's season or, if it is newer than any whose rules are known, the last of those."""
        return rules_season(self.table.competition, self.table.season)

    @property
    def presumed_format(self) -> Format | None:
        """The rules that the chances go by. If they are an earlier season's, no zone or title is told by them."""
        return self._format_of(self.rules_season)

    def _format_of(self, season: int | None) -> Format | None:
        known = format_of(self.table.competition, season)
        if known is None or not self.is_single:
            return None
        if self.win != WIN or len(self.rows) != known.clubs:
            return None
        if any((row.played or 0) > known.rounds for row in self.rows if self.status(row) == "verified"):
            return None
        return known

    def games_left(self, club: Club) -> int:
        """Count the games that a club has yet to play, in a season with a format."""
        assert self.format
        return self.format.rounds - club.played

    def possible_places(self, club: Club) -> range:
        """Give the places that a club can still end in, in a season with a format."""
        assert self.format
        return possible_places(club.row, self.rows, self.format.rounds)

    @property
    def is_over(self) -> bool:
        if not (self.format and self.clubs):
            return False
        return not any(map(self.games_left, self.clubs))

    @cached_property
    def misordered(self) -> list[tuple[Standing, Standing]]:
        """Pairs level on points that the source ranks against the season's tie-breaks, as by goal difference first."""
        if not self.format:
            return []
        figures = list(takewhile(self.has, TIE_BREAKS))
        rows = [row for row in self.rows if row.position and self.status(row) == "verified"]
        pairs = []
        for above, below in combinations(rows, 2):
            is_parted_by_tie_break = above.points == below.points and above.position != below.position
            is_worse = [getattr(above, name) for name in figures] < [getattr(below, name) for name in figures]
            if is_parted_by_tie_break and is_worse:
                pairs.append((above, below))
        return pairs

    @cached_property
    def _rows_by_position(self) -> Counter[int | None]:
        return Counter(row.position for row in self.rows)

    def places(self, row: Standing) -> tuple[int, int]:
        """Give the first and last place that a row may hold today, given shared positions and misordered pairs."""
        rivals = [other for pair in self.misordered if row in pair for other in pair]
        positions = [other.position or 0 for other in (row, *rivals)]
        return min(positions), max(positions) + self._rows_by_position[max(positions)] - 1

    def zone(self, row: Standing) -> Zone | None:
        """Give a row's zone. A club that may be on either side of a zone's edge is in neither."""
        if self.format is None or not self.has_started:
            return None
        first, last = self.places(row)
        for zone in self.format.zones:
            if row.position and zone.places[0] <= first <= last <= zone.places[1]:
                return zone
        return None

    def tone(self, zone: Zone | None) -> str:
        """Name the colour of a zone."""
        if zone is None:
            return "neutral"
        if "relegation" in zone.chances:
            return "bottom"
        if zone.places[0] == 1:
            return "top"
        return "second"
