"""The official table wins over its variants, and a variant that stands alone says what it is."""

import pytest

from brasileirao import extract_standings
from tests.support.competitions import LAYOUTS, blocks, headed, played
from tests.support.markup import html_table, link, page
from tests.support.seasons import ENGLISH, SERIE_B, league_of, plain_rows, results, table, table_of

TITLE = "Classificação do Brasileirão Série A 2023"
NOW = table(2023, 250)
LIVE = table(2023, 254)
FINAL = table(2023)
LAST_FIVE = table_of(results(2023)[:50])
WHAT_IF = table_of(
    [(home, scored + (home == "Santos"), lost, away) for home, scored, lost, away in results(2023)[:250]]
)


def ranked_by(rows, figure):
    return [row | {"position": at} for at, row in enumerate(sorted(rows, key=lambda row: -row[figure]), 1)]


def read(*body, title=TITLE):
    return extract_standings(page(f"<h1>{title}</h1>", *body, title=title))


VARIANTS = [
    ("Classificação ao vivo", LIVE),
    ("Tabla en directo", LIVE),
    ("As it stands", LIVE),
    ("Com os jogos de hoje", LIVE),
    ("Supercomputador prevê a classificação final", FINAL),
    ("Como o oráculo vê o fim", FINAL),
    ("Predicted table", FINAL),
    ("Como seria sem o VAR", WHAT_IF),
    ("Tabela da justiça", WHAT_IF),
    ("Sub-20", FINAL),
    ("Brasileirão Feminino", LIVE),
    ("Ano passado", table(2022)),
    ("Retrospecto", table(2022)),
    ("Rodada anterior", table(2023, 240)),
    ("Últimas 5 rodadas", LAST_FIVE),
    ("Returno", table_of(results(2023)[190:250])),
    ("Melhores ataques", ranked_by(NOW, "goals_for")),
    ("Reis do empate", ranked_by(NOW, "draws")),
]


@pytest.mark.parametrize(("label", "variant"), VARIANTS, ids=[label for label, _ in VARIANTS])
def test_the_official_table_wins_in_any_layout_and_order(label, variant):
    for layout in LAYOUTS:
        for order in (1, -1):
            items = read(layout([(label, variant), ("Classificação", NOW)][::order]))
            assert plain_rows(items) == NOW, (layout.__name__, order)
            assert {(item.partial, item.freshness, item.phase) for item in items} == {(False, None, None)}


@pytest.mark.parametrize("hiding", ["hidden", 'style="display: none"', 'aria-hidden="true"'])
def test_a_hidden_table_gives_way_to_the_one_shown(hiding):
    hidden = f"<div {hiding}>{html_table(FINAL)}</div>"
    assert plain_rows(read(hidden, html_table(NOW))) == NOW
    assert plain_rows(read(hidden, blocks(NOW))) == NOW
    assert plain_rows(read(hidden)) == FINAL


def test_the_latest_round_wins_under_any_title():
    for latest in ("Após a 25ª rodada", "Veja como ficou com a vitória do líder"):
        assert plain_rows(read(headed([("Rodada 24", table(2023, 240)), (latest, NOW)]))) == NOW


@pytest.mark.parametrize(
    ("title", "before", "after"),
    [
        ("Últimas 5 rodadas - Brasileirão 2023", "", ""),
        ("Quem mais pontuou nos cinco últimos jogos do Brasileirão", "", ""),
        ("Brasileirão 2023: classificação da 21ª à 25ª rodada", "", ""),
        ("Classificação do returno - Brasileirão 2023", "", ""),
        ("Tabela do Brasileirão desde a volta da Copa", "", ""),
        (TITLE, "<h2>Form table</h2>", ""),
        (TITLE, "<h2>Rounds 21-25</h2>", ""),
        (TITLE, "<h2>Tabela de setembro</h2>", ""),
        (TITLE, "<select><option>Geral<option selected>Últimos 5 jogos</select>", ""),
        (TITLE, "<p>A tabela abaixo mostra como foram os times nas últimas cinco rodadas do campeonato.</p>", ""),
        ("Brasileirão 2023: Botafogo lidera o segundo turno", "", ""),
        (TITLE, "<p>Desempenho recente</p>", ""),
        (TITLE, "", "<div>Pontuação nas últimas 5 rodadas.</div>"),
        (TITLE, "", "<p>* Considera apenas as últimas 5 rodadas.</p>"),
    ],
)
def test_a_few_rounds_are_partial_wherever_the_page_says_so(title, before, after):
    items = read(before, html_table(LAST_FIVE), after, title=title)
    assert (plain_rows(items), {item.partial for item in items}) == (LAST_FIVE, {True})
    assert "only some games" in items[0].problems[0]


@pytest.mark.parametrize(
    ("title", "before", "rows"),
    [
        (TITLE, "<h2>Últimas notícias</h2>", LAST_FIVE),
        (TITLE, "<h2>Rodada 5 de 38</h2>", LAST_FIVE),
        (TITLE, "<ul><li>Legenda dos últimos 5 jogos</ul><h2>Classificação</h2>", LAST_FIVE),
        (TITLE, "<h2>Latest table</h2>", LAST_FIVE),
        (TITLE, "<h2>Turno e returno</h2>", LAST_FIVE),
        (TITLE, "<p>O líder não perde há tempos e venceu quatro dos últimos 5 jogos fora de casa.</p>", NOW),
        (TITLE, "<p>A tabela não considera os jogos em andamento</p>", NOW),
        ("Brasileirão 2023: tabela, jogos e simulador", "", NOW),
        ("Brasileirão 2023 ao vivo", "", NOW),
        ("Botafogo vence e se isola na liderança do Brasileirão", "", NOW),
        ("Supercomputador prevê o campeão do Brasileirão", "", NOW),
        ("Simulador do Brasileirão", "<h2>Classificação atual</h2>", NOW),
    ],
)
def test_a_word_alone_does_not_make_the_official_table_a_variant(title, before, rows):
    items = read(before, html_table(rows), title=title)
    assert {(item.partial, item.status, item.freshness) for item in items} == {(False, "verified", None)}


@pytest.mark.parametrize(
    ("title", "before", "rows"),
    [
        ("Simulador do Brasileirão 2023", "<h2>Classificação</h2>", NOW),
        ("Supercomputador prevê o campeão do Brasileirão", "", FINAL),
        ("E se o Brasileirão não tivesse pênaltis?", "", WHAT_IF),
        (TITLE, "<h2>Projeção</h2>", LIVE),
    ],
)
def test_a_forecast_alone_is_partial_and_not_verified(title, before, rows):
    items = read(before, html_table(rows), title=title)
    assert {(item.partial, item.status) for item in items} == {(True, "unchecked")}
    assert "a forecast or a simulation" in items[0].problems[0]


def test_a_live_table_alone_is_whole_and_live():
    items = read("<h2>Classificação em tempo real</h2>", html_table(LIVE))
    assert {(item.partial, item.status, item.freshness) for item in items} == {(False, "verified", "live")}


def test_last_years_table_does_not_take_the_season_of_the_title():
    items = read("<h2>Last season</h2>", html_table(league_of(ENGLISH)), title="Premier League 2024")
    assert {item.season for item in items} <= {None, 2023}


def test_an_archive_gives_its_top_division():
    national = headed([("Série B", league_of(SERIE_B)), ("Série A", FINAL)])
    assert plain_rows(read(national, title="Arquivo de 2023")) == FINAL
    assert plain_rows(read(national, title="Série B")) == league_of(SERIE_B)
    first, second = played(ENGLISH[:8]), played(ENGLISH[8:16])
    for names in (("Segunda divisão", "Primeira divisão"), ("Módulo II", "Módulo I")):
        assert plain_rows(read(headed(zip(names, (second, first), strict=True)), title="Liga amadora")) == first


def test_a_crawl_goes_on_from_a_variant_to_the_official_table(serve, crawl, tmp_path):
    variants = {"live": ("Ao vivo", LIVE), "form": ("Últimos 5 jogos", LAST_FIVE), "sim": ("Simulação", FINAL)}
    pages = {f"/{name}": page(link("Geral", "/g"), headed([one]), title=TITLE) for name, one in variants.items()}
    pages["/alone"] = page(headed([variants["live"]]), title=TITLE)
    site = serve(pages | {"/g": page(html_table(NOW), title=TITLE)})
    (starts := tmp_path / "starts.txt").write_text("".join(f"{site.url}{path}\n" for path in pages))
    run = crawl(f"@{starts}")
    sources = {(item["start_url"], item["source_url"], item["freshness"]) for item in run.items}
    expected = {(f"{site.url}/{name}", f"{site.url}/g", None) for name in variants}
    assert sources == expected | {(f"{site.url}/alone", f"{site.url}/alone", "live")}


def test_inspect_prints_why_one_table_was_preferred(serve, scrapy):
    site = serve({"/": page(headed([("Classificação ao vivo", LIVE), ("Classificação oficial", NOW)]), title=TITLE)})
    lines = [" ".join(line.split()) for line in scrapy("inspect", site.url).out.splitlines()]
    assert {"Competition and season:", "As a league table:", "Tables set aside: 1"} <= set(lines)
    assert "+4 official: the page calls it the official or the current table" in lines
    assert any(line.startswith('-7 view: the page calls it "Classificação ao vivo"') for line in lines)
