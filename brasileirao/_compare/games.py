"""Settle one game by vote: its state, its sides, its score and its day."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from brasileirao._compare.copies import Copy
from brasileirao._compare.votes import SEVERAL, most_said, was_read_long_before
from brasileirao._feedreader import FeedList
from brasileirao.items import Match, Team

_UNPLAYED, _LIVE, _FINISHED = range(3)
_PROGRESS = {"postponed": _UNPLAYED, "scheduled": _UNPLAYED, "live": _LIVE, "finished": _FINISHED}
_UTC = "+00:00"


@dataclass(eq=False)
class Game:
    """One game on every portal that lists it."""

    copies: list[Copy]
    consensus: Match
    #: The portals on which it is not so far along, and those on which it is further.
    behind: list[FeedList] = field(default_factory=list)
    ahead: list[FeedList] = field(default_factory=list)
    #: What each portal says where it differs from the consensus, or is party to a split: {"score": "2 x 1"}.
    differences: dict[FeedList, dict[str, str]] = field(default_factory=dict)
    #: The consensus on each of those subjects. ``None`` where the portals are split.
    agreed: dict[str, str | None] = field(default_factory=dict)

    def vote(self, subject: str, said: Mapping[Copy, str | None]) -> Copy | None:
        """Give a copy that says what most do, and note who differs. Inconsistent copies vote only among themselves."""
        given = {copy: value for copy, value in said.items() if value is not None}
        if not given:
            return None
        voters = [copy for copy in given if copy.match.status != "inconsistent"] or list(given)
        agreed = self.agreed[subject] = most_said(given[copy] for copy in voters)
        for copy, value in given.items():
            if value != agreed:
                self.differences.setdefault(copy.portal, {})[subject] = value
        if agreed is None:
            values = " or ".join(sorted({given[copy] for copy in voters}))
            self.consensus.problems.append(f"the portals are split on the {subject}: {values}")
            return None
        return next(copy for copy in voters if given[copy] == agreed)


def settle_game(copies: list[Copy], teams: Mapping[str, Team]) -> Game:
    """Make the consensus of a game's copies. ``teams`` has the one Team that stands for each club."""
    progress = _progress_of(copies)
    level = [copy for copy in copies if _PROGRESS[copy.match.state] == progress]
    newest = max(level, key=lambda copy: copy.match.scraped_at or "").match
    state = most_said(copy.match.state for copy in level) or newest.state
    game = Game(copies, Match(home=newest.home, away=newest.away, state=state, scraped_at=newest.scraped_at))
    game.behind = [copy.portal for copy in copies if _PROGRESS[copy.match.state] < progress]
    game.ahead = [copy.portal for copy in copies if _PROGRESS[copy.match.state] > progress]
    game.consensus.problems += [f"{portal.origin} is ahead on it, which is not counted" for portal in game.ahead]
    game.vote("state", {copy: copy.match.state for copy in level})
    sides = _settle_sides(game, teams)
    _settle_score(game, {copy: _facing(copy, sides) for copy in level})
    _settle_day(game, level)
    _settle_details(game)
    _settle_status(game, level)
    return game


def _progress_of(copies: list[Copy]) -> int:
    """A game is as far along as any portal has it, unless a lone portal counts a score that may yet change."""
    furthest = max(_PROGRESS[copy.match.state] for copy in copies)
    first, *confirming = (copy for copy in copies if _PROGRESS[copy.match.state] == furthest)
    recent = [copy for copy in copies if not was_read_long_before(copy.match.scraped_at, first.match.scraped_at)]
    a_step_back = [copy for copy in recent if _PROGRESS[copy.match.state] == furthest - 1]
    if not confirming and len(a_step_back) >= SEVERAL:
        return furthest - 1
    return furthest


def _settle_sides(game: Game, teams: Mapping[str, Team]) -> tuple[str, str]:
    """A game must have sides, so in a split it keeps the first portal's."""
    said = {copy: " x ".join(teams[club].name for club in copy.sides) for copy in game.copies}
    home, away = (game.vote("sides", said) or game.copies[0]).sides
    game.consensus.home, game.consensus.away = teams[home], teams[away]
    return home, away


def _facing(copy: Copy, sides: tuple[str, str]) -> Match:
    """Give a copy's match with its goals in the order of these sides."""
    match = copy.match
    if copy.sides[0] == sides[0] or copy.sides[1] == sides[1]:
        return match
    return replace(
        match,
        home_goals=match.away_goals,
        away_goals=match.home_goals,
        home_penalties=match.away_penalties,
        away_penalties=match.home_penalties,
    )


def _settle_score(game: Game, matches: dict[Copy, Match]) -> None:
    """Vote on a result. Of live scores, the one with most goals is the latest."""
    result = game.consensus
    if result.state == "live":
        latest = max(matches.values(), key=lambda match: (match.home_goals or 0) + (match.away_goals or 0))
        result.home_goals, result.away_goals = latest.home_goals, latest.away_goals
        return
    winner = game.vote("score", {copy: _score(m.home_goals, m.away_goals) for copy, m in matches.items()})
    if winner:
        result.home_goals, result.away_goals = matches[winner].home_goals, matches[winner].away_goals
    winner = game.vote("shoot-out", {copy: _score(m.home_penalties, m.away_penalties) for copy, m in matches.items()})
    if winner:
        result.home_penalties, result.away_penalties = matches[winner].home_penalties, matches[winner].away_penalties
    agreeing = [match for match in matches.values() if match.home_goals in (None, result.home_goals)]
    result.awarded = any(match.awarded for match in agreeing)


def _score(home: int | None, away: int | None) -> str | None:
    if home is None or away is None:
        return None
    return f"{home} x {away}"


def _settle_day(game: Game, level: list[Copy]) -> None:
    """Vote on the day. Its hour and zone come from the same copies, or not at all."""
    local = [copy for copy in level if copy.match.date and not _is_in_utc(copy.match)]
    local_days = {copy.match.date for copy in local}
    voters = [copy for copy in level if copy in local or not _days_in_brazil(copy.match) & local_days]
    winner = game.vote("day", {copy: copy.match.date for copy in voters})
    if winner is None:
        return
    game.consensus.date = winner.match.date
    same_day = [copy.match for copy in voters if copy.match.date == winner.match.date]
    game.consensus.time = most_said(match.time for match in same_day)
    if game.consensus.time:
        game.consensus.kickoff = most_said(match.kickoff for match in same_day if match.time == game.consensus.time)


def _is_in_utc(match: Match) -> bool:
    return (match.kickoff or "").endswith(_UTC)


def _days_in_brazil(match: Match) -> set[str]:
    """Give the local days that a game in UTC may be on: an evening game is on the next day there."""
    if match.date is None:
        return set()
    return {match.date, (date.fromisoformat(match.date) - timedelta(days=1)).isoformat()}


def _settle_details(game: Game) -> None:
    """Portals spell a ground in many ways, so the first one's name stands unless most have another."""
    winner = game.vote("round", {copy: str(copy.match.round) for copy in game.copies if copy.match.round})
    if winner:
        game.consensus.round = winner.match.round
    venues = [copy.match.venue for copy in game.copies if copy.match.venue]
    if venues:
        game.consensus.venue = max(venues, key=venues.count)


def _settle_status(game: Game, level: list[Copy]) -> None:
    """A game is verified only if it is so on a portal that has its result, and the vote leaves nothing open."""
    result = game.consensus
    split = {subject for subject, agreed in game.agreed.items() if agreed is None}
    about_result = {"sides", "score"}
    agreeing = [copy.match for copy in level if about_result.isdisjoint(game.differences.get(copy.portal, {}))]
    statuses = {match.status for match in agreeing}
    if split & about_result or statuses == {"inconsistent"}:
        result.status = "inconsistent"
    elif "verified" in statuses and not split:
        result.status = "verified"
    for match in agreeing:
        if match.status == result.status:
            result.problems += [problem for problem in match.problems if problem not in result.problems]
