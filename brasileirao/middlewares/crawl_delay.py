"""Leave between two requests to a site the ``Crawl-delay`` of its robots.txt, up to a cap."""

import asyncio
from collections import defaultdict
from math import inf
from time import monotonic
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.utils.httpobj import urlparse_cached

from brasileirao._download.durations import fit_timeout, in_time, seconds, while_running

__all__ = ["CrawlDelayMiddleware"]

#: The key in a request's meta for its site and that site's delay. A request to Splash keeps those of its page.
_DELAY = "brasileirao_crawl_delay"


def ask_for_delay(request: Request, delay: float | None) -> None:
    """Note the delay that a request's site asks for, in place of that of a site which redirected to it."""
    if delay and delay > 0:
        request.meta[_DELAY] = (urlparse_cached(request).netloc, delay)
    else:
        request.meta.pop(_DELAY, None)


class CrawlDelayMiddleware:
    """It comes after the cache, whose pages cost the site nothing.

    A download slot's delay would not hold for Chromium, and a request would wait there past its deadline.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._cap = seconds(crawler.settings, "BRASILEIRAO_CRAWL_DELAY_CAP")
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._last_request: dict[str, float] = {}

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        if _DELAY not in request.meta:
            return
        site, delay = request.meta[_DELAY]
        turn = self._wait_for_turn(site, min(delay, self._cap))
        await while_running(self._crawler, in_time(request, turn))
        fit_timeout(request)

    async def _wait_for_turn(self, site: str, delay: float) -> None:
        """Let a site's requests go one at a time, in the order in which they came."""
        async with self._queues[site]:
            since_last = monotonic() - self._last_request.get(site, -inf)
            await asyncio.sleep(max(0, delay - since_last))
            self._last_request[site] = monotonic()
