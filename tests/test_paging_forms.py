"""The many ways in which a page writes the address of another round. Each must lead to round 9 in a few requests."""

import json

import pytest

from tests.support.markup import link, page
from tests.support.paging import (
    DAYS,
    GAMES,
    ROUNDS,
    SHELL,
    TITLE,
    as_json,
    by_round,
    cards,
    of_day,
    of_round,
    opaque,
    options,
    records,
    round_page,
    rows,
    script,
)
from tests.support.walking import walk

NEWS = "".join(
    [
        *(link(str(number), f"/noticias?page={number}") for number in (2, 3, 4)),
        link("Maio 2023", "/blog/2023/05/"),
        link("Taça Guanabara", "http://outro.test/taca"),
        script('fetch("/api/noticias?page=" + p)'),
    ]
)
FORMS = {
    "/api/jogos/{}.json": '<div data-url="/api/jogos/38.json"></div>',
    "/api/jogos?rodada={}": '<div data-api="/api/jogos" data-rodada="38"></div>',
    "/p/{}a-rodada": '<button hx-get="/p/37a-rodada" aria-label="Rodada anterior"></button>',
    "/jogos.php?r={}": f"""<select onchange="location.href='/jogos.php?r='+this.value">{options(str)}</select>""",
    "/ajax/jogos.php?id={}": script('function ver(n) { pedido.open("GET", "ajax/jogos.php?id=" + n) }'),
    "/svc/2023/{}.html": script('var u = "/svc/2023/__N__.html".replace("__N__", rodada)'),
    "/dados/rodada-{:02}.json": script('fetch(`/dados/rodada-${String(n).padStart(2, "0")}.json`)'),
    "/v2/77/rounds/{}/events": script(r'config = {"api": "\/v2\/77\/rounds\/:round\/events"}'),
    "/api/lista?rodada={}": script('const u = new URL("/api/lista", origin); u.searchParams.set("rodada", n)'),
    "/c/12606/rodada/{}/fase/2080": script("c = {id: 12606, fase: 2080}; get(`/c/${c.id}/rodada/${r}/fase/${c.fase}`)"),
    "/api/2023/rodada/{}": script('const BASE = "/api/" + ano + "/rodada/"; fetch(BASE + n)'),
    "/ajax/lista?rodada={}": '<p data-base-url="/ajax/lista"></p>'
    + script('load($(this).data("base-url") + "?rodada=" + n)'),
    "/api/partidas?id={}": script('const API = "/api/partidas"; fetch(API + "?id=" + n)'),
    "/q?jornada={}": script('axios.get("/q", {params: {jornada}})'),
}


@pytest.mark.parametrize("address", FORMS)
def test_a_form_of_address(address):
    run = walk({"/jogos": round_page(38, FORMS[address], NEWS)} | by_round(address), "/jogos", round="9")
    assert [(match.round, match.home.name) for match in run.matches] == [(9, game.home) for game in of_round(9)]
    assert len(run.visited) <= 4, run.visited


@pytest.mark.parametrize(
    "second",
    [
        rows(of_round(2)) + '<button data-url="/api/jogos" data-cursor="b/c">Carregar mais</button>',
        json.dumps({"jogos": records(of_round(2)), "next": "b/c"}),
    ],
    ids=["beside the address", "under a bare next"],
)
def test_a_cursor(second):
    first = round_page(1, '<button data-url="/api/jogos" data-cursor="a">Carregar mais</button>')
    pages = {"/jogos": first, "/api/jogos?cursor=a": second, "/api/jogos?cursor=b%2Fc": as_json(of_round(3))}
    assert len(walk(pages, "/jogos").matches) == 30


def test_an_index_of_bare_numbers():
    index = page("<h2>Rodadas</h2>", *(link(number, f"/jogos/{number}") for number in ROUNDS), title=TITLE)
    run = walk({"/jogos": index} | by_round("/jogos/{}", round_page), "/jogos", round="9")
    assert (len(run.matches), run.visited) == (10, ["/jogos", "/jogos/1", "/jogos/9"])


def test_the_news_beside_the_games_is_not_paged():
    pages = {f"/x/{opaque(n)}": round_page(n, link("‹", f"/x/{opaque(n - 1)}") * (n > 1), NEWS) for n in (3, 2, 1)}
    assert walk(pages, f"/x/{opaque(3)}").visited == list(pages)


def test_a_calendar_beside_an_empty_place():
    code = f"var dias = {json.dumps([str(day) for day in DAYS[:4]])}; fetch(`/api/placar?dates=${{dia}}`)"
    pages = {f"/api/placar?dates={day:%Y%m%d}": as_json(of_day(day)) for day in DAYS}
    run = walk({"/": page(SHELL, script(code), title=TITLE)} | pages, max_pages=6)
    assert [match.date for match in run.matches] == [str(game.day) for game in GAMES[:20]]


def test_a_menu_of_months():
    menu = '<select><option value="2023-04">Abril<option value="2023-05">Maio</select>'
    april, may = ([game for game in GAMES if game.day.month == month] for month in (4, 5))
    pages = {"/": page(rows(may), menu, script("fetch('/api/jogos?mes=' + m.value)"), title=TITLE)}
    assert len(walk(pages | {"/api/jogos?mes=2023-04": cards(april, "%d/%m/%Y")}).matches) == len(april + may)


def test_an_address_tells_the_day():
    def body(day):
        games = "".join(f"<li>{g.home} {g.home_goals} x {g.away_goals} {g.away}</li>" for g in of_day(day))
        return page(f"<ul>{games}</ul>", *(link("•", f"/jogos/{other:%Y/%m/%d}") for other in DAYS[:3]), title=TITLE)

    run = walk({f"/jogos/{day:%Y/%m/%d}": body(day) for day in DAYS[:3]}, f"/jogos/{DAYS[1]:%Y/%m/%d}")
    assert [match.date for match in run.matches] == [str(game.day) for game in GAMES[:16]]
