"""Where a crawl may go. Public names exist only inside a proxy of our own, on loopback."""

import pytest

from brasileirao._hosts import is_private, registrable_domain
from brasileirao._search.scope import Scope
from tests.support.markup import html_table, link, page
from tests.support.seasons import table
from tests.support.server import Reply, redirect

FULL = page(html_table(table()))
HOME = "http://www.portal.test/"


@pytest.fixture
def on_the_web(serve, crawl):
    def run(pages, *options, no_proxy="127.0.0.1,localhost"):
        proxy = serve(pages)
        return crawl(HOME, *options, env={"http_proxy": proxy.url, "no_proxy": no_proxy}), proxy.visited

    return run


def test_links_stay_within_the_registrable_domain(on_the_web):
    home = page(link("Futebol", "http://other.test/"), link("Esportes", "http://esporte.portal.test/"))
    run, visited = on_the_web({HOME: home, "*": page()})
    assert (run.status, visited) == (3, [HOME, "http://esporte.portal.test/"])


def test_a_strong_link_may_leave_for_one_hop(on_the_web):
    away = page(link("Tabela do Brasileirão", "http://other.test/2"))
    _, visited = on_the_web({HOME: page(link("Tabela do Brasileirão", "http://other.test/")), "*": away})
    assert visited == [HOME, "http://other.test/"]


def test_a_frame_may_leave(on_the_web):
    run, _ = on_the_web({HOME: page('<iframe src="http://widgets.test/w"></iframe>'), "http://widgets.test/w": FULL})
    assert len(run.items) == 20


def test_a_start_that_has_moved_takes_the_scope_with_it(on_the_web):
    pages = {
        HOME: redirect("http://new.test/"),
        "http://new.test/": page(link("Futebol", "/f")),
        "http://new.test/f": FULL,
    }
    assert len(on_the_web(pages)[0].items) == 20


def test_a_public_start_never_reaches_a_private_address(serve, on_the_web):
    inner = serve({"*": FULL})
    home = page(
        link("Tabela do Brasileirão", inner.url), f'<iframe src="{inner.url}/f"></iframe>', link("Tabela", "/r")
    )
    run, _ = on_the_web({HOME: home, f"{HOME}r": redirect(f"{inner.url}/r"), f"{HOME}robots.txt": redirect(inner.url)})
    assert (run.status, inner.requests) == (3, [])
    assert "private address" in run.log


def test_nor_a_name_that_resolves_to_one(serve, on_the_web, tmp_path):
    (tmp_path / "stub.py").write_text(
        "from scrapy.resolver import CachingThreadedResolver\n"
        "from twisted.internet.defer import succeed\n"
        "class Resolver(CachingThreadedResolver):\n"
        "    def getHostByName(self, name, timeout=()):\n"
        "        return succeed('127.0.0.1')\n"
    )
    inner = serve({"*": FULL})
    home = page(link("Tabela", f"http://inner.portal.test:{inner.port}/"))
    run, _ = on_the_web({HOME: home}, "-s", "TWISTED_DNS_RESOLVER=stub.Resolver", no_proxy="inner.portal.test")
    assert (run.status, inner.requests) == (3, [])
    assert "resolves to a private address" in run.log


def test_the_web_never_leads_to_a_file(serve, crawl, tmp_path):
    (file := tmp_path / "tabela.html").write_text(FULL, "utf-8")
    home = page(link("Tabela do Brasileirão", file.as_uri()), f'<iframe src="{file.as_uri()}"></iframe>')
    assert crawl(serve({"/": home}).url).status == 3


def test_a_local_crawl_stays_in_its_folder_and_off_the_network(serve, crawl, tmp_path):
    site = serve({"*": FULL})
    (saved := tmp_path / "saved" / "futebol").mkdir(parents=True)
    (tmp_path / "outside.html").write_text(FULL, "utf-8")
    (saved.parent / "alias.html").symlink_to(tmp_path / "outside.html")
    links = (
        link("Tabela", "../outside.html"),
        link("Tabela", "alias.html"),
        link("Classificação do Brasileirão", site.url),
    )
    (start := saved.parent / "index.html").write_text(page(*links, link("Futebol", "futebol/")), "utf-8")
    assert (crawl(start).status, site.requests) == (3, [])
    (saved / "index.html").write_text(FULL, "utf-8")
    assert {item["source_url"] for item in crawl(start).items} == {(saved / "index.html").as_uri()}


@pytest.mark.parametrize(
    "host", ["localhost", "127.1", "0x7f000001", "10.1.2.3", "169.254.0.9", "::1", "::ffff:10.0.0.1"]
)
def test_private_hosts(host):
    assert is_private(host)
    assert Scope(HOME).forbids(f"http://[{host}]/" if ":" in host else f"http://{host}/")


@pytest.mark.parametrize(
    ("host", "domain"),
    [("esporte.exemplo.com.br", "exemplo.com.br"), ("ana.github.io", "ana.github.io"), ("127.0.0.1", "127.0.0.1")],
)
def test_registrable_domains(host, domain):
    assert registrable_domain(host) == domain


def test_cookies_are_kept_and_fetch_no_list_of_suffixes(serve, crawl, tmp_path):
    def home(domain):
        return Reply(page(link("Tabela", "http://esporte.exemplo.com.br/")), headers={"Set-Cookie": f"a=1; {domain}"})

    for domain, sent in (("Domain=exemplo.com.br", "a=1"), ("Domain=com.br", None)):
        proxy = serve({"http://www.exemplo.com.br/": home(domain), "http://esporte.exemplo.com.br/": FULL})
        env = {"http_proxy": proxy.url, "https_proxy": proxy.url, "TLDEXTRACT_CACHE": str(tmp_path / "cache")}
        assert len(crawl("http://www.exemplo.com.br/", env=env).items) == 20
        assert proxy.visited == ["http://www.exemplo.com.br/", "http://esporte.exemplo.com.br/"]
        assert proxy.headers[-1]["Cookie"] == sent


STUB = """
import socket, threading
from scrapy.resolver import CachingThreadedResolver

asked, over = [], threading.Event()

def answer(name):
    asked.append(name)
    if name.startswith("slow"):
        over.wait(900)
    if name.startswith("slow") or name == "dotted.portal.test" or (name.startswith("flaky") and asked.count(name) % 2):
        raise socket.gaierror
    return "127.0.0.1"

class Resolver(CachingThreadedResolver):
    def install_on_reactor(self):
        socket.gethostbyname = answer
        self.reactor.addSystemEventTrigger("before", "shutdown", over.set)
        super().install_on_reactor()
"""


@pytest.mark.parametrize("host", ["flaky.portal.test", "dotted.portal.test."])
def test_the_answer_that_is_used_is_the_one_that_was_checked(serve, on_the_web, tmp_path, host):
    (tmp_path / "stub.py").write_text(STUB)
    inner = serve({"*": FULL})
    home = page(link("Tabela", f"http://{host}:{inner.port}/"))
    run, _ = on_the_web({HOME: home}, "-s", "TWISTED_DNS_RESOLVER=stub.Resolver", no_proxy=f"{host},{host.strip('.')}")
    assert (run.status, inner.requests) == (3, [])
    assert "resolves to a private address" in run.log


def test_names_that_hang_end_at_the_time_limit_and_hold_up_no_other(serve, crawl, tmp_path):
    (tmp_path / "stub.py").write_text(STUB)
    names, site = [*(f"slow{n}" for n in range(12)), "quick"], serve({"/": FULL})
    (starts := tmp_path / "starts").write_text("\n".join(f"http://{name}.portal.test:{site.port}/" for name in names))
    options = "TWISTED_DNS_RESOLVER=stub.Resolver", "BRASILEIRAO_TIME_LIMIT=4", "DNS_TIMEOUT=900"
    run = crawl(f"@{starts}", *(f"-s{option}" for option in options), env={"no_proxy": "portal.test"})
    assert "13 starts: 1 found, 12 timed_out" in run.log
