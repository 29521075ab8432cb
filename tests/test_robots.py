"""What a site's robots.txt asks of a crawl: its errors, its delay, and its rules under concurrency."""

import time
from itertools import pairwise

from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.server import Reply, redirect

FULL = page(html_table(table()))


def crawl_all(crawl, tmp_path, urls, *options):
    """Give each start's line of the summary."""
    (starts := tmp_path / "starts").write_text("\n".join(urls))
    log = crawl(f"@{starts}", *options).log.splitlines()
    end = max(number for number, line in enumerate(log) if line.startswith(f"{len(urls)} starts"))
    return log[end - len(urls) : end]


def test_a_server_error_forbids_the_crawl_and_a_missing_file_does_not(serve, crawl, tmp_path):
    answers = iter([Reply(status=500), "User-agent: *\nAllow: /"])
    cases = [
        (Reply(status=500), "HTTP 500"),
        (Reply("User-agent: *\nAllow: /", 503), "HTTP 503"),
        (Reply(status=503, headers={"Retry-After": "3600"}), "HTTP 503"),
        (Reply(status=503, headers={"Retry-After": "0"}), "HTTP 503"),
        (Reply(status=599), "HTTP 599"),
        (redirect("/broken/robots.txt"), "HTTP 502"),
        (lambda path: next(answers), None),
        (Reply(status=404), None),
        (Reply(status=403), None),
    ]
    sites = [serve({"/": FULL, "/robots.txt": robots, "/broken/robots.txt": Reply(status=502)}) for robots, _ in cases]
    lines = crawl_all(crawl, tmp_path, [site.url for site in sites])
    for (_, status), site, line in zip(cases, sites, lines, strict=True):
        if status:
            assert (line.split()[0], f"robots.txt answers {status}" in line, site.visited) == ("blocked", True, [])
        else:
            assert line.startswith("found")


def test_every_request_that_waits_for_the_rules_obeys_them(serve, crawl, tmp_path):
    site = serve({"/robots.txt": lambda path: time.sleep(0.3) or "User-agent: *\nDisallow: /", "*": FULL})
    lines = crawl_all(crawl, tmp_path, [f"{site.url}/{number}" for number in range(6)])
    assert ({line.split()[0] for line in lines}, site.requests) == ({"blocked"}, ["/robots.txt"])


def slow_site(serve, robots):
    """A portal with its table two pages from any start, which notes when each page is asked for."""
    pages = {"/f": page(link("Tabela", "/t")), "/t": FULL}
    times = []

    def answer(path):
        times.append(time.monotonic())
        return pages.get(path, page(link("Futebol", "/f")))

    site = serve({"/robots.txt": robots, "*": answer})
    site.gaps = lambda: [later - earlier for earlier, later in pairwise(times)]
    return site


def test_crawl_delay_holds_for_a_whole_site_up_to_the_cap(serve, crawl, tmp_path):
    shared = slow_site(serve, "User-agent: *\nCrawl-delay: 0.6")
    by_name = slow_site(serve, "User-agent: *\nCrawl-delay: 0\n\nUser-agent: brasileirao\nCrawl-delay: 1")
    capped = slow_site(serve, "User-agent: *\nCrawl-delay: 86400")
    unreadable = slow_site(serve, "User-agent: *\nCrawl-delay: soon")
    urls = [f"{shared.url}/a", f"{shared.url}/b", by_name.url, capped.url, unreadable.url]
    lines = crawl_all(crawl, tmp_path, urls, "-s", "BRASILEIRAO_CRAWL_DELAY_CAP=1.5")
    assert {line.split()[0] for line in lines} == {"found"}
    # A request that is slow to arrive shortens the next gap, so the whole span is what holds on a busy machine.
    for site, delay, count in ((shared, 0.6, 5), (by_name, 1, 2), (capped, 1.5, 2)):
        assert (len(site.gaps()), sum(site.gaps()) > delay * (count - 0.5)) == (count, True)


def test_a_delay_ends_with_the_starts_time(serve, crawl):
    site = slow_site(serve, "User-agent: *\nCrawl-delay: 900")
    run = crawl(site.url, "-s", "BRASILEIRAO_CRAWL_DELAY_CAP=900", "-s", "BRASILEIRAO_TIME_LIMIT=3")
    assert (run.status, site.visited, "reached the time limit" in run.log) == (3, ["/"], True)
