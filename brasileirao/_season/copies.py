"""Tell when two pages show one game, and make one game of the two copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import permutations

from brasileirao._identity.phases import phase_key
from brasileirao._season.table import team_key
from brasileirao._text import fold
from brasileirao.items import Match

#: Of two copies of a game, the one further along is the newer.
PROGRESS = {"postponed": 0, "scheduled": 1, "live": 2, "finished": 3}


@dataclass
class Copy:
    """A game as one page shows it, or as several pages show it once they are joined."""

    match: Match
    #: The places, among all the pages, of those that show it.
    pages: set[int]
    #: Each of its clubs has another game under the same round of its page, as when a game is made up late.
    is_extra: bool = False
    #: Only boxes of the latest scores show it.
    is_teaser: bool = False

    @property
    def sides(self) -> tuple[str, str]:
        return team_key(self.match.home), team_key(self.match.away)

    @property
    def has_known_sides(self) -> bool:
        """Whether both clubs are certain. A bare "Atlético" may be another club in each game."""
        return _has_known_sides(self.match)

    def is_of_game(self, other: "Copy") -> bool:
        """Tell whether another copy with the same sides is of this game."""
        if self.pages & other.pages:  # The reader of that page has already told them apart.
            return False
        if is_same_game(self.match, other.match):
            return True
        # A game that is made up late is listed under that week's round, and under its own.
        is_made_up_late = self.has_known_sides and (self.is_extra or other.is_extra)
        if not is_made_up_late or not _rounds_differ(self.match, other.match):
            return False
        return not _phases_differ(self.match, other.match) and not _were_played_apart(self.match, other.match)

    def join(self, other: "Copy") -> None:
        """Take in another copy: keep the one further along, with what it lacks from the other."""
        newer, older = self, other
        if _progress(other.match) > _progress(self.match):
            newer, older = other, self
        match = _completed(newer.match, older.match)
        if newer.is_extra and not older.is_extra:  # A game that is made up late still belongs to its own round.
            match = replace(match, round=older.match.round or match.round)
        if _results_differ(newer.match, older.match):
            problem = f"{older.match.source_url} gives it as {older.match.home_goals} x {older.match.away_goals}"
            match = replace(match, status="inconsistent", problems=[*match.problems, problem])
        self.match = match
        self.pages |= other.pages
        self.is_extra &= other.is_extra


def copies_on(page: int, matches: Sequence[Match], is_teaser: bool) -> list[Copy]:
    """Make the copies of one page's games."""
    games_at = Counter(place for match in matches for place in _places_of(match))
    return [
        Copy(match, {page}, is_extra=all(games_at[place] > 1 for place in _places_of(match)), is_teaser=is_teaser)
        for match in matches
    ]


def _places_of(match: Match) -> list[tuple[object, ...]]:
    """Give the place that a game takes for each of its clubs, which no other game should take."""
    return [(match.phase, match.round, team_key(team)) for team in (match.home, match.away)]


def is_same_game(one: Match, other: Match) -> bool:
    """Tell whether two games with the same sides are one. They are, only if nothing says otherwise."""
    if one.date and one.date == other.date:
        return True
    if _phases_differ(one, other) or _rounds_differ(one, other):
        return False
    if "postponed" in (one.state, other.state):
        return True
    if one.date is None or other.date is None:
        return _has_known_sides(one) or not _results_differ(one, other)
    if _results_differ(one, other):
        return False
    if None not in (one.round, other.round):  # The game of that round has been moved.
        return True
    # A page in another zone may put it on the next day.
    return abs(date.fromisoformat(one.date) - date.fromisoformat(other.date)).days == 1


def _has_known_sides(match: Match) -> bool:
    return None not in (match.home.id, match.away.id)


def _rounds_differ(one: Match, other: Match) -> bool:
    return len({one.round, other.round} - {None}) > 1


def _were_played_apart(one: Match, other: Match) -> bool:
    """Tell whether both are finished, on different days or with different scores."""
    days = {match.date for match in (one, other) if match.state == "finished"} - {None}
    return len(days) > 1 or _results_differ(one, other)


def _phases_differ(one: Match, other: Match) -> bool:
    """Tell whether both name a phase, or a group, and not the same one."""
    phases = {phase_key(match.phase) for match in (one, other) if match.phase}
    groups = {fold(match.group) for match in (one, other) if match.group}
    return len(phases) > 1 or len(groups) > 1


def _results_differ(one: Match, other: Match) -> bool:
    """Tell whether both are finished, with different scores."""
    results = [match for match in (one, other) if match.state == "finished" and match.home_goals is not None]
    return len({(match.home_goals, match.away_goals) for match in results}) > 1


def same_game_among(same_sides: Sequence[Copy], copy: Copy) -> Copy | None:
    """Find the game that a copy is of. Of several that it may be, take the one with which it has most in common."""

    def in_common(known: Copy) -> int:
        names = "date", "round", "home_goals", "away_goals"
        return sum(getattr(known.match, name) == getattr(copy.match, name) for name in names)

    return max((known for known in same_sides if known.is_of_game(copy)), key=in_common, default=None)


def name_clashes(same_sides: Sequence[Copy]) -> None:
    """In a league a pairing comes once. Say so on the games of different pages that repeat one."""
    for game, other in permutations(same_sides, 2):
        is_same_phase = game.match.phase == other.match.phase
        if game.has_known_sides and is_same_phase and game.pages.isdisjoint(other.pages):
            problem = f"the same pairing is also {_where(other.match)}"
            game.match = replace(game.match, problems=[*game.match.problems, problem])


def _where(match: Match) -> str:
    if match.round:
        return f"in round {match.round}"
    if match.date:
        return f"on {match.date}"
    return f"at {match.source_url}"


def _progress(match: Match) -> tuple[int, int]:
    """Order the copies of a game. Of two live ones, the one with more goals is the later."""
    goals = (match.home_goals or 0) + (match.away_goals or 0)
    return PROGRESS[match.state], goals if match.state == "live" else 0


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
