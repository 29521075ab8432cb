"""``scrapy crawl matches`` gets a whole season from a portal's home page, however the portal pages it."""

from tests.support import paging
from tests.support.paging import GAMES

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
