"""The best attack and defence, and the like."""

from collections.abc import Iterator

from brasileirao._report.league import League
from brasileirao._report.portuguese import agree, count, subject
from brasileirao._report.summary.top import MOST_NAMES

#: Until this many games, to be unbeaten or without a win is no news.
_GAMES_FOR_A_RUN = 5


def goals(league: League) -> Iterator[str]:
    named = None
    for figure, best, title, verb in (
        ("goals_for", max, "o melhor ataque", "marcado"),
        ("goals_against", min, "a melhor defesa", "sofrido"),
    ):
        # A club that has not played has conceded nothing, and has no defence to speak of.
        if not league.has(figure) or not all(line.played for line in league.lines):
            continue
        record = best(getattr(row, figure) for row in league.rows)
        teams = [row.team for row in league.rows if getattr(row, figure) == record]
        if len(teams) <= MOST_NAMES and len(teams) < len(league.rows):
            tally = f"com {count(record, f'gol {verb}', f'gols {verb}s')}" if record else f"sem nenhum gol {verb}"
            also = "também " if teams == named else ""
            yield f"{subject(*teams)} {also}{agree(teams, 'tem', 'dividem')} {title}, {tally}."
            named = teams


def unbeaten_and_winless(league: League) -> Iterator[str]:
    for figure, singular, plural in (("losses", "perdeu", "perderam"), ("wins", "venceu", "venceram")):
        teams = [r.team for r in league.rows if getattr(r, figure) == 0 and (r.played or 0) >= _GAMES_FOR_A_RUN]
        if 0 < len(teams) <= MOST_NAMES:
            yield f"{subject(*teams)} não {agree(teams, singular, plural)} nenhum jogo."


def adjustments(league: League) -> Iterator[str]:
    """The table does not say why: it may be a court's decision, or the portal's typo."""
    for row in league.rows:
        if points := row.points_adjustment:
            amount = f"{count(abs(points), 'ponto')} a {'mais' if points > 0 else 'menos'}"
            yield f"{subject(row.team)} aparece com {amount} do que os seus resultados somam."
