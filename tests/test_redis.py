"""Workers that share a list of starts, on a real Redis."""

import json
import shutil
import subprocess
import sys
import threading
from collections import Counter
from contextlib import ExitStack

import pytest

from tests.support.markup import html_table, link, page
from tests.support.processes import PATIENCE, free_port, running, wait_until
from tests.support.seasons import ROOT, table

FULL = page(html_table(table()))
QUEUE = "standings:start_urls"
QUICK = "-s", "BRASILEIRAO_LEASE=3", "-s", "MAX_IDLE_TIME_BEFORE_CLOSE=0.1"


@pytest.fixture
def redis(tmp_path):
    pytest.importorskip("scrapy_redis", reason="the redis extra is not installed")
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not on PATH: run .ci/install-services")
    from redis import Redis

    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", "segredo"]
    url = f"redis://:segredo@127.0.0.1:{port}/0"
    with running(command, port, cwd=tmp_path, stdout=subprocess.DEVNULL) as server, Redis.from_url(url) as client:
        client.url, client.server = url, server
        yield client


@pytest.fixture
def worker(redis, environment, tmp_path):
    with ExitStack() as stack:

        def start(name, *options):
            command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start={redis.url}", *QUICK]
            command += ["-O", tmp_path / f"{name}.json", *options]
            return stack.enter_context(running(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True))

        yield start


@pytest.fixture
def held_site(serve):
    """A portal whose table comes only once the test lets it."""
    release = threading.Event()
    site = serve({"/": page(link("Tabela", "/t")), "/t": lambda _: release.wait(PATIENCE) and FULL})
    site.release = release.set
    yield site
    release.set()


def exported(folder):
    return Counter(item["start_url"] for feed in folder.glob("*.json") for item in json.loads(feed.read_bytes()))


def test_two_workers_share_the_starts(redis, worker, serve, held_site, tmp_path):
    site = serve({"*": FULL})
    urls = [f"{held_site.url}/", *(f"{site.url}/{n}" for n in range(6))]
    redis.rpush(QUEUE, *urls)
    first = worker("first", "-s", "CONCURRENT_REQUESTS=1")
    wait_until(lambda: "/t" in held_site.visited)
    second = worker("second")
    wait_until(lambda: len(site.visited) == 6)
    held_site.release()
    assert (first.wait(PATIENCE), second.wait(PATIENCE)) == (0, 0)
    assert (exported(tmp_path), len(site.visited), redis.keys()) == (dict.fromkeys(urls, 20), 6, [])
    assert len(json.loads((tmp_path / "first.json").read_bytes())) == 20


def test_a_killed_worker_loses_neither_its_search_nor_what_it_had_found(redis, worker, serve, held_site, tmp_path):
    site = serve({"*": FULL})
    urls = [f"{site.url}/done", f"{held_site.url}/", f"{site.url}/later"]
    redis.rpush(QUEUE, *urls)
    victim = worker("victim", "-s", "CONCURRENT_REQUESTS=1")
    wait_until(lambda: "/t" in held_site.visited)
    survivor = worker("survivor")
    wait_until(lambda: "/later" in site.visited)
    victim.kill()
    victim.wait()
    held_site.release()
    assert "starts put back in standings:start_urls: 2" in survivor.communicate(timeout=PATIENCE)[1]
    assert (survivor.returncode, exported(tmp_path), redis.keys()) == (0, dict.fromkeys(urls, 20), [])


def test_a_worker_that_cannot_write_its_feed_gives_its_starts_back(redis, worker, serve, tmp_path):
    redis.rpush(QUEUE, url := serve({"/": FULL}).url)
    (tmp_path / "file").touch()
    assert (worker("file/feed").wait(PATIENCE), redis.lrange(QUEUE, 0, -1)) == (1, [url.encode()])


def test_entries_are_addresses_and_never_files(redis, crawl, serve, tmp_path):
    (file := tmp_path / "t.html").write_text(FULL, "utf-8")
    site = serve({"/": FULL})
    redis.rpush(QUEUE, "", str(file), file.as_uri(), "{broken", b"\xff", json.dumps({"url": site.url}))
    run = crawl(redis.url, *QUICK, "-L", "DEBUG")
    assert ({item["start_url"] for item in run.items}, redis.keys()) == ({f"{site.url}/"}, [])
    assert (run.log.count("Skipped an entry"), "segredo" in run.log) == (5, False)


def test_an_empty_queue_is_no_failure(redis, crawl):
    run = crawl(redis.url, *QUICK)
    assert (run.status, run.log) == (0, "0 starts\n")


def test_losing_redis_is_one_line_and_a_failure(redis, worker, held_site):
    redis.rpush(QUEUE, held_site.url)
    process = worker("feed")
    wait_until(lambda: "/t" in held_site.visited)
    redis.server.kill()
    redis.server.wait()
    held_site.release()
    log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, log.count("Lost Redis"), "Traceback" in log) == (1, 1, False)


def test_a_dead_redis_is_a_bad_argument(crawl, closed_port):
    run = crawl(f"redis://127.0.0.1:{closed_port}")
    assert (run.status, len(run.log.splitlines())) == (2, 1)


def test_other_crawls_do_not_import_redis(serve, crawl):
    run = crawl(serve({"/": FULL}).url, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert (run.status, "redis" in run.log, "rich.progress" in run.log) == (0, False, False)
