"""Hold the requests of a user's own ``Rule``s, callbacks and errbacks to the scope of the search that led to them."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from scrapy import Request
from scrapy.http import Response
from scrapy.spidermiddlewares.base import BaseSpiderMiddleware
from scrapy.utils.asyncgen import as_async_generator
from scrapy.utils.defer import ensure_awaitable
from scrapy.utils.spider import iterate_spider_output
from twisted.python.failure import Failure

from brasileirao._hosts import host_of
from brasileirao._search.scope import Scope
from brasileirao._search.state import Search

__all__ = ["UserRequestMiddleware"]

logger = logging.getLogger(__name__)


class UserRequestMiddleware(BaseSpiderMiddleware):
    """A spider middleware. It stands in for Scrapy's offsite filter, which knows nothing of the starts."""

    def get_processed_request(self, request: Request, response: Response | None) -> Request | None:
        """Hold a request that is the user's, and comes from a search's page."""
        if response is None or "search" not in response.meta or "lead" in request.meta:
            return request
        return self._held(request, response.meta["search"])

    def _held(self, request: Request, origin: Search) -> Request | None:
        """Drop a request that leaves the site. Give any other its search, by which the downloader checks it."""
        search = request.meta.setdefault("search", origin)
        if self._is_offsite(request, search.scope):
            logger.debug("Filtered offsite request to %s", request.url)
            self.crawler.stats.inc_value("offsite/filtered")
            return None
        if request.errback:
            request.errback = partial(self._call_errback, request.errback, search)
        return request

    async def _call_errback(self, errback: Callable[[Failure], Any], search: Search, failure: Failure) -> list[Any]:
        """Hold an errback's requests too. After a failed download, Scrapy passes them through no middleware."""
        result = errback(failure)
        if isinstance(result, Failure):
            result.raiseException()
        outputs = as_async_generator(await ensure_awaitable(iterate_spider_output(result)))
        return [self._held(output, search) if isinstance(output, Request) else output async for output in outputs]

    def _is_offsite(self, request: Request, scope: Scope) -> bool:
        """Go by ``allowed_domains``. Without it, a ``Rule`` stays on the start's domain, and a callback is free."""
        if request.dont_filter or request.meta.get("allow_offsite") or scope.folder:
            return False
        domains = getattr(self.crawler.spider, "allowed_domains", None)
        if domains:
            host = f".{host_of(request.url)}"
            return not any(host.endswith(f".{host_of(f'//{domain}')}") for domain in domains)
        return "rule" in request.meta and not scope.is_home(request.url)
