"""Scrapy's HTTP handler, made to meet thousands of hosts in one run."""

from typing import Any

from scrapy import Request
from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler
from scrapy.crawler import Crawler
from scrapy.http import Response
from twisted.web.client import BrowserLikePolicyForHTTPS

#: Twisted keeps every idle connection for four minutes, and a process may have as few as 256 files open.
#: This many, for each of http and https, serve the searches under way.
_MOST_IDLE = 64


class HttpHandler(HTTP11DownloadHandler):
    _contextFactory: Any  # noqa: N815

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._contextFactory = _OneContext(self._contextFactory)

    async def download_request(self, request: Request) -> Response:
        for timer in list(self._pool._timeouts.values())[:-_MOST_IDLE]:  # The oldest come first.
            timer.reset(0)
        return await super().download_request(request)


class _OneContext(BrowserLikePolicyForHTTPS):
    """Scrapy would load the trusted certificates, a megabyte of them, for each connection."""

    def __init__(self, policy: Any) -> None:
        self._policy = policy
        self._first: Any = None

    def creatorForNetloc(self, hostname: bytes, port: int) -> Any:  # noqa: N802
        self._first = self._first or self._policy.creatorForNetloc(hostname, port)
        # The name is checked by each connection, not by the context.
        return type(self._first)(self._first._createConnection, hostname.decode("ascii"))
