"""The best attack and defence, and the like."""

from collections import defaultdict
from collections.abc import Iterator

from brasileirao._report.league import League
from brasileirao._report.portuguese import agree, count, subject
from brasileirao._report.summary.lead import MOST_NAMES
from brasileirao.items import Team

#: Until this many games, to be unbeaten or without a win is no news.
_GAMES_FOR_A_RUN = 5
#: The figure, which end of it is best, the record's name, and what is done with its goals.
_RECORDS = (("goals_for", max, "o melhor ataque", "marcado"), ("goals_against", min, "a melhor defesa", "sofrido"))


def goals(league: League) -> Iterator[str]:
    """Tell the best attack and defence, once every club has played: until then, one has conceded nothing."""
    if not all(club.played for club in league.clubs):
        return
    records: dict[str, list[str]] = {}
    for figure, best, title, verb in _RECORDS:
        if not league.has(figure):
            continue
        record = best(getattr(row, figure) for row in league.rows)
        teams = [row.team for row in league.rows if getattr(row, figure) == record]
        if len(teams) > MOST_NAMES or len(teams) == len(league.rows):
            continue
        tally = f"com {count(record, f'gol {verb}', f'gols {verb}s')}" if record else f"sem nenhum gol {verb}"
        holders = f"{subject(*teams)} {agree(teams, 'tem', 'dividem')}"
        records.setdefault(holders, []).append(f"{title}, {tally}")
    for holders, titles in records.items():
        yield f"{holders} {', e '.join(titles)}."


def unbeaten_and_winless(league: League) -> Iterator[str]:
    rows = [club.row for club in league.clubs if club.played >= _GAMES_FOR_A_RUN]
    for figure, singular, plural in (("losses", "perdeu", "perderam"), ("wins", "venceu", "venceram")):
        teams = [row.team for row in rows if getattr(row, figure) == 0]
        if 0 < len(teams) <= MOST_NAMES:
            yield f"{subject(*teams)} não {agree(teams, singular, plural)} nenhum jogo."


def adjustments(league: League) -> Iterator[str]:
    """Tell each adjustment, but not why: it may be a court's decision, or the portal's typo."""
    teams_by_points: defaultdict[int, list[Team]] = defaultdict(list)
    for row in league.rows:
        if row.points_adjustment:
            teams_by_points[row.points_adjustment].append(row.team)
    for points, teams in teams_by_points.items():
        direction = "mais" if points > 0 else "menos"
        amount = f"{count(abs(points), 'ponto')} a {direction}"
        yield f"{subject(*teams)} {agree(teams, 'aparece', 'aparecem')} com {amount} do que os seus resultados somam."
