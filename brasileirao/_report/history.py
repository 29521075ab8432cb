"""The table after each round, worked out from the matches."""

from dataclasses import dataclass
from datetime import date, timedelta

from brasileirao._report.results import Results
from brasileirao._season.table import team_key
from brasileirao.items import Match, Standing

#: One point makes no line.
_FEWEST_STEPS = 2


@dataclass(frozen=True)
class History:
    #: Rounds or, for matches that have none, the last day with a game in each week.
    steps: list[int] | list[date]
    #: Each club's row after each step, in the order of the last table.
    courses: list[list[Standing]]

    @property
    def is_by_round(self) -> bool:
        return isinstance(self.steps[0], int)


def history_of(results: Results) -> History | None:
    """Give each club's course. A postponed game counts in its own round. Adjustments have no date, and are left out."""
    games = results.counted
    steps: list[int] | list[date]
    if results.is_numbered:
        steps = rounds = sorted({match.round or 0 for match in games})
        games_by_step = [[match for match in games if (match.round or 0) <= number] for number in rounds]
    elif results.is_dated:
        steps = days = _ends_of_weeks(games)
        games_by_step = [[match for match in games if _day(match) <= day] for day in days]
    else:
        return None
    if len(steps) < _FEWEST_STEPS:
        return None
    tables = [{team_key(row.team): row for row in results.table_of(played)} for played in games_by_step]
    return History(steps, [[table[key] for table in tables] for key in tables[-1]])


def _day(match: Match) -> date:
    return date.fromisoformat(match.date or "")


def _ends_of_weeks(games: list[Match]) -> list[date]:
    """Give the last day with a game in each week. Monday's games close the weekend's round."""
    last_by_week = {}
    for day in sorted(map(_day, games)):
        year, week, _ = (day - timedelta(days=1)).isocalendar()
        last_by_week[year, week] = day
    return list(last_by_week.values())
