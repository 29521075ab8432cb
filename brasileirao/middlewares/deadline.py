"""Keep a download, its retries and its redirects within the time that its search has left."""

from time import monotonic
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest

from brasileirao._download.durations import seconds
from brasileirao._download.failures import OUT_OF_TIME

__all__ = ["DeadlineMiddleware"]


class DeadlineMiddleware:
    def __init__(self, limit: float) -> None:
        self._limit = limit

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(seconds(crawler.settings, "BRASILEIRAO_TIME_LIMIT"))

    def process_request(self, request: Request) -> None:
        meta = request.meta
        # A robots.txt belongs to no one search, so it has a limit of its own.
        left = meta.setdefault("deadline", monotonic() + self._limit) - monotonic()
        if left <= 0:
            raise IgnoreRequest(OUT_OF_TIME)
        meta["download_timeout"] = min(meta.get("download_timeout", left), left)
