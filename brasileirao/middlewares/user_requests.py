"""Hold the requests of a user's own ``Rule``s and callbacks to the scope of the search that led to them."""

import logging

from scrapy import Request
from scrapy.http import Response
from scrapy.spidermiddlewares.base import BaseSpiderMiddleware

from brasileirao._hosts import host_of
from brasileirao._search.scope import Scope

__all__ = ["UserRequestMiddleware"]

logger = logging.getLogger(__name__)


class UserRequestMiddleware(BaseSpiderMiddleware):
    """A spider middleware. It stands in for Scrapy's offsite filter, which knows nothing of the starts."""

    def get_processed_request(self, request: Request, response: Response | None) -> Request | None:
        """Drop a request that leaves the site. Give any other its search, by which the downloader checks it."""
        if response is None or "search" not in response.meta or "lead" in request.meta:
            return request
        search = request.meta.setdefault("search", response.meta["search"])
        if self._is_offsite(request, search.scope):
            logger.debug("Filtered offsite request to %s", request.url)
            self.crawler.stats.inc_value("offsite/filtered")
            return None
        return request

    def _is_offsite(self, request: Request, scope: Scope) -> bool:
        """Go by ``allowed_domains``. Without it, a ``Rule`` stays on the start's domain, and a callback is free."""
        if request.dont_filter or request.meta.get("allow_offsite") or scope.folder:
            return False
        domains = getattr(self.crawler.spider, "allowed_domains", None)
        if domains:
            host = f".{host_of(request.url)}"
            return not any(host.endswith(f".{host_of(f'//{domain}')}") for domain in domains)
        return "rule" in request.meta and not scope.is_home(request.url)
