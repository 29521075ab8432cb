"""Keep a download, its retries and its redirects within the time that its search has left."""

from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError

from brasileirao._download.durations import fit_timeout, seconds
from brasileirao._search import clock

__all__ = ["DeadlineMiddleware"]

#: The key in a request's meta for the time that had gone on long pages when it was sent.
_READING_BEFORE = "brasileirao_reading_before"
#: A download that lost more than this share of its time to reading was not given a fair try.
_FAIR_LOSS = 0.25


class DeadlineMiddleware:
    def __init__(self, limit: float) -> None:
        self._limit = limit

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(seconds(crawler.settings, "BRASILEIRAO_TIME_LIMIT"))

    def process_request(self, request: Request) -> None:
        # A robots.txt belongs to no one search, so it has a limit of its own.
        request.meta.setdefault("deadline", clock.now() + self._limit)
        fit_timeout(request)
        request.meta[_READING_BEFORE] = clock.time_on_long_pages()

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        """Ask again, without using up a retry, if a download timed out while the crawl was reading long pages."""
        if not isinstance(exception, DownloadTimeoutError) or _READING_BEFORE not in request.meta:
            return None
        lost = clock.time_on_long_pages() - request.meta[_READING_BEFORE]
        if lost <= _FAIR_LOSS * request.meta["download_timeout"]:
            return None
        return request.replace(dont_filter=True)
