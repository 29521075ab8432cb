"""Wait as long as a site asks, up to a cap, and try again. Scrapy would try again at once."""

import asyncio
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import monotonic
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.utils.httpobj import urlparse_cached

from brasileirao._download.durations import seconds, time_left, while_running
from brasileirao._download.failures import BlockedError, UnavailableError, describe_status

__all__ = ["RetryAfterMiddleware"]

#: A site that asks for patience more often than this, for one page, is refusing.
_MOST_WAITS = 3
#: For a 429 that names no time.
_DEFAULT_WAIT = 1.0


class RetryAfterMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._cap = seconds(crawler.settings, "BRASILEIRAO_RETRY_AFTER_CAP")
        self._retries = crawler.settings.getbool("RETRY_ENABLED")
        #: The wait holds for the whole site, so other starts on it keep it too.
        self._not_before: dict[str, float] = {}

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        site = urlparse_cached(request).netloc
        while self._not_before.get(site, 0) > monotonic():
            wait = self._not_before[site] - monotonic()
            if wait >= time_left(request):
                raise BlockedError("the site asks for a wait that would outlast BRASILEIRAO_TIME_LIMIT")
            await while_running(self._crawler, asyncio.sleep(wait))
        self._not_before.pop(site, None)

    def process_response(self, request: Request, response: Response) -> Request | Response:
        if response.status not in (429, 503) or request.meta.get("dont_retry") or not self._retries:
            return response
        wait = _asked_wait(response)
        if wait is None:
            if response.status == 503:
                return response
            wait = _DEFAULT_WAIT
        waits = request.meta.get("waits", 0)
        refusal = BlockedError if response.status == 429 else UnavailableError
        status = describe_status(response.status)
        if wait > self._cap:
            raise refusal(f"{status}: Retry-After asks for {wait:.0f} s, over the cap of {self._cap:g} s")
        if waits >= _MOST_WAITS:
            raise refusal(f"{status}, still after {waits} waits")
        site = urlparse_cached(request).netloc
        self._not_before[site] = max(self._not_before.get(site, 0), monotonic() + wait)
        self._crawler.stats.inc_value("brasileirao/waits")
        return request.replace(dont_filter=True, meta=request.meta | {"waits": waits + 1})


def _asked_wait(response: Response) -> float | None:
    """Read ``Retry-After``: seconds, or a date, which is taken by the site's own clock."""
    value = (response.headers.get("Retry-After") or b"").strip()
    if value.replace(b".", b"", 1).isdigit():
        return float(value)
    until = _date(value)
    if until is None:
        return None
    sent = _date(response.headers.get("Date") or b"") or datetime.now(UTC)
    return max(0, (until - sent).total_seconds())


def _date(value: bytes) -> datetime | None:
    """Read an HTTP date. One that names no zone is in UTC."""
    try:
        date = parsedate_to_datetime(value.decode("latin-1"))
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)
