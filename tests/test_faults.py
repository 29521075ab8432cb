"""Sites that are slow, broken or unwilling, on real sockets."""

import gzip
import os
import resource
import socket
import socketserver
import struct
import subprocess
import sys
import threading
import time
from itertools import pairwise

import pytest
from scrapy.http import Response

from brasileirao._page.page import Page
from brasileirao._search.anchors import MOST_LINKS
from brasileirao.middlewares.challenge import _challenge_words
from brasileirao.middlewares.retry_after import _asked_wait
from tests.support import tls
from tests.support.markup import html_table, link, page
from tests.support.seasons import FIXTURES, ROOT, table
from tests.support.server import Reply, redirect

FULL = page(html_table(table()))
CHALLENGE = page("<div id=c></div><script src=/c.js></script>", title="Just a moment...")


@pytest.fixture
def raw():
    """Serve a function that is given the connection itself, once the request is read."""
    servers = []

    def start(answer):
        class Handler(socketserver.BaseRequestHandler):
            def handle(self):
                answer(self.request, self.request.recv(65536))

        servers.append(server := socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))
        server.daemon_threads, server.handle_error = True, lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{server.server_address[1]}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def hang(connection, request):
    connection.recv(1)


def reset(connection, request):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def drip(connection, request):
    if b"robots.txt" in request:
        return connection.sendall(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")
    connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    while True:
        connection.sendall(b" ")
        time.sleep(0.05)


@pytest.fixture
def self_signed(tmp_path):
    return tls.self_signed(tmp_path / "site.pem")


def test_each_fault_costs_its_page_only(serve, raw, crawl, self_signed, closed_port):
    bomb = Reply(gzip.compress(b" " * 2_000_000), headers={"Content-Encoding": "gzip"})
    pages = {
        "/cut": Reply(FULL[:500], headers={"Content-Length": 9000}),
        "/loop": redirect("/pool"),
        "/pool": redirect("/loop"),
        "/nowhere": redirect("http://[x"),
        "/big": " " * 2_000_000,
        "/bomb": bomb,
        "/damaged": Reply(b"\x1f\x8b\x08 no", headers={"Content-Encoding": "gzip"}),
        "/binary": Reply(b"%PDF-1.7" + bytes(range(256)) * 200, headers={"Content-Type": "application/pdf"}),
        "/t": FULL,
    }
    site = serve(pages)
    said = {
        raw(hang): "timed out",
        raw(drip): "timed out",
        raw(reset): "connection broke",
        raw(lambda connection, _: connection.sendall(b"\x1b[2J not HTTP\r\n\r\n")): "not HTTP",
        serve({"*": FULL}, tls=self_signed).url: "certificate is not valid",
        f"http://127.0.0.1:{closed_port}": "connection was refused",
        f"{site.url}/cut": "cut short",
        f"{site.url}/loop": "redirections",
        f"{site.url}/nowhere": "URL",
        f"{site.url}/big": "larger than DOWNLOAD_MAXSIZE",
        f"{site.url}/bomb": "unpacks to more than DOWNLOAD_MAXSIZE",
        f"{site.url}/damaged": "",
        f"{site.url}/binary": "no table",
    }
    bad = [*said, "http://127.0.0.1:99999/", "http://[x"]
    pages["/"] = page(*(link("Tabela do Brasileirão", url) for url in bad), link("Esportes", "/t"))
    run = crawl(site.url, "-s", "DOWNLOAD_TIMEOUT=3", "-s", "DOWNLOAD_MAXSIZE=1000000", "-s", "RETRY_TIMES=0")
    assert (run.status, len(run.items)) == (0, 20)
    for url, cause in said.items():
        assert any(url in line and cause in line for line in run.log.splitlines()), (url, run.log)
    assert "Traceback" not in run.log


@pytest.mark.parametrize(("verify", "outcomes"), [(1, "2 found, 1 unreachable"), (0, "3 found")])
def test_a_trusted_certificate_holds_for_its_own_name_only(serve, crawl, self_signed, tmp_path, verify, outcomes):
    first, second = (serve({"/": FULL}, tls=self_signed) for _ in range(2))
    (starts := tmp_path / "starts").write_text(f"{first.url}\nhttps://localhost:{first.port}\n{second.url}")
    options = "-s", "CONCURRENT_REQUESTS=1", "-s", f"DOWNLOAD_VERIFY_CERTIFICATES={verify}"
    run = crawl(f"@{starts}", *options, env={"SSL_CERT_FILE": str(tmp_path / "site.pem")})
    assert f"3 starts: {outcomes}" in run.log
    assert (f"localhost:{first.port}/: its certificate is not valid" in run.log) == verify


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_waited_for(serve, crawl, status):
    asked = []

    def busy_twice(path):
        asked.append(time.monotonic())
        return FULL if len(asked) > 2 else Reply(status=status, headers={"Retry-After": "1"})

    assert len(crawl(serve({"/": busy_twice}).url).items) == 20
    assert [later - earlier >= 1 for earlier, later in pairwise(asked)] == [True, True]


@pytest.mark.parametrize(
    ("value", "wait"),
    [
        ("7", 7),
        ("Mon, 01 Jan 2024 00:00:30 GMT", 30),
        ("Sun, 31 Dec 2023 00:00:00 GMT", 0),
        ("soon", None),
        ("-1", None),
    ],
)
def test_retry_after_in_seconds_or_by_the_sites_clock(value, wait):
    headers = {"Retry-After": value, "Date": "Mon, 01 Jan 2024 00:00:00 GMT"}
    assert _asked_wait(Response("http://portal.test/", headers=headers)) == wait


def test_each_refusal_is_reported_as_that(serve, crawl, tmp_path):
    home = page(link("Tabela", "/t"))
    cases = [
        ({"/": Reply(status=403)}, "blocked", "HTTP 403 Forbidden", 1),
        ({"/": CHALLENGE}, "blocked", "a challenge page (HTTP 200", 1),
        ({"/": Reply(CHALLENGE, 503)}, "blocked", "a challenge page (HTTP 503", 1),
        ({"/": Reply(status=202, headers={"x-amzn-waf-action": "challenge"})}, "blocked", "a challenge page", 1),
        ({"/robots.txt": "User-agent: *\nDisallow: /"}, "blocked", "robots.txt", 0),
        ({"/": home, "/t": Reply(status=403)}, "blocked", "/t: HTTP 403", 2),
        ({"/": home, "/t": CHALLENGE}, "blocked", "/t: a challenge page", 2),
        ({"/": home, "/robots.txt": "User-agent: *\nDisallow: /t"}, "blocked", "/t: forbidden by robots.txt", 1),
        ({"/": Reply(status=429, headers={"Retry-After": "3600"})}, "blocked", "over the cap of 60 s", 1),
        ({"/": Reply(status=429, headers={"Retry-After": "0"})}, "blocked", "still after 3 waits", 4),
        ({"/": Reply(status=429, headers={"Retry-After": "59"})}, "blocked", "would outlast", 1),
        ({"/": Reply(status=503, headers={"Retry-After": "3600"})}, "unreachable", "over the cap", 1),
        ({"/": page("<iframe src=/x></iframe>"), "/x": Reply(status=403)}, "nothing", "ran out of links", 2),
    ]
    sites = [serve(case[0]) for case in cases]
    (starts := tmp_path / "starts").write_text("\n".join(site.url for site in sites))
    run = crawl(f"@{starts}", "-s", "BRASILEIRAO_TIME_LIMIT=50")
    summary = run.log.splitlines()[-len(cases) - 1 : -1]
    for (_, outcome, cause, requests), site, line in zip(cases, sites, summary, strict=True):
        assert (line.split()[0], cause in line, len(site.visited)) == (outcome, True, requests), line
    assert (run.status, run.log.count("Nothing found")) == (3, 1)


@pytest.mark.parametrize(
    ("markup", "is_challenge"),
    [
        (page("<noscript>Enable JavaScript and cookies to continue</noscript>"), True),
        (page("<p>Confirme que você é humano para continuar."), True),
        (page(title="Attention Required! | Firewall"), True),
        (page("<noscript>You need to enable JavaScript to run this app.</noscript>"), False),
        (page(title="Um momento de glória"), False),
        (page("<script>var text = 'verify you are human'</script>"), False),
        (page(html_table(table()[:3]), "Confirme que você é humano"), False),
        (page("<p>Are you a robot? " + "A long article. " * 200), False),
    ],
    ids=range(8),
)
def test_what_is_a_challenge(markup, is_challenge):
    assert bool(_challenge_words(Page(markup))) is is_challenge


def test_no_ordinary_page_is_a_challenge(shared):
    files = [*FIXTURES.rglob("*.html"), *shared.glob("pages/*/page.*")]
    assert [file for file in files if _challenge_words(Page(file.read_bytes()))] == []


def test_robots_txt_holds_when_a_bare_host_falls_back_to_http(serve, crawl):
    proxy = serve({"http://portal.test/robots.txt": "User-agent: *\nDisallow: /", "http://portal.test/": FULL})
    run = crawl("portal.test", env={"http_proxy": proxy.url, "https_proxy": proxy.url})
    assert (run.items, "http://portal.test/" in proxy.requests) == ([], False)
    assert "Blocked at" in run.log


def test_the_time_limit_ends_each_start_and_keeps_what_it_had(serve, raw, crawl, tmp_path):
    def endless(path):
        time.sleep(0.1)
        return page(link("Futebol", f"{path}a"))

    teaser = serve({"/": page(html_table(table()[:5]), link("Tabela completa do Brasileirão", raw(hang)))})
    urls = raw(hang), raw(drip), serve({"*": endless}).url, teaser.url, serve({"/": FULL}).url
    (starts := tmp_path / "starts").write_text("\n".join(urls))
    # Were the limit not kept, these would outlast the fixture's own.
    run = crawl(f"@{starts}", "-s", "BRASILEIRAO_TIME_LIMIT=4", "-s", "DOWNLOAD_TIMEOUT=900", max_pages=9999)
    assert [line.split()[0] for line in run.log.splitlines()[-7:-2]] == [*["timed_out"] * 3, "partial", "found"]
    assert (run.status, len(run.items)) == (3, 25)


@pytest.mark.parametrize("setting", ["BRASILEIRAO_TIME_LIMIT=0", "BRASILEIRAO_RETRY_AFTER_CAP=soon"])
def test_a_bad_time_is_one_line(crawl, setting):
    run = crawl("README.md", "-s", setting)
    assert (run.status, run.log) == (2, f"error: {setting.partition('=')[0]}: give a number of seconds above 0\n")


def test_local_files_have_the_size_limit_too(crawl, tmp_path):
    (tmp_path / "index.html").write_text(page(link("Tabela", "big.html"), link("Futebol", "pipe.html")))
    (tmp_path / "big.html").write_text(FULL + " " * 50_000, "utf-8")
    os.mkfifo(tmp_path / "pipe.html")
    run = crawl(tmp_path, "-s", "DOWNLOAD_MAXSIZE=50000")
    assert (run.status, "larger than DOWNLOAD_MAXSIZE" in run.log, "not a regular file" in run.log) == (3, True, True)


@pytest.mark.parametrize("options", [[], ["-L", "DEBUG"]])
def test_control_characters_reach_no_log(serve, crawl, tmp_path, options):
    (tmp_path / "quoting.py").write_text(
        "import logging\nfrom brasileirao.rules import Production, Visit\n"
        "class Quote(Production):\n"
        "    visit: Visit\n"
        "    def then(self):\n"
        "        logging.error('saw %s', self.visit.page.text)\n"
        "        raise RuntimeError(self.visit.page.text)\n"
    )
    site = serve({"/": page(link("Tabela\x1b[2J\x9b\x07", "/\x1b[2J"))})
    run = crawl(site.url, "-s", "BRASILEIRAO_RULES=quoting", *options)
    assert "Tabela[2J" in run.log
    assert not {"\x1b", "\x07", "\x9b"} & set(run.log + run.out)


@pytest.mark.parametrize(
    "arguments",
    [
        ["-a", "start=http://ana:se/gredo@127.0.0.1"],
        ["-a", "start=http://ana.silva:12#gredo@127.0.0.1"],
        ["-a", "start=http://ana:12/gredo@127.0.0.1"],
        ["-a", "start=ana:segredo@localhost/t.html"],
        ["-a", "start=redis://:segredo@127.0.0.1:x"],
        ["start=http://ana:segredo@127.0.0.1"],
    ],
)
def test_a_refused_start_does_not_show_its_password(scrapy, arguments):
    run = scrapy("crawl", "standings", *arguments)
    assert (run.status, len(run.log.splitlines()), "gredo" in run.log) == (2, 1, False)


def test_credentials_do_not_follow_a_redirect_to_another_origin(serve, crawl):
    other = serve({"/": FULL})
    run = crawl(serve({"/": redirect(other.url)}).url.replace("//", "//ana:segredo@"))
    assert (len(run.items), {headers["Authorization"] for headers in other.headers}) == (20, {None})


def test_a_redirect_that_repeats_the_credentials_is_followed_without_them(serve, crawl):
    site = serve({"/t": FULL})
    site.pages["/"] = redirect(f"{(start := site.url.replace('//', '//ana:segredo@'))}/t")
    run = crawl(start, "-L", "DEBUG")
    assert (len(run.items), site.headers[-1]["Authorization"]) == (20, "Basic YW5hOnNlZ3JlZG8=")
    assert "segredo" not in run.log + str(run.items)


def test_links_past_the_limit_are_named_and_left(serve, crawl):
    site = serve({"/": page(link("Futebol", "/f"), link("a", "/") * MOST_LINKS, link("Tabela", "/t")), "*": page()})
    run = crawl(site.url, "-s", "BRASILEIRAO_PAGE_TYPES=0")
    assert (site.visited, f"its first {MOST_LINKS} links" in run.log) == (["/", "/f"], True)


def test_a_disk_that_fills_in_mid_write_leaves_the_old_feed(serve, environment, tmp_path):
    (feed := tmp_path / "t.json").write_text("old")
    command = [sys.executable, "-B", "-m", "scrapy", "crawl", "standings", "-a", f"start={serve({'/': FULL}).url}"]
    with subprocess.Popen([*command, "-O", feed], cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as run:
        resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (1000, 1000))
        log = run.communicate()[1]
    assert (run.returncode, feed.read_text(), list(tmp_path.iterdir())) == (1, "old", [feed])
    assert "File too large" in log
    assert "Traceback" not in log


@pytest.mark.parametrize(("feed", "status"), [("nowhere://t.csv", 2), ("%(absent)d.csv", 1)])
def test_a_feed_that_cannot_be_begun_is_not_a_success(serve, scrapy, tmp_path, feed, status):
    arguments = "crawl", "standings", "-a", f"start={serve({'/': FULL}).url}", "-O", feed
    assert scrapy(*arguments, module="brasileirao", cwd=tmp_path).status == status
