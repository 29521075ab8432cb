"""The table after each round, worked out from the matches."""

from dataclasses import dataclass
from datetime import date, timedelta

from brasileirao._report.results import Results
from brasileirao._season.table import compute_standings, team_key
from brasileirao.items import Match, Standing


@dataclass(frozen=True)
class History:
    #: Rounds or, for matches that have none, the last day with a game in each week.
    steps: list[int] | list[date]
    #: Each club's row after each step, in the order of the last table.
    courses: list[list[Standing]]

    @property
    def by_round(self) -> bool:
        return isinstance(self.steps[0], int)


def trace(results: Results) -> History | None:
    """A postponed game counts in its own round. Points adjustments have no date, and are left out."""
    finished = results.finished
    steps: list[int] | list[date]
    if results.numbered:
        steps = rounds = sorted({match.round or 0 for match in finished})
        cuts = [[match for match in finished if (match.round or 0) <= step] for step in rounds]
    elif results.dated:
        days = sorted({date.fromisoformat(match.date or "") for match in finished})
        # Monday's games close the weekend's round.
        steps = ends = list({(day - timedelta(days=1)).isocalendar()[:2]: day for day in days}.values())
        cuts = [[match for match in finished if (match.date or "") <= end.isoformat()] for end in ends]
    else:
        return None
    if len(steps) < 2:  # One point makes no line.
        return None
    # A fixture puts a club that has yet to play in the table.
    everyone = [Match(home=row.team, away=row.team) for row in results.league.rows]
    tables = [{team_key(row.team): row for row in compute_standings([*cut, *everyone])} for cut in cuts]
    return History(steps, [[table[key] for table in tables] for key in tables[-1]])
