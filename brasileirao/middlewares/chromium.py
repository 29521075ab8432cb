"""Render requests through scrapy-playwright, which is neither imported nor started until one needs it."""

import asyncio
import os
from functools import partial
from time import monotonic
from typing import Any, Self
from urllib.parse import urlsplit

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response

from brasileirao._download.rendering import CHROMIUM, script
from brasileirao._download.rendering.gate import Gate
from brasileirao._search.scope import Scope
from brasileirao._search.state import Search

__all__ = ["ChromiumMiddleware"]

_SKIPPED = frozenset({"image", "media", "font"})
#: Each page is a process. More at once would only make each other time out on a small machine.
_MOST_TABS = 4
_PAGE = "brasileirao_page"
#: WebRTC would not go through the gate. Chrome and its headless shell name the switch differently.
_NO_UDP = [f"--{prefix}webrtc-ip-handling-policy=disable_non_proxied_udp" for prefix in ("", "force-")]


class ChromiumMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._handler: Any = None
        self._gates: dict[str, tuple[Gate, str]] = {}
        self._tabs = asyncio.Semaphore(_MOST_TABS)
        self._starting = asyncio.Lock()
        crawler.signals.connect(self._close, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Response | None:
        if not (options := request.meta.get(CHROMIUM)):
            return None
        from scrapy_playwright.page import PageMethod

        handler = await self._started(options["executable"])
        name, context = await self._context(request.meta["search"])
        # scrapy-playwright would send it to every frame and redirect. The context sends it to its origin alone.
        request.headers.pop("Authorization", None)
        request.meta.update(
            playwright=True,
            playwright_context=name,
            playwright_context_kwargs=context,
            playwright_page_goto_kwargs={"wait_until": "domcontentloaded"},
            playwright_page_init_callback=_guard,
            playwright_page_methods=[
                PageMethod(_wait_for_table, options["rows_seen"], options["wait"], options["poll"])
            ],
        )
        try:  # A page whose script never yields would hold the browser for ever.
            async with (
                asyncio.timeout(request.meta["deadline"] - monotonic()),
                self._tabs,
                asyncio.timeout(options["timeout"]),
            ):
                response: Response = await handler.download_request(request)
        except TimeoutError:
            if page := request.meta.get(_PAGE):  # scrapy-playwright leaves a cancelled page open, and running.
                await page.close()
            raise DownloadTimeoutError from None
        finally:
            request.meta.pop(_PAGE, None)
        return response

    async def _context(self, search: Search) -> tuple[str, dict[str, Any]]:
        """Give a browser context's name and options. Searches that may reach the same addresses share one."""
        scope, start = search.scope, search.start
        name = "local" if scope.folder else "public" if scope.public else "private"
        options: dict[str, Any] = {"service_workers": "block", "user_agent": self._crawler.settings["USER_AGENT"]}
        if name != "private":
            async with self._starting:
                if name not in self._gates:
                    self._gates[name] = (gate := Gate(scope)), await gate.open()
            # Chromium would otherwise go round the proxy for loopback and link-local addresses.
            options["proxy"] = {"server": self._gates[name][1], "bypass": "<-loopback>"}
        if start.credentials:
            origin = "://".join(urlsplit(start.url)[:2])
            options["http_credentials"] = dict(
                zip(("username", "password"), start.credentials, strict=True), origin=origin
            )
            name = f"{name} {start.url}"
        return name, options

    async def _started(self, executable: str) -> Any:
        async with self._starting:
            if self._handler is None:
                from scrapy_playwright.handler import ScrapyPlaywrightDownloadHandler

                handler = ScrapyPlaywrightDownloadHandler(self._crawler)
                is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root.
                own = {
                    "executable_path": executable,
                    "chromium_sandbox": not is_root,
                    "args": ["--disable-quic", *_NO_UDP],
                }
                handler.config.launch_options = own | handler.config.launch_options
                await handler._maybe_launch_in_thread()
                self._handler = handler
        return self._handler

    async def _close(self) -> None:
        if self._handler:
            await self._handler.close()
        for gate, _ in self._gates.values():
            await gate.close()


async def _guard(page: Any, request: Request) -> None:
    request.meta[_PAGE] = page
    await page.route("**", partial(_route, request.meta["search"].scope))


async def _route(scope: Scope, route: Any, request: Any) -> None:
    """Skip what only a person would look at, and hold files to the scope: they do not pass the gate."""
    if request.resource_type in _SKIPPED or scope.forbids(request.url):
        await route.abort()
    else:
        await route.fallback()


async def _wait_for_table(page: Any, rows_seen: int, wait: float, poll: float) -> None:
    from playwright.async_api import TimeoutError as WaitOver

    try:
        await page.wait_for_function(script("ready.js"), arg=rows_seen, polling=poll * 1000, timeout=wait * 1000)
    except WaitOver:
        return  # The page is read as it stands.
