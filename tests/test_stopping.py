"""Crawls that are stopped early, by a signal or by a limit, or held up by one long page."""

import signal
import subprocess
import sys
import time

import pytest

from tests.support.markup import html_table, link, page
from tests.support.processes import PATIENCE, running, wait_until
from tests.support.seasons import ROOT, table
from tests.support.server import Reply
from tests.test_redis import QUEUE, held_site, redis, worker  # noqa: F401

FULL = page(html_table(table()))
SLOW_RULE = """
import time
from brasileirao.rules import Production, Visit
class ReadSlowly(Production):
    priority = 1000
    visit: Visit
    def then(self):
        if self.visit.url.endswith("/long"):
            open({mark!r}, "w").close()
            time.sleep(7)
"""


def stop_twice(process, stop):
    """Send a second signal once the first has been heard, and give the rest of the log."""
    process.send_signal(stop)
    assert any("Send again" in line for line in process.stderr)
    process.send_signal(stop)
    return process.communicate(timeout=PATIENCE)[1]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_second_signal_claims_no_feed(serve, held_site, environment, tmp_path, stop):  # noqa: F811
    (starts := tmp_path / "starts").write_text(f"{serve({'/': FULL}).url}\n{held_site.url}")
    (feed := tmp_path / "o.csv").write_text("old")
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start=@{starts}", "-O", feed]
    with running(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert any("found 20 rows" in line for line in process.stderr)
        wait_until(lambda: "/t" in held_site.visited)
        log = stop_twice(process, stop)
    assert (process.returncode, feed.read_text()) == (1, "old")
    assert ("Interrupted" in log, "Wrote" in log, "Traceback" in log) == (True, False, False), log


def test_a_worker_that_is_signalled_twice_fails_and_loses_no_start(redis, worker, serve, held_site, tmp_path):  # noqa: F811
    redis.rpush(QUEUE, serve({"/": FULL}).url, held_site.url)
    process = worker("first", "-s", "CONCURRENT_REQUESTS=1")
    wait_until(lambda: "/t" in held_site.visited)
    log = stop_twice(process, signal.SIGTERM)
    assert (process.returncode, "Wrote" in log, (tmp_path / "first.json").exists()) == (1, False, False)
    assert sum(redis.llen(key) for key in [QUEUE, *redis.keys(f"{QUEUE}:taken:*")]) == 2


def test_one_signal_ends_a_wait_that_a_site_asked_for(serve, environment):
    site = serve({"/": Reply(status=429, headers={"Retry-After": "800"})})
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start={site.url}", "-L", "DEBUG"]
    command += ["-s", "BRASILEIRAO_RETRY_AFTER_CAP=900", "-s", "BRASILEIRAO_TIME_LIMIT=900"]
    with running(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as process:
        wait_until(lambda: site.visited)
        time.sleep(0.5)
        process.terminate()
        assert process.wait(PATIENCE) == 1


@pytest.mark.parametrize("limit", ["CLOSESPIDER_PAGECOUNT=3", "CLOSESPIDER_TIMEOUT=3", "CLOSESPIDER_TIMEOUT_NO_ITEM=3"])
def test_scrapys_limits_keep_what_was_found(serve, crawl, limit):
    def endless(path):
        time.sleep(0.1 if "PAGECOUNT" in limit else 1)
        return page(link("Tabela completa do Brasileirão", f"{path}a"))

    site = serve({"/": page(html_table(table()[:5]), link("Tabela completa do Brasileirão", "/t")), "*": endless})
    site.pages["/robots.txt"] = ""
    run = crawl(site.url, "-s", limit)
    assert (run.status, len(run.items), len(site.visited) < 7) == (0, 5, True)
    assert limit.partition("=")[0] in run.log


def test_a_long_page_spends_only_its_own_time(serve, crawl, tmp_path):
    mark = tmp_path / "reading"
    (tmp_path / "slow.py").write_text(SLOW_RULE.format(mark=str(mark)))

    def once_reading(path):
        wait_until(mark.exists)
        if len(healthy.visited) == 1:  # As a large body would, this one needs the crawler to be listening.
            time.sleep(8)
        return page(link("Tabela", "/t"))

    def once_the_other_waits(path):
        wait_until(lambda: healthy.visited)
        return page(link("Tabela", "/t"))

    healthy = serve({"/": once_reading, "/t": FULL})
    long = serve({"/long": once_the_other_waits, "/t": FULL})
    (starts := tmp_path / "starts").write_text(f"{healthy.url}\n{long.url}/long")
    limits = "BRASILEIRAO_RULES=slow", "BRASILEIRAO_TIME_LIMIT=6", "DOWNLOAD_TIMEOUT=4", "RETRY_TIMES=0"
    run = crawl(f"@{starts}", *(f"-s{limit}" for limit in limits))
    assert (len(run.items), "2 starts: 1 found, 1 timed_out" in run.log) == (20, True), run.log
    assert long.visited == ["/long"]
