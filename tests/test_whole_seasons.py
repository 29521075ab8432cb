"""``scrapy crawl matches`` gets a whole season from a portal's home page, however the portal pages it."""

# ruff: noqa: F811

from tests.support import paging
from tests.support.paging import GAMES
from tests.support.server import Reply
from tests.test_rendering import chromium  # noqa: F401

MOST_REQUESTS = 45
SEASON = sorted((game.home, game.home_goals, game.away_goals, game.away, str(game.day)) for game in GAMES)
ROUND_OF = {(game.home, game.away): game.round for game in GAMES}


def crawl_all(serve, crawl, tmp_path, portals, *options, **arguments):
    """Crawl several portals in one process. Give each one's server and items by its name, and the run."""
    sites = {name: serve(make()) for name, make in portals.items()}
    (tmp_path / "starts").write_text("\n".join(site.url for site in sites.values()))
    run = crawl(f"@{tmp_path / 'starts'}", *options, spider="matches", **arguments)
    (tmp_path / "log").write_text(run.log + "".join(f"\n{site.url} {name}" for name, site in sites.items()))
    items = {name: [item for item in run.items if item["start_url"] == f"{site.url}/"] for name, site in sites.items()}
    return sites, items, run


def faults_of(items, *, rounds=True):
    """Name what keeps some items from being the whole season, verified."""
    games = [(i["home"]["name"], i["home_goals"], i["away_goals"], i["away"]["name"], i["date"]) for i in items]
    checks = {
        f"{len(items)} games": sorted(games, key=str) == sorted(SEASON, key=str),
        "not verified": all(item["status"] == "verified" for item in items),
        "mislabelled": all((item["competition"], item["season"]) == ("serie-a", 2023) for item in items),
        "wrong rounds": not rounds or all(i["round"] == ROUND_OF[i["home"]["name"], i["away"]["name"]] for i in items),
    }
    return [fault for fault, holds in checks.items() if not holds]


def test_a_round_at_a_time(serve, crawl, tmp_path):
    sites, items, run = crawl_all(serve, crawl, tmp_path, paging.BY_ROUND, render="never")
    assert {name: faults for name in sites if (faults := faults_of(items[name]))} == {}
    assert {name: len(site.requests) for name, site in sites.items() if len(site.requests) > MOST_REQUESTS} == {}
    assert run.status == 0


def test_days_months_and_pages(serve, crawl, tmp_path):
    sites, items, run = crawl_all(serve, crawl, tmp_path, paging.BY_OTHER_PARTS, render="never")
    assert {name: faults for name in sites if (faults := faults_of(items[name], rounds=False))} == {}
    assert sites["all games on one page"].visited == ["/", "/jogos", "/jogos/todos", "/classificacao"]
    assert len(sites["a calendar in the page's data"].visited) == len(paging.DAYS) + 3
    assert run.status == 0


def test_chromium_operates_the_round_control_and_nothing_else(serve, crawl, tmp_path, chromium):
    sites, items, run = crawl_all(serve, crawl, tmp_path, paging.IN_A_BROWSER)
    faults = {name: faults_of(items[name], rounds=name != "show more") for name in sites}
    assert {name: own for name, own in faults.items() if own} == {}
    assert [
        name for name, site in sites.items() if "/clicked" in site.requests or len(site.requests) > MOST_REQUESTS
    ] == []
    site = sites["arrows, and data that can be had without them"]
    by_browser = [
        path for path, headers in zip(site.requests, site.headers, strict=True) if "Sec-Fetch-Mode" in headers
    ]
    assert [path for path in by_browser if path.startswith("/v1")] == ["/v1/rodada/38"]
    assert run.status == 0


def test_data_that_needs_the_pages_own_key(serve, crawl, chromium):
    """A key in a header is sent without the browser too. For one that changes, the browser comes back."""

    def keyed(header, is_right):
        def answer(path):
            number = int(path.rpartition("/")[2])
            return paging.as_json(paging.of_round(number)) if is_right(site.headers[-1], number) else Reply(status=400)

        load = paging.fetching("'v1', 'rodada', n", f"{{headers: {{'X-Chave': {header}}}}}")
        site = serve(paging.application(paging.ARROWS, load, {f"/v1/rodada/{n}": answer for n in paging.ROUNDS}))
        return site

    fixed = keyed("'abc'", lambda headers, _: headers["X-Chave"] == "abc")
    assert faults_of(crawl(fixed.url, spider="matches").items) == []
    assert fixed.visited.count("/jogos") == 2
    changing = keyed("n * 3", lambda headers, number: headers["X-Chave"] == str(number * 3))
    assert faults_of(crawl(changing.url, spider="matches").items) == []
    assert changing.visited.count("/jogos") == 3


def test_robots_txt_holds_for_varied_addresses_and_for_the_browser(serve, crawl, chromium):
    pages = paging.BY_ROUND["a sum in a script"]() | {"/robots.txt": "User-agent: *\nDisallow: /parcial/"}
    site = serve(pages)
    run = crawl(site.url, spider="matches")
    assert (run.status, len(run.items), site.visited) == (0, 10, ["/", "/jogos", "/classificacao"])
    assert "forbidden by robots.txt" in run.log
    assert "games missing from rounds 1-37" in run.log


def test_rounds_as_separate_starts_are_one_list(serve, crawl, tmp_path):
    extra = paging.link("Classificação", "/classificacao")
    pages = {f"/r/{paging.opaque(number)}": paging.round_page(number, extra) for number in paging.ROUNDS}
    site = serve(paging.portal("", pages))
    (tmp_path / "starts").write_text("\n".join(f"{site.url}{path}" for path in [*pages, "/gone"]))
    run = crawl(f"@{tmp_path / 'starts'}", spider="matches")
    assert faults_of(run.items) == []
    assert sorted(site.visited) == sorted([*pages, "/gone", "/classificacao"])
    assert "not whole" not in run.log


def test_round_and_team_ask_for_less(serve, crawl):
    site = serve(paging.BY_ROUND["a form"]())
    run = crawl(site.url, spider="matches", round="5-6", team="flamengo")
    assert [(item["round"], "flamengo" in (item["home"]["id"], item["away"]["id"])) for item in run.items] == [
        (5, True),
        (6, True),
    ]
    assert site.visited == ["/", "/jogos", "/jogos?c=1&r=5", "/jogos?c=1&r=6"]
    run = crawl(site.url, spider="matches", team="Real Madrid")
    assert (run.status, run.items) == (3, [])
    assert "380 matches, but none of Real Madrid" in run.log
