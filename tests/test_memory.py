"""``-a memory=FILE``"""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from brasileirao._memory import past_tables
from tests.support.markup import COLUMNS, html_table, link, page
from tests.support.seasons import FIGURES, FIXTURES, ROOT, plain_rows, table

ODD = ("Lp", "Esquadrão", "Zpt", "Zjg", "Zvi", "Zem", "Zde", "Zgp", "Zgc", "Zsg")
RUNNING = table(2023, 200)
FEW = page(html_table(RUNNING, ODD[:5], COLUMNS[:5]))


@pytest.fixture
def memory(tmp_path):
    return tmp_path / "memory.sqlite"


@pytest.fixture
def site(serve):
    return serve(
        {"/": page(link("Futebol", "/f")), "/f": page(link("Tabela", "/t")), "/t": page(html_table(RUNNING, ODD))}
    )


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


@pytest.fixture
def again(site, crawl, memory):
    """Crawl once, and give a function that crawls again and tells what was requested."""
    crawl(site.url, memory=memory)

    def run(**arguments):
        site.requests.clear()
        return crawl(site.url, memory=memory, **arguments), site.visited

    return run


def test_the_second_run_takes_one_request(again):
    run, visited = again()
    assert (len(run.items), visited) == (20, ["/t"])
    assert again(competition="serie-b")[1][0] == "/"


@pytest.mark.parametrize("left", [None, page()], ids=["gone", "no table"])
def test_a_route_that_fails_starts_the_search_again(site, again, left):
    site.pages |= {"/f": page(link("Tabela", "/u")), "/u": site.pages.pop("/t")} | ({"/t": left} if left else {})
    run, visited = again()
    assert (len(run.items), visited) == (20, ["/t", "/", "/f", "/u"])
    assert again()[1] == ["/u"]


@pytest.mark.parametrize(
    ("old_page", "searched_at"),
    [
        (html_table(RUNNING) + link("2024", "/new"), None),
        (html_table(table(2023)), None),
        (html_table(RUNNING), "2001-01-01T00:00:00+00:00"),
    ],
    ids=["it links to the new season", "its season has ended", "it has long gone unchecked"],
)
def test_a_route_that_a_new_season_has_overtaken(site, again, memory, old_page, searched_at):
    promoted = {"América-MG": "Criciúma", "Coritiba": "Juventude", "Goiás": "Vitória", "Santos": "Atlético-GO"}
    rows = [row | {"team": promoted.get(row["team"], row["team"])} for row in table(2023, 20)]
    new = page(html_table(rows), title="Brasileirão 2024")
    site.pages |= {"/": page(link("Brasileirão 2024", "/new")), "/t": page(old_page), "/new": new}
    if searched_at:
        sql(memory, f"UPDATE routes SET searched_at = '{searched_at}'")
    assert {item["season"] for item in again()[0].items} == {2024}
    assert again()[1] == ["/new"]


@pytest.mark.parametrize("rows", [RUNNING, [row | dict.fromkeys(FIGURES, 0) for row in RUNNING]], ids=["few", "zeros"])
def test_proved_words_read_a_table_that_proves_nothing(site, again, crawl, rows):
    site.pages["/t"] = page(html_table(rows, ODD[:5], COLUMNS[:5]))
    assert crawl(site.url).status == 3
    read = [(item["points"], item["played"], item["wins"]) for item in again()[0].items]
    assert read == [(row["points"], row["played"], row["wins"]) for row in rows]


def test_words_reach_another_site_only_when_two_agree(site, again, serve, crawl, memory):
    other = serve({"/": FEW})
    assert crawl(other.url, memory=memory).status == 3
    crawl(serve({"/": site.pages["/t"]}).url, memory=memory)
    assert len(crawl(other.url, memory=memory).items) == 20


def test_learned_words_give_way_to_arithmetic_and_never_replace_shipped_ones(site, again, memory):
    site.pages["/t"] = page(html_table(RUNNING, (*ODD[:2], "Zjg", "Zpt", "V", *ODD[5:])))
    run, _ = again()
    assert {item["status"] for item in run.items} == {"verified"}
    learned = dict(sql(memory, "SELECT title, field FROM words"))
    assert (learned["zjg"], "v" in learned) == ("points", False)


def test_links_that_succeeded_are_taken_first(site, again, memory):
    sql(memory, "DELETE FROM routes")
    site.pages["/"] += link("Classificação", "/decoy")
    assert again()[1] == ["/", "/f", "/t"]


def test_only_a_verified_table_teaches(site, crawl, memory):
    site.pages["/t"] = page(html_table([RUNNING[0] | {"played": 99}, *RUNNING[1:]], ODD))
    assert crawl(site.url, memory=memory).status == 0
    assert [sql(memory, f"SELECT count(*) FROM {kind}") for kind in ("words", "links", "routes")] == [[(0,)]] * 3


def test_each_distinct_table_is_kept_with_its_time(site, again, memory):
    again()
    site.pages["/t"] = page(html_table(table(2023, 210)))
    run, _ = again()
    past = past_tables(memory)
    assert [plain_rows(one.rows) for one in past] == [RUNNING, table(2023, 210)]
    assert past[-1].seen_at == run.items[0]["scraped_at"]


def test_the_command_lists_and_forgets(site, again, scrapy, memory):
    listed = " ".join(scrapy("memory", "list", memory).out.split())
    for expected in ("football zpt points", "serie-a futebol", f"{site.url}/t", "Tables: 1"):
        assert expected in listed
    assert "0 routes" in scrapy("memory", "forget", memory, "--site", "portal.test").out
    assert scrapy("memory", "forget", memory, "--site", site.url, "--only", "routes").out == "Forgot 1 routes\n"
    assert scrapy("memory", "forget", memory).out == "Forgot 10 words, 2 links, 0 routes, 1 tables\n"


def test_two_crawls_share_the_file(serve, scrapy, memory, tmp_path):
    site = serve({"*": page(html_table(RUNNING))})
    for name in "ab":
        (tmp_path / name).write_text("\n".join(f"{site.url}/{name}{n}" for n in range(25)))
    with ThreadPoolExecutor() as pool:
        arguments = "crawl", "standings", "-a", f"memory={memory}", "-a"
        runs = list(pool.map(lambda name: scrapy(*arguments, f"start=@{tmp_path / name}"), "ab"))
    assert ([run.status for run in runs], len(past_tables(memory))) == ([0, 0], 50)


def test_a_kill_in_mid_write_loses_nothing(again, memory):
    code = (
        "import os, pathlib, sys\n"
        "from brasileirao._memory.database import transaction\n"
        "with transaction(pathlib.Path(sys.argv[1]), write=True) as db:\n"
        "    db.execute('DELETE FROM routes')\n"
        "    db.execute('UPDATE tables SET rows = zeroblob(20000000)')\n"  # Too large to stay in the cache.
        "    os.kill(os.getpid(), 9)\n"
    )
    before = memory.read_bytes()
    assert subprocess.run([sys.executable, "-c", code, memory], cwd=ROOT).returncode == -9
    assert memory.read_bytes() != before
    assert (again()[1], len(past_tables(memory))) == (["/t"], 1)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file.write_text("position,team\n" * 99), "damaged or is no memory file"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (lambda file: sql(file, "PRAGMA user_version = 3"), "version 3"),
        (lambda file: sql(file, "PRAGMA application_id = 0"), "another program's"),
    ],
    ids=["not SQLite", "cut short", "newer", "not ours"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(again, memory, spoil, said):
    spoil(memory)
    before = memory.read_bytes()
    run, visited = again()
    assert (run.status, visited, len(run.log.splitlines()), memory.read_bytes()) == (2, [], 1, before)
    assert said in run.log


def test_a_file_of_format_1_opens_whole(memory, scrapy):
    with closing(sqlite3.connect(memory)) as db:
        db.executescript((FIXTURES / "stored" / "memory-1.sql").read_text("utf-8"))
    assert plain_rows(past_tables(memory)[0].rows) == RUNNING
    assert scrapy("memory", "forget", memory).out == "Forgot 10 words, 1 links, 1 routes, 1 tables\n"
