"""How a printed game stands: live, postponed, awarded, decided on penalties, predicted or not yet played."""

import pytest

from brasileirao import extract_matches
from tests.support.seasons import results

TITLE = "<title>Brasileirão 2023</title><h1>Brasileirão 2023</h1><h2>Rodada 1</h2>"
OTHERS = [("Grêmio", "2 x 0", "Goiás"), ("Cuiabá", "0 x 1", "Flamengo"), ("Cruzeiro", "3 x 3", "Fortaleza")]
#: Each has a place for the score, and one for a remark.
LAYOUTS = {
    "table": ("<table>{}</table>", "<tr><td>15/04/2023<td>{h}<td>{score}<td>{a}<td>{remark}</tr>"),
    "titled table": (
        "<table><tr><th>Data<th>Mandante<th>Placar<th>Visitante<th>Estádio<th>Obs.{}</table>",
        "<tr><td>15/04/2023<td>{h}<td>{score}<td>{a}<td>Municipal<td>{remark}</tr>",
    ),
    "cards": (
        "<div>{}</div>",
        "<div><p>15/04/2023 <i>Maracanã</i></p><div><b>{h}</b><span>{score}"
        "</span><b>{a}</b></div><p>{remark}</p></div>",
    ),
    "list": ("<ul>{}</ul>", "<li>15/04/2023 - {h} {score} {a}{dash}{remark}</li>"),
    "typed": ("<pre>{}</pre>", "{h:14} {score}  {a:14}  {remark}\n"),
}


def bahia_game(layout, score, remark=""):
    """Read a round in which Bahia and Santos have this in place of a score, and this beside it."""
    wrap, form = LAYOUTS[layout]
    games = [(*OTHERS[0], ""), ("Bahia", score, "Santos", remark), *((*game, "") for game in OTHERS[1:])]
    rows = [form.format(h=h, score=s, a=a, remark=r, dash=" - " * bool(r)) for h, s, a, r in games]
    matches = extract_matches(TITLE + wrap.format("".join(rows)))
    assert [(match.home.name, match.away.name) for match in matches] == [(game[0], game[2]) for game in games]
    others = [matches[0], *matches[2:]]
    assert {(match.state, match.home_penalties, match.awarded) for match in others} == {("finished", None, False)}
    return matches[1]


LIVE = ["Ao vivo", "AO VIVO", "Tempo real", "acompanhe em tempo real", "67′", "67'", "45+2'", "90'+4'", "12 min"]
LIVE += [
    "Segundo tempo",
    "1º Tempo",
    "2ºT",
    "2T 22'",
    "Intervalo",
    "Em andamento",
    "Bola rolando",
    "2nd half",
    "En juego",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_game_under_way(layout):
    read = {remark: bahia_game(layout, "1 x 0", remark) for remark in LIVE}
    assert {remark: (m.state, m.home_goals) for remark, m in read.items()} == dict.fromkeys(LIVE, ("live", 1))


MARKS = ["P-P", "P - P", "P:P", "ADI", "Adiado", "adiado", "Susp.", "Canc.", "Cancelado", "PPD", "Postp.", "A-A", "abd"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_mark_in_place_of_the_score(layout):
    read = {mark: bahia_game(layout, mark) for mark in MARKS}
    assert {mark: (m.state, m.home_goals) for mark, m in read.items()} == dict.fromkeys(MARKS, ("postponed", None))
    for blank in ("-:-", "- x -", "x", "vs", "-", "?-?", "_ x _"):
        assert (blank, bahia_game(layout, blank).state) == (blank, "scheduled")
    for remark in ("Jogo adiado", "(adiado)", "Partida cancelada"):
        assert (remark, bahia_game(layout, "x", remark).state) == (remark, "postponed")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("score", "remark", "goals"),
    [
        ("W.O.", "", None),
        ("WO", "", None),
        ("w/o", "", None),
        ("W x O", "", None),
        ("x", "W.O.", None),
        ("0 x 0", "W.O.", None),
        ("3 x 0", "W.O.", 3),
        ("3 x 0 (W.O.)", "", 3),
        ("3 x 0", "(decisão do STJD)", 3),
        ("awd", "[awarded 3-0; originally 1-1]", 3),
    ],
)
def test_an_awarded_game(layout, score, remark, goals):
    match = bahia_game(layout, score, remark)
    assert (match.state, match.awarded, match.home_goals) == ("finished", True, goals)


SHOOTOUTS = [
    ("1 (3) x (4) 1", ""),
    ("1 (3 x 4) 1", ""),
    ("(3) 1 x 1 (4)", ""),
    ("1(3) x 1(4)", ""),
    ("1 x 1 (3 x 4)", ""),
    ("1-1 (3-4 pen.)", ""),
    ("1–1 (a.e.t.) (3–4 p)", ""),
    ("1-1 (0-0) (pên. 3-4)", ""),
    ("1 x 1", "Pênaltis: 3 x 4"),
    ("1 x 1", "3 x 4 nos pênaltis"),
    ("1 x 1", "(nos pênaltis, 3 a 4)"),
    ("1-1", "[Pen 3-4]"),
    ("1-1", "3-4[pk]"),
    ("1-1", "(3-4 g.p.)"),
    ("1-1", "(Santos won 4-3 on penalties)"),
    ("1 x 1", "Santos vence nos pênaltis por 4 a 3"),
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("score", "remark"), SHOOTOUTS)
def test_a_shoot_out_in_words_and_brackets(layout, score, remark):
    match = bahia_game(layout, score, remark)
    assert (match.home_goals, match.away_goals, match.home_penalties, match.away_penalties) == (1, 1, 3, 4)
    assert match.state == "finished"


@pytest.mark.parametrize(
    "card",
    [
        "<b>Bahia</b><i>1</i><i>(3</i><i>x</i><i>4)</i><i>1</i><b>Santos</b>",
        "<b>Bahia</b><i>1</i><i>(</i><i>3</i><i>x</i><i>4</i><i>)</i><i>1</i><b>Santos</b>",
        "<b>Bahia</b><i>1<sup>3</sup></i> x <i>1<sup>4</sup></i><b>Santos</b>",
        "<b>Bahia</b><i>1</i><i>(<!-- -->3<!-- -->)</i> x <i>(<!-- -->4<!-- -->)</i><i>1</i><b>Santos</b>",
        "<p><b>Bahia</b><i>1</i><i>(3)</i></p><p><b>Santos</b><i>1</i><i>(4)</i></p>",
        "<b>Bahia</b><i>1</i><i class=penaltis>3</i><i>x</i><i class=penaltis>4</i><i>1</i><b>Santos</b>",
        "<b>Bahia</b><p><i>1 - 1</i><i>Pên.</i><i>3 - 4</i></p><b>Santos</b>",
        "<b>Bahia</b><p><i>3:4</i><i>i.E.</i><i>1:1</i></p><b>Santos</b>",
        "<table><tr><th>Bahia<th>1–1<th>Santos<tr><td>Biel 12'<td>Report<td>Soteldo 80'<tr><th colspan=3>Penalties"
        "<tr><td>Everaldo<td>3–4<td>Mendoza</table>",
        "<table><tr><th>Mandante<th>Placar<th>Visitante<th>Pênaltis<tr><td>Bahia<td>1-1<td>Santos<td>3-4</table>",
        "<pre>Bahia  1-1 Santos\n  [Biel 12; Soteldo 80]\n  [pen 3-4]\n</pre>",
    ],
)
def test_a_shoot_out_in_markup(card):
    (match,) = extract_matches(f"<h1>Copa do Brasil 2023</h1><div>{card}</div>")
    assert (match.home_goals, match.away_goals, match.home_penalties, match.away_penalties) == (1, 1, 3, 4)


@pytest.mark.parametrize(
    ("score", "remark"),
    [
        ("2 x 2 (1 x 0)", ""),
        ("2 x 2", "(agregado: 4 x 3)"),
        ("2 x 2", "Intervalo: 1 x 0"),
        ("2 x 2", "(Biel 12', 40' pen; Soteldo 80', 85')"),
        ("2 x 2", "(prorrogação)"),
        ("2 x 2", "(jogo adiado da 3ª rodada)"),
    ],
)
@pytest.mark.parametrize("layout", ["table", "cards", "list"])
def test_other_figures_are_no_shoot_out_and_no_state(layout, score, remark):
    match = bahia_game(layout, score, remark)
    assert (match.home_goals, match.away_goals, match.home_penalties, match.state) == (2, 2, None, "finished")


def test_ranks_in_brackets_are_no_shoot_out():
    games = enumerate(results(2023)[:10], 3)
    matches = extract_matches("".join(f"<li>{h} ({n}) {x} x {y} ({n + 1}) {a}</li>" for n, (h, x, y, a) in games))
    assert [match.home_penalties for match in matches] == [None] * 10


@pytest.mark.parametrize(
    "remark", ["Ida: 2 x 1", "Último confronto: 2 x 1", "Palpite: 2 x 1", "No 1º turno: 2 x 1", "Agg 2-1"]
)
@pytest.mark.parametrize("layout", ["table", "cards", "list"])
def test_another_meetings_score_is_no_result(layout, remark):
    match = bahia_game(layout, "x", remark)
    assert (match.state, match.home_goals) == ("scheduled", None)


@pytest.mark.parametrize("layout", ["table", "titled table", "cards"])
def test_an_unknown_mark_loses_no_game(layout):
    assert bahia_game(layout, "Remarcar").home_goals is None


def test_a_stopped_game_whose_result_stands():
    match = bahia_game("typed", "0-2", "[abandoned at 0-2 in 86' due to crowd")
    assert (match.state, match.away_goals, len(match.problems)) == ("finished", 2, 1)


def lines(games, form="<li>{} {} x {} {}</li>"):
    return "<ul>" + "".join(form.format(*game) for game in games) + "</ul>"


GAMES = results(2023)[:10]


@pytest.mark.parametrize(
    "markup",
    [
        f"<h2>Jogos em andamento</h2>{lines(GAMES[:2])}<h2>Resultados</h2>{lines(GAMES[2:4])}",
        f"<h3>Ao vivo</h3>{lines(GAMES[:2])}<h3>Rodada 1</h3>{lines(GAMES[2:4])}",
        f"<p class=t>Agora</p>{lines(GAMES[:2])}<p class=t>Mais cedo</p>{lines(GAMES[2:4])}",
        f"<a href=#a>Ao vivo</a><a href=#b>Outros</a><div id=a>{lines(GAMES[:2])}"
        f"</div><div id=b>{lines(GAMES[2:4])}</div>",
        lines(GAMES[:2], "<li class='jogo jogo--ao-vivo'>{} {} x {} {}</li>") + lines(GAMES[2:4]),
        lines(GAMES[:2], "<li data-status=inProgress>{} {} x {} {}</li>") + lines(GAMES[2:4]),
        lines(GAMES[:2], "<li><img alt='Ao vivo'>{} {} x {} {}</li>") + lines(GAMES[2:4]),
    ],
)
def test_a_heading_or_the_markup_says_live(markup):
    assert [match.state for match in extract_matches(markup)] == ["live", "live", "finished", "finished"]


@pytest.mark.parametrize(
    "above",
    [
        "<h1>Resultados ao vivo</h1>",
        "<h2>Rodada 1 (em andamento)</h2>",
        "<p><a href=/tv>Ao vivo</a></p>",
        "<ul><li>A iniciar<li>Em andamento<li>Encerrados</ul>",
        "<p>Dê seu palpite</p>",
        "<h1>Brasileirão: resultados, tabela e simulador</h1>",
        "<h1>Palpites da rodada</h1><h2>Últimos jogos</h2>",
    ],
)
def test_words_that_say_nothing_of_these_games(above):
    assert {match.state for match in extract_matches(above + lines(GAMES))} == {"finished"}


def test_a_link_to_the_commentary_of_an_old_game():
    dated = [(f"{day}/04/2023", *game) for day, game in zip((8, 9, 16), GAMES, strict=False)]
    matches = extract_matches(lines(dated, "<li><i>{}</i> {} {} x {} {} <a>Tempo real</a></li>"))
    assert [match.state for match in matches] == ["finished", "finished", "live"]


@pytest.mark.parametrize(
    "markup",
    [
        f"<h1>Palpites para a rodada 1</h1>{lines(GAMES)}",
        f"<title>Simulador de resultados | Portal</title>{lines(GAMES)}",
        f"<h1>Brasileirão</h1><h2>Placares prováveis</h2>{lines(GAMES)}",
        lines(GAMES, "<li>{} <input value={}> x <input value={}> {}</li>"),
        "<table><tr><th>Mandante<th>Palpite<th>Visitante<th>Data"
        + "".join("<tr><td>{}<td>{} x {}<td>{}<td>15/04/2023".format(*game) for game in GAMES),
    ],
)
def test_predictions_are_fixtures(markup):
    assert [(match.state, match.home_goals) for match in extract_matches(markup)] == [("scheduled", None)] * 10


def test_zeros_of_games_that_are_still_to_be_played():
    second, third = ([(h, 0, 0, a) for h, _, _, a in results(2023)[at : at + 10]] for at in (10, 20))
    third = third[:2]
    second[:2] = results(2023)[10:12]
    first = [*GAMES[:9], (GAMES[9][0], 0, 0, GAMES[9][3])]
    matches = extract_matches(
        "".join(f"<h2>Rodada {n}</h2>{lines(r)}" for n, r in enumerate((first, second, third), 1))
    )
    assert [match.state for match in matches] == ["finished"] * 12 + ["scheduled"] * 10


@pytest.mark.parametrize(
    ("beside", "state"),
    [
        ("<i>INT</i>", "live"),
        ("<i>67:12</i>", "live"),
        ("<i>67<u>'</u></i>", "live"),
        ("<i>Arena Fonte Nova</i><i>67'</i><a>Premiere</a>", "live"),
        ("<i>🔴 Parcial</i>", "live"),
        ("<p><a>Biel</a><img alt=Goal> 67'</p>", "finished"),
        ("<p>Biel (67')</p>", "finished"),
        ("<p><i>67'</i> Biel</p>", "finished"),
    ],
)
def test_a_clock_and_a_scorers_minute(beside, state):
    (match,) = extract_matches(f"<div><b>Bahia</b><i>1 x 0</i><b>Santos</b>{beside}</div>")
    assert match.state == state


def test_a_mark_with_a_cell_for_each_letter():
    matches = extract_matches("<table><tr><td>Bahia<td>W<td>x<td>O<td>Santos<tr><td>Vasco<td>P<td>-<td>P<td>Sport")
    assert [(match.state, match.awarded) for match in matches] == [("finished", True), ("postponed", False)]


@pytest.mark.parametrize("line", ["Pênaltis: Santos 3 x 4 Bahia", "Pênaltis: Bahia 4 x 3 Santos"])
def test_a_shoot_out_that_names_the_sides_is_no_game(line):
    (match,) = extract_matches(f"<p>Santos 1 x 1 Bahia</p><p>{line}</p>")
    assert (match.home_penalties, match.away_penalties) == (3, 4)
