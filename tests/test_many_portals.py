"""Many starts in one run: each on its own, and what a person or a monitor is told about each."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from benchmarks.many_portals import OPEN_FILES, measure
from tests.support.markup import html_table, link, page
from tests.support.seasons import ROOT, table
from tests.support.server import Reply

FULL = page(html_table(table()))
PAGES = {
    "/found": page(link("Tabela", "/t")),
    "/t": FULL,
    "/partial": page(html_table(table()[:5])),
    "/nothing": page(),
    "/blocked": Reply(status=403),
}


@pytest.fixture
def starts(tmp_path):
    def write(site, *paths):
        (file := tmp_path / "starts").write_text("\n".join(f"{site.url}/{path}" for path in paths))
        return f"@{file}"

    return write


def stats(log):
    return dict(re.findall(r"'(brasileirao/[\w/]+|finish_reason)': '?(\w+)", log))


def test_the_run_ends_with_an_outcome_for_each_start_in_order(serve, crawl, starts):
    site, paths = serve(PAGES), ["found", "partial", "nothing", "blocked", "unreachable"]
    run = crawl(starts(site, *paths))
    *lines, total, _ = run.log.splitlines()[-7:]
    assert [line.split()[:2] for line in lines] == [[path, f"{site.url}/{path}:"] for path in paths]
    assert total == "5 starts: 1 found, 1 partial, 1 nothing, 1 blocked, 1 unreachable"
    assert (run.status, len(run.items), "\x1b" in run.log) == (3, 25, False)


@pytest.mark.parametrize(
    ("paths", "reason", "status", "counts"),
    [
        (["found"], "finished", 0, {"starts/found": "1", "starts/blocked": "0", "rows/verified": "20", "pages": "2"}),
        (["partial"], "partial", 0, {"starts/partial": "1"}),
        (["nothing"], "nothing_found", 3, {"starts/nothing": "1"}),
        (["blocked"], "blocked", 1, {"starts/blocked": "1", "pages/failed": "1"}),
        (["found", "gone"], "some_not_found", 3, {"starts/found": "1", "starts/unreachable": "1"}),
    ],
)
def test_stats_and_the_finish_reason(serve, crawl, starts, paths, reason, status, counts):
    run = crawl(starts(serve(PAGES), *paths), "-L", "INFO")
    seen = stats(run.log)
    assert (seen["finish_reason"], run.status) == (reason, status)
    assert {name: seen[f"brasileirao/{name}"] for name in counts} == counts


def test_a_long_list_is_not_all_in_flight(serve, crawl, starts):
    site = serve({"/t": FULL, "*": page(link("Tabela", "/t"))})
    run = crawl(starts(site, *range(12)), "-s", "CONCURRENT_REQUESTS=3")
    begun = [sum(-1 if path == "/t" else 1 for path in site.visited[:end]) for end in range(len(site.visited))]
    assert (run.status, len(run.items), max(begun) <= 3) == (0, 240, True)
    assert {headers["Referer"] for path, headers in zip(site.requests, site.headers, strict=True) if path != "/t"} == {
        None
    }


def test_a_rule_that_fails_on_one_portal_costs_that_portal(serve, crawl, starts, tmp_path):
    (tmp_path / "picky.py").write_text(
        "from brasileirao.rules import Production, Visit\n"
        "class Picky(Production):\n"
        "    visit: Visit\n"
        "    def then(self): assert 'nothing' not in self.visit.url\n"
    )
    run = crawl(
        starts(serve(PAGES), "nothing", "found"), "-s", "BRASILEIRAO_RULES=picky", "-s", "CONCURRENT_REQUESTS=1"
    )
    assert (run.status, len(run.items)) == (3, 20)
    assert "2 starts: 1 found, 1 error" in run.log


def test_a_request_that_scrapy_drops_still_ends_its_search(serve, crawl, starts):
    site = serve(PAGES | {"/deep": page(html_table(table()[:5]), link("Tabela", "/found"))})
    run = crawl(starts(site, "deep", "found"), "-s", "DEPTH_LIMIT=1", "-s", "CONCURRENT_REQUESTS=1")
    assert "2 starts: 1 found, 1 partial" in run.log


def test_a_job_folder_does_not_split_a_search(serve, crawl, tmp_path):
    run = crawl(f"{serve(PAGES).url}/found", "-s", f"JOBDIR={tmp_path / 'job'}")
    assert (run.status, len(run.items)) == (0, 20)


def test_a_terminal_gets_a_progress_bar(serve, starts, environment, tmp_path):
    start = starts(serve(PAGES), "found", "nothing", "t")
    command = [sys.executable, "-m", "scrapy", "crawl", "standings", "-a", f"start={start}", "-O", tmp_path / "t.csv"]
    screen, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen(command, cwd=ROOT, env=environment | {"TERM": "xterm"}, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):  # How a terminal says that its program has ended.
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    text = re.sub(r"\x1b\[[\d;?]*\w", "", shown.decode())
    assert "3/3 starts, 2 found" in text
    assert "3 starts: 2 found, 1 nothing" in text
    assert "(start)" not in text


@pytest.mark.end_to_end
def test_the_benchmark_finds_every_table():
    assert measure(5).rows == 100


@pytest.mark.end_to_end
def test_more_portals_than_open_files_are_all_found_in_little_memory():
    result = measure(count := OPEN_FILES + 20, {b"/robots.txt": b"", b"/": PAGES["/partial"].encode()})
    assert (result.rows, 0 < result.megabytes < 300) == (5 * count, True)
