"""Where a season stands: its latest round, and the games to come."""

from collections import Counter
from dataclasses import dataclass

from brasileirao._report.results import Results
from brasileirao.items import Match, Team


@dataclass(frozen=True)
class MatchList:
    """Some matches under one heading of the page."""

    anchor: str
    title: str
    matches: list[Match]


def games_in_round(results: Results) -> int:
    return len(results.league.rows) // 2


def latest_round(results: Results) -> int:
    """Give the last round that is more than half played, or 0. A game brought forward does not make its round so."""
    played = Counter(match.round or 0 for match in results.matches if match.state in ("finished", "live"))
    return max((number for number, games in played.items() if 2 * games > games_in_round(results)), default=0)


def fixtures_of(results: Results, number: int) -> list[Match]:
    """List the games of a round that are yet to start, and are not postponed."""
    return [match for match in results.matches if match.round == number and match.state == "scheduled"]


def next_fixture(results: Results, team: Team) -> Match | None:
    """Give a club's first game to come from the latest round on. It may have opened the round after that one."""
    if not results.is_numbered:
        return None
    latest = latest_round(results)
    rounds = [latest, latest + 1]
    if any(result.match.round == latest + 1 for result in results.of(team)):
        rounds.append(latest + 2)
    for number in rounds:
        for match in fixtures_of(results, number):
            if team in (match.home, match.away):
                return match
    return None


def match_lists(results: Results) -> list[MatchList]:
    """Give the round's results, the next fixtures and the overdue games, each if there are any."""
    if not results.are_of_the_season:
        return []
    has_rounds = all(match.round for match in results.matches)
    lists = _by_round(results) if has_rounds else _by_date(results)
    return [found for found in lists if found.matches]


def _by_round(results: Results) -> list[MatchList]:
    latest = latest_round(results)
    in_order = sorted(results.matches, key=lambda match: (match.date is None, match.date or "", match.time or ""))
    played = [match for match in in_order if match.round == latest]
    to_come = [match for match in in_order if match.round == latest + 1]
    overdue = [match for match in in_order if (match.round or 0) < latest and match.state != "finished"]
    if results.differences:
        overdue = []  # The table may count them: the list is what is late.
    return [
        MatchList("resultados", f"Resultados da {latest}ª rodada", played),
        MatchList("proximos", f"Próximos jogos: {latest + 1}ª rodada", to_come),
        MatchList("atrasados", "Jogos atrasados", overdue),
    ]


def _by_date(results: Results) -> list[MatchList]:
    """Without rounds, take as many games as a round has from each side of the last result."""
    if not results.is_dated:
        return []
    size = games_in_round(results)
    played = [match for match in results.matches if match.state in ("finished", "live")]
    last_day = max((match.date or "" for match in played), default="")
    fixtures = [match for match in results.matches if match.state == "scheduled" and match.date]
    to_come = [match for match in fixtures if (match.date or "") >= last_day]
    return [
        MatchList("resultados", "Últimos resultados", played[-size:]),
        MatchList("proximos", "Próximos jogos", to_come[:size]),
    ]
