"""robots.txt that holds under concurrency, and whose refusals are told from failures."""

import asyncio

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares import robotstxt
from scrapy.exceptions import IgnoreRequest
from scrapy.robotstxt import RobotParser
from scrapy.utils.httpobj import urlparse_cached

from brasileirao._download.durations import in_time
from brasileirao._download.failures import BlockedError

__all__ = ["RobotsTxtMiddleware"]


class RobotsTxtMiddleware(robotstxt.RobotsTxtMiddleware):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._tried: set[tuple[str, str]] = set()

    async def robot_parser(self, request: Request) -> RobotParser | None:
        url = urlparse_cached(request)
        # Scrapy would take a failure over https to mean that there is no robots.txt over http either.
        if (url.scheme, url.netloc) not in self._tried and self._parsers.get(url.netloc) is None:
            self._parsers.pop(url.netloc, None)
        self._tried.add((url.scheme, url.netloc))
        # Shielded, since other searches may wait for the same file.
        await in_time(request, asyncio.shield(super().robot_parser(request)))
        # In Scrapy 2.19, only the first of the requests that wait for a robots.txt is given its parser.
        parser = self._parsers.get(url.netloc)
        return parser if isinstance(parser, RobotParser) else None

    def process_request_2(self, rp: RobotParser | None, request: Request) -> None:
        try:
            super().process_request_2(rp, request)
        except IgnoreRequest:
            raise BlockedError("forbidden by robots.txt") from None
