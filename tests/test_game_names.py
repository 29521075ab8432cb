"""Sides whose names look like something else, and texts that only look like sides."""

import pytest

from brasileirao import extract_matches

HEAD = '<html lang="pt"><title>Campeonato de futebol 2024</title>'
OTHERS = [("Ouro Verde", 0, 1, "Estrela Azul"), ("Os Pinheiros", 3, 3, "Vila Rica"), ("Lagoa Seca", 1, 0, "Barreiro")]
ROW = "<tr><td>13/04/2024</td><td>{}</td><td>{} - {}</td><td>{}</td><td>Vila Velha</td></tr>"
CARD = "<li><time>13/04/2024</time><p><span class=a>{}</span><b>{}</b><b>{}</b><span class=b>{}</span></p></li>"


def scores(page):
    return [(one.home.name, one.home_goals, one.away_goals, one.away.name) for one in extract_matches(HEAD + page)]


def listed(form, games, wrap="<table>{}</table>"):
    return wrap.format("".join(form.format(*game) for game in games))


@pytest.mark.parametrize(
    "name",
    [
        "Sportivo 2 de Mayo",
        "9 de Julio (Rafaela)",
        "1º de Maio",
        "Gol de Placa FC",
        "Live Oak FC",
        "Malcolm X FC",
        "de Graafschap",
        "Associação Desportiva e Cultural de São João da Serra",
        'C.F. Burriana - Salesianos "C"',
        "Lagoinha (F)",
        "NOV",
    ],
)
@pytest.mark.parametrize(("form", "wrap"), [(ROW, "<table>{}</table>"), (CARD, "<ul>{}</ul>")])
def test_whatever_fills_a_sides_place_is_its_name(name, form, wrap):
    games = [*OTHERS, (name, 2, 1, "Ouro Verde"), ("Vila Rica", 4, 0, name)]
    assert scores(listed(form, games, wrap)) == games


def test_a_bye_in_a_sides_place_is_no_team():
    assert scores(listed(ROW, [*OTHERS, ("Barro Preto", "", "", "Folga")])) == OTHERS


def test_a_rank_beside_a_name_is_no_part_of_it():
    assert scores(listed(ROW, [*OTHERS, ("Barro Preto (3º)", 2, 0, "Serrinha")]))[-1][0] == "Barro Preto"


@pytest.mark.parametrize("name", ['C.D. Tenerife "B"', "Estrela da Serra, SAD", "sc Heerenveen", "7 de Setembro"])
def test_names_in_a_line_with_both_sides(name):
    games = [*OTHERS, ("Vila Rica", 4, 0, name)]
    assert scores(listed("<li>13/04/2024 {} {} x {} {}</li>", games, "<ul>{}</ul>")) == games


def test_a_club_named_after_a_day_may_be_in_a_fixture():
    assert scores("<p>Rodada 1<br>Bahia x Santos<br>Treze x 4 de Julho<br></p>")[1] == (
        "Treze",
        None,
        None,
        "4 de Julho",
    )


def test_a_name_that_is_cut_short_is_taken_from_its_tooltip():
    form = "<tr><td><a title='{0} United'>{0} U…</a></td><td>{1} - {2}</td><td>{3}</td><td>13/04/2024</td></tr>"
    assert scores(listed(form, OTHERS))[0][0] == "Ouro Verde United"


@pytest.mark.parametrize(
    ("form", "wrap"),
    [
        ("<tr><td>13/04/2024</td><td>{0}-{3}</td><td>{1}-{2}</td></tr>", "<table>{}</table>"),
        ("{0}-{3}, {1}-{2}<br>", "<p>{}</p>"),
    ],
)
def test_a_bare_hyphen_may_part_the_sides(form, wrap):
    assert scores("<h2>Jornada 3</h2>" + listed(form, OTHERS, wrap)) == OTHERS


def test_names_with_hyphens_stay_whole_around_a_score():
    games = [
        ("Saint-Étienne", 1, 0, "Clermont-Ferrand"),
        ("Saint-Malo", 2, 2, "Bourg-Péronnas"),
        ("Rot-Weiss", 0, 3, "Blau-Gelb"),
    ]
    assert scores(listed(ROW, games)) == games


def test_a_pair_between_the_scores_of_its_two_legs():
    form = "<tr><td>02/09/2023</td><td>{1}-{2}</td><td>{0}-{3}</td><td>5-0</td><td>13/01/2024</td></tr>"
    first, second = extract_matches(HEAD + "<h2>Rodada 1</h2>" + listed(form, OTHERS))[:2]
    assert (first.home.name, first.home_goals, first.away_goals, first.date) == ("Ouro Verde", 0, 1, "2023-09-02")
    assert (second.home.name, second.home_goals, second.away_goals) == ("Estrela Azul", 0, 5)
    assert (first.round, second.round, second.date) == (1, None, "2024-01-13")


def test_a_letter_for_the_outcome_does_not_hide_the_score():
    head = "<table><tr><th>Date</th><th>Match</th><th>Result</th><th>Score</th></tr>{}</table>"
    assert (
        scores(listed("<tr><td>13 Apr 2024</td><td>{0} v {3}</td><td>W</td><td>{1}-{2}</td></tr>", OTHERS, head))
        == OTHERS
    )


def test_a_row_of_titles_is_no_game_and_no_state():
    head = "<table><tr><td colspan=5></td><td>HT</td><td>TG</td><td>BTS</td></tr>{}</table>"
    matches = extract_matches(HEAD + listed(ROW, OTHERS, head))
    assert [match.state for match in matches] == ["finished"] * 3


def test_a_row_of_scorers_is_no_game():
    scorers = "<tr><td><i>10'</i> M. Borges</td><td><i>15'</i> E. Cabral</td></tr>"
    assert scores(listed(ROW + scorers, OTHERS)) == OTHERS


def test_a_label_that_ends_every_card_is_no_side():
    form = "<li><p>13/04/2024</p><div><b>{0}</b></div><p>{1}-{2}</p><nav><a>Game Book</a></nav></li>"
    assert scores(listed(form, [*OTHERS, ("Barro Preto", 2, 0)], "<ul>{}</ul>")) == []


@pytest.mark.parametrize(
    ("titles", "form"),
    [
        ("Data De Até Para", "<tr><td>13/04/2024</td><td>Bahia</td><td>-</td><td>{3}</td></tr>"),
        (
            "Jogador Jogos Gols Clube Nascimento",
            "<tr><td>{0}</td><td>{1}</td><td>{2}</td><td>{3}</td><td>13/04/1998</td></tr>",
        ),
    ],
)
def test_transfers_and_squads_are_no_games(titles, form):
    head = "".join(f"<th>{title}</th>" for title in titles.split())
    rows = [("Pedro", 3, 0, "Santos"), ("Hulk", 4, 1, "Grêmio"), ("Luciano", 2, 2, "Goiás")]
    assert scores(listed(form, rows, f"<table><tr>{head}</tr>{{}}</table>")) == []


def test_a_page_about_another_sport_has_none_of_this_ones_games():
    page = "<title>Superliga de vôlei</title><h2>Rodada 1</h2>" + listed(ROW, OTHERS)
    assert extract_matches(page) == []


def test_two_cards_with_crests_are_enough():
    form = "<li><p>13/04/2024</p><p><img alt='{0}'>{0}</p><p>{1}</p><p>{2}</p><p><img alt='{3}'>{3}</p></li>"
    assert scores(listed(form, OTHERS[:2], "<ul>{}</ul>")) == OTHERS[:2]


def opponents(note=""):
    rows = [("Santos", "C", "2-0"), ("Vitória", "F", "3-1"), ("Goiás", "C", "1-1")]
    head = "<tr><th>Data</th><th>Adversário</th><th>Mando</th><th>Placar</th></tr>"
    table = listed("<tr><td>13/04/2024</td><td>{}</td><td>{}</td><td>{}</td></tr>", rows, f"<table>{head}{{}}</table>")
    return scores(f"<h1>Bahia</h1><p>{note}</p>{table}")


def test_an_opponent_may_have_the_name_of_an_outcome():
    assert opponents()[1] == ("Vitória", None, None, "Bahia")


def test_a_note_may_say_whose_goals_stand_first():
    assert opponents("Bahia's score comes first")[1] == ("Vitória", 1, 3, "Bahia")


ROUNDS = [
    *OTHERS,
    ("Estrela Azul", 2, 0, "Os Pinheiros"),
    ("Vila Rica", 1, 1, "Lagoa Seca"),
    ("Barreiro", 0, 4, "Ouro Verde"),
]
TOWNS = ["Itu", "Bauru", "Franca", "Limeira", "Marília", "Jundiaí"]


def in_columns(order, games):
    form = "<tr><td>13/04/2024</td>" + "".join(f"<td>{cell}</td>" for cell in order.split("|")) + "</tr>"
    return scores(listed(form, [(*game, town) for game, town in zip(games, TOWNS, strict=False)]))


@pytest.mark.parametrize(
    "order",
    [
        "{0}|{3}|{1}-{2}|{4}",
        "{0}|{3}|{1}|{2}|{4}",
        "{0}|{3}|{4}|{1}-{2}",
        "{4}|{1}-{2}|{0}|{3}",
        "{0} x {3}|{4}|{1}-{2}",
        "{0} x {3}|<b>{1}</b><b>{2}</b>",
        "{0}|{3}|{1}-{2} ET",
        "{0}|Placar: {1} x {2}|{3}",
        "{0}|{1} x {2} Detalhes|{3}",
        "{0}|{1}\uff1a{2}|{3}",
        "17|4|16:00|{0}|{1}|{2}|{3}|350",
    ],
)
def test_the_sides_are_the_columns_of_one_set_of_teams(order):
    assert in_columns(order, ROUNDS) == ROUNDS


def test_in_one_round_the_sides_are_the_columns_of_known_clubs():
    games = [("Bahia", 2, 1, "Santos"), ("Grêmio", 0, 1, "Goiás"), ("Flamengo", 1, 1, "Palmeiras")]
    assert in_columns("{0}|{3}|{1}-{2}|{4}", games) == games


def test_two_columns_of_referees_are_not_the_sides():
    referees = ["Ana Prado", "Rui Costa", "Ivo Reis"]
    games = [(*game, referees[place], referees[place - 1]) for place, game in enumerate(OTHERS)]
    assert scores(listed("<tr><td>13/04/2024<td>{}<td>{}-{}<td>{}<td>{}<td>{}", games)) == OTHERS


def test_a_title_that_is_repeated_in_each_cell():
    cells = [
        f"<td><span>{title}</span>{text}</td>" for title, text in (("Um", "{}"), ("Placar", "{} x {}"), ("Outro", "{}"))
    ]
    head = "<h2>Rodada 1</h2><table><tr><th>Um<th>Placar<th>Outro</tr>{}</table>"
    assert scores(listed(f"<tr>{''.join(cells)}</tr>", OTHERS, head)) == OTHERS


def test_games_with_no_sign_in_elements_of_their_own():
    assert scores(listed("<li>{0} {1} {3} {2}</li>", OTHERS, "<h2>13/04/2024</h2><ul>{}</ul>")) == OTHERS


def test_a_line_for_each_side_and_each_figure():
    matches = extract_matches(listed("13.04.2024 16:00\n{0}\n{3}\n{1}\n{2}\n", OTHERS, "Rodada 1\n{}"))
    assert [(one.home.name, one.home_goals, one.away_goals, one.away.name) for one in matches] == OTHERS


def test_a_ranking_of_scorers_is_no_list_of_games():
    rows = [(town, 9 - place, place % 2, game[0]) for place, (town, game) in enumerate(zip(TOWNS, ROUNDS, strict=True))]
    assert scores(listed(CARD, rows, "<ul>{}</ul>")) == []


@pytest.mark.parametrize(("title", "count"), [("Uitslagen", 2), ("Oakwood FC", 2), ("Town council", 0)])
def test_two_games_of_unknown_teams_need_a_page_about_games(title, count):
    assert len(extract_matches(f"<title>{title}</title>" + listed(ROW, OTHERS[:2]))) == count


@pytest.mark.parametrize("cut", ["<br>", "</span> <span>"])
def test_names_that_markup_cuts_in_two(cut):
    games = [("Vasco da Gama", 2, 1, "Ouro Verde"), ("Vila Rica", 0, 0, "São Paulo"), ("Bar do Tião", 1, 3, "Barreiro")]
    rows = [(home.replace(" ", cut, 1), x, y, away.replace(" ", cut, 1)) for home, x, y, away in games]
    assert scores(listed("<tr><td>13/04/2024<td><span>{}</span><td>{}-{}<td><span>{}</span>", rows)) == games


def test_a_town_under_a_name_is_no_part_of_it():
    form = "<tr><td>13/04/2024<td><b>{}</b><br><i>Itu</i><td>{}-{}<td><b>{}</b><br><i>Bauru</i>"
    assert scores(listed(form, OTHERS)) == OTHERS


def test_scorers_with_no_minutes_under_each_side():
    side = "<td><b>{}</b><i>{}</i><ul class=scorers><li>P. Lima<li>R. Costa</ul>"
    rows = [(home, x, away, y) for home, x, y, away in OTHERS]
    assert scores(listed(f"<tr><td>13/04/2024{side}{side}</tr>", rows)) == OTHERS


def test_a_name_that_is_a_code_beside_its_shorter_code():
    form = "<li><time>13/04/2024</time><p><b>{0}</b><i>{0:.3}</i></p><p>{1}</p><p>{2}</p><p><b>{3}</b></p></li>"
    games = [*OTHERS, ("LAFC", 2, 1, "Barreiro")]
    assert scores(listed(form, games, "<ul>{}</ul>")) == games


def test_a_matrix_after_a_league_table_and_over_a_legend():
    teams = ["Bahia", "Santos", "Grêmio", "Goiás"]
    rows = [
        f"<tr><td>{home + 1}<td>{name}<td>6<td>9"
        + "".join("<td>" if away == home else f"<td>{home}-1" for away in range(4))
        for home, name in enumerate(teams)
    ]
    titles = "<tr><th>Pos<th>Time<th>J<th>Pts<th>BAH<th>SAN<th>GRE<th>GOI"
    found = scores(f"<table>{titles}{''.join(rows)}<tr><td colspan=8>Vitória do mandante</table>")
    assert (len(found), found[0], found[-1]) == (12, ("Bahia", 0, 1, "Santos"), ("Goiás", 3, 1, "Grêmio"))


def test_a_town_under_each_sides_own_text_is_no_side():
    card = (
        "<div><time>13/04/2024</time><div class=casa>{}<br><small>Lajeado</small></div><b>{} x {}</b>"
        "<div class=fora>{}<br><small>Gramado</small></div></div>"
    )
    assert scores(listed(card, OTHERS, wrap="{}")) == OTHERS


def test_towns_with_clubs_names_do_not_make_one_game_of_a_list_theirs():
    card = (
        "<div><time>13/04/2024</time><div><h4>{0}</h4><p>{4}</p></div><b>{1} x {2}</b>"
        "<div><h4>{3}</h4><p>{5}</p></div></div>"
    )
    games = [
        ("Grêmio", 1, 0, "Vasco", "Porto Alegre", "Rio de Janeiro"),
        ("Ouro Verde", 0, 1, "Estrela Azul", "Londrina", "Criciúma"),
        ("Bahia", 2, 2, "Sport", "Salvador", "Recife"),
    ]
    assert scores(listed(card, games, wrap="{}")) == [game[:4] for game in games]
