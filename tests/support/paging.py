"""Portals that show the 2023 season a part at a time, one for each way in which real ones do it."""

import json
from dataclasses import dataclass
from datetime import date, timedelta

from tests.support.markup import html_table, link, page, tr
from tests.support.seasons import results, table

TITLE = "Brasileirão Série A 2023"
ROUNDS = range(1, 39)


@dataclass(frozen=True)
class Game:
    round: int
    day: date
    home: str
    home_goals: int
    away_goals: int
    away: str


def _day(index):
    """A round is on two days, rounds are five days apart, and there is a pause of three weeks."""
    return date(2023, 4, 15) + timedelta(index // 10 * 5 + index % 10 // 6 + 21 * (index >= 100))


def _rounds():
    """Make a season whose rounds are true ones, by the circle method, with the real score of each pairing."""
    scores = {(home, away): (scored, conceded) for home, scored, conceded, away in results(2023)}
    fixed, *others = [row["team"] for row in table()]
    pairings = []
    for turn in range(19):
        clubs = [fixed, *others[turn:], *others[:turn]]
        pairings += [(clubs[place], clubs[-1 - place]) for place in range(10)]
    pairings += [(away, home) for home, away in pairings]
    return [Game(at // 10 + 1, _day(at), home, *scores[home, away], away) for at, (home, away) in enumerate(pairings)]


GAMES = _rounds()
DAYS = sorted({game.day for game in GAMES})


def of_round(number):
    return [game for game in GAMES if game.round == number]


def of_day(day):
    return [game for game in GAMES if game.day == day]


def rows(games, day="%d/%m/%Y"):
    cells = ([f"{g.day:{day}}", g.home, f"{g.home_goals} x {g.away_goals}", g.away] for g in games)
    return f"<table>{''.join(map(tr, cells))}</table>"


def cards(games, day="%d/%m"):
    return "".join(
        f'<li class="jogo"><span>{g.day:{day}} 16:00</span> <span>{g.home}</span> <b>{g.home_goals}</b> x '
        f"<b>{g.away_goals}</b> <span>{g.away}</span></li>"
        for g in games
    )


def records(games):
    return [
        {
            "data_realizacao": f"{game.day}T16:00",
            "equipes": {"mandante": {"nome_popular": game.home}, "visitante": {"nome_popular": game.away}},
            "placar_oficial_mandante": game.home_goals,
            "placar_oficial_visitante": game.away_goals,
        }
        for game in games
    ]


def as_json(games):
    return json.dumps(records(games))


def round_page(number, *more, head=""):
    return page(f"<h2>{number}ª rodada</h2>", rows(of_round(number)), *more, title=TITLE, head=head)


def portal(first, pages, at="/jogos"):
    """Put a list behind a home page, beside the table and some links that lead nowhere."""
    home = page(link("Notícias", "/noticias"), link("Jogos", at), link("Classificação", "/classificacao"))
    return {"/": home, "/classificacao": page(html_table(table()), title=TITLE), at: first} | pages


def by_round(address, body=lambda number: as_json(of_round(number))):
    return {address.format(number): body(number) for number in ROUNDS}


def script(code):
    return f'<button class="seta-esquerda"></button><script>{code}</script>'


def options(value, chosen=38):
    return "".join(
        f'<option value="{value(number)}"{" selected" * (number == chosen)}>Rodada {number}</option>'
        for number in ROUNDS
    )


def fragment(number):
    return cards(of_round(number))


def opaque(number):
    return f"{number * 7919 % 4093:x}z"


def arrows_only():
    def body(number):
        back = f'<a class="nav-prev" href="/r/{opaque(number - 1)}"><i></i></a>' * (number > 1)
        return round_page(number, back)

    return portal(body(38), {f"/r/{opaque(number)}": body(number) for number in ROUNDS})


def months():
    names = dict(enumerate(["Abril", "Maio", "Junho", "Julho", "Agosto", "Setembro", "Outubro", "Novembro"], 4))
    menu = "".join(link(name, f"/jogos/{name.lower()}") for name in names.values())
    pages = {
        f"/jogos/{name.lower()}": page(menu, rows(game for game in GAMES if game.day.month == month), title=TITLE)
        for month, name in names.items()
    }
    return portal(pages["/jogos/novembro"], pages)


def day_page(day, *more):
    games = f"<ul>{cards(of_day(day), '%d/%m/%Y')}</ul>" if of_day(day) else "<p>Não há jogos nesta data.</p>"
    return page(games, *more, title="Calendário - Campeonato Brasileiro")


def every_day(address, body):
    days = [date(2023, 1, 1) + timedelta(count) for count in range(420)]
    return portal(body(DAYS[-1] + timedelta(4)), {f"{day:{address}}": body(day) for day in days})


def strip_of_days(calendar=False):
    address = "/calendario/_/data/%Y%m%d/liga/bra.1"
    data = json.dumps({"leagues": [{"calendar": [f"{day}T07:00Z" for day in DAYS]}]})

    def body(day):
        strip = [
            link(f"{day + timedelta(step):%d/%m}", f"{day + timedelta(step):{address}}") for step in (-2, -1, 1, 2)
        ]
        return day_page(day, *strip, f"<script>window.dados = {data};</script>" * calendar)

    return every_day(address, body)


def next_day():
    def body(day):
        steps = {"Dia anterior": -1, "Próximo dia": 1}
        return day_page(day, *(link(text, f"/dia?d={day + timedelta(step):%d-%m-%Y}") for text, step in steps.items()))

    return every_day("/dia?d=%d-%m-%Y", body)


def pages_of(size):
    return [GAMES[start : start + size] for start in range(0, len(GAMES), size)]


def show_more(wrap=lambda markup: markup):
    def body(number):
        button = f'<button data-url="/mais?t={opaque(number + 1)}">Carregar mais</button>' * (number < 18)
        return cards(pages_of(20)[number]) + button

    pages = {f"/mais?t={opaque(number)}": wrap(body(number)) for number in range(1, 19)}
    return portal(page(f"<ul>{body(0)}</ul>", title=TITLE), pages)


def listed(address, body, code):
    pages = {address(number): body(number, games) for number, games in enumerate(pages_of(20))}
    return portal(page(f"<ul>{cards(pages_of(20)[0])}</ul>", code, title=TITLE), pages)


def with_cursor(number, games):
    return json.dumps({"jogos": records(games), "next_cursor": opaque(number + 1) if number < 18 else None})


SHELL = '<h1>Jogos</h1><div id="lista-jogos"></div>'
API = "/api/rodada/{}"
COMPILED = 'e=t=>fetch("/tabela/".concat(recurso.tUUID,"/fase/").concat(fase.slug,"/rodada/").concat(t,"/jogos/"))'
#: The portals on which a round is one request.
BY_ROUND = {
    "arrows with no text and no number": arrows_only,
    "only the page's own address": lambda: portal(
        round_page(38), by_round("/jogos/rodada-{:02}.html", round_page), at="/jogos/rodada-09.html"
    ),
    "an address with no word, and pages that print no round": lambda: portal(
        page(rows(of_round(38)), link("Rodada 37", "/jogos/2023/37"), title=TITLE),
        by_round("/jogos/2023/{}", lambda number: page(rows(of_round(number)), title=TITLE)),
    ),
    "a form": lambda: portal(
        round_page(
            38, f'<form><input type="hidden" name="c" value="1"><select name="r">{options(str)}</select></form>'
        ),
        by_round("/jogos?c=1&r={}", round_page),
    ),
    "buttons with addresses": lambda: portal(
        round_page(38, *(f'<button data-href="/f/{opaque(n)}">{n}ª rodada</button>' for n in ROUNDS)),
        {f"/f/{opaque(number)}": fragment(number) for number in ROUNDS},
    ),
    "a template in an attribute": lambda: portal(
        round_page(38, '<div data-endpoint="/dados/2023/{rodada}.json"></div>'), by_round("/dados/2023/{}.json")
    ),
    "a sum in a script": lambda: portal(
        round_page(38, script("function ir(n) { $('#j').load('/parcial/jogos.php?rodada=' + n); }")),
        by_round("/parcial/jogos.php?rodada={}", fragment),
    ),
    "a template with the page's constants, in a script file": lambda: portal(
        round_page(38, script('const recurso = {tUUID: "d1a3"}, fase = {slug: "unica-2023"};'), '<script src="/a.js">'),
        by_round("/tabela/d1a3/fase/unica-2023/rodada/{}/jogos/") | {"/a.js": COMPILED},
    ),
    "parameters in an object": lambda: portal(
        round_page(38, script("var ano = 2023; $.ajax({url: '/ajax.php', type: 'GET', data: {ano: ano, rodada: r}})")),
        by_round("/ajax.php?ano=2023&rodada={}", lambda number: json.dumps({"html": fragment(number)})),
    ),
    "rounds counted from 0": lambda: portal(
        round_page(38, script("fetch(`/api/round/${index}`)")),
        {f"/api/round/{number - 1}": as_json(of_round(number)) for number in ROUNDS},
    ),
    "a menu of ids": lambda: portal(
        round_page(38, f"<select>{options(opaque)}</select>", script("fetch('/api/jogos?id=' + this.value)")),
        {f"/api/jogos?id={opaque(number)}": as_json(of_round(number)) for number in ROUNDS},
    ),
    "an empty page with a template": lambda: portal(
        page(SHELL, script("const API = '/api'; fetch(`${API}/rodada/${rodada}`)"), title=TITLE), by_round(API)
    ),
    "a base address in an attribute": lambda: portal(
        round_page(
            38, '<div id="j" data-fonte="/dados/77"></div>', script("u = j.dataset.fonte; get(u + '/r' + rodada)")
        ),
        by_round("/dados/77/r{}"),
    ),
    "a named menu and no address": lambda: portal(
        round_page(38, f'<select name="rodada">{options(str)}</select>', script("")),
        by_round("/jogos?rodada={}", round_page),
    ),
}

DRAW = """
const list = document.getElementById("lista-jogos"), label = document.getElementById("rotulo");
const card = (game) => `<li><span>${game.data_realizacao.slice(0, 10).split("-").reverse().join("/")}</span>
  <span>${game.equipes.mandante.nome_popular}</span> <b>${game.placar_oficial_mandante}</b> x
  <b>${game.placar_oficial_visitante}</b> <span>${game.equipes.visitante.nome_popular}</span></li>`;
const draw = (games) => { list.innerHTML = games.map(card).join(""); };
const address = (...pieces) => pieces.join(String.fromCharCode(47));
let shown = 38;
async function go(number) {
  if (number < 1 || number > 38) return;
  shown = number;
  if (label) label.textContent = number + "ª rodada";
  draw(await load(number));
}
"""
ARROWS = (
    '<nav><span class="seta-esquerda" onclick="go(shown - 1)">&nbsp;</span><span id="rotulo"></span>'
    '<span class="seta-direita" onclick="go(shown + 1)">&nbsp;</span></nav>'
)
#: Nothing here is a round control, so a request for /clicked fails a test.
DECOYS = "".join(
    f"""<div><p>{about}</p><button class="{kind}" onclick="fetch(address('', 'clicked'))">{text}</button></div>"""
    for about, kind, text in [
        ("Fotos da semana", "carousel-next", "›"),
        ("Vídeos", "", "Próximo"),
        ("Rodada 38", "", "Apostar na próxima rodada"),
    ]
)


def application(control, load, pages, start="go(38)"):
    """A page whose addresses are put together in a way that only a browser can follow."""
    body = f'<main><div>{control}</div><ul id="lista-jogos"></ul></main><aside>{DECOYS}</aside>'
    return portal(page(body, f"<script>{DRAW} const load = {load}; {start}</script>", title=TITLE), pages)


def fetching(pieces, options="{}"):
    return f"(n) => fetch(address('', {pieces}), {options}).then((answer) => answer.json())"


def packed():
    """The whole season, written so that only the page's own script can read it."""
    data = json.dumps([records(of_round(number)) for number in ROUNDS]).encode().hex()
    return f"""JSON.parse("{data}".replace(/../g, (code) => String.fromCharCode(parseInt(code, 16))))"""


def built_rounds():
    """Only five rounds are built by a script, since each costs a render."""

    def built(number):
        games = json.dumps(records(of_round(number))).encode().hex()
        data = f"""JSON.parse("{games}".replace(/../g, (code) => String.fromCharCode(parseInt(code, 16))))"""
        return application("", "null", {}, start=f"draw({data})")["/jogos"]

    menu = "".join(link(f"Rodada {number}", f"/jogos/rodada/{number}") for number in range(34, 39))
    served = "".join(f"<h2>Rodada {number}</h2>{rows(of_round(number))}" for number in range(1, 34))
    return portal(page(menu, served, title=TITLE), {f"/jogos/rodada/{n}": built(n) for n in range(34, 39)})


IN_A_BROWSER = {
    "arrows, and data that can be had without them": lambda: application(
        ARROWS, fetching("'v1', 'rodada', n"), by_round("/v1/rodada/{}")
    ),
    "a select, and addresses with no number": lambda: application(
        f'<select onchange="go(+this.value)">{options(str)}</select>',
        fetching("'v1', (n * 7919 % 4093).toString(16) + 'z'"),
        {f"/v1/{opaque(number)}": as_json(of_round(number)) for number in ROUNDS},
    ),
    "buttons, and games that come late and by no request": lambda: application(
        '<button onclick="go(shown - 1)"><svg></svg></button><b id="rotulo"></b>'
        '<button onclick="go(shown + 1)"></button>',
        "(n) => new Promise((done) => setTimeout(done, n % 9 ? 0 : 400, season[n - 1]))",
        {},
        start=f"const season = {packed()}; go(30)",
    ),
    "a link to each round, whose page a script builds": built_rounds,
    "show more": lambda: application(
        '<button onclick="draw(season.slice(0, shown += 4).flat())">Mostrar mais jogos</button>',
        "null",
        {},
        start=f"const season = {packed()}; draw(season.slice(0, shown = 2).flat())",
    ),
}
BY_OTHER_PARTS = {
    "all games on one page": lambda: portal(
        round_page(38, link("Rodada 37", "/rodada/37"), link("Ver todos", "/jogos/todos")),
        {"/jogos/todos": page(rows(GAMES), title=TITLE)},
    ),
    "months": months,
    "a strip of days": strip_of_days,
    "a calendar in the page's data": lambda: strip_of_days(calendar=True),
    "the day before and the next": next_day,
    "show more": show_more,
    "show more, with markup in JSON": lambda: show_more(lambda markup: json.dumps({"html": markup})),
    "a page's number in a script": lambda: listed(
        lambda number: f"/lista?pagina={number + 1}",
        lambda _, games: cards(games),
        script("fetch('/lista?pagina=' + (++atual))"),
    ),
    "an offset": lambda: listed(
        lambda number: f"/api/jogos?offset={20 * number}&limit=20",
        lambda _, games: as_json(games),
        script("fetch(`/api/jogos?offset=${lidos}&limit=20`)"),
    ),
    "a cursor": lambda: listed(
        lambda number: f"/api/jogos?cursor={opaque(number)}" if number else "/api/jogos",
        with_cursor,
        '<div data-src="/api/jogos"></div>',
    ),
    "days in a script": lambda: portal(
        day_page(DAYS[-1], script("fetch('/api/placar?dates=' + dia)")),
        {f"/api/placar?dates={day:%Y%m%d}": as_json(of_day(day)) for day in DAYS},
    ),
}
