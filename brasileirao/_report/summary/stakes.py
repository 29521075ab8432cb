"""What is at stake next: the leader's game, what would settle the title, the needs and the chances."""

from collections.abc import Iterator

from brasileirao._report.league import Club, League
from brasileirao._report.model import Report
from brasileirao._report.needs import able_to_lead, title_scenario
from brasileirao._report.outlook import Goal, Need
from brasileirao._report.portuguese import agree, count, join, of, on_weekday, percent, spelled, subject, the
from brasileirao._report.rounds import fixtures_of, next_fixture
from brasileirao._report.summary.lead import MOST_NAMES, leaders
from brasileirao._season.table import DRAW, team_key
from brasileirao.items import Match

#: A smaller chance is in the page's table, but is not news.
_NOTABLE_SHARE = 0.05
#: With more games left than this, what is enough in the worst case is far above what clubs really need.
_RUN_IN = 10


def next_game(report: Report) -> Iterator[str]:
    """Tell the leader's next game, and what its round can change at the top."""
    league, results = report.league, report.current_results
    if results is None or not results.agree:
        return
    if len(leaders(league)) > 1:
        return
    team = league.clubs[0].team
    match = next_fixture(results, team)
    if match is None or match.round is None:
        return
    game = f"recebe {the(match.away)}" if match.home == team else f"visita {the(match.home)}"
    when = f" {on_weekday(match.date)}" if match.date else ""
    yield f"Pela {match.round}ª rodada, {the(team)} {game}{when}."
    if report.outlook and report.outlook.title_need:
        yield from _at_the_top(league, fixtures_of(results, match.round), report.outlook.title_need)


def _at_the_top(league: League, fixtures: list[Match], need: Need) -> Iterator[str]:
    """Tell what would settle the title in a round, and who can pass the leader in it."""
    sides = [team_key(team) for match in fixtures for team in (match.home, match.away)]
    if len(set(sides)) < len(sides):
        return  # A club with two games in one round: the rounds are printed wrongly.
    scenario = title_scenario(league, fixtures)
    if scenario and need.enough != DRAW:  # That a draw will do is told with the needs.
        conditions = [
            "vencer",
            *_condition(scenario.must_not_win, "não vencer", "não vencerem"),
            *_condition(scenario.must_lose, "perder", "perderem"),
        ]
        early = " já nessa rodada" if league.games_left(need.club) > 1 else ""
        yield f"Leva o título{early} se {' e '.join(conditions)}."
    rivals = able_to_lead(league, fixtures)
    if 0 < len(rivals) <= MOST_NAMES:
        yield f"Se perder, pode terminar a rodada atrás {join((of(club.team) for club in rivals), 'ou')}."


def _condition(clubs: list[Club], singular: str, plural: str) -> Iterator[str]:
    if clubs:
        yield f"{the(*(club.team for club in clubs))} {agree(clubs, singular, plural)}"


def title(report: Report) -> Iterator[str]:
    """Tell what the leader needs, and the chances of the title."""
    outlook = report.outlook
    if outlook is None:
        return
    if outlook.title_need and len(leaders(report.league)) == 1:
        yield from _title_need(report.league, outlook.title_need)
    likeliest = _likeliest(outlook.goals[0])
    if not likeliest:
        return
    (favourite, share), *others = likeliest
    sentence = f"Nas simulações, {the(favourite.team)} tem {share} de chance de título"
    if others:
        sentence += f", contra {join(f'{chance} {of(club.team)}' for club, chance in others)}"
    yield f"{sentence}."


def _is_news(league: League, need: Need) -> bool:
    """Tell whether some number of points is enough, and the end is near enough for it to matter."""
    return bool(need.enough) and league.games_left(need.club) <= _RUN_IN


def _title_need(league: League, need: Need) -> Iterator[str]:
    if not _is_news(league, need):
        return
    assert need.enough
    if need.enough == DRAW:
        yield "Um empate basta para o líder ficar com a taça."
        return
    share = "os" if need.enough == need.at_stake else f"{spelled(need.enough)} dos"
    points = f"{share} {count(need.at_stake, 'ponto')} em disputa"
    yield f"Para ficar com a taça sem depender de ninguém, basta ao líder somar {points}."


def relegation(report: Report) -> Iterator[str]:
    """Tell what the club just above the zone needs, and who is most at risk."""
    league, outlook = report.league, report.outlook
    if outlook is None or league.format is None:
        return
    last_safe = league.clubs[league.format.relegation.places[0] - 2]
    for need in outlook.safety_needs:
        if need.club is last_safe and _is_news(league, need):
            assert need.enough
            yield f"{subject(last_safe.team)} escapa por conta própria se somar mais {count(need.enough, 'ponto')}."
    risks = [f"{share} para {the(club.team)}" for club, share in _likeliest(outlook.goals[-1])]
    if risks:
        yield f"O risco de queda, nas simulações, é de {join(risks)}."


def _likeliest(goal: Goal) -> list[tuple[Club, str]]:
    """Give the clubs with the greatest shares that are not settled, each with its share in words."""
    clubs = [club for club, share in goal.shares.items() if _NOTABLE_SHARE <= share < 1]
    clubs.sort(key=lambda club: goal.shares[club], reverse=True)
    return [(club, percent(goal.shares[club], more="mais de ")) for club in clubs[:MOST_NAMES]]
