"""What the person at the terminal gets: output, feeds, exit statuses."""

import csv
import json
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest

from tests.support.markup import COLUMNS, TITLES, html_table, link, page
from tests.support.seasons import ROOT, table
from tests.support.server import Reply

ROWS = [row | {"cards": 50 + row["position"]} for row in table(2023)]
FULL = page(html_table(ROWS, (*TITLES, "Cartões"), (*COLUMNS, "cards")))
CSV_HEADER = (
    "position,team,points,played,wins,draws,losses,goals_for,goals_against,goal_difference,percentage,"
    "points_adjustment,team_id,team_canonical_name,team_state,group,competition,season,status,problems,partial,"
    "extra,source_url,start_url,scraped_at"
)


@pytest.fixture
def site(serve):
    return serve({"/": page(link("Tabela", "/t")), "/t": FULL, "/empty": page()})


def test_without_a_feed_it_prints_the_table_and_one_line_a_page(site, scrapy):
    run = scrapy("crawl", "standings", "-a", f"start=127.0.0.1:{site.port}")
    assert run.log.splitlines() == [
        f" 1. {site.url}/ (start): no table, 1 link",
        f' 2. {site.url}/t ("Tabela"): found 20 rows of serie-a 2023, all verified',
    ]
    rows = [line for line in run.out.splitlines() if "verified" in line]
    assert rows[0].split() == ["1", "Palmeiras", "70", "38", "20", "10", "8", "64", "33", "31", "verified"]
    assert (len(rows), len({line.index("verified") for line in rows})) == (20, 1)
    assert "\x1b" not in run.out


def test_the_table_is_coloured_on_a_terminal(site, scrapy):
    run = scrapy(
        "crawl", "standings", "-a", f"start={site.url}", env={"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    )
    assert "\x1b[32mverified" in run.out


def test_scrapys_log_comes_on_request(site, crawl):
    assert "Dumping Scrapy stats" in crawl(site.url, "-L", "INFO").log


def test_every_feed_format(site, scrapy, tmp_path):
    feeds = [part for kind in ("csv", "json", "jsonl", "xml") for part in ("-O", tmp_path / f"t.{kind}")]
    run = scrapy("crawl", "standings", "-a", f"start={site.url}", *feeds)
    text = {file.suffix: file.read_text("utf-8") for file in tmp_path.glob("t.*")}
    assert (run.status, run.out) == (0, "")
    assert all("Grêmio" in content for content in text.values())
    assert text[".csv"].splitlines()[0] == f"{CSV_HEADER},phase,freshness,updated_at"
    last = list(csv.DictReader(text[".csv"].splitlines()))[-1]
    assert (last["team"], last["team_id"], last["goal_difference"]) == ("América-MG", "america-mg", "-39")
    assert json.loads(last["extra"]) == {"Cartões": 70}
    assert json.loads(text[".json"]) == [json.loads(line) for line in text[".jsonl"].splitlines()]
    first = ElementTree.fromstring(text[".xml"])[0]
    assert [first.findtext(path) for path in ("team/id", "group", "extra/value/header")] == ["palmeiras", "", "Cartões"]


def test_teams_alone(site, crawl):
    assert crawl(site.url, items="teams").items[2] == {
        "name": "Atlético-MG",
        "id": "atletico-mg",
        "canonical_name": "Atlético Mineiro",
        "state": "MG",
    }


def test_a_pages_text_stays_text(serve, scrapy, tmp_path):
    names = ["=SOMA(A1:A9)", "@Santos", "[red]Vasco\x1b[2J\x07"]
    rows = [row | {"team": name} for row, name in zip(ROWS, names, strict=False)] + ROWS[3:]
    arguments = "crawl", "standings", "-a", f"start={serve({'/': page(html_table(rows))}).url}"
    scrapy(*arguments, "-O", tmp_path / "t.csv")
    teams = [row["team"] for row in csv.DictReader((tmp_path / "t.csv").read_text("utf-8").splitlines())]
    assert teams[:2] == ["'=SOMA(A1:A9)", "'@Santos"]
    shown = scrapy(*arguments).out
    assert "[red]Vasco" in shown
    assert not {"\x1b", "\x07"} & set(shown)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([], "start"),
        (["-a", "start=nowhere.html"], "nowhere.html"),
        (["-a", "start=README.md", "-a", "sensitivity=ten"], "sensitivity"),
        (["-a", "start=README.md", "-a", "sport=chess"], "sport"),
        (["-a", "start=README.md", "-a", "render=splash"], "SPLASH_URL"),
        (["-a", "start=README.md", "-s", "BRASILEIRAO_RULES=absent"], "absent"),
        (["-a", "start=README.md", "-O", "t.pdf"], "pdf"),
        (["-a", "start"], "NAME=VALUE"),
        (["-a", "start=README.md", "-O", "tabela-12:30.csv"], "begin with ./"),
        (["-a", "start=README.md", "-s", 'FEEDS={"t.pdf": {"format": "pdf"}}'], "pdf"),
        (["-a", "start=README.md", "-O", "t.csv", "-s", "FEED_EXPORT_BATCH_ITEM_COUNT=5", "--nolog"], "batch_id"),
        (["-a", "start=README.md", "-s", "DOWNLOAD_MAXSIZE=32MB"], "DOWNLOAD_MAXSIZE: give a whole number"),
        (["-a", "start=README.md", "-s", "DOWNLOAD_TIMEOUT=long"], "DOWNLOAD_TIMEOUT: give a number"),
        (["-a", "start=README.md", "-s", "DOWNLOAD_VERIFY_CERTIFICATES=no"], "give 0 or 1"),
        (["-a", "start=README.md", "-L", "debug"], "'debug' is none of"),
        (["-a", "start=README.md", "--logfile", "README.md/log"], "README.md/log"),
    ],
)
def test_a_bad_argument_is_one_line_and_status_2(scrapy, arguments, named):
    run = scrapy("crawl", "standings", *arguments)
    assert (run.status, len(run.log.splitlines())) == (2, 1)
    assert named in run.log


def test_the_old_feed_survives_a_run_that_finds_nothing_or_fails(site, scrapy, tmp_path, closed_port):
    (feed := tmp_path / "t.csv").write_text("old")
    (tmp_path / "broken.py").write_text(
        "from brasileirao.rules import Production, Visit\n"
        "class Broken(Production):\n"
        "    visit: Visit\n"
        "    def then(self): raise RuntimeError('no good')\n"
    )
    for start, options, status, said in [
        (f"{site.url}/empty", [], 3, "Nothing found"),
        (f"127.0.0.1:{closed_port}", [], 1, "connection was refused"),
        (f"{site.url}/t", ["-s", "BRASILEIRAO_RULES=broken"], 1, "no good"),
        (f"{site.url}/t", ["-s", "FEED_EXPORT_ENCODING=ascii"], 1, "ascii"),
    ]:
        run = scrapy("crawl", "standings", "-a", f"start={start}", "-O", feed, *options)
        assert (run.status, feed.read_text()) == (status, "old")
        assert said in run.log


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_the_old_feed_survives_a_kill(serve, environment, tmp_path, stop):
    asked, release = threading.Event(), threading.Event()

    def hang(path):
        asked.set()
        release.wait(60)
        return page()

    site = serve({"/t": FULL, "/slow": page(link("Tabela", "/hang")), "/hang": hang})
    (starts := tmp_path / "starts").write_text(f"{site.url}/t\n{site.url}/slow\n")
    (feed := tmp_path / "t.csv").write_text("old")
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start=@{starts}", "-O", feed, "-L", "INFO"]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "found 20 rows" in line)
        assert asked.wait(60)
        process.send_signal(stop)
        next((line for line in process.stderr if "Closing spider" in line), None)
        release.set()
        process.communicate()
    assert process.returncode != 0
    assert (feed.read_text(), sorted(file.name for file in tmp_path.iterdir())) == ("old", ["starts", "t.csv"])


@pytest.mark.parametrize("form", ["{}", "@{}"])
def test_a_feed_does_not_replace_the_start(site, scrapy, tmp_path, form):
    (file := tmp_path / "t.csv").write_text(content := site.url if "@" in form else FULL, "utf-8")
    run = scrapy("crawl", "standings", "-a", f"start={form.format(file)}", "-O", file)
    assert (run.status, "is also an input" in run.log, file.read_text("utf-8")) == (2, True, content)


def test_the_table_is_printed_in_any_encoding(site, scrapy):
    run = scrapy("crawl", "standings", "-a", f"start={site.url}", env={"PYTHONIOENCODING": "ascii"})
    assert (run.status, "Gr?mio" in run.out) == (0, True)


def test_an_unwritable_feed_is_a_failure(site, scrapy, tmp_path):
    (tmp_path / "file").touch()
    run = scrapy("crawl", "standings", "-a", f"start={site.url}", "-O", tmp_path / "file" / "t.csv")
    assert run.status == 1
    assert "t.csv" in run.log
    assert "Traceback" not in run.log


def test_credentials_reach_the_server_and_nothing_else(site, crawl):
    run = crawl(site.url.replace("//", "//ana:segredo@"), "-L", "DEBUG")
    assert site.headers[-1]["Authorization"] == "Basic YW5hOnNlZ3JlZG8="
    assert "segredo" not in run.log + json.dumps(run.items)


def test_a_blocked_start_is_reported_as_that(serve, crawl):
    run = crawl(serve({"/": Reply(status=403)}).url)
    assert run.status == 1
    assert "HTTP 403 Forbidden" in run.log


def test_the_installed_command_works_from_any_folder(site, scrapy, tmp_path):
    run = scrapy("crawl", "standings", "-a", f"start={site.url}", "-O", "t.csv", module="brasileirao", cwd=tmp_path)
    assert (run.status, len((tmp_path / "t.csv").read_text("utf-8").splitlines())) == (0, 21)


def test_inspect_explains_one_page(serve, scrapy):
    links = link("Tabela Fipe", "/fipe"), link("Futebol", "http://other.test/"), link("Leia tudo sobre o futebol", "/l")
    scorers = "<table><tr><th>Jogador<th>Clube<th>Gols" + "".join(
        f"<tr><td>{n}<td>Time {n}<td>9" for n in ("Ana", "Bia", "Eva")
    )
    site = serve({"/": page(html_table(ROWS[:5]), *links, link("Classificação", "/t"), scorers)})
    run = scrapy("inspect", site.url, "-a", "sensitivity=10")
    lines = [" ".join(line.split()) for line in run.out.splitlines()]
    assert (run.status, site.visited) == (0, ["/"])
    assert "1. 5 rows of serie-a, all verified (partial)" in lines
    assert "P points 70 its title; points = 3*wins + draws" in lines
    assert "table 3 Ana Time Ana 9 no column of points" in lines
    assert any(line.startswith(f"7.0 yes Classificação {site.url}/t") for line in lines)
    assert any("last Tabela Fipe" in line and "'fipe' -7" in line for line in lines)
    assert "Futebol http://other.test/ on another domain, and not a strong link" in lines
    assert f"Leia tudo sobre o futebol {site.url}/l over the sensitivity budget" in lines
    assert "ReadTables, KeepTeaser, FindDetours, FollowLinks" in lines


def test_items_from_a_users_rules_alone_do_not_replace_the_old_feed(site, scrapy, tmp_path):
    (feed := tmp_path / "t.json").write_text("old")
    (tmp_path / "own.py").write_text(
        "from brasileirao.rules import Production, Visit\n"
        "class Note(Production):\n"
        "    visit: Visit\n"
        "    def then(self): self.visit.export({'url': self.visit.url})\n"
    )
    run = scrapy("crawl", "standings", "-a", f"start={site.url}/empty", "-O", feed, "-s", "BRASILEIRAO_RULES=own")
    assert (run.status, feed.read_text()) == (3, "old")


def test_a_crawl_imports_no_library_that_it_does_not_use(site, crawl, tmp_path):
    (tmp_path / "loaded.py").write_text(
        "import atexit, sys\nfrom brasileirao.rules import Production, Visit\n"
        "atexit.register(lambda: print(*sys.modules))\n"
        "class Idle(Production):\n"
        "    visit: Visit\n"
        "    def then(self): pass\n"
    )
    run = crawl(site.url, "-s", "BRASILEIRAO_RULES=loaded")
    loaded = set(run.out.split())
    assert (len(run.items), "brasileirao.feeds" in loaded) == (20, True)
    libraries = {"aiohttp", "requests", "tldextract", "rich", "playwright", "redis", "numpy", "jinja2", "xlsxwriter"}
    assert loaded & {*libraries, "scrapy.extensions.telnet", "brasileirao._matches.reader"} == set()


def test_a_users_own_components_add_to_the_projects(serve, crawl):
    site = serve({"/robots.txt": "User-agent: *\nDisallow: /", "/": FULL})
    run = crawl(site.url, "-s", "DOWNLOADER_MIDDLEWARES={}", "-s", "EXTENSIONS={}")
    assert (run.status, site.visited, "forbidden by robots.txt" in run.log) == (1, [], True)
