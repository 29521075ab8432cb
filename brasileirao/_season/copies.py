"""Tell when two pages show one game, and make one game of the two copies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from brasileirao._identity.phases import phase_key
from brasileirao._season.table import team_key
from brasileirao._text import fold
from brasileirao.items import Match

#: Of two copies of a game, the one further along is the newer.
_PROGRESS = {"postponed": 0, "scheduled": 1, "live": 2, "finished": 3}


@dataclass
class Copy:
    """A game as one page shows it, or as several pages show it once they are joined."""

    match: Match
    #: The places, among all the pages, of those that show it.
    pages: set[int]
    #: One of its clubs has another game under the same round of its page, as when a game is made up late.
    is_extra: bool = False

    @property
    def sides(self) -> tuple[str, str]:
        return team_key(self.match.home), team_key(self.match.away)


def copies_on(page: int, matches: Sequence[Match]) -> list[Copy]:
    """Make the copies of one page's games."""
    games_of: dict[tuple[object, ...], int] = {}
    for match in matches:
        for key in _places_of(match):
            games_of[key] = games_of.get(key, 0) + 1
    return [Copy(match, {page}, is_extra=all(games_of[key] > 1 for key in _places_of(match))) for match in matches]


def _places_of(match: Match) -> list[tuple[object, ...]]:
    """Give the place that a game takes for each of its clubs, which no other game should take."""
    return [(match.phase, match.round, team_key(team)) for team in (match.home, match.away)]


def is_same_game(one: Copy, other: Copy) -> bool:
    """Tell whether two copies with the same sides are one game. They are, only if nothing says otherwise."""
    first, second = one.match, other.match
    if one.pages & other.pages:  # The reader of that page has already told them apart.
        return False
    if first.date and first.date == second.date:
        return True
    if _phases_differ(first, second):
        return False
    if first.round and second.round and first.round != second.round:
        return (one.is_extra or other.is_extra) and not _results_differ(first, second)
    if not first.date or not second.date or "postponed" in (first.state, second.state):
        return True
    if _results_differ(first, second):
        return False
    # A game of one round may have been moved, and a page in another zone may put it on the next day.
    days_apart = abs(date.fromisoformat(first.date) - date.fromisoformat(second.date)).days
    return bool(first.round and second.round) or days_apart == 1


def _phases_differ(one: Match, other: Match) -> bool:
    if one.phase and other.phase and phase_key(one.phase) != phase_key(other.phase):
        return True
    return bool(one.group and other.group) and fold(one.group or "") != fold(other.group or "")


def _results_differ(one: Match, other: Match) -> bool:
    """Tell whether both are finished, with different scores."""
    if one.state != "finished" or other.state != "finished" or None in (one.home_goals, other.home_goals):
        return False
    return (one.home_goals, one.away_goals) != (other.home_goals, other.away_goals)


def joined(known: Copy, new: Copy) -> Copy:
    """Make one game of two copies: the one further along, with what it lacks from the other."""
    newer, older = known, new
    if _progress(new.match) > _progress(known.match):
        newer, older = new, known
    match = _completed(newer.match, older.match)
    if newer.is_extra and not older.is_extra:  # A game that is made up late still belongs to its own round.
        match = replace(match, round=older.match.round or match.round)
    if _results_differ(newer.match, older.match):
        problem = f"{older.match.source_url} gives it as {older.match.home_goals} x {older.match.away_goals}"
        match = replace(match, status="inconsistent", problems=[*match.problems, problem])
    return Copy(match, known.pages | new.pages, known.is_extra and new.is_extra)


def _progress(match: Match) -> tuple[int, int]:
    """Order the copies of a game. Of two live ones, the one with more goals is the later."""
    goals = (match.home_goals or 0) + (match.away_goals or 0)
    return _PROGRESS[match.state], goals if match.state == "live" else 0


def _completed(match: Match, other: Match) -> Match:
    """Fill a game's empty fields from another copy. A day, its hour and its zone come from one copy or not at all."""
    names = ["round", "venue", "phase", "group", "competition"]
    if other.state != "postponed" and match.date in (None, other.date) and match.time in (None, other.time):
        names += ["date", "time", "kickoff"]
    if match.state == other.state and not _results_differ(match, other):
        names += ["home_goals", "away_goals", "home_penalties", "away_penalties"]
        match = replace(match, awarded=match.awarded or other.awarded)
    if other.status == "inconsistent":
        match = replace(match, status=other.status, problems=list(dict.fromkeys(match.problems + other.problems)))
    return replace(match, **{name: getattr(other, name) for name in names if getattr(match, name) is None})
