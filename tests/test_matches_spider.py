"""``scrapy crawl matches``"""

import csv

import pytest

from tests.support.markup import link, page, tr
from tests.support.seasons import SERIE_B, results

SEASON = results(2023)


def listing(games, number=None):
    heading = f"<h2>Rodada {number}</h2>" if number else ""
    return heading + "<table>" + "".join(tr([h, f"{x} x {y}", a]) for h, x, y, a in games) + "</table>"


def round_page(number, more):
    return page(listing(SEASON[10 * number - 10 : 10 * number], number), more, title="Brasileirão 2023")


def portal(more):
    home = page(link("Classificação", "/c"), link("Resultados da Série B", "/b"), link("Jogos", "/r/38"))
    return {"/": home} | {f"/r/{n}": round_page(n, more(n)) for n in range(1, 39)}


def scores(items):
    return sorted((i["home"]["name"], i["home_goals"], i["away_goals"], i["away"]["name"]) for i in items)


@pytest.mark.parametrize(
    "more",
    [
        lambda n: "".join(link(f"Rodada {k}", f"/r/{k}") for k in range(1, 39)),
        lambda n: link("Anterior", f"/r/{n - 1}") * (n > 1) + link("»", f"/r/{n + 1}") * (n < 38),
        lambda n: "<select>" + "".join(f'<option value="/r/{k}">{k}ª rodada' for k in range(1, 39)) + "</select>",
    ],
    ids=["round links", "paging", "a menu"],
)
def test_it_follows_the_rounds_until_the_season_is_whole(serve, crawl, more):
    site = serve(portal(more))
    run = crawl(site.url, spider="matches")
    assert (run.status, scores(run.items), len(site.visited)) == (0, sorted(SEASON), 40)
    assert [item["round"] for item in run.items] == [1 + n // 10 for n in range(380)]
    assert {(item["competition"], item["season"]) for item in run.items} == {("serie-a", 2023)}
    assert "found the whole season, 380 matches" in run.log


def test_it_says_when_the_budget_ends_first(serve, crawl):
    run = crawl(serve(portal(lambda n: link("Anterior", f"/r/{n - 1}"))).url, spider="matches", max_pages=4)
    assert (run.status, len(run.items)) == (0, 30)
    assert "the season is not whole, of 380" in run.log
    assert "The budget ended" in run.log


def test_each_match_once_and_only_the_wanted_competition(serve, scrapy, tmp_path):
    home, _, _, away = SEASON[0]
    first = f"<h2>Rodada 1</h2><table>{tr([home, 'x', away, 'Adiado'])}</table>" + listing(SEASON[1:10], 1)
    others = "<h2>Série B</h2>" + listing([(SERIE_B[n], 1, 0, SERIE_B[n + 10]) for n in range(10)])
    others += "<h2>Copa do Brasil</h2>" + listing([("Santos", 7, 0, "Bahia"), ("Grêmio", 5, 5, "Flamengo")])
    first += f"<aside>{listing([('Real Madrid', 2, 1, 'Barcelona'), ('Milan', 1, 0, 'Roma')])}</aside>"
    site = serve(
        {
            "/": page(link("Resultados", "/1")),
            "/1": page(f"<div>{first}</div><div>{others}</div>", link("Próxima", "/2"), title="Brasileirão 2023"),
            "/2": page(listing(SEASON[10:20], 2), listing(SEASON[:1], 2), title="Brasileirão 2023"),
        }
    )
    scrapy("crawl", "matches", "-a", f"start={site.url}", "-O", tmp_path / "jogos.csv")
    rows = list(csv.DictReader((tmp_path / "jogos.csv").read_text("utf-8").splitlines()))
    assert sorted((r["home"], int(r["home_goals"]), int(r["away_goals"]), r["away"]) for r in rows) == sorted(
        SEASON[:20]
    )
    assert [row["round"] for row in rows] == ["1"] * 10 + ["2"] * 10
    assert all(row["home_id"] and row["state"] == "finished" for row in rows)


def test_no_matches_is_nothing_found(serve, crawl):
    run = crawl(serve({"/": page(link("Jogos", "/j")), "/j": page()}).url, spider="matches")
    assert (run.status, run.items) == (3, [])


def test_without_a_feed_it_prints_them(serve, scrapy):
    run = scrapy("crawl", "matches", "-a", f"start={serve({'/': round_page(1, '')}).url}")
    home, x, y, away = SEASON[0]
    assert f"1 {home} {x} x {y} {away} finished" in [" ".join(line.split()) for line in run.out.splitlines()]
