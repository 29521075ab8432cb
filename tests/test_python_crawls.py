"""Crawling from Python. Each program runs in a process of its own, as a user's would."""

import os
import signal
import subprocess
import sys
import threading
import warnings
from textwrap import indent

import pytest

import brasileirao
from brasileirao._crawling.arguments import job_of
from brasileirao.errors import ArgumentError
from tests.support.markup import html_table, link, page
from tests.support.seasons import FIXTURES, ROOT, table
from tests.support.server import Reply, folder

DEMO = folder(FIXTURES / "portals" / "demo")
TABLE = page(html_table(table()))
PREAMBLE = """
import asyncio, logging, signal, sys
import brasileirao
from brasileirao import errors

url = sys.argv[1]

def error_of(start, **arguments):
    try:
        brasileirao.crawl_standings(start, **arguments)
    except Exception as error:
        return error
"""


@pytest.fixture
def program(environment, tmp_path):
    """Run a program that asserts for itself. It must print nothing, on either stream."""

    def run(source, *arguments):
        (tmp_path / "program.py").write_text(PREAMBLE + source, "utf-8")
        command = [sys.executable, "program.py", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=180)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

    return run


def test_many_times_from_anywhere_and_the_process_is_left_alone(serve, program):
    source = """
from concurrent.futures import ThreadPoolExecutor

def state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    log = logging.root.handlers[:], logging.root.level, logging.getLogRecordFactory()
    scrapys = logging.getLogger("scrapy").handlers[:], logging.getLogger("scrapy").level
    return handlers, log, scrapys, sys.stdout, sys.stderr, "twisted.internet.reactor" in sys.modules

brasileirao.extract_standings("<p>Nada</p>")
brasileirao.crawl_standings
assert "scrapy" not in sys.modules
before = state()

with ThreadPoolExecutor() as threads:
    assert [len(rows) for rows in threads.map(brasileirao.crawl_standings, [url] * 3)] == [20] * 3
rows = brasileirao.crawl_standings(url, season=2023, competition="serie-a", max_pages=None)
assert (type(rows[0]), rows[0].team.id, rows[0].points) == (brasileirao.Standing, "palmeiras", 70)
games = brasileirao.crawl_matches(url)
assert (type(games[0]), len(games)) == (brasileirao.Match, 380)

async def notebook():
    return brasileirao.crawl_standings(url)

assert len(asyncio.run(notebook())) == 20
assert state() == before

records = []
handler = logging.Handler()
handler.emit = records.append
logging.getLogger("brasileirao").addHandler(handler)
logging.getLogger("brasileirao").setLevel(logging.INFO)
brasileirao.crawl_standings(url)
assert any("found 20 rows" in record.getMessage() for record in records)
"""
    program(source, serve(DEMO).url)


def test_async_crawls_run_side_by_side_and_can_be_cancelled(serve, program):
    together, asked, cancelled = threading.Barrier(3, timeout=60), threading.Event(), threading.Event()

    def when_all_ask(path):
        together.wait()
        return TABLE

    def when_cancelled(path):
        asked.set()
        cancelled.wait(60)
        return page(link("Classificação", "/never"))

    pages = {"/slow": when_cancelled, "/asked": lambda _: str(asked.wait(60)), "/go": lambda _: str(cancelled.set())}
    site = serve(DEMO | pages | {"/together": when_all_ask})
    source = """
from urllib.request import urlopen

async def main():
    slow = asyncio.create_task(brasileirao.crawl_standings_async(f"{url}/slow"))
    await asyncio.to_thread(urlopen, f"{url}/asked")
    slow.cancel()
    await asyncio.wait([slow])
    tables = [brasileirao.crawl_standings_async(f"{url}/together") for _ in range(3)]
    assert [len(rows) for rows in await asyncio.gather(*tables)] == [20] * 3
    await asyncio.to_thread(urlopen, f"{url}/go")
    assert len(await brasileirao.crawl_matches_async(url)) == 380

asyncio.run(main())
"""
    program(source, site.url)
    assert "/never" not in site.requests


def test_errors_say_why(serve, program, closed_port):
    site = serve({"/": page(link("Esportes", "/e")), "/e": page(), "/t": TABLE, "/no": Reply("Forbidden", 403)})
    source = """
import warnings

class Broken:
    def process_item(self, item):
        raise KeyError("ours")

for arguments in ({"season": "last"}, {"seasn": 2023}, {"round": 3}, {"settings": {"RETRY_TIMES": "x"}}):
    assert isinstance(error_of(url, **arguments), errors.ArgumentError), arguments
assert "start: missing" in str(error_of([]))
for arguments in ({"memory": False, "changes": True}, {"phase": ["a", "b"]}, {"settings": 3}, {"start_urls": [url]}):
    assert isinstance(error_of(url, **arguments), errors.ArgumentError), arguments

error = error_of(url)
assert (type(error), error.tried) == (errors.NothingFoundError, [f"{url}/", f"{url}/e"])
assert "Nothing found for serie-a" in str(error) and "Tried: 2 pages" in str(error)

for start, settings, cause in [
    (sys.argv[2], {}, "the connection was refused"),
    (f"{url}/no", {}, "HTTP 403"),
    (f"{url}/t", {"ITEM_PIPELINES": {Broken: 300}}, "KeyError: 'ours'"),
]:
    error = error_of(start, settings=settings)
    assert type(error) is errors.CrawlError and cause in str(error), repr(error)

with warnings.catch_warnings(record=True) as caught:
    assert len(brasileirao.crawl_standings([f"{url}/t", f"{url}/e"])) == 20
assert [(f"{url}/e" in str(one.message), one.filename) for one in caught] == [(True, __file__)]
"""
    program(source, site.url, f"http://127.0.0.1:{closed_port}")


@pytest.mark.parametrize("start", [5, b"http://portal.test/", ["http://portal.test/", None]])
def test_a_start_that_is_no_text_is_not_taken_for_an_address(start):
    with pytest.raises(ArgumentError, match="start: give a text"):
        job_of("standings", start, {})


def test_after_a_crawler_process_has_used_up_the_reactor(serve, program):
    source = """
from scrapy.crawler import CrawlerProcess
from brasileirao.spiders.standings import StandingsSpider

process = CrawlerProcess({"LOG_ENABLED": False})
process.crawl(StandingsSpider, start=f"{url}/t")
process.start()
handlers = logging.root.handlers[:]

assert len(brasileirao.crawl_standings(f"{url}/t")) == 20
assert error_of(url, season=(year for year in [2023])).tried == [f"{url}/"]

class Own:
    def process_item(self, item):
        return item

assert "put each component in a module" in str(error_of(url, settings={"ITEM_PIPELINES": {Own: 300}}))
assert logging.root.handlers == handlers
"""
    program(source, serve({"/": page(), "/t": TABLE}).url)


def test_ctrl_c_reaches_the_caller_and_stops_the_crawl(serve, program):
    interrupted = threading.Event()

    def interrupt(path):
        os.kill(int(path.partition("?")[2]), signal.SIGINT)
        interrupted.wait(60)
        return page(link("Classificação", "/never"))

    site = serve({"/robots.txt": "", "/t": TABLE, "/go": lambda _: str(interrupted.set()), "*": interrupt})
    source = """
import os
from urllib.request import urlopen

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    brasileirao.crawl_standings(f"{url}/?{os.getpid()}")
    sys.exit("not interrupted")
except KeyboardInterrupt:
    assert len(brasileirao.crawl_standings(f"{url}/t")) == 20
urlopen(f"{url}/go")
assert len(brasileirao.crawl_standings(f"{url}/t")) == 20
"""
    program(source, site.url)
    assert "/never" not in site.requests


def test_the_docs_runner_without_a_reactor(serve, program, tmp_path):
    example = (ROOT / "docs" / "python.md").read_text("utf-8").rpartition("```python")[2].partition("```")[0]
    source = f"async def main():{indent(example, '    ')}\nlogging.basicConfig(level='ERROR')\nasyncio.run(main())"
    program(source, serve({"/": TABLE}).url)
    assert len((tmp_path / "tabela.csv").read_text("utf-8").splitlines()) == 21


@pytest.mark.parametrize("address", ["https://portal.test/tabela?ano=2023", " portal.test/a\n", "saved/tabela.html"])
@pytest.mark.parametrize("kind", ["standings", "matches"])
def test_an_address_is_no_page(address, kind):
    with pytest.warns(UserWarning, match=f"wants a page's content.*crawl_{kind}"):
        assert getattr(brasileirao, f"extract_{kind}")(address) == []


@pytest.mark.parametrize("text", ["", "Veja https://portal.test/", "<a>https://portal.test/</a>", "Sem tabela."])
def test_a_short_page_is_no_address(text):
    with warnings.catch_warnings(action="error"):
        assert brasileirao.extract_standings(text) == []
