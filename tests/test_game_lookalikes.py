"""Goals that look like other figures, and other figures, days and rounds that look like a game's."""

import json

import pytest

from brasileirao import extract_matches

PAIRS = [("Bahia", "Santos"), ("Grêmio", "Goiás"), ("Cuiabá", "Flamengo"), ("Vasco", "Ceará"), ("Sport", "Remo")]


def read(body, title="Jogos do Brasileirão 2024"):
    return extract_matches(f"<html lang=pt><title>{title}</title>{body}")


def listed(form, figures):
    return "".join(form.format(h=h, a=a, x=x, y=y) for (h, a), (x, y) in zip(PAIRS, figures, strict=False))


def goals(matches):
    return [(match.home_goals, match.away_goals) for match in matches]


@pytest.mark.parametrize(
    ("beside", "figures"),
    [
        ("<i class=views>{x}</i><i class=comments>{y}</i>", [(7, 3), (9, 0), (4, 1)]),
        ("<i>{x}</i><i>{y}</i>", [(3, 11), (9, 11), (10, 11)]),
        ("<i>{x}</i><i>{y}</i>", [(16, "00"), (18, 30), (19, "00")]),
    ],
)
def test_counts_days_and_hours_after_a_fixture_are_no_score(beside, figures):
    assert goals(read(listed(f"<div><p>{{h}} x {{a}}</p><p>{beside}</p></div>", figures))) == [(None, None)] * 3


@pytest.mark.parametrize("figures", [[(7, 5), (6, 3), (13, 6), (5, 2)], [(4, 1), (3, 0), (2, 1), (1, 2), (0, 0)]])
@pytest.mark.parametrize("sign", ["<i>x</i>", ""])
def test_high_or_falling_goals_are_no_ranks(figures, sign):
    figures = figures if sign else [(min(x, 9), min(y, 3)) for x, y in figures]
    card = "<li><time>13/04/2024</time><p><b>{h}</b><i class=g>{x}</i></p>" + sign
    card += "<p><i class=g>{y}</i><b>{a}</b></p></li>"
    assert goals(read(listed(card, figures))) == figures


def test_ranks_in_titled_columns_are_no_goals():
    rows = listed("20/10/2024;{h};{a};{x};{y}\n", [(7, 3), (11, 9), (2, 4)])
    assert goals(extract_matches(f"Data;Mandante;Visitante;Pos;Pos\n{rows}")) == [(None, None)] * 3


def test_a_half_time_score_after_the_pair_is_no_return_game():
    figures = [("2-1", "1-0"), ("0-0", "0-0"), ("1-2", "0-1")]
    assert goals(read(listed("<li><i>{x}</i> <b>{h} - {a}</b> <i>{y}</i></li>", figures))) == [(2, 1), (0, 0), (1, 2)]


ROW = "<tr><td>13/04/2024<td>{h}<td>{x} x {y}<td>{a}"
SCORES = [(2, 1), (0, 0), (1, 3)]


def test_a_row_of_totals_is_no_game():
    totals = ROW.format(h="Gols dos mandantes", a="Gols dos visitantes", x=3, y=4)
    assert goals(read(f"<table>{listed(ROW, SCORES)}{totals}</table>")) == SCORES


def test_a_channel_after_a_club_is_no_part_of_its_name():
    fixture = ROW.format(h="Vasco", a="Ceará - Premiere", x="", y="")
    assert read(f"<table>{listed(ROW, SCORES)}{fixture}</table>")[-1].away.name == "Ceará"


@pytest.mark.parametrize("heading", ["", "<h1>Classificação após a 5ª rodada</h1>"])
def test_the_fixtures_after_a_round_are_not_of_it(heading):
    body = heading + "<ul>" + listed("<li>20/05 16h00 {h} x {a}</li>", SCORES) + "</ul>"
    assert [match.round for match in read(body, "Brasileirão 2024 após a 5ª rodada")] == [None] * 3


def test_the_titles_round_is_not_that_of_other_competitions():
    body = f"<h2>Brasileirão</h2><ul>{listed('<li>{h} {x} x {y} {a}</li>', SCORES)}</ul>"
    body += "<h2>Campeonato Inglês</h2><ul><li>Arsenal 2 x 0 Chelsea</li><li>Everton 1 x 1 Fulham</li></ul>"
    assert read(body, "Jogos de hoje: 30ª rodada é o destaque")[-1].round is None


def test_the_day_over_a_game_outranks_that_of_its_return():
    body = listed("<p>Sábado, 13/04<br>{h} {x} x {y} {a}<br>Volta: 20/04</p>", SCORES)
    assert {match.date for match in read(body, "Copa do Brasil 2024")} == {"2024-04-13"}


def test_a_dotted_hour_under_a_day_is_no_day():
    cards = listed("<div><b>{h}</b> x <b>{a}</b><i>{x}.{y}</i></div>", [(16, 10), (18, 10)])
    assert {match.date for match in read(f"<h2>Domingo, 14/04/2024</h2>{cards}")} == {"2024-04-14"}


def test_known_clubs_play_football_also_where_the_title_names_another_sport():
    assert goals(read(f"<table>{listed(ROW, SCORES)}</table>", "Hoje na TV: Flamengo e NBA")) == SCORES


def test_a_club_s_page_of_away_games():
    hosts = ["Real Jardim", "Boca Negra", "Estrela Azul", "Os Boleiros"]
    cards = [f"<div><i>13/04/2024</i> <a>{host}</a> <i>1 x 2</i> <strong>Vila Rica</strong></div>" for host in hosts]
    assert [match.home.name for match in read("".join(cards), "Vila Rica - futebol amador")] == hosts


def test_the_letters_of_groups_do_not_mark_the_sides():
    games = [
        {"date": "2024-06-30", "teams": [{"name": h, "goals": 2, "group": "A"}, {"name": a, "goals": 1, "group": "H"}]}
        for h, a in PAIRS
    ]
    assert [(match.home.name, match.away.name) for match in extract_matches(json.dumps(games))] == PAIRS


def test_games_that_began_minutes_apart_may_both_be_in_stoppage_time():
    games = [
        {"home": h, "away": a, "score": "2-1", "date": f"2024-04-13T16:0{delay}:00", "minuto": "90+2'"}
        for (h, a), delay in zip(PAIRS, (0, 5), strict=False)
    ]
    assert [match.state for match in extract_matches(json.dumps(games))] == ["live"] * 2


def test_a_headline_whose_verb_is_a_games_state():
    story = "<div><p>19/11/2025</p><h2>Oak College Student Awarded Prestigious Fellowship</h2></div>"
    assert read(story, "University news: football") == []


def test_teasers_with_their_sections_and_counts():
    forms = [
        "<b>Mundo</b><i>1</i><b>Cultura</b><i>2</i>",
        "<b>Cultura</b><i>3</i><i>1</i><b>Economia</b>",
        "<b>Economia</b><b>Mundo</b><i>2</i><i>2</i>",
        "<i>4</i><b>Ciência</b><i>1</i><b>Cultura</b>",
    ]
    assert read("".join(f"<div><time>15:09</time>{form}</div>" for form in forms), "Notícias") == []
