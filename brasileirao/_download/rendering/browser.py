"""One Chromium with its Playwright driver, either of which may freeze or die at any moment."""

import asyncio
import os
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any
from uuid import uuid4

import psutil
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response

from brasileirao._download import workarounds
from brasileirao._download.durations import within
from brasileirao._download.rendering import PAGE

#: The seconds in which a working Chromium shows an empty page, even on a busy machine.
_PROBE_SECONDS = 8
#: The seconds that Chromium, and then its driver, are given to end before they are killed.
_CLOSE_SECONDS = 3
#: WebRTC would not go through the gate. Chrome and its headless shell name the switch differently.
_NO_UDP = [f"--{prefix}webrtc-ip-handling-policy=disable_non_proxied_udp" for prefix in ("", "force-")]


class Browser:
    """scrapy-playwright's handler, with a limit on every wait. Chromium itself is launched by the first download."""

    def __init__(self, crawler: Crawler, executable: str) -> None:
        self._handler = workarounds.playwright_handler(crawler)
        #: A switch that Chromium ignores, and by which its process is found. Playwright does not give its id.
        self._mark = f"--brasileirao-browser={uuid4().hex}"
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root.
        own = {"executable_path": executable, "chromium_sandbox": not is_root, "args": ["--disable-quic", *_NO_UDP]}
        options = own | self._handler.config.launch_options
        self._handler.config.launch_options = options | {"args": [*options["args"], self._mark]}
        self._started = asyncio.ensure_future(workarounds.start_playwright(self._handler))
        self._closing_pages: set[asyncio.Task[None]] = set()
        self._probing = asyncio.Lock()
        self._failed_since_probe = False
        self._is_lost = False

    async def download(self, request: Request, timeout: float) -> Response:
        """Render a request, whose meta is ready for scrapy-playwright."""
        try:
            return await within(timeout, self._download(request))
        except BaseException as error:
            self._failed_since_probe = True
            self._close_page(request.meta.get(PAGE))
            if isinstance(error, TimeoutError):
                raise DownloadTimeoutError from None
            raise
        finally:
            request.meta.pop(PAGE, None)

    async def is_lost(self) -> bool:
        """Tell whether the browser has frozen or died. After a failed download, an empty page shows which failed."""
        async with self._probing:
            if self._failed_since_probe and not self._is_lost:
                probe = Request("data:text/html,", meta={"playwright": True, "playwright_context": "probe"})
                try:
                    await within(_PROBE_SECONDS, self._download(probe))
                except Exception:
                    self._is_lost = True
                self._failed_since_probe = False
        return self._is_lost

    async def close(self) -> None:
        """End Chromium and its driver, by force where they do not end by themselves."""
        chromium, driver = self._processes()
        if self._is_lost:
            _kill(chromium)
        closing = asyncio.create_task(_ignoring_errors(self._close_handler()))
        for processes in (chromium, driver):
            await asyncio.wait([closing], timeout=_CLOSE_SECONDS)
            _kill(processes)
        for task in (closing, *self._closing_pages):
            task.cancel()

    async def _download(self, request: Request) -> Response:
        await asyncio.shield(self._started)
        response: Response = await self._handler.download_request(request)
        return response

    async def _close_handler(self) -> None:
        await self._started
        await self._handler.close()

    def _close_page(self, page: Any) -> None:
        """Close a page in the background. scrapy-playwright leaves a cancelled one open, and running."""
        if page is None:
            return
        task = asyncio.create_task(_ignoring_errors(workarounds.in_playwright_loop(self._handler, page.close())))
        self._closing_pages.add(task)
        task.add_done_callback(self._closing_pages.discard)

    def _processes(self) -> tuple[list[psutil.Process], list[psutil.Process]]:
        """Find this browser's own processes: Chromium with its children, and the driver that launched it."""
        chromium, driver = [], []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if self._mark not in " ".join(process.cmdline()):
                    continue
                chromium += [process, *process.children(recursive=True)]
                parent = process.parent()
                if parent and parent.ppid() == os.getpid():
                    driver.append(parent)
        return chromium, driver


async def _ignoring_errors(call: Awaitable[None]) -> None:
    """Closing what has already died raises, and nothing is left to do about it."""
    with suppress(Exception):
        await call


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):  # It has ended. psutil also notices an id that another process has taken.
            process.kill()
