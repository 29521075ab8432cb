"""The matches that belong to a table, and whether they add up to it."""

from dataclasses import dataclass, replace

from propcache import cached_property

from brasileirao._feedreader.tables import gather
from brasileirao._report.league import League
from brasileirao._season.table import DRAW, WIN, compute_standings, team_key
from brasileirao._text import fold
from brasileirao.items import Match, Standing, Team

#: Points are left out: they follow from these, but for adjustments, which matches do not show.
_COMPARED = ("played", "wins", "draws", "losses", "goals_for", "goals_against")


@dataclass(frozen=True)
class Game:
    """A finished match, as one of its sides saw it."""

    rival: Team
    at_home: bool
    scored: int
    conceded: int

    @property
    def outcome(self) -> str:
        return "V" if self.scored > self.conceded else "E" if self.scored == self.conceded else "D"

    @property
    def points(self) -> int:
        return {"V": WIN, "E": DRAW, "D": 0}[self.outcome]


@dataclass(frozen=True)
class Difference:
    team: Team
    #: Each figure that differs: in the table, and by the matches.
    figures: dict[str, tuple[int, int]]

    @property
    def explained(self) -> bool:
        """Matches that the feed lacks would account for it."""
        return "played" in self.figures and all(table > counted for table, counted in self.figures.values())


class Results:
    def __init__(self, league: League, matches: list[Match]) -> None:
        self.league = league
        self.matches = _of_one_start(league, _of_league(league, matches))
        finished = [m for m in self.matches if m.state == "finished" and None not in (m.home_goals, m.away_goals)]
        self.dated = all(match.date for match in finished)
        self.numbered = all(match.round for match in finished)
        self.finished = sorted(finished, key=lambda m: (m.date, m.time or "") if self.dated else (m.round or 0,))

    def games(self, team: Team) -> list[Game]:
        """In order of date or, where a date is missing, of round."""
        return [
            Game(m.away, True, m.home_goals or 0, m.away_goals or 0)
            if m.home is team
            else Game(m.home, False, m.away_goals or 0, m.home_goals or 0)
            for m in self.finished
            if m.home is team or m.away is team
        ]

    @cached_property
    def differences(self) -> list[Difference]:
        counted = {team_key(row.team): row for row in compute_standings(self.finished)}
        found = []
        for row in self.league.rows:
            other = counted.get(team_key(row.team)) or Standing(team=row.team)
            pairs = {name: (getattr(row, name), getattr(other, name) or 0) for name in _COMPARED}
            if figures := {name: pair for name, pair in pairs.items() if pair[0] not in (None, pair[1])}:
                found.append(Difference(row.team, figures))
        return found

    @property
    def contradictions(self) -> list[Difference]:
        return [difference for difference in self.differences if not difference.explained]

    @property
    def agree(self) -> bool:
        return self.league.has("played") and not self.differences

    @property
    def complete(self) -> bool:
        """No club has fewer games here than in the table."""
        played = (difference.figures.get("played", (0, 0)) for difference in self.differences)
        return bool(self.finished) and self.league.has("played") and all(table <= here for table, here in played)

    @property
    def live(self) -> bool:
        return any(match.state == "live" for match in self.matches)


def _of_league(league: League, matches: list[Match]) -> list[Match]:
    """Keep the matches that may be this season's, with the table's own Teams as their sides."""
    by_id = {row.team.id: row.team for row in league.rows if row.team.id}
    by_name = {fold(row.team.name): row.team for row in league.rows}

    def own(team: Team) -> Team | None:
        named = by_name.get(fold(team.name))
        return by_id.get(team.id or "") or (named if named and not (named.id and team.id) else None)

    table, kept = league.table, []
    for match in matches:
        labels = {match.competition, table.competition}, {match.season, table.season}
        home, away = own(match.home), own(match.away)
        if home and away and home is not away and all(len(pair - {None}) <= 1 for pair in labels):
            kept.append(replace(match, home=home, away=away))
    return kept


def _of_one_start(league: League, matches: list[Match]) -> list[Match]:
    """Several portals would give each match twice. Take the one with most results, and each match once."""
    options = [
        [
            max(reversed(copies), key=lambda match: match.state == "finished")
            for copies in gather(own, lambda match: (id(match.home), id(match.away), match.round or match.date))
        ]
        for own in gather(matches, lambda match: match.start_url)
    ]
    start = league.rows[0].start_url
    return max(
        options, key=lambda own: (sum(m.state == "finished" for m in own), own[0].start_url == start), default=[]
    )
