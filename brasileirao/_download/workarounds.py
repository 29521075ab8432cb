"""Every use of the private parts of Scrapy, Twisted, aiohttp, scrapy-splash and scrapy-playwright.

Each is here because no public hook does its job. ``tests/test_workarounds.py`` has a test for each that fails once it
is no longer needed, and one that keeps such uses out of the other modules. The libraries are imported late, since most
crawls need few of them.
"""

from collections.abc import Awaitable, Coroutine
from types import ModuleType
from typing import Any

from scrapy.crawler import Crawler
from scrapy.extensions import closespider

from brasileirao._download.resolving import Resolver
from brasileirao._hosts import suffixes

#: Browsers take headers of this size, and some portals' Content-Security-Policy is over aiohttp's 8 kB.
_LONGEST_HEADER = 256 * 1024


def close_idle_connections(handler: Any, keep: int) -> None:
    """Close all but the newest idle connections of Scrapy's HTTP/1.1 handler. Twisted limits only those to one host."""
    oldest_first = list(handler._pool._timeouts.values())
    for timer in oldest_first[:-keep]:
        timer.reset(0)


def share_tls_context(handler: Any) -> None:
    """Keep Scrapy's HTTP/1.1 handler from loading the trusted certificates, a megabyte, for each connection."""
    from twisted.web.client import BrowserLikePolicyForHTTPS

    stock_policy = handler._contextFactory

    class SharedContextPolicy(BrowserLikePolicyForHTTPS):
        first: Any = None

        def creatorForNetloc(self, hostname: bytes, port: int) -> Any:  # noqa: N802
            if self.first is None:
                self.first = stock_policy.creatorForNetloc(hostname, port)
            # The name is checked by each connection, not by the context.
            return type(self.first)(self.first._createConnection, hostname.decode("ascii"))

    handler._contextFactory = SharedContextPolicy()  # type: ignore[no-untyped-call]


def aiohttp_handler(crawler: Crawler, resolver: Resolver) -> Any:
    """Build the HTTP handler that Scrapy uses without a reactor, with our resolver and room for long headers."""
    from scrapy.core.downloader.handlers._aiohttp import AiohttpDownloadHandler

    class Handler(AiohttpDownloadHandler):
        experimental = False  # It would print a warning in the calling program at every crawl.

    handler: Any = Handler(crawler)
    handler._session.connector._resolver.resolve = resolver.resolve
    handler._session._max_field_size = handler._session._max_line_size = _LONGEST_HEADER
    return handler


def cookies_middleware(crawler: Crawler) -> Any:
    """Build Scrapy's cookies middleware, and keep it from downloading the list of public suffixes."""
    from scrapy.downloadermiddlewares import cookies

    cookies._split_domain = suffixes()
    return cookies.CookiesMiddleware.from_crawler(crawler)


def import_scrapy_splash() -> ModuleType:
    """Import scrapy-splash, which asks Scrapy for a function that has moved to w3lib."""
    import scrapy.utils.url
    import w3lib.url

    vars(scrapy.utils.url).setdefault("canonicalize_url", w3lib.url.canonicalize_url)
    import scrapy_splash

    module: ModuleType = scrapy_splash
    return module


def playwright_handler(crawler: Crawler) -> Any:
    """Build scrapy-playwright's handler. It asks for a reactor only to download pages that are not rendered."""
    from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler
    from scrapy_playwright import handler

    if crawler.settings.getbool("TWISTED_REACTOR_ENABLED"):
        return handler.ScrapyPlaywrightDownloadHandler(crawler)

    class NoConnections(HTTP11DownloadHandler):
        def __init__(self, crawler: Crawler) -> None:
            self._crawler = crawler

        async def close(self) -> None:
            pass

    # The calls that scrapy-playwright makes to its parent reach NoConnections first.
    without_reactor = type("PlaywrightHandler", (handler.ScrapyPlaywrightDownloadHandler, NoConnections), {})
    vars(handler)["verify_installed_reactor"] = lambda reactor_path: None
    return without_reactor(crawler)


async def start_playwright(handler: Any) -> None:
    """Start scrapy-playwright's handler in mid-crawl. By itself it starts only with the engine, needed or not."""
    await handler._maybe_launch_in_thread()


def in_playwright_loop(handler: Any, call: Coroutine[Any, Any, None]) -> Awaitable[None]:
    """Run a call on a page in Playwright's event loop, which on Windows is not the crawl's."""
    running: Awaitable[None] = handler._maybe_future_from_coro(call)
    return running


def skip_wait_for_load(page: Any) -> None:
    """Keep scrapy-playwright from failing a page that never finishes loading, as it does after any page method."""

    async def go_on(**options: object) -> None:
        pass

    page.wait_for_load_state = go_on


class CloseSpider(closespider.CloseSpider):
    """Scrapy's ``CLOSESPIDER_*`` limits, which let the searches under way export what they have found."""

    def _close_spider(self, reason: str) -> None:
        stop_searching = getattr(self.crawler.spider, "stop_searching", None)
        if stop_searching:
            stop_searching(reason)
        else:
            super()._close_spider(reason)
