"""``freshness``: how a table compares with the results seen, and with the memory."""

import json

import pytest
from scrapy.http import HtmlResponse

from brasileirao.spiders.standings import StandingsSpider
from tests.support.markup import html_table, link, page
from tests.support.paging import GAMES, TITLE, cards, records, rows
from tests.support.seasons import table_of

PORTAL = "http://portal.test"


def after(rounds, extra=0):
    games = GAMES[: 10 * rounds + extra]
    return html_table(table_of([(game.home, game.home_goals, game.away_goals, game.away) for game in games]))


def by_round(first, last, form=rows):
    return "".join(f"<h3>{n}ª rodada</h3>{form(GAMES[10 * n - 10 : 10 * n])}" for n in range(first, last + 1))


def freshness(pages, portal=PORTAL, **arguments):
    spider = StandingsSpider(start=f"{portal}/", render="never", **arguments)
    search = spider.begin(spider.arguments.starts[0])
    while request := spider.next_request(search):
        body = pages.get(request.url.removeprefix(portal), "")
        response = HtmlResponse(request.url, body=body, encoding="utf-8", request=request)
        spider.visit(search, spider.make_visit(response, search, request.meta["lead"]))
    spider.report(search)
    (value,) = {row.facts["freshness"] for row in search.best.rows}
    return value


def one_page(*body, title=TITLE):
    return {"/": page("<h2>Classificação</h2>", *body, title=title)}


def listed(games):
    return f"<ul>{cards(games)}</ul>"


def unplayed(games):
    return "".join(f"<p>{game.day:%d/%m/%Y} 16:00 {game.home} x {game.away}</p>" for game in games)


CASES = {
    "two rounds behind": (after(6), rows(GAMES[:80]), "behind"),
    "one game behind": (after(6), rows(GAMES[:61]), "behind"),
    "only the latest round is shown": (after(6), by_round(7, 7), "behind"),
    "the latest rounds, as cards": (after(25), by_round(26, 27, listed), "behind"),
    "results in JSON": (after(6), f"<script>var jogos = {json.dumps(records(GAMES[:70]))}</script>", "behind"),
    "results as text": (
        after(2),
        "".join(f"<p>{g.day:%d/%m/%Y} {g.home} {g.home_goals} x {g.away_goals} {g.away}</p>" for g in GAMES[:30]),
        "behind",
    ),
    "exactly the results": (after(6), by_round(1, 6), "current"),
    "in mid-round": (after(6, 4), rows(GAMES[:64]), "current"),
    "with fixtures": (after(6), rows(GAMES[:60]) + unplayed(GAMES[60:70]), "current"),
    "a finished season": (after(38), by_round(1, 38), "current"),
    "no results": (after(6), "", None),
    "an old round": (after(6), by_round(3, 3), None),
    "fixtures of a later round": (after(6), f"<h3>7ª rodada</h3>{unplayed(GAMES[60:70])}", None),
    "the women's results": (after(6), f"<h2>Brasileirão Feminino 2023</h2>{by_round(9, 9)}", None),
    "the under-20s' results": (after(6), f"<h2>Brasileirão Sub-20</h2>{by_round(9, 9)}", None),
}


@pytest.mark.parametrize("case", CASES)
def test_by_the_results_on_its_page(case):
    table, results, expected = CASES[case]
    assert freshness(one_page(table, "<h2>Jogos</h2>", results)) == expected


def test_by_the_results_on_the_way():
    home = page(by_round(8, 8), link("Classificação", "/t"), title=TITLE)
    assert freshness({"/": home, "/t": page(after(6), title=TITLE)}) == "behind"


@pytest.mark.parametrize("title", ["Classificação ao vivo", "Tabela em tempo real", "Live standings"])
def test_a_live_table(title):
    assert freshness({"/": page(f"<h2>{title}</h2>", after(6, 4), title=TITLE)}) == "live"


def test_a_portal_that_falls_back(tmp_path):
    memory = tmp_path / "memory.sqlite"
    seen = [freshness(one_page(after(rounds)), memory=memory) for rounds in (28, 25, 25, 28, 29)]
    assert seen == [None, "behind", "behind", None, None]
    assert freshness(one_page(after(25), by_round(1, 25)), memory=memory) == "behind"
    assert freshness(one_page(after(28)), "http://other.test", memory=memory) == "behind"


def test_a_live_table_or_another_competitions_leaves_no_table_behind(tmp_path):
    memory = tmp_path / "memory.sqlite"
    assert freshness({"/": page("<h2>Classificação ao vivo</h2>", after(6, 4), title=TITLE)}, memory=memory) == "live"
    freshness(one_page(after(9), title="Brasileirão Sub-20 2023"), memory=memory, competition="any")
    assert freshness(one_page(after(6)), memory=memory) is None
