"""Crawls under ``AsyncCrawlerRunner`` in a program's own event loop, with no Twisted reactor."""

import json
import subprocess
import sys

from tests.support import tls
from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.server import Reply
from tests.test_rendering import PORTAL, chromium, splash  # noqa: F401

FULL = page(html_table(table()))
PROGRAM = """
import asyncio, json, logging, socket, sys
from scrapy import signals
from scrapy.crawler import AsyncCrawlerRunner
from scrapy.settings import Settings

logging.basicConfig()
lookups = []
def gethostbyname(name):
    lookups.append(name)
    return "127.0.0.1"
socket.gethostbyname = gethostbyname

async def crawl(start, own):
    settings = Settings()
    settings.setmodule("brasileirao.settings")
    settings.setdict({"TWISTED_REACTOR_ENABLED": False, **own})
    runner, items = AsyncCrawlerRunner(settings), []
    crawler = runner.create_crawler("standings")
    def keep(item):
        items.append(item)
    crawler.signals.connect(keep, signals.item_scraped)
    await runner.crawl(crawler, start=start)
    return len(items)

counts = [asyncio.run(crawl(*job)) for job in json.loads(sys.argv[1])]
print(json.dumps({"counts": counts, "lookups": lookups, "reactor": "twisted.internet.reactor" in sys.modules}))
"""


def run_program(environment, *jobs):
    command = [sys.executable, "-c", PROGRAM, json.dumps(jobs)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=180)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return json.loads(done.stdout), done.stderr


def test_pages_are_downloaded_from_the_address_that_was_checked(serve, environment, tmp_path):
    long_header = Reply(FULL, headers={"Content-Security-Policy": "x" * 20_000})
    site = serve({"/": page(link("Tabela", "/t")), "/t": long_header})
    untrusted = serve({"/": FULL}, tls=tls.self_signed(tmp_path / "site.pem"))
    result, log = run_program(
        environment | {"no_proxy": "127.0.0.1,portal.test"},
        (f"http://portal.test:{site.port}/", {}),
        (untrusted.url, {}),
        (untrusted.url, {"DOWNLOAD_VERIFY_CERTIFICATES": False}),
    )
    assert result == {"counts": [20, 0, 20], "lookups": ["portal.test"], "reactor": False}
    assert ("its certificate is not valid" in log, "experimental" in log) == (True, False), log


def test_pages_are_rendered(serve, environment, chromium, splash):  # noqa: F811
    site = serve(PORTAL)
    result, _ = run_program(environment, (site.url, {}), (site.url, {"SPLASH_URL": splash[1].partition("=")[2]}))
    assert (result["counts"], result["reactor"]) == ([20, 20], False)
