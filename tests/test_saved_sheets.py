"""Tables and games in a CSV as a spreadsheet saves it."""

import pytest

from brasileirao import extract_matches, extract_standings

GAMES = """Rodada;Data;Mandante;Visitante;Gols mandante;Gols visitante
1;13/04/2024;Internacional;Bahia;2;1
1;14/04/2024;Vasco;Grêmio;2;1
1;13/04/2024;São Paulo;Fortaleza;1;2
1;13/04/2024;Criciúma;Juventude;1;1
"""
RESULTS = [("Internacional", 2, 1), ("Vasco", 2, 1), ("São Paulo", 1, 2), ("Criciúma", 1, 1)]
GROUP = """Pos;Time;Pontos;Jogos;Vitórias;Empates;Derrotas;Gols pró;Gols contra
1;{};7;3;2;1;0;5;1
2;{};5;3;1;2;0;3;2
3;{};2;3;0;2;1;2;4
4;{};1;3;0;1;2;1;4
"""


def results(text):
    return [(game.home.name, game.home_goals, game.away_goals) for game in extract_matches(text)]


@pytest.mark.parametrize(
    "above",
    ["Resultados;;;;;\n;;;;;\n", "sep=;\n", "# Fonte: federação, súmulas, imprensa\n", "```csv\n", ";;;;Placar;\n"],
)
def test_games_under_a_title_or_a_note(above):
    assert results(above + GAMES) == RESULTS


def test_a_line_break_in_a_cell_of_games():
    text = GAMES.replace("São Paulo", '"São\nPaulo"').replace("Gols mandante", '"Gols\r\nmandante"')
    assert (results(text), extract_standings(text)) == (RESULTS, [])


def test_a_line_break_in_a_cell_of_a_table():
    text = GROUP.format("Grêmio", '"São\nJosé"', "Caxias", "Ypiranga").replace("Gols pró", '"Gols\npró"')
    rows = [(row.position, row.team.name, row.goals_for, row.status) for row in extract_standings(text)]
    assert (len(rows), rows[1]) == (4, (2, "São José", 3, "verified"))


@pytest.mark.parametrize(
    "clubs", [("Grêmio", "São José", "Caxias", "Ypiranga"), ("Palmeiras", "Santos", "Corinthians", "São Paulo")]
)
def test_an_untitled_group_of_one_states_clubs_is_no_national_division(clubs):
    competitions = {row.competition for row in extract_standings(GROUP.format(*clubs))}
    assert competitions in ({None}, {"Gauchão"}, {"Paulistão"})


def test_the_parts_of_a_date_are_not_a_tables_figures():
    games = (
        "1,2024-04-14,16:00,Vasco,Grêmio,2,1\n"
        "2,2024-05-01,21:00,São Paulo,Fortaleza,1,2\n"
        "2,2024-05-02,19:00,Criciúma,Juventude,1,1\n"
    )
    assert extract_standings(games) == []


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Data;Mandante;Gols;Gols;Visitante", "13/04/2024;{home};{scored};{conceded};{away}"),
        ("Data;Time;Gols;Time;Gols", "13/04/2024;{home};{scored};{away};{conceded}"),
        ("Data;Mandante;Visitante;Placar;", "13/04/2024;{home};{away};{scored};{conceded}"),
        ("Data;Mandante;;;;Visitante", "13/04/2024;{home};{scored};x;{conceded};{away}"),
        ("Data;Mandante;Visitante;GM;GV;1;X;2", "13/04/2024;{home};{away};{scored};{conceded};1,80;3,20;4,50"),
        ("", "1;13/04/2024;{home};{scored};{conceded};{away}"),
    ],
)
def test_titles_that_are_the_same_blank_or_numbers(header, row):
    visitors = ["Bahia", "Grêmio", "Fortaleza", "Juventude"]
    rows = [
        row.format(home=home, scored=scored, conceded=conceded, away=away)
        for (home, scored, conceded), away in zip(RESULTS, visitors, strict=True)
    ]
    assert results("\n".join([header, *rows])) == RESULTS
