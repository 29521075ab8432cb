"""The download handler for http and https."""

from typing import Any

from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.crawler import Crawler
from scrapy.http import Response

from brasileirao._download import workarounds
from brasileirao._download.resolving import resolver_of

#: Twisted keeps every idle connection for four minutes, and a process may have as few as 256 files open.
#: This many, for each of http and https, serve the searches under way.
_MOST_IDLE = 64


class HttpHandler(BaseDownloadHandler):
    """Scrapy's own handler, with a reactor or without, made to meet thousands of hosts in one run."""

    lazy = True

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._has_reactor = crawler.settings.getbool("TWISTED_REACTOR_ENABLED")
        self._stock: Any
        if self._has_reactor:
            from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler

            self._stock = HTTP11DownloadHandler(crawler)
            workarounds.share_tls_context(self._stock)
        else:
            self._stock = workarounds.aiohttp_handler(crawler, resolver_of(crawler))

    async def download_request(self, request: Request) -> Response:
        if self._has_reactor:
            workarounds.close_idle_connections(self._stock, keep=_MOST_IDLE)
        response: Response = await self._stock.download_request(request)
        return response

    async def close(self) -> None:
        await self._stock.close()
