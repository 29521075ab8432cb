"""Polling with ``memory``: conditional requests, settled rounds and ``changes=1``."""

import gzip
import re
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from dataclasses import replace

import pytest

from brasileirao import crawl_matches, crawl_standings
from brasileirao._memory import past_tables
from brasileirao._search.paging.parts import part_at
from brasileirao._search.paging.settling import FetchedPart, Settling
from tests.support.markup import html_table, link, page, tr
from tests.support.paging import GAMES, TITLE, by_round, round_page, script
from tests.support.paging import portal as paged_portal
from tests.support.seasons import FIXTURES, ROOT, SERIE_B, league_of, plain_rows, table, table_of
from tests.support.server import Reply, folder, redirect
from tests.support.walking import PORTAL, walk

PROMOTED = {"América-MG": "Criciúma", "Coritiba": "Juventude", "Goiás": "Vitória", "Santos": "Atlético-GO"}
MAY, JUNE = "Sat, 20 May 2023 23:10:00 GMT", "Thu, 01 Jun 2023 10:00:00 GMT"


class Portal:
    """A site whose pages have ETags. ``asked`` has each request of the last poll, with its status."""

    def __init__(self, serve, memory):
        self.pages, self.asked, self.memory = {}, [], memory
        self.site = serve({"/robots.txt": Reply(status=404), "*": self._answer})
        self.url = self.site.url

    def _answer(self, path):
        reply = self.pages.get(path, Reply(status=404))
        if isinstance(reply, str):
            reply = Reply(reply, headers={"ETag": f'"{zlib.crc32(reply.encode())}"'})
        sent = self.site.headers[-1]
        conditions = {"ETag": sent["If-None-Match"], "Last-Modified": sent["If-Modified-Since"]}
        if any(value and value == reply.headers.get(name) for name, value in conditions.items()):
            reply = Reply(status=304)
        self.asked.append((path, reply.status))
        return reply

    def poll(self, crawl=crawl_standings, **arguments):
        self.asked.clear()
        return crawl(self.url, memory=self.memory, render="never", **arguments)

    def games(self, **arguments):
        return self.poll(crawl_matches, **arguments)

    @property
    def paths(self):
        return [path for path, _ in self.asked]

    def age(self, days):
        with closing(sqlite3.connect(self.memory)) as db, db:
            then = db.execute("SELECT strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', ?)", [f"-{days} days"]).fetchone()
            db.execute("UPDATE pages SET checked_at = ?", then)
            db.execute("UPDATE seasons SET notes = json_set(notes, '$.searched_at', ?)", then)


@pytest.fixture
def portal(serve, tmp_path):
    return Portal(serve, tmp_path / "memory.sqlite")


def standings(games, *more, title=TITLE):
    return page(html_table(table(2023, games)), *more, title=title)


def with_table(portal, body, at="/t"):
    portal.pages |= {"/": page(link("Classificação", at)), at: body}


def timeless(items):
    return [replace(item, scraped_at=None) for item in items]


def test_an_unchanged_poll_is_one_request_answered_304(portal):
    with_table(portal, standings(200, "<p>Atualizado em 20/08/2023</p>"))
    first = portal.poll()
    assert (timeless(portal.poll()), portal.asked) == (timeless(first), [("/t", 304)])
    portal.pages["/t"] = standings(210)
    assert (plain_rows(portal.poll()), portal.asked) == (table(2023, 210), [("/t", 200)])


def test_last_modified_with_a_packed_page_in_another_charset(portal):
    def reply(games, modified):
        body = gzip.compress(html_table(table(2023, games)).encode("utf-16"))
        kind = "text/html; charset=utf-16"
        return Reply(body, headers={"Last-Modified": modified, "Content-Encoding": "gzip", "Content-Type": kind})

    with_table(portal, reply(200, MAY))
    portal.poll()
    assert (plain_rows(portal.poll()), portal.asked) == (table(2023, 200), [("/t", 304)])
    portal.pages["/t"] = reply(210, JUNE)
    assert plain_rows(portal.poll()) == table(2023, 210)


@pytest.mark.parametrize(
    "headers",
    [{"ETag": '"1"', "Cache-Control": "no-store"}, {"Last-Modified": "Fri, 01 Jan 2100 00:00:00 GMT"}],
    ids=["no-store", "it may change again within its second"],
)
def test_a_page_that_is_always_fetched(portal, headers):
    with_table(portal, Reply(standings(200), headers=headers))
    portal.poll()
    portal.pages["/t"] = Reply(standings(210), headers=headers)
    assert plain_rows(portal.poll()) == table(2023, 210)


def test_a_site_that_goes_back_to_an_older_page(portal, serve):
    replies = [
        Reply(standings(280), headers={"Last-Modified": JUNE}),
        Reply(status=304, headers={"Last-Modified": MAY}),
        Reply(standings(250), headers={"Last-Modified": MAY}),
    ]
    portal.url = serve({"/": lambda path: replies.pop(0)}).url
    portal.poll()
    rows = portal.poll()
    assert (plain_rows(rows), {row.freshness for row in rows}) == (table(2023, 250), {"behind"})


def test_a_redirect_does_not_take_the_conditions_along(portal):
    with_table(portal, Reply(standings(200), headers={"Last-Modified": MAY}))
    portal.poll()
    portal.pages |= {"/t": redirect("/u"), "/u": Reply(standings(210), headers={"Last-Modified": MAY})}
    assert plain_rows(portal.poll()) == table(2023, 210)


def test_httpcache_never_stores_the_304(portal, tmp_path):
    with_table(portal, standings(200))
    portal.poll()
    settings = {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path / "cache")}
    portal.poll(settings=settings)
    assert portal.asked == [("/t", 304)]
    assert plain_rows(crawl_standings(f"{portal.url}/t", settings=settings)) == table(2023, 200)


def test_a_table_in_a_frame(portal):
    with_table(portal, page('<h1>Classificação</h1><iframe src="/w"></iframe>', title=TITLE))
    portal.pages["/w"] = standings(200)
    portal.poll()
    portal.pages["/w"] = standings(210)
    assert (plain_rows(portal.poll()), portal.paths) == (table(2023, 210), ["/w"])


def test_each_groups_page_is_asked_about(portal):
    def group(name, clubs):
        tabs = link("Grupo A", "/") + link("Grupo B", "/b")
        return page(tabs, f"<h2>Grupo {name}</h2>", html_table(league_of(clubs)), title="Copa do Nordeste 2023")

    portal.pages |= {"/": group("A", SERIE_B[:6]), "/b": group("B", SERIE_B[6:12])}
    assert len(portal.poll(changes=True)) == 12
    portal.pages["/b"] = group("B", [SERIE_B[7], SERIE_B[6], *SERIE_B[8:12]])
    assert [row.team.name for row in portal.poll(changes=True)] == [SERIE_B[7], SERIE_B[6]]
    assert portal.asked == [("/", 304), ("/b", 200)]


@pytest.mark.parametrize("address", ["/t?rodada={}", "/classificacao/{}", "/t?id=88{}"])
def test_a_route_never_pins_an_old_round(portal, address):
    for number in (5, 25):
        with_table(portal, standings(10 * number), address.format(number))
        assert plain_rows(portal.poll()) == table(2023, 10 * number)


def test_each_season_of_a_history_is_polled_by_itself(portal):
    years = (2022, 2023)
    portal.pages["/"] = page(*(link(f"Brasileirão {year}", f"/{year}") for year in years))
    portal.pages |= {f"/{year}": page(html_table(table(year)), title=f"Brasileirão {year}") for year in years}
    first = portal.poll(season=years)
    assert (timeless(portal.poll(season=years)), portal.asked) == (timeless(first), [("/2023", 304), ("/2022", 304)])
    assert portal.poll(season=years, changes=True) == []
    for _ in range(2):
        assert timeless(portal.poll(season="all")) == timeless(first)


def test_changes_on_the_command_line(portal, crawl, scrapy, tmp_path):
    def poll(feed):
        pairs = f"start={portal.url}", f"memory={portal.memory}", "changes=1"
        return scrapy("crawl", "standings", *(part for pair in pairs for part in ("-a", pair)), *feed)

    with_table(portal, standings(200))
    portal.poll()
    (old := tmp_path / "old.csv").write_text("old")
    run = poll(["-O", old])
    assert (run.status, old.read_text(), "Wrote" in run.log) == (4, "old", False)

    portal.pages["/t"] = standings(201)
    assert poll(["-O", old / "unwritable.csv"]).status == 1
    run = crawl(portal.url, memory=portal.memory, changes=1)
    assert (run.status, run.teams) == (0, [row["team"] for row in table(2023, 201) if row not in table(2023, 200)])

    portal.pages["/t"] = standings(202)
    assert poll([]).out
    assert portal.poll(changes=True) == []


def test_changes_that_could_not_be_printed_are_not_lost(portal, environment):
    with_table(portal, standings(200))
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start={portal.url}"]
    with open("/dev/full", "w") as full:  # noqa: PTH123
        run = subprocess.run([*command, "-a", f"memory={portal.memory}"], cwd=ROOT, env=environment, stdout=full)
    assert (run.returncode, len(portal.poll(changes=True))) == (1, 20)


def test_a_new_time_or_address_is_no_change(portal):
    with_table(portal, standings(200, "<p>Atualizado em 20/08/2023</p>"))
    portal.poll()
    portal.pages.clear()
    with_table(portal, standings(200, "<p>Atualizado em 21/08/2023</p>"), "/u")
    assert portal.poll(changes=True) == []
    assert len(portal.poll(changes=True, items="teams")) == 20


def test_a_file_of_version_1_migrates_whole(serve, crawl, tmp_path):
    def contents():
        with closing(sqlite3.connect(memory)) as db:
            names = "words", "links", "routes", "tables"
            return [db.execute(f"SELECT * FROM {name}").fetchall() for name in names], *db.execute(
                "PRAGMA user_version"
            )

    memory = shutil.copy(FIXTURES / "stored" / "release-1" / "memory.sqlite", tmp_path)
    assert len(past_tables(memory)) == 1
    before, version = contents()
    crawl_standings(FIXTURES / "portals" / "demo", memory=memory)
    after, new_version = contents()
    assert (version, new_version) == ((1,), (2,))
    assert all(row in kept for rows, kept in zip(before, after, strict=True) for row in rows)
    site = serve({f"http://portal.test{path}": body for path, body in folder(FIXTURES / "portals" / "demo").items()})
    assert crawl("http://portal.test/", memory=memory, changes=1, env={"http_proxy": site.url}).status == 4


def results(games, played, year=2023):
    def cells(game):
        score = f"{game.home_goals} x {game.away_goals}" if game in played else "x"
        return [f"{game.day:%d/%m}/{year} 16:00", game.home, score, game.away]

    return f"<table>{''.join(tr(cells(game)) for game in games)}</table>"


def proof(games, year=2023):
    rows = table_of([(game.home, game.home_goals, game.away_goals, game.away) for game in games])
    return page(html_table(rows), title=f"Brasileirão Série A {year}")


def with_season(portal, rounds, games=GAMES, year=2023, has_table=True):
    """Publish a season, a round to a page, of which so many rounds have been played."""
    played = games[: 10 * rounds]

    def of_round(number):
        arrows = "".join(link(f"Rodada {n}", f"/jogos?rodada={n}") for n in (number - 1, number + 1) if 0 < n < 39)
        shown = results(games[10 * number - 10 : 10 * number], played, year)
        return page(f"<h2>{number}ª rodada</h2>", shown, arrows, title=f"Brasileirão Série A {year}")

    portal.pages |= {f"/jogos?rodada={number}": of_round(number) for number in range(1, 39)}
    portal.pages |= {"/": page(link("Jogos", "/jogos"), link("Classificação", "/t")), "/jogos": of_round(rounds)}
    if has_table:
        portal.pages["/t"] = proof(played, year)


def rounds_asked(portal):
    return sorted(int(path.partition("=")[2]) for path in portal.paths if "=" in path)


def test_a_remembered_season_refetches_only_rounds_that_can_change(portal):
    with_season(portal, 35)
    first = portal.games()
    assert [game.status for game in first] == ["verified"] * 350 + ["unchecked"] * 30
    assert timeless(portal.games()) == timeless(first)
    assert (rounds_asked(portal), len(portal.asked)) == ([36, 37, 38], 5)
    assert {status for _, status in portal.asked} == {304}

    with_season(portal, 36)
    changed = portal.games(changes=True)
    assert [(game.round, game.status) for game in changed] == [(36, "verified")] * 10
    assert rounds_asked(portal) == [35, 37, 38]


def test_a_corrected_score_in_an_old_round_is_fetched(portal):
    with_season(portal, 38)
    portal.games()
    assert (portal.games(changes=True), portal.paths) == ([], ["/jogos", "/t"])
    with_season(portal, 38, [replace(GAMES[0], home_goals=9), *GAMES[1:]])
    (game,) = portal.games(changes=True)
    assert (game.round, game.home_goals, game.status) == (1, 9, "verified")


def test_with_no_table_old_rounds_are_asked_about_daily(portal):
    with_season(portal, 37, has_table=False)
    portal.games()
    with_season(portal, 37, [replace(GAMES[0], home_goals=9), *GAMES[1:]], has_table=False)
    assert (portal.games(changes=True), rounds_asked(portal)) == ([], [38])
    portal.age(2)
    assert [game.home_goals for game in portal.games(changes=True)] == [9]


def test_a_new_season_at_the_same_addresses(portal):
    with_season(portal, 38)
    portal.games()
    games = [replace(g, home=PROMOTED.get(g.home, g.home), away=PROMOTED.get(g.away, g.away)) for g in GAMES]
    with_season(portal, 2, games, 2024)
    new = portal.games()
    assert (len(new), {game.season for game in new}, sum(game.state == "finished" for game in new)) == (380, {2024}, 20)


def test_a_round_with_a_game_to_come_stays_open(portal):
    with_season(portal, 37, has_table=False)
    third = "/jogos?rodada=3"
    portal.pages[third] = re.sub(r"\d x \d", "adiado", portal.pages[third], count=1)
    portal.games()
    portal.games()
    assert rounds_asked(portal) == [3, 38]


def test_a_settled_page_that_is_too_old_is_asked_about(portal):
    with_season(portal, 37, has_table=False)
    portal.games()
    with closing(sqlite3.connect(portal.memory)) as db, db:
        db.execute("UPDATE pages SET checked_at = '2023-04-16T20:00:00+00:00' WHERE url LIKE '%rodada=1'")
    portal.games()
    assert rounds_asked(portal) == [1, 38]


def test_a_round_is_not_settled_on_the_days_of_its_games(portal):
    with_season(portal, 5, has_table=False)
    gathering = walk(portal.pages, "/jogos").search.gathering
    part = part_at(f"{PORTAL}/jogos?rodada=1")
    days = "2023-04-16", "2023-04-17", "2023-04-18"
    assert [Settling(gathering).is_settled(FetchedPart(part, day, False)) for day in days] == [False, False, True]


def test_when_a_season_ends_the_next_is_looked_for(portal):
    portal.pages |= {"/": page(link("Jogos", "/jogos")), "/jogos": page(results(GAMES, GAMES[:370]), title=TITLE)}
    portal.games()
    stayed = [game for game in GAMES[:40] if {game.home, game.away}.isdisjoint(PROMOTED)]
    portal.pages |= {
        "/": page(link("Jogos do Brasileirão 2024", "/2024")),
        "/jogos": page(results(GAMES, GAMES), title=TITLE),
        "/2024": page(results(stayed, [], 2024), title="Brasileirão Série A 2024"),
    }
    assert {game.season for game in portal.games()} == {2024}


def test_the_command_lists_and_forgets_a_season(portal, scrapy):
    with_season(portal, 38)
    portal.games(round=38)
    listed = scrapy("memory", "list", portal.memory, env={"COLUMNS": "200"}).out
    assert ("matches round=38-38" in listed, f"{portal.url}/jogos" in listed) == (True, True)
    assert scrapy("memory", "forget", portal.memory).out == "Forgot 0 words, 0 links, 1 routes, 0 tables\n"
    assert len(portal.games(round=38, changes=True)) == 10
    assert 304 not in dict(portal.asked).values()


def test_a_list_that_scripts_load_as_json(portal):
    first = round_page(38, script("function load(n) { return fetch('/api/jogos/rodada/' + n) }"))
    portal.pages |= paged_portal(first, by_round("/api/jogos/rodada/{}"))
    games = portal.games()
    assert (len(games), timeless(portal.games())) == (380, timeless(games))
    assert portal.asked == [("/jogos", 304), ("/api/jogos/rodada/38", 304), ("/classificacao", 304)]


def test_a_one_page_list_is_one_request_whatever_the_arguments(portal):
    portal.pages["/"] = page(link("Jogos", "/jogos"), link("Futebol", "/f"), link("Resultados da base", "/b"))
    portal.pages["/jogos"] = page(results(GAMES[:60], GAMES), title=TITLE)
    first = portal.games()
    assert (timeless(portal.games()), portal.asked) == (timeless(first), [("/jogos", 304)])
    zoned = portal.games(timezone="America/Manaus", team="palmeiras", changes=True)
    assert [game.kickoff[-6:] for game in zoned] == ["-04:00"] * 6


def test_the_bot_in_the_docs(portal, environment, tmp_path):
    def run():
        command = [sys.executable, "-c", code, portal.url]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8").stdout

    code = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "polling.md").read_text("utf-8"), re.DOTALL)[1]
    portal.pages["/"] = page(results(GAMES[:20], GAMES[:10]), title=TITLE)
    assert len(run().splitlines()) == 10
    portal.pages["/"] = page(results(GAMES[:20], GAMES[:11]), title=TITLE)
    game = GAMES[10]
    assert run() == f"{game.home} {game.home_goals} x {game.away_goals} {game.away}\n"
    with closing(sqlite3.connect(tmp_path / "resultados.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM results").fetchone() == (11,)
