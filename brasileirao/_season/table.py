"""Compute a league table from results, with Série A's tie-breaks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from brasileirao._text import fold
from brasileirao.items import Match, Standing, Team

WIN, DRAW = 3, 1


@dataclass(frozen=True)
class Result:
    """A finished match, as one of its sides saw it."""

    match: Match
    opponent: Team
    at_home: bool
    scored: int
    conceded: int


@dataclass
class Campaign:
    """One club's results."""

    team: Team
    results: list[Result] = field(default_factory=list)
    adjustment: int = 0

    def as_standing(self) -> Standing:
        """Add up the results."""
        wins = sum(result.scored > result.conceded for result in self.results)
        draws = sum(result.scored == result.conceded for result in self.results)
        goals_for = sum(result.scored for result in self.results)
        goals_against = sum(result.conceded for result in self.results)
        return Standing(
            team=self.team,
            points=WIN * wins + DRAW * draws + self.adjustment,
            played=len(self.results),
            wins=wins,
            draws=draws,
            losses=len(self.results) - wins - draws,
            goals_for=goals_for,
            goals_against=goals_against,
            goal_difference=goals_for - goals_against,
            points_adjustment=self.adjustment,
        )


def team_key(team: Team) -> str:
    """Give what all spellings of one club's name have in common."""
    return team.id or fold(team.name)


def compute_standings(matches: Iterable[Match], adjustments: Mapping[str, int] | None = None) -> list[Standing]:
    """Give the table that the finished matches make. ``adjustments`` maps a team's id or name to points.

    Ties are broken by wins, goal difference, goals scored and, between two clubs only, the games between them.
    The next tie-breaks are cards, which matches do not have: clubs still level share a position.
    """
    matches = list(matches)
    campaigns = campaigns_of(matches)
    for name, points in (adjustments or {}).items():
        named = [one for one in campaigns.values() if fold(name) == fold(one.team.name)]
        if name in campaigns:
            named = [campaigns[name]]
        if len(named) != 1:
            raise ValueError(f"adjustments: no team in these matches has the id or name {name!r}")
        named[0].adjustment += points
    return ranked(campaigns, matches)


def campaigns_of(matches: Iterable[Match]) -> dict[str, Campaign]:
    """Give each club's results, in the order of the matches, by ``team_key``. A club that has not played has none."""
    campaigns: dict[str, Campaign] = {}
    for match in matches:
        home = campaigns.setdefault(team_key(match.home), Campaign(match.home))
        away = campaigns.setdefault(team_key(match.away), Campaign(match.away))
        if match.state == "finished" and match.home_goals is not None and match.away_goals is not None:
            home.results.append(Result(match, away.team, True, match.home_goals, match.away_goals))
            away.results.append(Result(match, home.team, False, match.away_goals, match.home_goals))
    return campaigns


def ranked(campaigns: dict[str, Campaign], matches: list[Match]) -> list[Standing]:
    """Give the rows of some campaigns in order, with the competition and the season of the ``matches``."""
    rows = sorted((campaign.as_standing() for campaign in campaigns.values()), key=lambda row: fold(row.team.name))
    rows.sort(key=_merit, reverse=True)
    table: list[Standing] = []
    for _, tied in groupby(rows, key=_merit):
        for level in _by_head_to_head(list(tied), campaigns):
            for row in level:
                row.position = len(table) + 1
                if len(level) > 1:
                    row.problems.append("level with another team on every tie-break but cards")
            table += level
    for name in ("competition", "season"):
        values = {getattr(match, name) for match in matches}
        if len(values) == 1:
            for row in table:
                setattr(row, name, *values)
    return table


def _merit(row: Standing) -> tuple[float | None, ...]:
    return row.points, row.wins, row.goal_difference, row.goals_for


def _by_head_to_head(tied: list[Standing], campaigns: dict[str, Campaign]) -> list[list[Standing]]:
    """Part two level clubs by the games between them, which count as one of 180 minutes."""
    if len(tied) != 2:
        return [tied]
    first, second = tied
    rival = team_key(second.team)
    between = [result for result in campaigns[team_key(first.team)].results if team_key(result.opponent) == rival]
    lead = sum(result.scored - result.conceded for result in between)
    if lead == 0:
        return [tied]
    return [[first], [second]] if lead > 0 else [[second], [first]]
