"""The chances, and what the leader and the clubs in danger need."""

from dataclasses import dataclass, replace
from functools import cached_property

from brasileirao._forecast import Chances, chances_of, endings_of
from brasileirao._forecast.basis import basis_of
from brasileirao._forecast.simulation import Endings
from brasileirao._knowledge.zones import Format
from brasileirao._report.league import Club
from brasileirao._report.needs import points_needed
from brasileirao._report.results import Results
from brasileirao._season.table import WIN, team_key

#: What is enough in the worst case is, until the last rounds, far more than clubs need. This share is the likely case.
_LIKELY = 0.9


@dataclass(frozen=True)
class Goal:
    """A way to end the season, and each club's share of the simulated seasons that end so."""

    name: str
    tone: str
    shares: dict[Club, float]


@dataclass(frozen=True)
class Need:
    club: Club
    #: Its points less those of the nearest club on the other side of the line.
    margin: float
    #: The points that it still plays for.
    at_stake: int
    #: The points that are enough whatever the other results, or ``None`` if no number is sure to be.
    enough: int | None


class Outlook:
    """The rest of a season whose results agree with its table. Raises ``ArgumentError`` if they are no round-robin."""

    def __init__(self, results: Results, rules: Format) -> None:
        self.league = results.league
        self._results = results
        self._rules = rules
        table = self.league.table
        labels = {"competition": table.competition, "season": table.season, "phase": None, "group": None}
        matches = [replace(match, **labels) for match in results.matches]  # type: ignore[arg-type]
        self._basis = basis_of(matches, [self.league.rows])

    @cached_property
    def _endings(self) -> Endings:
        return endings_of(self._basis)

    @cached_property
    def chances(self) -> list[Chances]:
        return chances_of(self._basis, self._endings)

    @property
    def likely_for_title(self) -> int:
        """The total that is more than the runner-up's in nine simulated seasons of ten."""
        return self._endings.most_points_in(2, _LIKELY) + 1

    @property
    def likely_for_safety(self) -> int:
        """The total that is more than that of the best relegated club in nine simulated seasons of ten."""
        return self._endings.most_points_in(self._rules.relegation.places[0], _LIKELY) + 1

    @cached_property
    def goals(self) -> list[Goal]:
        """The title, each zone from the top, and relegation."""
        chances = {team_key(found.team): found for found in self.chances}

        def shares(field: str) -> dict[Club, float]:
            return {club: getattr(chances[team_key(club.team)], field) for club in self.league.clubs}

        zones = [Goal(zone.short, self.league.tone(zone), shares(zone.chances[-1])) for zone in self._rules.zones]
        return [Goal("Título", "top", shares("title")), *zones]

    @cached_property
    def title_need(self) -> Need | None:
        """What the leader needs, unless it is champion or the season's own rules are not known."""
        leader = self.league.clubs[0]
        if self.league.format is None or self.league.possible_places(leader)[-1] == 1:
            return None
        return self._need(leader, 1)

    @cached_property
    def safety_needs(self) -> list[Need]:
        """What the clubs in the relegation zone need, and as many above it, unless their fate is settled."""
        if self.league.format is None:
            return []
        first, last = self._rules.relegation.places
        safe = first - 1
        near = self.league.clubs[-2 * (last - safe) :]
        in_danger = [club for club in near if {safe, first} <= set(self.league.possible_places(club))]
        return [self._need(club, safe) for club in in_danger]

    def _need(self, club: Club, place: int) -> Need:
        """Give what a club needs to end in ``place`` or better."""
        inside, outside = self.league.clubs[:place], self.league.clubs[place:]
        nearest = outside[0] if club in inside else inside[-1]
        return Need(
            club,
            club.points - nearest.points,
            WIN * self.league.games_left(club),
            points_needed(self._results, club, place),
        )
