"""Each test of a library fails once that library no longer needs its workaround: then delete both."""

import ast
import asyncio
import importlib
import runpy
import subprocess
import sys
from unittest.mock import AsyncMock, Mock

import pytest
from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadFailedError
from twisted.internet.task import Clock
from twisted.web.client import HTTPConnectionPool

from tests.support.markup import html_table, link, page
from tests.support.seasons import ROOT, table
from tests.support.server import Reply

LIBRARIES = ("scrapy", "twisted", "aiohttp", "scrapy_splash", "scrapy_playwright", "scrapy_redis", "playwright")
#: These only look private: the methods of a named tuple, and the types of lxml.
NOT_THE_LIBRARIES = {"_asdict", "_replace", "_fields", "_Element", "_ElementTree"}
PACKAGE = ROOT / "brasileirao"
WORKAROUNDS = PACKAGE / "_download" / "workarounds.py"


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def imported_names(tree):
    """Give the dotted name of all that a module imports from the libraries."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name for name in names if name.partition(".")[0] in LIBRARIES)


def defined_names(tree):
    """Give the names that a module gives to its functions, its variables and its objects' attributes."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            is_own_object = ast.unparse(node.value) in ("self", "spider")
            if is_own_object:
                yield node.attr


def private_uses(tree, own_names):
    """Give the private names that a module imports, or uses as attributes that the project does not define."""
    yield from (name for name in imported_names(tree) if any(map(is_private, name.split("."))))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and is_private(node.attr) and node.attr not in own_names:
            yield node.attr


def private_overrides(module):
    """Give the private names that a module's classes define over those of a library's class."""
    for kind in vars(module).values():
        if isinstance(kind, type) and kind.__module__ == module.__name__:
            bases = [base for base in kind.__mro__ if base.__module__.partition(".")[0] in LIBRARIES]
            inherited = {name for base in bases for name, value in vars(base).items() if callable(value)}
            yield from filter(is_private, inherited & set(vars(kind)))


def test_no_other_module_uses_a_private_part_of_the_libraries():
    trees = {file: ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py") if file != WORKAROUNDS}
    users = {file: tree for file, tree in trees.items() if any(imported_names(tree))}
    own_names = {name for tree in users.values() for name in defined_names(tree)} | NOT_THE_LIBRARIES
    found = []
    for file, tree in users.items():
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        uses = [*private_uses(tree, own_names), *private_overrides(importlib.import_module(name))]
        found += [f"{name}: {use}" for use in uses]
    assert not found, "\n".join(found)


def test_that_check_sees_each_kind_of_use():
    tree = ast.parse(WORKAROUNDS.read_text("utf-8"))
    uses = set(private_uses(tree, set(defined_names(tree))))
    assert {"scrapy.core.downloader.handlers._aiohttp.AiohttpDownloadHandler", "_pool", "_split_domain"} <= uses
    assert list(private_overrides(importlib.import_module("brasileirao._download.workarounds"))) == ["_close_spider"]


def test_twisted_keeps_idle_connections_to_any_number_of_hosts():
    pool = HTTPConnectionPool(Clock())
    connections = [Mock(state="QUIESCENT") for _ in range(1000)]
    for host, connection in enumerate(connections):
        pool._putConnection(host, connection)
    assert not any(connection.transport.loseConnection.called for connection in connections)


def test_scrapy_builds_a_tls_context_for_each_connection():
    from scrapy.core.downloader.contextfactory import _get_creator_context, _load_context_factory_from_settings

    policy = _load_context_factory_from_settings(Crawler(Spider, {"DOWNLOAD_VERIFY_CERTIFICATES": True}))
    first, second = (_get_creator_context(policy.creatorForNetloc(host, 443)) for host in (b"a.test", b"b.test"))
    assert first is not second


def test_scrapys_aiohttp_handler_refuses_long_headers_and_asks_no_resolver_of_ours(serve):
    from scrapy.core.downloader.handlers._aiohttp import AiohttpDownloadHandler

    site = serve({"/": "", "/long": Reply(headers={"Content-Security-Policy": "x" * 20_000})})
    resolver = Mock()

    async def download():
        handler = AiohttpDownloadHandler(Crawler(Spider, {"TWISTED_DNS_RESOLVER": resolver}))
        await handler.download_request(Request(f"http://localhost:{site.port}/"))
        with pytest.raises(DownloadFailedError):
            await handler.download_request(Request(f"{site.url}/long"))
        await handler.close()

    asyncio.run(download())
    assert resolver.mock_calls == []


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_scrapys_cookies_would_download_the_public_suffixes():
    untouched = runpy.run_module("scrapy.downloadermiddlewares.cookies")
    assert untouched["_split_domain"].suffix_list_urls


def error_of(code, environment):
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True).stderr


def test_scrapy_splash_cannot_be_imported_as_it_is(environment):
    assert "cannot import name 'canonicalize_url'" in error_of("import scrapy_splash", environment)


def test_scrapy_playwright_asks_for_a_reactor(environment):
    code = (
        "import scrapy, scrapy.crawler, scrapy_playwright.handler as handler\n"
        "crawler = scrapy.crawler.Crawler(scrapy.Spider, {'TWISTED_REACTOR_ENABLED': False})\n"
        "handler.ScrapyPlaywrightDownloadHandler(crawler)"
    )
    assert "without an installed reactor" in error_of(code, environment)


def test_scrapy_playwright_has_no_public_way_to_start_late_or_to_close_a_page():
    handler = pytest.importorskip("scrapy_playwright.handler").ScrapyPlaywrightDownloadHandler
    assert {name for name in vars(handler) if not name.startswith("_")} == {"from_crawler", "download_request", "close"}


def test_scrapy_playwright_waits_for_a_page_to_load_after_each_page_method():
    handler = pytest.importorskip("scrapy_playwright.handler").ScrapyPlaywrightDownloadHandler
    method = importlib.import_module("scrapy_playwright.page").PageMethod("title")
    browser_page, request = AsyncMock(), Request("data:,", meta={"playwright_page_methods": [method]})
    asyncio.run(handler._apply_page_methods(Mock(), browser_page, request, None))
    browser_page.wait_for_load_state.assert_awaited()


def test_scrapys_limits_close_a_spider_before_it_can_export(serve, crawl):
    site = serve({"/": page(html_table(table()[:5]), link("Tabela completa do Brasileirão", "/t")), "*": page()})
    site.pages["/t"] = Reply(status=302, headers={"Location": "/u"})
    site.pages["/u"] = page(link("Classificação do Brasileirão", "/v"))
    stock = '{"brasileirao._download.workarounds.CloseSpider": null, "scrapy.extensions.closespider.CloseSpider": 0}'
    run = crawl(site.url, "-s", f"EXTENSIONS={stock}", "-s", "CLOSESPIDER_PAGECOUNT=2")
    assert (site.visited[0], run.items) == ("/", [])
