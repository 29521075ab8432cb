"""Render requests through scrapy-playwright, which is neither imported nor started until one needs it."""

import asyncio
import os
from functools import partial
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response

from brasileirao.middlewares.scope import refusal
from brasileirao.rendering import CHROMIUM, script
from brasileirao.search.scope import Scope

_SKIPPED = frozenset({"image", "media", "font"})


class ChromiumMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._handler: Any = None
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
        request.meta.update(
            playwright=True,
            playwright_context_kwargs={
                "service_workers": "block",
                "user_agent": self._crawler.settings["USER_AGENT"],
            },
            playwright_page_goto_kwargs={"wait_until": "domcontentloaded"},
            playwright_page_init_callback=_guard,
            playwright_page_methods=[
                PageMethod(_wait_for_table, options["rows_seen"], options["wait"], options["poll"])
            ],
        )
        try:  # A page whose script never yields would hold the browser for ever.
            response: Response = await asyncio.wait_for(handler.download_request(request), options["timeout"])
        except TimeoutError:
            raise DownloadTimeoutError from None
        return response

    async def _started(self, executable: str) -> Any:
        async with self._starting:
            if self._handler is None:
                from scrapy_playwright.handler import ScrapyPlaywrightDownloadHandler

                handler = ScrapyPlaywrightDownloadHandler(self._crawler)
                is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root.
                own = {
                    "executable_path": executable,
                    "chromium_sandbox": not is_root,
                    "args": ["--disable-quic"],
                }
                handler.config.launch_options = own | handler.config.launch_options
                await handler._maybe_launch_in_thread()
                self._handler = handler
        return self._handler

    async def _close(self) -> None:
        if self._handler:
            await self._handler.close()


async def _guard(page: Any, request: Request) -> None:
    await page.route("**", partial(_route, request.meta["search"].scope))


async def _route(scope: Scope, route: Any, request: Any) -> None:
    """Hold a page's own requests to the search's scope, and skip what only a person would look at."""
    if request.resource_type in _SKIPPED or await refusal(scope, request.url):
        await route.abort()
    else:
        await route.fallback()


async def _wait_for_table(page: Any, rows_seen: int, wait: float, poll: float) -> None:
    from playwright.async_api import TimeoutError as WaitOver

    try:
        await page.wait_for_function(script("ready.js"), arg=rows_seen, polling=poll * 1000, timeout=wait * 1000)
    except WaitOver:
        return  # The page is read as it stands.
