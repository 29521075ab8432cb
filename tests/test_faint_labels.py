"""Tables that only a class, a note, a breadcrumb or a turn of phrase sets apart from the official one."""

import pytest
from scrapy.http import HtmlResponse

from brasileirao import extract_standings
from brasileirao.spiders.standings import StandingsSpider
from tests.support.competitions import blocks, group, in_json, played
from tests.support.markup import html_table, link, page
from tests.support.seasons import plain_rows, results, table, table_of

RUNNING, AHEAD, FINISHED = table(2023, 250), table(2023, 256), table(2023)
SIX_ROUNDS = table_of(results(2023)[:60])
PORTAL = "http://portal.test"


def titled(title, *body):
    return page(f"<h1>{title}</h1>", *body, title=title)


def read(*body, title="Brasileirão 2023"):
    return extract_standings(titled(title, *body))


def crawled(pages, start):
    """The group of each row that a search of pages in memory gives, and whether the row is partial."""
    spider = StandingsSpider(start=PORTAL + start, render="never", competition="serie-d")
    search = spider.begin(spider.arguments.starts[0])
    while request := spider.next_request(search):
        body = pages.get(request.url.removeprefix(PORTAL))
        if body is not None:
            response = HtmlResponse(request.url, body=body, encoding="utf-8", request=request)
            spider.visit(search, spider.make_visit(response, search, request.meta["lead"]))
    return {(row.facts["group"], row.facts["partial"]) for row in spider.results_of(search)}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("box", "rival"),
    [
        ("<div id=simulador>{}</div>", AHEAD),
        ('<section class="tabela tabela--ao-vivo"><div>{}</div></section>', AHEAD),
        ("<div class=liveTable>{}</div>", AHEAD),
        ("<div id=projecao>{}</div>", FINISHED),
        ("<div>{}<p>Inclui os jogos em andamento</p></div>", AHEAD),
        ("<div>{}* Resultados simulados pelos nossos leitores</div>", AHEAD),
        ("<div><div>{}</div><small>Previsão do nosso modelo estatístico</small></div>", FINISHED),
    ],
)
def test_a_rival_that_only_its_box_or_a_note_marks_gives_way(box, rival, order):
    parts = [box.format(html_table(rival)), f"<div>{html_table(RUNNING)}</div>"]
    assert plain_rows(read(*parts[::order])) == RUNNING


def test_a_marked_table_does_not_hide_the_official_one_in_another_layout():
    items = read(f"<div id=simulador>{html_table(AHEAD)}</div><h2>Classificação</h2>{blocks(RUNNING)}")
    assert plain_rows(items) == RUNNING


@pytest.mark.parametrize(
    "body",
    [
        f"<div class=live>{html_table(RUNNING)}<p>Simule a tabela</p></div>",
        f"<div class=live>{html_table(RUNNING)}</div><h2>Tabela do professor</h2>{html_table(AHEAD)}",
        f"<div class=live>{html_table(table(2023, 240))}{html_table(RUNNING)}</div>",
        f"<div>{html_table(RUNNING)}<p>Não inclui jogos em andamento</p></div>{html_table(table(2023, 240))}",
    ],
    ids=["alone", "beside a variant", "a box around both", "a denial"],
)
def test_a_class_or_a_note_does_not_unseat_the_official_table(body):
    items = read(body)
    assert (plain_rows(items), items[0].partial, items[0].freshness) == (RUNNING, False, None)


@pytest.mark.parametrize("heading", ["", "<h2>Como terminou em 2022</h2>"])
def test_a_finished_table_gives_way_to_newer_data_on_a_page_that_names_no_season(heading):
    items = read(heading, html_table(table(2022)), in_json([("Tabela", RUNNING)]), title="Brasileirão")
    assert (plain_rows(items), items[0].season) == (RUNNING, 2023)


@pytest.mark.parametrize(
    ("label", "is_partial"),
    [
        ("Classificação entre 10/09 e 05/10", True),
        ("Tabela de 10 de setembro a 5 de outubro", True),
        ("Classificação (10/09/2023 - 05/10/2023)", True),
        ("As seis rodadas após a pausa", True),
        ("Tabela em 6 jogos (25ª a 30ª)", True),
        ("Atualizado após a 30ª rodada", True),
        ("Tabela e jogos de 20/05 a 22/05", False),
        ("Classificação geral de 15/04 a 15/05", False),
        ("Atualizado após a 6ª rodada", False),
        ("38ª rodada", False),
    ],
)
def test_a_stretch_is_told_by_its_dates_or_its_rounds(label, is_partial):
    assert {item.partial for item in read(f"<h2>{label}</h2>", html_table(SIX_ROUNDS))} == {is_partial}


@pytest.mark.parametrize(
    ("label", "rows", "status"),
    [
        ("Palpites da rodada e tabela do Brasileirão", RUNNING, "verified"),
        ("Prognósticos, jogos e a classificação", RUNNING, "verified"),
        ("Tabela: veja como ficaria o G4 com vitória do Inter", RUNNING, "verified"),
        ("Como ficaria a zona de rebaixamento no domingo", RUNNING, "verified"),
        ("Palpites e tabela final", FINISHED, "unchecked"),
        ("Como ficaria o G4 sem os pênaltis", RUNNING, "unchecked"),
        ("Como ficaria o topo da tabela", RUNNING, "unchecked"),
    ],
)
def test_news_of_guesses_does_not_make_the_table_a_forecast(label, rows, status):
    assert {item.status for item in read(f"<h2>{label}</h2>", html_table(rows))} == {status}


@pytest.mark.parametrize(
    ("title", "trail", "is_serie_a"),
    [
        ("Brasileirão FIFA 2023", "", False),
        ("Tabela da Série A de Reservas", "", False),
        ("Brasileirão S-17", "", False),
        ("Brasileirão", "<nav class=breadcrumb>{home} › {women} › Tabela</nav>", False),
        ("Brasileirão", '<nav aria-label="Breadcrumb"><ol><li>{home}<li>{women}</ol></nav>', False),
        ("Brasileirão", "<nav>{home} {women}</nav>", True),
        ("Brasileirão: Fifa pune clube", "", True),
        ("Tabela do Brasileirão na Data Fifa", "", True),
    ],
)
def test_a_variant_is_told_by_the_end_of_its_title_or_by_the_breadcrumb(title, trail, is_serie_a):
    trail = trail.format(home=link("Início", "/"), women=link("Futebol feminino", "/f"))
    rows = played([row["team"] for row in RUNNING], turns=1)
    assert {item.competition == "serie-a" for item in read(trail, html_table(rows), title=title)} == {is_serie_a}


def test_the_year_of_a_chosen_day_is_not_the_season():
    def season(*chosen):
        menus = "".join(f"<select><option>-<option selected>{text}</select>" for text in chosen)
        return read(menus, html_table(group("A", 10)), title="Premier League")[0].season

    assert (season("February", "22", "2020"), season("2020")) == (None, 2020)


def buttons(_):
    return "".join(f'<button data-url="/g/{at}">Grupo {at}</button>' for at in (1, 2, 3))


def steps(at):
    return link("« Grupo anterior", f"/g/{at - 1}") * (at > 1) + link("Próximo grupo »", f"/g/{at + 1}") * (at < 3)


def ring(at):
    return link("Grupo seguinte", f"/g/{at % 3 + 1}")


def serie_d(bar):
    tables = {at: f"<h2>Grupo {at}</h2>{html_table(group(chr(65 + at)))}" for at in (1, 2, 3)}
    return {f"/g/{at}": titled("Série D 2025", bar(at), body) for at, body in tables.items()}


@pytest.mark.parametrize("start", ["/g/1", "/g/2", "/"])
@pytest.mark.parametrize("bar", [buttons, steps, ring])
def test_groups_behind_buttons_and_unnamed_links_are_followed(bar, start):
    pages = serie_d(bar)
    assert crawled(pages | {"/": pages["/g/1"]}, start) == {(f"Grupo {at}", False) for at in (1, 2, 3)}


def test_a_next_group_that_cannot_be_had_makes_the_rest_partial():
    pages = serie_d(steps)
    del pages["/g/3"]
    assert crawled(pages, "/g/1") == {("Grupo 1", True), ("Grupo 2", True)}


def test_a_button_that_only_turns_a_carousel_leads_to_no_missing_group():
    tables = [f"<h2>Grupo {name}</h2>{html_table(group(name))}" for name in "AB"]
    items = read(*tables, "<button>Próximo grupo</button>", title="Série D 2025")
    assert {item.partial for item in items} == {False}
