"""What is enough for a club, whatever the other results.

Each rival is taken to win all its other games. Rivals also meet each other, so less may be enough; more is never
needed. Clubs are compared on points and wins, since the other tie-breaks have no limit.
"""

from collections import Counter
from dataclasses import dataclass

from brasileirao._report.league import Club, League
from brasileirao._report.results import Results
from brasileirao._season.table import DRAW, WIN, team_key
from brasileirao.items import Match

#: In a double round-robin.
_MEETINGS = 2

#: A club's points and wins. The greater ranks higher.
Merit = tuple[float, int]


@dataclass(frozen=True)
class TitleScenario:
    """What a round must bring, besides the leader's win, to settle the title."""

    must_lose: list[Club]
    must_not_win: list[Club]


def points_needed(results: Results, club: Club, place: int) -> int | None:
    """Give the points that make a club sure of ``place`` or better, however it earns them.

    ``None`` means that no number can be shown to be enough. The results must be all those that the table counts.
    """
    league = results.league
    left = league.games_left(club)
    played = [match for match in results.counted if club.team in (match.home, match.away)]
    met = Counter(team_key(team) for match in played for team in (match.home, match.away))
    meetings = {rival: _MEETINGS - met[team_key(rival.team)] for rival in league.clubs if rival is not club}
    needed = None
    for points, ways in sorted(_ways_to_earn(left).items(), reverse=True):
        for wins, draws in ways:
            own = _merit_after(club, wins, draws)
            best = [_best_merit(league, rival, meetings[rival], draws, left - wins - draws) for rival in meetings]
            if sum(merit >= own for merit in best) >= place:
                return needed
        needed = points
    return needed


def _ways_to_earn(games: int) -> dict[int, list[tuple[int, int]]]:
    """Give the wins and draws that make each number of points.

    >>> _ways_to_earn(3)[3]
    [(0, 3), (1, 0)]
    """
    ways: dict[int, list[tuple[int, int]]] = {}
    for wins in range(games + 1):
        for draws in range(games - wins + 1):
            ways.setdefault(WIN * wins + DRAW * draws, []).append((wins, draws))
    return ways


def _merit_after(club: Club, wins: int, draws: int = 0) -> Merit:
    return club.points + WIN * wins + DRAW * draws, club.wins + wins


def _best_merit(league: League, rival: Club, meetings: int, draws: int, losses: int) -> Merit:
    """Give the most that a rival can reach, with ``meetings`` left against a club that draws and loses so often."""
    meetings_won = min(meetings, losses)
    meetings_drawn = min(meetings - meetings_won, draws)
    return _merit_after(rival, league.games_left(rival) - meetings + meetings_won, meetings_drawn)


def title_contenders(league: League) -> list[Club]:
    """List the clubs that can still pass the leader."""
    leader, *rivals = league.clubs
    return [rival for rival in rivals if _merit_after(rival, league.games_left(rival)) >= _merit_after(leader, 0)]


def able_to_lead(league: League, fixtures: list[Match]) -> list[Club]:
    """List the clubs that pass the leader if they win their game among ``fixtures``, and it loses its own."""
    leader, *rivals = league.clubs
    playing = [rival for rival in rivals if _game_of(rival, fixtures)]
    return [rival for rival in playing if _merit_after(rival, 1) > _merit_after(leader, 0)]


def title_scenario(league: League, fixtures: list[Match]) -> TitleScenario | None:
    """Give the results among ``fixtures`` that settle the title if the leader wins its own game, if any do."""
    leader = league.clubs[0]
    own = _merit_after(leader, 1)
    scenario = TitleScenario([], [])
    games_with_condition = [_game_of(leader, fixtures)]
    for rival in title_contenders(league):
        left, game = league.games_left(rival), _game_of(rival, fixtures)
        if _merit_after(rival, left) < own:
            continue
        if game is None or _merit_after(rival, left - 1) >= own:
            return None
        if game is games_with_condition[0]:
            continue  # It loses to the leader.
        if game in games_with_condition:
            return None  # Two rivals meet, and both cannot lose.
        games_with_condition.append(game)
        if _merit_after(rival, left - 1, draws=1) < own:
            scenario.must_not_win.append(rival)
        else:
            scenario.must_lose.append(rival)
    return scenario


def _game_of(club: Club, fixtures: list[Match]) -> Match | None:
    return next((match for match in fixtures if club.team in (match.home, match.away)), None)
