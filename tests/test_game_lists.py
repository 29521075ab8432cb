"""Lists of games whose entries are read with the help of the others."""

import json

import pytest

from brasileirao import extract_matches


def page(body, title="Football results"):
    return f"<html><head><title>{title}</title></head><body><h1>{title}</h1>{body}</body></html>"


def read(body, title="Football results"):
    return [(m.home.name, m.away.name, m.home_goals, m.away_goals) for m in extract_matches(page(body, title))]


def lines(*games):
    return "".join(f"<span>18:00</span>{sides} <a href='/m'>{score}</a><br>" for sides, score in games)


PLAYED = [("Alfa - Beta", "1:0"), ("Gama City - Delta", "2:2"), ("Omega - Sigma", "0:3")]


def test_a_heading_among_lines_is_no_part_of_the_line_after_it():
    heading = "<h4>NORLAND: First League <a href='/t'>Standings</a></h4>"
    assert read(f"<div>{heading}{lines(*PLAYED)}</div>")[0] == ("Alfa", "Beta", 1, 0)


def test_fixtures_with_an_empty_score_after_both_sides():
    games = read(f"<div>{lines(*((sides, '-:-') for sides, _ in PLAYED))}</div>")
    assert games == [("Alfa", "Beta", None, None), ("Gama City", "Delta", None, None), ("Omega", "Sigma", None, None)]


@pytest.mark.parametrize(
    ("home", "away"),
    [("Bijela zvijezda", "Kappa"), ("Gol Azul", "Kappa"), ("9 de Julio", "Kappa"), ("Kappa", "FC Lambda")],
)
def test_a_name_that_looks_like_something_else(home, away):
    matches = extract_matches(page(f"<div>{lines(*PLAYED, (f'{home} - {away}', '4:1'))}</div>"))
    assert [(m.home.name, m.away.name, m.home_goals, m.date) for m in matches[3:]] == [(home, away, 4, None)]


def test_a_headline_among_games_does_not_rename_a_club():
    entries = ["Bahia 1 x 0 Santos", "Grêmio 2 x 2 Goiás", "Vasco 0 x 3 Cuiabá", "Ceará 2 x 0 Flamengo perde"]
    games = read("<ul>" + "".join(f"<li>{entry}</li>" for entry in entries) + "</ul>")
    assert "Flamengo perde" not in [away for _, away, _, _ in games]


def test_a_lone_score_marked_as_a_shootout_is_a_finished_game_with_no_goals():
    match = extract_matches(page(f"<div>{lines(*PLAYED, ('Kappa - Lambda', '2:1pen'))}</div>"))[-1]
    assert (match.state, match.home_goals) == ("finished", None)
    assert "shoot-out" in match.problems[0]


def test_unknown_clubs_around_a_day_and_an_hour():
    pairs = [("Alfa", "Beta"), ("Gama", "Delta"), ("Omega", "Beta"), ("Adk - Ass. Kappa", "Lambda")]
    cards = "".join(f"<div><div>{h}</div><div><i>7 nov<br>11:00</i></div><div>{a}</div></div>" for h, a in pairs)
    assert read(cards) == [(home, away, None, None) for home, away in pairs]


def test_both_figures_before_both_names():
    games = [("Alfa", "Beta", 2, 0), ("Gama", "Delta", 1, 3), ("Omega", "Sigma", 4, 1), ("Kappa", "Lambda", 2, 1)]
    cards = "".join(
        f"<a href='/m'><div>{state}</div><div><i>{hg}</i><i>{ag}</i></div><div><p>{h}</p><p>{a}</p></div></a>"
        for state, (h, a, hg, ag) in zip(["FT", "FT", "Förl.", "FT"], games, strict=True)
    )
    assert read(f"<section>{cards}</section>") == games


def test_a_code_among_full_names_stays_as_printed():
    pairs = [("CRB", "Avaí"), ("Goiás", "Ceará"), ("Santos", "Ituano")]
    crest = {"CRB": "Clube de Regatas Brasil"}
    rows = "".join(
        f"<tr><td><img alt='{crest.get(h, h)}'>{h}</td><td>1 x 0</td><td><img alt='{a}'>{a}</td></tr>" for h, a in pairs
    )
    assert read(f"<table>{rows}</table>")[0] == ("CRB", "Avaí", 1, 0)


def test_games_that_only_the_data_behind_the_printed_list_has():
    games = [("Bahia", "Santos", 1, 0), ("Grêmio", "Goiás", 2, 2), ("Vasco", "Cuiabá", 0, 3), ("Goiás", "Bahia", 1, 2)]
    data = [{"mandante": h, "visitante": a, "gols_mandante": hg, "gols_visitante": ag} for h, a, hg, ag in games]
    printed = "".join(f"<li>{h} {hg} x {ag} {a}</li>" for h, a, hg, ag in games[:3])
    assert read(f"<ul>{printed}</ul><script type='application/json'>{json.dumps({'jogos': data})}</script>") == games


ROUND = [("Bahia", "Santos", 1, 0), ("Grêmio", "Goiás", 2, 2), ("Vasco", "Cuiabá", 0, 3)]
RESULTS = "<h2>Rodada 1</h2><ul>" + "".join(f"<li>13/04 {h} {hg} x {ag} {a}</li>" for h, a, hg, ag in ROUND) + "</ul>"


def cards(template):
    return "".join(template.format(h=h, a=a, hg=hg, ag=ag) for h, a, hg, ag in ROUND)


def test_an_empty_score_in_three_elements():
    body = cards("<article><p>{h}</p><div><i>-</i><i>X</i><i>-</i></div><p>{a}</p></article>")
    assert read(body) == [(home, away, None, None) for home, away, _, _ in ROUND]


def test_the_half_in_which_a_goal_came_does_not_make_a_game_live():
    body = cards("<div><h3>{h} {hg} x {ag} {a}</h3><p>Gols: Moreira, 27'/2ºT</p></div>")
    assert [match.state for match in extract_matches(page(body))] == ["finished"] * 3


def test_a_videos_length_is_no_hour():
    body = cards("<li><b>{h}</b> <i>{hg} x {ag}</i> <b>{a}</b> <a href='/v'>► 9:58</a></li>")
    assert [match.time for match in extract_matches(page(f"<ul>{body}</ul>"))] == [None] * 3


@pytest.mark.parametrize(
    "other",
    [
        "<ol><li><a href='/x'>«Flamengo 2 x 1 Santos»</a>. Jornal. 12 de maio de 2019</li></ol>",
        "<div><a href='/1'>Flamengo 3 x 0 Ceará</a><a href='/2'>Técnico pede demissão após nova derrota</a>"
        "<a href='/3'>Veja quem pode sair na janela</a></div>",
        "<table><tr><td>Bom Dia</td><td>08:00</td><td>Ana Lima</td></tr><tr><td>Mesa Redonda</td><td>12:00</td>"
        "<td>Rui Souza</td></tr><tr><td>Debate</td><td>22:00</td><td>Paulo Reis</td></tr></table>",
    ],
    ids=["citation", "teaser", "television"],
)
def test_what_stands_after_the_results_is_no_more_games(other):
    assert read(f"{RESULTS}<h2>Veja também</h2>{other}") == ROUND


def test_an_aggregate_in_brackets_is_no_shootout():
    legs = "<li>07/08 Bahia 1 x 2 Santos</li><li>14/08 Santos 1 x 1 ({}) Bahia</li>"
    assert extract_matches(page(f"<ul>{legs.format('3 x 2')}</ul>"))[1].home_penalties is None
    assert extract_matches(page(f"<ul>{legs.format('5 x 4')}</ul>"))[1].home_penalties == 5


def test_an_undated_play_off_is_not_the_leagues_game():
    games = read(f"{RESULTS}<h2>Playoffs de acesso</h2><ul><li>Bahia x Santos</li></ul>")
    assert games == [*ROUND, ("Bahia", "Santos", None, None)]


def test_a_title_in_a_sidebar_is_not_over_the_games_after_it():
    sidebar = "<aside><div><h3>Brasileirão Feminino 2023</h3><a href='/1'>Tabela</a></div></aside>"
    matches = extract_matches(page(sidebar + RESULTS, "Brasileirão Série A 2023"))
    assert [match.competition for match in matches] == ["serie-a"] * 3
