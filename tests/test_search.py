"""Whole crawls of portals that try to lead the search astray."""

import pytest
from scrapy.http import HtmlResponse
from scrapy.settings import Settings

from benchmarks.portals import Portal
from benchmarks.search import search_portal
from brasileirao.spiders.standings import StandingsSpider
from tests.support.markup import COLUMNS, TITLES, html_table, link, page
from tests.support.seasons import ENGLISH, SERIE_B, WOMEN, league_of, table
from tests.support.server import Reply, redirect
from tests.test_pagetype_pages import make_page

SERIE_A = [row["team"] for row in table(2023)]
FULL = page(html_table(table(2023)))
TEASER = html_table(table(2023)[:5])


@pytest.mark.parametrize(
    "decoy",
    [
        TEASER,
        html_table(table(2023), TITLES[:4], COLUMNS[:4]),
        html_table(league_of(SERIE_B)),
        html_table(league_of(WOMEN)),
        html_table(table(2022), caption="Brasileirão Sub-20"),
        f"<aside>{html_table(league_of(ENGLISH))}</aside>",
        f"<aside><h3>Serie A</h3>{html_table(league_of(ENGLISH))}</aside>",
        html_table(table(2023, venue="home"), caption="Mandantes"),
    ],
    ids=["teaser", "few columns", "division", "women", "youth", "foreign", "foreign Serie A", "home games"],
)
def test_a_decoy_on_the_home_page_does_not_stop_the_search(serve, crawl, decoy):
    site = serve({"/": page(decoy, link("Classificação", "/a")), "/a": FULL})
    run = crawl(site.url)
    assert (run.status, run.teams) == (0, SERIE_A)
    assert {(i["source_url"], i["partial"], i["competition"]) for i in run.items} == {
        (f"{site.url}/a", False, "serie-a")
    }


def test_a_teaser_is_exported_as_partial_when_nothing_is_better(serve, crawl):
    run = crawl(serve({"/": page(TEASER, link("Futebol", "/f")), "/f": page()}).url)
    assert (run.status, run.teams, {i["partial"] for i in run.items}) == (0, SERIE_A[:5], {True})
    assert "only a part" in run.log


DIVISIONS = {
    "/": page(
        link("Brasileirão Série B", "/1"),
        link("Brasileirão Feminino", "/2"),
        link("Paulistão", "/4"),
        link("Tabela", "/3"),
    ),
    "/1": page(html_table(league_of(SERIE_B)), title="Série B"),
    "/2": page(html_table(league_of(WOMEN)), title="Brasileirão Feminino"),
    "/3": FULL,
    "/4": page(html_table(league_of(["Palmeiras", "Santos", "Ituano", "Mirassol"])), title="Campeonato Paulista"),
}


@pytest.mark.parametrize(
    ("competition", "path", "exported"),
    [
        ("serie-a", "/3", "serie-a"),
        ("serie-b", "/1", "serie-b"),
        ("Série B", "/1", "serie-b"),
        ("Paulistão", "/4", "Paulistão"),
        ("brasileirão feminino", "/2", "serie-a feminino"),
    ],
)
def test_competition_chooses_the_link_and_the_table(serve, crawl, competition, path, exported):
    site = serve(DIVISIONS)
    run = crawl(site.url, competition=competition)
    assert (site.visited, {item["competition"] for item in run.items}) == (["/", path], {exported})


def test_the_page_of_another_table_is_its_own_answer_unless_a_competition_is_given(serve, crawl):
    site = serve(DIVISIONS)
    assert crawl(f"{site.url}/1").teams == SERIE_B
    assert crawl(f"{site.url}/1", competition="serie-a").status == 3


def test_only_the_wrong_table_is_nothing_found_with_what_came_closest(serve, crawl):
    site = serve({"/": page(link("Tabela", "/t")), "/t": page(html_table(league_of(SERIE_B)))})
    run = crawl(site.url)
    assert (run.status, run.items) == (3, [])
    assert "Tried: 2 pages" in run.log
    assert f"Closest: {site.url}/t has 20 rows, but it is serie-b" in run.log
    assert "competition=any" in run.log
    assert crawl(site.url, competition="any").teams == SERIE_B


SEASONS = {
    "/": page(link("Classificação", "/old"), link("Futebol", "/f")),
    "/old": page(
        html_table(table(2022)), '<select><option value="/new">2023</option></select>', link("2013", "/older")
    ),
    "/f": page(),
    "/new": FULL,
    "/older": page(html_table(table(2013))),
}


@pytest.mark.parametrize(("arguments", "season"), [({}, 2023), ({"season": 2022}, 2022), ({"season": 2013}, 2013)])
def test_the_newest_season_unless_one_is_given(serve, crawl, arguments, season):
    run = crawl(serve(SEASONS).url, **arguments)
    assert run.teams == [row["team"] for row in table(season)]
    assert {item["season"] for item in run.items} == {season}


def test_last_seasons_table_on_the_home_page_gives_way(serve, crawl):
    home = page(html_table(table(2022), caption="Brasileirão 2022"), link("Brasileirão 2023", "/new"))
    assert crawl(serve({"/": home, "/new": FULL}).url).teams == SERIE_A


def test_news_of_a_season_without_a_table_costs_a_few_pages_and_not_the_answer(serve, crawl):
    home = page(link("Brasileirão 2024", "/n"), link("Tabela", "/t"))
    site = serve({"/": home, "/t": FULL, "*": lambda path: page(link("Futebol", f"{path}n"))})
    run = crawl(site.url)
    assert (run.status, run.teams) == (0, SERIE_A)
    assert len(site.visited) <= 11
    assert "also speaks of 2024" in run.log


def test_a_season_that_the_portal_lacks_is_not_replaced_by_another(serve, crawl):
    assert crawl(serve(SEASONS).url, season=2019).status == 3


@pytest.mark.parametrize(
    "way",
    [
        '<a href="/t"><img src="x.png" alt="Classificação"></a>',
        '<a href="/t" aria-label="Tabela"><i></i></a>',
        '<map><area href="/t" alt="Brasileirão"></map>',
        '<iframe src="/t"></iframe>',
        '<meta http-equiv="Refresh" content="0; URL=\'/t\'">',
        "<script>window.location.replace('/t');</script>",
        '<script>setTimeout(function () { document.location.href = "t"; }, 500)</script>',
        '<meta http-equiv="refresh" content="60"><a href="/t">Tabela</a>',
        '<meta http-equiv="refresh" content="0; url=/"><a href="/t">Tabela</a>',
    ],
)
def test_ways_to_the_next_page(serve, crawl, way):
    site = serve({"/": page(way), "/t": FULL})
    assert (crawl(site.url, render="never").teams, site.visited) == (SERIE_A, ["/", "/t"])


@pytest.mark.parametrize("strategy", ["paper", "best-first"])
def test_a_frameset(serve, crawl, strategy):
    frames = '<html><frameset><frame src="/top"><frame src="/menu"></frameset></html>'
    site = serve({"/": frames, "/top": page(), "/menu": page(link("Tabela", "/t")), "/t": FULL})
    assert crawl(site.url, strategy=strategy).teams == SERIE_A


def test_a_self_refreshing_page_keeps_its_table(serve, crawl):
    site = serve({"/": page(html_table(table()), head='<meta http-equiv="refresh" content="60">')})
    assert (crawl(site.url).teams, site.visited) == (SERIE_A, ["/"])


def test_a_conditional_redirect_does_not_take_the_search_away(serve, crawl):
    menu = [link(text, f"/{text}") for text in ("Capa", "Mundo", "Cultura", "Tabela")]
    site = serve({"/": page("<script>if (phone) location.href = '/m';</script>", *menu), "/Tabela": FULL})
    assert (crawl(site.url).status, site.visited) == (0, ["/", "/Tabela"])


def test_a_link_over_the_budget_is_taken_only_when_the_budget_is_soft(serve, crawl):
    site = serve(
        {"/": page(link("Veja como ficou a classificação", "/t"), link("Futebol", "/f")), "/f": page(), "/t": FULL}
    )
    hard = crawl(site.url, sensitivity=10)
    assert (hard.status, site.visited) == (3, ["/", "/f"])
    assert "sensitivity, which refused 1" in hard.log
    site.requests.clear()
    assert (crawl(site.url).status, site.visited) == (0, ["/", "/f", "/t"])


def test_no_page_is_visited_twice(serve, crawl):
    menu = (
        link("Futebol", "/f?a=1&b=2"),
        link("Esportes", "/f?b=2&a=1#top"),
        link("Esporte", "/back"),
        link("Tabela", "/"),
    )
    site = serve({"/": page(*menu), "/f?a=1&b=2": page(*menu), "/back": redirect("/")})
    assert (crawl(site.url).status, site.visited) == (3, ["/", "/f?a=1&b=2", "/back"])


def test_max_pages_ends_an_endless_site(serve, crawl):
    site = serve({"*": lambda path: page(link("Futebol", f"{path}a"), link("Tabela", f"{path}b"))})
    run = crawl(site.url, max_pages=7)
    assert (run.status, len(site.visited)) == (3, 7)
    assert "max_pages=14" in run.log


def test_a_page_that_fails_costs_only_itself(serve, crawl):
    home = page(
        link("Classificação", "/gone"), link("Tabela", "/junk"), link("Futebol", "/t"), link("Tabela", "http://[x")
    )
    run = crawl(serve({"/": home, "/junk": b"\x1f\x8b not gzip", "/t": FULL}).url)
    assert (run.status, run.teams) == (0, SERIE_A)
    assert "HTTP 404" in run.log
    assert "damaged gzip" in run.log
    assert "Traceback" not in run.log


def test_robots_txt_is_obeyed_by_a_crawler_that_names_itself(serve, crawl):
    robots = "User-agent: brasileirao\nDisallow: /t\n"
    site = serve({"/robots.txt": robots, "/": page(link("Tabela", "/t")), "/t": FULL})
    run = crawl(site.url)
    assert (run.status, site.visited) == (3, ["/"])
    assert "robots.txt" in run.log
    assert {headers["User-Agent"].partition("/")[0] for headers in site.headers} == {"brasileirao"}


def test_robots_txt_holds_for_requests_that_wait_for_it(serve, crawl, tmp_path):
    site = serve({"/robots.txt": Reply("User-agent: *\nDisallow: /\n"), "*": FULL})
    starts = tmp_path / "starts.txt"
    starts.write_text("\n".join(f"{site.url}/{n}" for n in range(8)))
    assert (crawl(f"@{starts}").items, site.visited) == ([], [])


def test_each_start_has_its_own_search(serve, crawl, tmp_path):
    good, bare = serve({"/": page(link("Tabela", "/t")), "/t": FULL}), serve({"/": page()})
    starts = tmp_path / "starts.txt"
    starts.write_text(f"\ufeff# portals\r\n{good.url}\r\n\r\n{bare.url}\r\n{good.url}/\r\n", "utf-8")
    run = crawl(f"@{starts}")
    assert (run.status, run.teams, {i["start_url"] for i in run.items}) == (3, SERIE_A, {f"{good.url}/"})


@pytest.mark.parametrize(
    ("title", "sidebar"),
    [
        ("Placar - notícias, resultados e tabelas de futebol", ENGLISH),
        ("Golaço | Brasileirão, Premier League e mais", ENGLISH),
        ("Série A, Série B e estaduais", SERIE_B),
        ("Santos vence e segue na liderança da Série B", SERIE_B),
    ],
)
def test_a_home_page_that_mentions_another_competition_is_not_its_page(serve, crawl, title, sidebar):
    home = page(f"<aside>{html_table(league_of(sidebar))}</aside>", link("Tabela", "/t"), title=title)
    assert crawl(serve({"/": home, "/t": FULL}).url).teams == SERIE_A


def test_a_start_pages_own_table_may_be_in_a_frame(serve, crawl):
    start = page(link("Brasileirão Série A", "/t"), '<iframe src="/w"></iframe>', title="Classificação da Série B")
    assert crawl(serve({"/": start, "/w": page(html_table(league_of(SERIE_B))), "/t": FULL}).url).teams == SERIE_B


def test_a_national_sidebar_is_not_the_state_championship_that_its_page_is_about(serve, crawl):
    hub = page(TEASER, html_table(table()), link("Paulistão Série A2", "/2"), link("Tabela", "/4"), title="Paulistão")
    site = serve({"/": hub, "/4": DIVISIONS["/4"]})
    assert (crawl(site.url, competition="Paulistão").teams[2], site.visited) == ("Ituano", ["/", "/4"])


def test_a_finished_season_shown_in_passing_gives_way(serve, crawl):
    home = page("<h2>Como terminou o Brasileirão 2022</h2>", html_table(table(2022)), link("Classificação", "/t"))
    assert crawl(serve({"/": home, "/t": FULL}).url).teams == SERIE_A


def test_clubs_that_are_not_the_seasons_send_the_search_on_through_a_form(serve, crawl):
    form = '<form action="/t"><select name="ano"><option>2022</option></select></form>'
    site = serve(
        {"/": page(html_table(league_of([*SERIE_A[:19], "Remo"])), form), "/t?ano=2022": page(html_table(table(2022)))}
    )
    assert (crawl(site.url, competition="Brasileirão 2022").status, site.visited) == (0, ["/", "/t?ano=2022"])


def test_the_type_of_a_page_moves_its_links():
    scores = {}
    for kind in ("portal", "news"):
        spider = StandingsSpider(Settings({"BRASILEIRAO_PAGE_TYPES": True}), start="portal.test")
        search = spider.begin(spider.arguments.starts[0])
        lead = search.next_lead()
        response = HtmlResponse(lead.url, body=make_page(kind) + link("Tabela", "/t"), encoding="utf-8")
        spider.visit(search, spider.make_visit(response, search, lead))
        scores[kind] = search.next_lead().score
    assert scores["portal"] > 4 > scores["news"]


def test_a_variants_own_page_is_exported_unless_it_has_the_mens_clubs(serve, crawl):
    women = page(html_table(league_of(WOMEN)), title="Brasileirão Feminino")
    youth = page(html_table(table()), title="Brasileirão Sub-16 2023")
    site = serve({"/women": women, "/youth": youth})
    assert {item["competition"] for item in crawl(f"{site.url.rstrip('/')}/women").items} == {"serie-a feminino"}
    assert crawl(f"{site.url.rstrip('/')}/youth").status == 3


@pytest.mark.parametrize("seed", range(3))
def test_best_first_finds_the_table_of_a_generated_portal(seed):
    _, is_right = search_portal(Portal(seed), "best-first", page_types=True)
    assert is_right
