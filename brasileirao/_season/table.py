"""Compute a league table from results, with Série A's tie-breaks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from brasileirao._text import fold
from brasileirao.items import Match, Standing, Team

WIN, DRAW = 3, 1


@dataclass
class _Record:
    team: Team
    wins: int = 0
    draws: int = 0
    losses: int = 0
    goals_for: int = 0
    goals_against: int = 0
    adjustment: int = 0

    @property
    def merit(self) -> tuple[int, int, int, int]:
        points = WIN * self.wins + DRAW * self.draws + self.adjustment
        return points, self.wins, self.goals_for - self.goals_against, self.goals_for


def team_key(team: Team) -> str:
    return team.id or fold(team.name)


def compute_standings(matches: Iterable[Match], adjustments: Mapping[str, int] | None = None) -> list[Standing]:
    """Give the table that the finished matches make. ``adjustments`` maps a team's id or name to points.

    Ties are broken by wins, goal difference, goals scored and, between two clubs only, the games between them.
    The next tie-breaks are cards, which matches do not have: clubs still level share a position.
    """
    matches = list(matches)
    records = _records(matches)
    for name, points in (adjustments or {}).items():
        named = [r for key, r in records.items() if name == key or fold(name) == fold(r.team.name)]
        if len(named) != 1:
            raise ValueError(f"adjustments: no team in these matches has the id or name {name!r}")
        named[0].adjustment += points
    ordered = sorted(sorted(records.values(), key=lambda r: fold(r.team.name)), key=lambda r: r.merit, reverse=True)
    table: list[Standing] = []
    for _, tied in groupby(ordered, key=lambda record: record.merit):
        for level in _by_head_to_head(list(tied), matches):
            position = len(table) + 1
            table.extend(_standing(record, position, len(level) > 1, matches) for record in level)
    return table


def _records(matches: list[Match]) -> dict[str, _Record]:
    records: dict[str, _Record] = {}
    for match in matches:
        home, away = (records.setdefault(team_key(team), _Record(team)) for team in (match.home, match.away))
        if match.state == "finished" and match.home_goals is not None and match.away_goals is not None:
            for record, scored, conceded in (
                (home, match.home_goals, match.away_goals),
                (away, match.away_goals, match.home_goals),
            ):
                record.wins += scored > conceded
                record.draws += scored == conceded
                record.losses += scored < conceded
                record.goals_for += scored
                record.goals_against += conceded
    return records


def _by_head_to_head(tied: list[_Record], matches: list[Match]) -> list[list[_Record]]:
    """The two games count as one of 180 minutes."""
    if len(tied) != 2:
        return [tied]
    keys = {team_key(record.team) for record in tied}
    between = _records([match for match in matches if {team_key(match.home), team_key(match.away)} == keys])
    first = between.get(team_key(tied[0].team))
    lead = first.goals_for - first.goals_against if first else 0
    return [tied] if not lead else [[record] for record in (tied if lead > 0 else tied[::-1])]


def _standing(record: _Record, position: int, shared: bool, matches: list[Match]) -> Standing:
    competitions, seasons = {match.competition for match in matches}, {match.season for match in matches}
    return Standing(
        position=position,
        team=record.team,
        points=record.merit[0],
        played=record.wins + record.draws + record.losses,
        wins=record.wins,
        draws=record.draws,
        losses=record.losses,
        goals_for=record.goals_for,
        goals_against=record.goals_against,
        goal_difference=record.goals_for - record.goals_against,
        points_adjustment=record.adjustment,
        competition=competitions.pop() if len(competitions) == 1 else None,
        season=seasons.pop() if len(seasons) == 1 else None,
        problems=["level with another team on every tie-break but cards"] if shared else [],
    )
