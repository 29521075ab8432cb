"""Render requests through scrapy-playwright, which is neither imported nor started until one needs it."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response

from brasileirao._download import workarounds
from brasileirao._download.durations import in_time, while_running
from brasileirao._download.rendering import CHROMIUM, PAGE, script
from brasileirao._download.rendering.errors import RenderError, launch_error, page_error
from brasileirao._download.rendering.gate import Gate
from brasileirao._download.resolving import resolver_of
from brasileirao._search.scope import Scope
from brasileirao._search.state import Search
from brasileirao.middlewares.cookies import cookies_for_renderer

if TYPE_CHECKING:
    from brasileirao._download.rendering.browser import Browser

__all__ = ["ChromiumMiddleware"]

#: What only a person would look at.
_SKIPPED_RESOURCES = frozenset({"image", "media", "font"})
#: Each page is a process. More at once would only make each other time out on a small machine.
_MOST_TABS = 4
#: A page is tried in this many browsers. If the second is lost too, the page is the likely cause.
_MOST_BROWSERS = 2
#: How long scripts that are still loading may add to a table. An advertisement may never finish.
_LAST_SCRIPTS_SECONDS = 2


class ChromiumMiddleware:
    """``meta[CHROMIUM]`` asks for a render, and holds its options.

    With an ``operator`` among them, ``operator.watch(page)`` is called before the page loads, and
    ``await operator.operate(page)`` takes the place of the wait for a table.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._browser: Browser | None = None
        self._closing_browsers: list[asyncio.Task[None]] = []
        #: Each gate with its address, by the kind of start that it is for.
        self._gates: dict[str, tuple[Gate, str]] = {}
        self._tabs = asyncio.Semaphore(_MOST_TABS)
        self._opening_gate = asyncio.Lock()
        crawler.signals.connect(self._close, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Response | None:
        if not request.meta.get(CHROMIUM):
            return None
        await self._prepare(request)
        return await while_running(self._crawler, in_time(request, self._render(request)))

    async def _prepare(self, request: Request) -> None:
        """Put in a request's meta what scrapy-playwright needs."""
        from scrapy_playwright.page import PageMethod

        name, context = await self._context(request.meta["search"])
        # scrapy-playwright would send these to every frame and redirect. The context sends each where it belongs.
        request.headers.pop("Authorization", None)
        request.headers.pop("Cookie", None)
        options = request.meta[CHROMIUM]
        request.meta.update(
            playwright=True,
            playwright_context=name,
            playwright_context_kwargs=context,
            playwright_page_goto_kwargs={"wait_until": "domcontentloaded", "timeout": options["timeout"] * 1000},
            playwright_page_init_callback=partial(_set_up_page, cookies_for_renderer(self._crawler, request)),
            playwright_page_methods=[PageMethod(_wait_for_table, options)],
        )

    async def _render(self, request: Request) -> Response:
        """Render a page, and again in a new browser if the first freezes or dies."""
        options = request.meta[CHROMIUM]
        async with self._tabs:
            for _ in range(_MOST_BROWSERS):
                browser = await self._working_browser(options["executable"])
                try:
                    return await browser.download(request, options["timeout"])
                except Exception as error:
                    if str(error).startswith("BrowserType."):
                        raise launch_error(str(error)) from None
                    if await browser.is_lost():
                        continue
                    if isinstance(error, DownloadTimeoutError):
                        raise
                    raise page_error(str(error)) from None
        raise RenderError("the browser froze or died, and so did a new one")

    async def _working_browser(self, executable: str) -> "Browser":
        """Give the browser, which is a new one at first and after the last has been lost."""
        from brasileirao._download.rendering.browser import Browser

        browser = self._browser
        if browser and await browser.is_lost() and browser is self._browser:
            self._crawler.stats.inc_value("brasileirao/browsers_lost")
            self._close_browser()
        if self._browser is None:
            self._browser = Browser(self._crawler, executable)
        return self._browser

    async def _context(self, search: Search) -> tuple[str, dict[str, Any]]:
        """Give a browser context's name and options. Searches that may reach the same addresses share one."""
        settings, start = self._crawler.settings, search.start
        name = _kind_of(search.scope)
        options: dict[str, Any] = {
            "service_workers": "block",
            "user_agent": settings["USER_AGENT"],
            "ignore_https_errors": not settings.getbool("DOWNLOAD_VERIFY_CERTIFICATES"),
        }
        if name != "private":
            # Chromium would otherwise go round the proxy for loopback and link-local addresses.
            options["proxy"] = {"server": await self._gate_address(search.scope), "bypass": "<-loopback>"}
        if start.credentials:
            username, password = start.credentials
            origin = "://".join(urlsplit(start.url)[:2])
            options["http_credentials"] = {"username": username, "password": password, "origin": origin}
            name = f"{name} {start.url}"
        return name, options

    async def _gate_address(self, scope: Scope) -> str:
        """Give the address of the proxy that holds the browser to a scope."""
        kind = _kind_of(scope)
        async with self._opening_gate:
            if kind not in self._gates:
                gate = Gate(scope, resolver_of(self._crawler))
                self._gates[kind] = (gate, await gate.open())
        return self._gates[kind][1]

    def _close_browser(self) -> None:
        """Close the browser in the background, so that no render waits for a frozen one."""
        if self._browser:
            self._closing_browsers.append(asyncio.create_task(self._browser.close()))
            self._browser = None

    async def _close(self) -> None:
        self._close_browser()
        for closing in self._closing_browsers:
            await closing
        for gate, _ in self._gates.values():
            await gate.close()


def _kind_of(scope: Scope) -> str:
    """Name what a search may reach: the files of a folder, public addresses, or any address."""
    if scope.folder:
        return "local"
    return "public" if scope.public else "private"


async def _set_up_page(cookies: list[dict[str, Any]], page: Any, request: Request) -> None:
    """Give a new page its limits and the crawl's cookies, before it loads."""
    from playwright.async_api import Error

    request.meta[PAGE] = page
    await page.route("**", partial(_route, request.meta["search"].scope))
    for cookie in cookies:
        with suppress(Error):  # Chromium would have refused this one from the site too.
            await page.context.add_cookies([cookie])
    if "operator" in request.meta[CHROMIUM]:
        request.meta[CHROMIUM]["operator"].watch(page)


async def _route(scope: Scope, route: Any, request: Any) -> None:
    """Skip images and the like, and hold files to the scope: they do not pass the gate."""
    if request.resource_type in _SKIPPED_RESOURCES or scope.forbids(request.url):
        await route.abort()
    else:
        await route.fallback()


async def _wait_for_table(page: Any, options: dict[str, Any]) -> None:
    """Wait until scripts have added a table. If they have not in time, the page is read as it stands."""
    from playwright.async_api import TimeoutError as WaitOver

    if "operator" in options:
        await options["operator"].operate(page)
    else:
        polling, timeout = options["poll"] * 1000, options["wait"] * 1000
        with suppress(WaitOver):
            await page.wait_for_function(script("ready.js"), arg=options["rows_seen"], polling=polling, timeout=timeout)
    with suppress(WaitOver):
        await page.wait_for_load_state(timeout=_LAST_SCRIPTS_SECONDS * 1000)
    workarounds.skip_wait_for_load(page)
