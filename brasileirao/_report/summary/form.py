"""What the matches and the memory add: the round's biggest win, streaks, and moves in the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brasileirao._report.changes import Changes
from brasileirao._report.league import Club, League
from brasileirao._report.model import Report
from brasileirao._report.portuguese import agree, count, day_and_month, join, of, spelled, subject, the
from brasileirao._report.results import Results, is_in_doubt, outcome
from brasileirao._report.rounds import games_in_round, latest_round
from brasileirao._report.summary.lead import MOST_NAMES, leaders
from brasileirao._season.table import Result
from brasileirao.items import Match


class _Run(NamedTuple):
    """A kind of streak."""

    #: The outcomes that keep it going.
    outcomes: str
    #: The length from which it is news.
    shortest: int
    singular: str
    plural: str


_GOOD_RUNS = (
    _Run("V", 3, "venceu os últimos {} jogos", "venceram os últimos {} jogos"),
    _Run("VE", 6, "não perde há {} jogos", "não perdem há {} jogos"),
)
_BAD_RUNS = (
    _Run("D", 3, "perdeu os últimos {} jogos", "perderam os últimos {} jogos"),
    _Run("DE", 6, "não vence há {} jogos", "não vencem há {} jogos"),
)
#: When more wins than this share the widest margin, none stands out.
_MOST_WINS = 2
#: A move of one place happens to half the table every round.
_NOTABLE_CLIMB = 2


def biggest_win(report: Report) -> Iterator[str]:
    """Tell the widest win of the latest round, if every result that the round has so far is known."""
    results = report.current_results
    if results is None or not all([results.is_numbered, results.are_of_the_season]):
        return
    number, size = latest_round(results), games_in_round(results)
    played = [match for match in results.finished if match.round == number]
    is_complete = len(played) == size
    is_under_way = 0 < len(played) < size and results.agree
    if not (is_complete or is_under_way):
        return
    if any(map(is_in_doubt, played)):
        return
    widest = max(map(_margin, played))
    wins = [match for match in played if _margin(match) == widest]
    if widest and len(wins) <= _MOST_WINS:
        so_far = "" if is_complete else ", até aqui,"
        opening = agree(wins, "A maior vitória", "As maiores vitórias")
        yield f"{opening} da {number}ª rodada{so_far} {agree(wins, 'foi', 'foram')} {join(map(_win, wins))}."


def _goals(match: Match) -> tuple[int, int]:
    assert match.home_goals is not None
    assert match.away_goals is not None
    return match.home_goals, match.away_goals


def _margin(match: Match) -> int:
    home, away = _goals(match)
    return abs(home - away)


def _win(match: Match) -> str:
    """Give "o 4 a 1 do Bahia sobre o Santos"."""
    home, away = _goals(match)
    if home > away:
        return f"o {home} a {away} {of(match.home)} sobre {the(match.away)}"
    return f"o {away} a {home} {of(match.away)} sobre {the(match.home)}"


def streaks(report: Report) -> Iterator[str]:
    """Tell the longest runs. They need every game, and its date: rounds are not always played in order."""
    results, clubs = report.current_results, report.league.clubs
    if results is None or not results.is_dated:
        return
    if not all(results.has_every_score_of(club.row) for club in clubs):
        return
    for runs in (_GOOD_RUNS, _BAD_RUNS):
        clauses = _longest_runs(results, runs)
        if clauses:
            yield f"{', e '.join(clauses)}."


def _longest_runs(results: Results, runs: Sequence[_Run]) -> list[str]:
    """Give a clause for each kind. A club that is on a run of wins need not be named again as unbeaten."""
    clubs = results.league.clubs
    told: set[Club] = set()
    clauses: list[str] = []
    for run in runs:
        lengths = {club: _length(results.of(club.team), run.outcomes) for club in clubs}
        longest = max(lengths.values())
        holders = [club for club in clubs if lengths[club] == longest and club not in told]
        if longest >= run.shortest and 0 < len(holders) <= MOST_NAMES:
            told.update(holders)
            words = agree(holders, run.singular, run.plural).format(spelled(longest))
            teams = [club.team for club in holders]
            who = the(*teams) if clauses else subject(*teams)
            clauses.append(f"{who} {words}")
    return clauses


def _length(results: list[Result], outcomes: str) -> int:
    """Count the last results that all have one of some outcomes."""
    for length, result in enumerate(reversed(results)):
        if outcome(result) not in outcomes:
            return length
    return len(results)


def changes(report: Report) -> Iterator[str]:
    """Tell a new leader, and the biggest rise and fall."""
    found = report.changes
    if found is None or not _are_positions_sure(report.league, found):
        return
    news = []
    new_leader = found.moves[0]
    old_leaders = [move.team for move in found.moves[1:] if move.before.position == 1]
    if old_leaders:
        news.append(f"{the(new_leader.team)} tomou a liderança {of(*old_leaders)}")
    for sign, singular, plural in ((1, "subiu", "subiram"), (-1, "caiu", "caíram")):
        most = max(sign * move.climb for move in found.moves)
        teams = [move.team for move in found.moves if sign * move.climb == most]
        if most >= _NOTABLE_CLIMB and len(teams) <= MOST_NAMES:
            places = count(most, "posição", "posições", feminine=True)
            news.append(f"{the(*teams)} {agree(teams, singular, plural)} {places}")
    if news:
        yield f"{_period(found)}, {'; '.join(news)}."


def _are_positions_sure(league: League, found: Changes) -> bool:
    """Tell whether each club has a place of its own, then and now, that nothing casts doubt on."""
    if found.doubt or league.misordered:
        return False
    if len(leaders(league)) > 1:
        return False
    before, now = {move.before.position for move in found.moves}, {move.now.position for move in found.moves}
    return len(before) == len(now) == len(found.moves)


def _period(found: Changes) -> str:
    """Name the time since the earlier table by a day that was asked for, or else by the games played since."""
    if found.is_worked_out:
        return f"Desde {day_and_month(found.day)}"
    games = {move.gain("played") or 0 for move in found.moves}
    if games == {0}:
        return "Com a revisão da tabela"
    if games == {1}:
        return "Na última rodada"
    if len(games) == 1:
        return f"Nas últimas {count(games.pop(), 'rodada', feminine=True)}"
    return "Com os últimos resultados"
