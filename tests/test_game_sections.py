"""What the page as a whole says of its games: headings, phases, years, zones, and which mentions are one game."""

from datetime import date, timedelta

import pytest

from brasileirao import extract_matches
from brasileirao.errors import ArgumentError
from tests.support.seasons import results

HEADINGS = {
    "headings": ("<h2>{}</h2>", "<h3>{}</h3>", "<p>{}</p>", "{}"),
    "headings of one rank": ("<h2>{}</h2>", "<h2>{}</h2>", "<p>{}</p>", "{}"),
    "rows": ("<tr><th colspan=2>{}", "<tr><td colspan=2>{}", "<tr><td>{}", "<table>{}</table>"),
    "plain blocks": ("<div class=a>{}</div>", "<div class=b>{}</div>", "<div>{}</div>", "{}"),
    "typed lines": ("\n{}\n", "{}\n", "{}\n", "<pre>{}</pre>"),
}


@pytest.mark.parametrize("style", HEADINGS)
def test_phases_and_groups(style):
    wide, narrow, game, wrap = HEADINGS[style]
    parts = [
        *(wide.format("Primeira fase"), narrow.format("3ª rodada"), game.format("Náutico 1 x 0 CSA")),
        *(narrow.format("4ª rodada"), game.format("Guarani 2 x 2 Londrina")),
        *(wide.format("Segunda fase - Grupo B"), narrow.format("3ª rodada"), game.format("Náutico 1 x 0 CSA")),
        *(wide.format("Final"), game.format("Náutico 1 x 0 CSA")),
    ]
    matches = extract_matches("<h1>Série C 2025</h1>" + wrap.format("".join(parts)))
    assert [(match.phase, match.group, match.round, match.problems) for match in matches] == [
        ("Primeira fase", None, 3, []),
        ("Primeira fase", None, 4, []),
        ("Segunda fase", "Grupo B", 3, []),
        ("Final", None, None, []),
    ]
    assert {match.competition for match in matches} == {"serie-c"}


def test_phases_in_tabs_and_groups_in_a_column():
    table = "<table><tr><th>Grupo<th>Mandante<th>Placar<th>Visitante<tr><td>{}<td>Náutico<td>1 x 0<td>CSA</table>"
    bar = "<ul><li class=active><a href=#a>1ª fase</a><li><a href=#b>2ª fase</a></ul>"
    matches = extract_matches(f"{bar}<div id=a>{table.format('A')}</div><div id=b>{table.format('C')}</div>")
    assert [(match.phase, match.group) for match in matches] == [("1ª fase", "Grupo A"), ("2ª fase", "Grupo C")]


def season(year, line, between=lambda number: ""):
    games = results(year)
    rounds = [games[start : start + 10] for start in range(0, 380, 10)]
    return "".join(
        between(number) + f"Rodada {number}\n" + "".join(line(number, *game) for game in games)
        for number, games in enumerate(rounds, 1)
    )


def test_scorers_and_asides_are_no_headings():
    def between(number):
        return {1: "1º turno\n", 9: "Os 4 primeiros vão à Libertadores 2024\n", 20: "2º turno\n"}.get(number, "")

    text = season(2023, lambda _, h, x, y, a: f"{h} {x}-{y} {a}\n  Bruno Mineiro, Júnior Baiano\n", between)
    matches = extract_matches(f"# Brasil 2023\n## Série A\n{text}## Copa do Brasil\nBahia 1-1 Santos\n")
    assert {(match.competition, match.season, match.phase) for match in matches[:380]} == {("serie-a", 2023, None)}
    assert [match.round for match in matches] == [1 + number // 10 for number in range(380)] + [None]
    assert matches[380].competition == "Copa do Brasil"


def test_a_title_governs_only_its_own_section():
    titles = "Série B", "Eredivisie", "Copa do Brasil"
    games = "Sport 1 x 0 Avaí", "Ajax 2 x 0 Twente", "Bahia 1 x 1 Santos"
    rows = "".join(
        f"<div class=t>{title}</div><div>16:00 {game}</div>" for title, game in zip(titles, games, strict=True)
    )
    matches = extract_matches(f"<h1>Jogos</h1><h2>15/04/2023</h2>{rows}")
    assert [match.competition == "serie-b" for match in matches] == [True, False, False]
    assert {match.date for match in matches} == {"2023-04-15"}


@pytest.mark.parametrize(("first", "step"), [(date(2022, 8, 6), 5), (date(2022, 1, 28), 8)])
def test_days_without_a_year_follow_the_season(first, step):
    def day(number, home):
        is_put_off = home == "Palmeiras" and number < 6
        return first + timedelta(days=step * (36 if is_put_off else number - 1))

    text = season(2022, lambda number, h, x, y, a: f"{day(number, h):%d/%m}  {h} {x}-{y} {a}\n")
    matches = extract_matches(f"Brasileirão 2022\n{text}")
    assert [match.date for match in matches] == [day(match.round, match.home.name).isoformat() for match in matches]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Brasileirão 2020", "2021-02-25"),
        ("Brasileirão 2020 - 38ª rodada", "2021-02-25"),
        ("Paulistão 2020", "2020-02-25"),
    ],
)
def test_a_page_from_after_the_new_year(title, expected):
    (match,) = extract_matches(f"<h1>{title}</h1><p>25/02 São Paulo 2 x 1 Santos</p>")
    assert match.date == expected


@pytest.mark.parametrize(
    "days",
    [
        "13/04 a 14/04/2024",
        "13 a 15 de abril",
        "13 e 14/04",
        "13, 14 e 15 de abril de 2024",
        "13/04 - 14/04",
        "13-14 Apr",
    ],
)
def test_a_range_of_days_is_no_date(days):
    (match,) = extract_matches(f"<h1>Brasileirão 2024</h1><h2>1ª rodada ({days})</h2><p>Bahia 2 x 1 Vasco</p>")
    assert (match.round, match.date) == (1, None)


NIGHT = '<time datetime="2024-04-17T00:30:00Z">{}</time>'
KICKOFF = "2024-04-16T21:30:00-03:00"


@pytest.mark.parametrize(
    ("when", "timezone", "expected"),
    [
        (NIGHT.format("21:30"), None, ("2024-04-16", "21:30", KICKOFF)),
        (NIGHT.format("16/04 21h30"), None, ("2024-04-16", "21:30", KICKOFF)),
        (NIGHT.format("16/04"), None, ("2024-04-16", None, "2024-04-17T00:30:00+00:00")),
        (NIGHT.format("16/04"), "America/Sao_Paulo", ("2024-04-16", "21:30", KICKOFF)),
        (NIGHT.format(""), None, ("2024-04-17", "00:30", "2024-04-17T00:30:00+00:00")),
        (NIGHT.format("21:30"), "Europe/Lisbon", ("2024-04-17", "01:30", "2024-04-17T01:30:00+01:00")),
        (f'<time datetime="{KICKOFF}">16/04</time>', None, ("2024-04-16", "21:30", KICKOFF)),
        ("16/04/2024 21:30", None, ("2024-04-16", "21:30", None)),
        ("16/04/2024 21:30", "America/Sao_Paulo", ("2024-04-16", "21:30", KICKOFF)),
        ("16/04/2024 21:30 (UTC−3)", None, ("2024-04-16", "21:30", KICKOFF)),
        ("16/04/2024 00:00", None, ("2024-04-16", None, None)),
        ('<time datetime="2024-04-16T00:00:00-03:00"></time>', None, ("2024-04-16", None, None)),
        ('<time datetime="2024-04-16T03:00:00Z"></time>', None, ("2024-04-16", None, None)),
    ],
)
def test_a_day_and_an_hour_are_of_one_zone(when, timezone, expected):
    (match,) = extract_matches(f"<li><p>{when}</p> <b>Bahia</b> 2 x 1 <b>Fluminense</b></li>", timezone=timezone)
    assert (match.date, match.time, match.kickoff) == expected


def test_an_unknown_timezone_is_named():
    with pytest.raises(ArgumentError, match="Brasília"):
        extract_matches("", timezone="Brasília")


@pytest.mark.parametrize("line", ["{} {} x {} {}\n", "<tr><td>{}<td>{}<td>{}<td>{}"])
def test_clubs_that_share_a_name_lose_no_game(line):
    shared = {"Atlético-MG": "Atlético", "Athletico-PR": "Atlético", "Atlético-GO": "Atlético"}
    games = [(shared.get(h, h), x, y, shared.get(a, a)) for h, x, y, a in results(2022)]
    matches = extract_matches("".join(line.format(*game) for game in games))
    assert [(m.home.name, m.home_goals, m.away_goals, m.away.name) for m in matches] == games


def test_two_scores_for_one_game_are_both_kept_and_named():
    matches = extract_matches("Rodada 1\nBahia 2 x 1 Santos\nGrêmio 1 x 0 Goiás\nRodada 1\nBahia 2 x 2 Santos")
    assert [match.status for match in matches] == ["inconsistent", "unchecked", "inconsistent"]
    assert "2 x 2" in matches[0].problems[0]


def test_a_pair_that_a_league_has_twice_is_kept_and_named():
    rounds = "Rodada 1\nBahia 2 x 1 Santos\nGrêmio 1 x 0 Goiás\nRodada 20\nBahia 2 x 1 Santos\nGoiás 1 x 0 Grêmio"
    matches = extract_matches(f"<h1>Brasileirão Série A 2023</h1><pre>{rounds}</pre>")
    assert [bool(match.problems) for match in matches] == [True, False, True, False]


@pytest.mark.parametrize("other", ["Copa do Brasil", "Brasileirão Feminino", "Brasileirão Sub-20"])
def test_the_same_pair_in_another_competition_is_another_game(other):
    assert (
        len(extract_matches(f"<h2>Brasileirão</h2><p>Bahia 1 x 0 Santos</p><h2>{other}</h2><p>Bahia 1 x 0 Santos")) == 2
    )


def test_a_live_score_that_has_grown_is_one_game():
    (match,) = extract_matches("<p>15/04/2023 Bahia 1 x 0 Santos - ao vivo</p><p>15/04/2023 Bahia 2 x 0 Santos</p>")
    assert (match.home_goals, match.state, match.problems) == (2, "finished", [])


@pytest.mark.parametrize("other", ["16h Bahia Sub-20 x Santos Sub-20", "11h Bahia B x Santos B"])
def test_other_teams_of_the_same_clubs_on_one_day(other):
    assert len(extract_matches(f"<h1>Jogos</h1><h2>15/04/2023</h2><p>16h Bahia x Santos</p><p>{other}</p>")) == 2


def test_a_month_in_the_address_is_no_second_year():
    (match,) = extract_matches("<h1>Brasileirão 2023</h1><p>15/04 Bahia 2‑1 Santos</p>", "http://a.test/2023-04")
    assert (match.date, match.home_goals) == ("2023-04-15", 2)


def test_a_remark_starts_no_round_and_today_keeps_its_date():
    matches = extract_matches(
        "<h2>Rodada 9</h2><h3>Hoje, 15/04/2023</h3><p>Bahia 2 x 1 Santos</p><p>O Bahia não vencia desde a 5ª rodada</p>"
        "<p>Goiás 1 x 0 Grêmio</p><h3>Amanhã</h3><p>Cuiabá x Flamengo</p>"
    )
    assert [(match.round, match.date) for match in matches] == [(9, "2023-04-15"), (9, "2023-04-15"), (9, None)]
