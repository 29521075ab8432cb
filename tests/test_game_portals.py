"""Results as portals print them, and lists that only look like results."""

import pytest

from brasileirao import extract_matches

GAMES = [
    ("Palmeiras", 2, 1, "Cuiabá", "Allianz Parque"),
    ("Botafogo", 2, 1, "São Paulo", "Nilton Santos"),
    ("Fortaleza", 1, 1, "Internacional", "Castelão"),
    ("Flamengo", 3, 0, "Coritiba", "Maracanã"),
    ("Grêmio", 1, 0, "Santos", "Francisco Stédile"),
]
HEAD = '<html lang="pt-BR"><title>Brasileirão Série A 2023</title><h1>Brasileirão Série A 2023</h1>'


def each(form, wrap="{}"):
    entries = [form.format(h=h, x=x, y=y, a=a, v=v, H=h[:3].upper(), A=a[:3].upper()) for h, x, y, a, v in GAMES]
    return wrap.format("\n".join(entries))


#: All are of round 1, on 15 April 2023 at 16:00. Those that print a ground have ``{v}``.
PORTALS = {
    "codes and names, with a line of details": (
        "<li><div><span>{v}</span><span>15/04</span> • <span>SÁB</span> • <span>16:00</span></div><div><div>"
        "<span class=c>{H}</span><span class=n>{h}</span></div><div><span>{x}</span><svg></svg><span>{y}</span></div>"
        "<div><span class=c>{A}</span><span class=n>{a}</span></div></div><a>saiba como foi</a></li>",
        "<nav><span>1ª RODADA</span></nav><ul>{}</ul>",
    ),
    "a federation's cards": (
        "<div><div><div><img alt='{h}'><strong title='{h}'>{H}</strong><span>{x}</span></div><span>X</span><div>"
        "<span>{y}</span><strong title='{a}'>{A}</strong><img alt='{a}'></div></div><div><p>Jogo <!-- -->7</p>"
        "<p>15/04/2023 - 16:00<br>Porto Alegre - RS<br>{v}</p></div><a>Documentos do jogo</a></div>",
        "<select><option selected>Rodada <!-- -->1<option>Rodada 2</select><div>{}</div>",
    ),
    "both sides, then both figures": (
        "<div><div>15.04. 16:00</div><div><img alt='{h}'><span>{h}</span></div><div><img alt='{a}'><span>{a}</span>"
        "</div><div>{x}</div><div>{y}</div><div>(0)</div><div>(0)</div></div>",
        "<div><div class=r>RODADA 1</div>{}</div>",
    ),
    "a state in place of the hour": (
        "<a><div><bdi>15/04/23</bdi><span>16:00</span><span>FT</span></div><div><div><bdi>{h}</bdi></div><div>"
        "<bdi>{a}</bdi></div></div><div><div><span>{x}</span></div><div><span>{y}</span></div></div></a>",
        "<div><button><bdi>Rodada 1</bdi></button></div><div>{}</div>",
    ),
    "a scoreboard with records and scorers": (
        "<section><div>Fim</div><ul><li><div>{h}</div><span>(12-5-10)</span><div>{x}</div></li><li><div>{a}</div>"
        "<span>(9-8-10)</span><div>{y}</div></li></ul><div><div>{v}</div><div>Recife, Brasil</div></div>"
        "<ul><li>Pedro - 23'</li></ul><time>16:00</time><a>Resumo</a><a>Estatísticas</a></section>",
        "<h2>Rodada 1</h2><h3>Sábado, 15 de Abril, 2023</h3>{}",
    ),
    "a schedule with a link for each part": (
        "<tr><td><a>{h}</a></td><td><a>{x} - {y}</a><a>{a}</a></td><td>FT</td>"
        "<td>16:00<td>{v}, Recife, Brasil<td>41,457",
        "<h2>Rodada 1</h2><div>sábado, 15 de abril de 2023</div><table><tr><th>Jogo<th><th>Resultado<th>Hora<th>Local"
        "<th>Público{}</table>",
    ),
    "ranks beside the names": (
        "<tr><td>sáb <a>15/04/23</a><td>16:00<td><span>(11.)</span> <a>{h}</a><td><img alt='{h}'><td><a>{x}:{y}</a>"
        "<td><img alt='{a}'><td><a>{a}</a> <span>(3.)</span>",
        "<div><div>1.Rodada</div><table>{}</table></div>",
    ),
    "a round in each row": (
        "<tr><td>V<td>2023-04-15<td>16:00<td><a>{h}</a><td><a>{x}-{y}</a><td>"
        "<a>{a}</a><td>R1<td>Brasileirão 2023<td>h2h",
        "<table>{}</table>",
    ),
    "an encyclopaedia's boxes": (
        "<div><div><time><div>15 de abril de 2023</div><div>16:00 <a>UTC−3</a>"
        "</div></time></div><table><tr><th><a>{h}</a>"
        "<th>{x} – {y}<th><a>{a}</a><tr><td><a>Bruno Mineiro</a> <img alt=Gol> 23'<td><a>Relatório</a><td></table>"
        "<div><div itemprop=location><a>{v}</a>, <a>Recife</a></div><div>Público: 41 457</div><div>Árbitro: "
        "<a>Raphael Claus</a></div></div></div>",
        "<h2>Primeira rodada</h2>{}",
    ),
    "a blog plugin's table": (
        "<tr><td><a><date>2023-04-15 16:00:00</date>15 de abril de 2023</a><td><a>{h} vs {a}</a><td><a>"
        "<date>&nbsp;16:00:00</date>{x} - {y}</a><td>Série A<td>2023<td>{v}<td>1",
        "<table><thead><tr><th>Data<th>Evento<th>Hora/Resultado<th>Liga"
        "<th>Temporada<th>Campo<th>Rodada<tbody>{}</table>",
    ),
    "a blog plugin's blocks": (
        "<tr><td><span title='{h}'><img alt='{h}'></span><span title='{a}'><img alt='{a}'></span>"
        "<time datetime='2023-04-15 16:00:00'>15 de abril de 2023</time><h5><a><span>{x}</span> - <span>{y}</span></a>"
        "</h5><div class=event-venue>{v}</div><h4><a>{h} vs {a}</a></h4>",
        "<h4>Rodada 1</h4><table>{}</table>",
    ),
    "a federation's table": (
        "<tr><td>007<td>1ª<td>15/04<td>sáb<td>16h00<td>{h}<td>{x}<td>x<td>{y}"
        "<td>{a}<td>{v}<td>Recife<td>PE<td>Premiere",
        "<table><tr><th>Ref<th>Rod<th>Data<th>Dia<th>Hora<th colspan=5>Jogo<th>Estádio<th>Cidade<th>UF<th>TV{}</table>",
    ),
    "an article's lines": (
        "16h - {h} {x} x {y} {a} - {v}<br>",
        "<p><b>1ª rodada</b></p><p><b>Sábado (15/04)</b><br>{}</p>",
    ),
    "an article's sentences": (
        "<li>Sábado, 15/04, às 16h: {h} {x} x {y} {a}, no {v}</li>",
        "<h2>1ª rodada</h2><ul>{}</ul>",
    ),
    "details after a bar": ("<p>{h} {x}x{y} {a} | 15/04 | 16h | {v} | Premiere</p>", "<h2>1ª rodada</h2>{}"),
    "details after each game": (
        "<h4>{h} {x} x {y} {a}</h4><p>Data: 15/04/2023, às 16h (de Brasília)</p><p>Local: {v}</p>",
        "<h2>1ª rodada</h2><div>{}</div>",
    ),
    "a row for each side": (
        "<tr><td rowspan=2>15/04 16:00<td>{h}<td>{x}<tr><td>{a}<td>{y}",
        "<h2>Rodada 1</h2><table>{}</table>",
    ),
    "a day between the sides": (
        "<div><div>{h}</div><div><span>{x} - {y}</span><span>15 abr</span><span>16:00</span></div><div>{a}</div></div>",
        "<h2>Jornada 1</h2>{}",
    ),
    "a count of red cards": (
        "<div><i>15/04 16:00</i><p>{h}<b class=red-card>1</b><b>{x}</b></p><p>{a}<b>{y}</b></p></div>",
        "<h2>Ronda 1</h2>{}",
    ),
    "odds after the score": (
        "<tr><td>16:00<td>{h} - {a}<td>{x}:{y}<td>1.85<td>3.40<td>4.20<td>12",
        "<h2>Rodada 1</h2><table><tr><th colspan=3>15 Abr 2023<th>1<th>X<th>2<th>B's{}</table>",
    ),
    "plain text": ("  16.00  {h:14} {x}-{y} (0-0)  {a:14} @ {v}", "<pre>Rodada 1\n[Sáb Abr/15]\n{}</pre>"),
}


@pytest.mark.parametrize("portal", PORTALS)
def test_a_round_as_portals_print_it(portal):
    form, wrap = PORTALS[portal]
    matches = extract_matches(HEAD + each(form, wrap))
    assert [(m.home.name, m.home_goals, m.away_goals, m.away.name) for m in matches] == [game[:4] for game in GAMES]
    facts = {(m.round, m.date, m.time, m.state, m.competition, m.season, m.phase, m.home_penalties) for m in matches}
    assert facts == {(1, "2023-04-15", "16:00", "finished", "serie-a", 2023, None, None)}
    assert [match.venue for match in matches] == [game[4] if "{v}" in form else None for game in GAMES]


LIST = "<h2>Rodada 1</h2>" + each("<li>15/04/2023 {h} {x} x {y} {a}</li>", "<ul>{}</ul>")
NOISE = {
    "a footer's links": "<footer><a>Bahia x Vitória</a><a>Remo x Paysandu</a><a>Ceará x Fortaleza</a></footer>",
    "links to derbies": "<ul><li><a>Bahia x Vitória</a><li><a>Remo x Paysandu</a><li><a>Ceará x Sport</a></ul>",
    "a menu of clubs": "<ul><li><a>Bahia</a> <a>Vitória</a><li><a>Remo</a> <a>Sport</a>"
    "<li><a>Ceará</a> <a>Avaí</a></ul>",
    "an odds header": "<table><tr><td>15/04<td>Futebol Brasil<td>1<td>X<td>2<td>Mais Apostas</table>",
    "citations": "<ol><li><cite><a>Bahia 2 x 1 Vitória</a>. 12/03/2023</cite></ol>"
    "<ol class=references><li><a>Remo 1 x 0 Sport</a></ol>",
    "kick-off times": "<ul><li>Brasília 16:00 Lisboa<li>Manaus 15:00 Luanda</ul>",
    "squads": "<h3>15/04/2023</h3><table><tr><td>Weverton<td>21<td>12<td>Walter<tr><td>Mayke<td>12<td>14<td>Marllon"
    "<tr><td>Murilo<td>26<td>33<td>Alan Empereur<tr><td>Dudu<td>7<td>16<td>Deyverson</table>",
    "a running score": "<ul><li><i>5'</i> <b>Endrick</b> 1 - 0 <b>Dudu</b><li><i>45'</i> "
    "<b>Raniele</b> 1 - 1 <b>Cafu</b></ul>",
    "a stage beside a stadium": "<p>15/04/2023 <b>Quartas de Final</b> - <b>Maracanã</b></p>"
    "<p>16/04/2023 Flamengo - Maracanã</p>",
    "the same games under codes": each("<a><b>{H}</b> {x} x {y} <b>{A}</b></a>", "<div>{}</div>"),
    "the same game under longer names": "<div><b>SE Palmeiras</b> <i>2 x 1</i> <b>Cuiabá EC</b></div>",
    "a headline": "<h3><a>Bahia 2 x 1 Vitória: veja os gols e os melhores momentos</a></h3>",
    "a table of two figures": "<table><tr><td>Bahia<td>12<tr><td>Sport<td>10<tr><td>Remo<td>9<tr><td>Avaí<td>7</table>",
}


@pytest.mark.parametrize("noise", NOISE)
def test_no_game_is_invented(noise):
    matches = extract_matches(f"{HEAD}<div>{LIST}</div><h2>Veja também</h2>{NOISE[noise]}")
    assert [(match.home.name, match.away.name) for match in matches] == [(game[0], game[3]) for game in GAMES]


def test_odds_between_the_sides_are_no_score():
    row = "<li><i>16:00</i><b>{h}</b><p><i>1</i><u>1.85</u><i>X</i><u>3.40</u><i>2</i><u>4.20</u></p><b>{a}</b></li>"
    assert [match.home_goals for match in extract_matches(HEAD + each(row))] == [None] * len(GAMES)


def test_names_with_a_dash():
    games = [("Alfa - Norte", "Beta"), ("Gama", "Delta - Sul"), ("Zeta - Azul", "Eta - Verde"), ("Iota", "Capa")]
    rows = "".join(f"<div><i>15/04/2023</i><p>{home}</p><p>2 - 1</p><p>{away}</p></div>" for home, away in games)
    assert [(match.home.name, match.away.name) for match in extract_matches(f"<h1>Jogos</h1>{rows}")] == games


def test_a_state_in_a_cell_of_its_own_tells_the_club():
    (match,) = extract_matches("<table><tr><td>Atlético<td>GO<td>2 x 1<td>Botafogo<td>PB<td>Serra Dourada</table>")
    assert (match.home.name, match.home.state, match.away.state, match.venue) == (
        "Atlético",
        "GO",
        "PB",
        "Serra Dourada",
    )


@pytest.mark.parametrize(
    "markup",
    [
        "<li>Bahia 2 x 1 Santos</li>",
        "<tr><td>Bahia<td>2<td>1<td>Santos",
        "<h1>Resultados</h1><div><p>15/04/2023</p><b>Unidos da Vila</b><i>2 - 1</i><b>Estrela Azul</b></div>",
    ],
)
def test_a_list_of_one_game(markup):
    assert [(match.home_goals, match.away_goals) for match in extract_matches(markup)] == [(2, 1)]


@pytest.mark.parametrize(
    "markup",
    [
        "<table><tr><th>Equipe 1<th>Total<th>Equipe 2<th>Ida<th>Volta<tr><td>Bahia"
        "<td>2-4<td>Santos<td>2-1<td>0-3</table>",
        "Bahia - Santos     2-1 (14/03/2023)     0-3 (22/03/2023)",
    ],
)
def test_both_legs_of_a_tie_on_one_row(markup):
    assert [(m.home.name, m.home_goals, m.away_goals) for m in extract_matches(markup)] == [
        ("Bahia", 2, 1),
        ("Santos", 3, 0),
    ]


def test_a_fixture_that_recalls_the_first_leg():
    matches = extract_matches("<li><b>Bahia</b> x <b>Santos</b><small>Ida: Santos 2 x 1 Bahia</small></li>")
    assert [(match.home.name, match.home_goals) for match in matches] == [("Bahia", None), ("Santos", 2)]


@pytest.mark.parametrize(
    "markup",
    [
        '{"html": "<ul><li class=jogo><span>15/04/2023</span> <b>Bahia</b> <i>2 x 1</i> <b>Santos</b></li></ul>"}',
        "<p>⚽ Bahia 2️⃣ x 1️⃣ Santos</p>",
        "<p>Bahia 2* x 1 Santos.</p>",
        "<p>Bahia 2 x 1 Santos (Premiere)</p>",
        "<p>Bahia 2 x 1 Santos – Fonte Nova, em Salvador (BA)</p>",
        "<div><img alt=Bahia><i>2</i> x <i>1</i><img alt=Santos><p>Fonte Nova</p></div>",
        "<div><p><b>Bahia</b><i>Salvador</i></p><u>2 x 1</u><p><b>Santos</b><i>Baixada</i></p></div>",
        "<div><p><b>Bahia</b><a>Biel</a> 12' 40'</p><u>2 x 1</u><p><b>Santos</b><a>Soteldo</a> 80'</p></div>",
    ],
)
def test_what_stands_beside_a_side_is_not_its_name(markup):
    (match,) = extract_matches(markup)
    assert (match.home.name, match.home_goals, match.away_goals, match.away.name) == ("Bahia", 2, 1, "Santos")
