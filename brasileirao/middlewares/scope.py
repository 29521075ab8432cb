"""Enforce a search's scope on every request, redirects and DNS answers included."""

from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest

from brasileirao._download.durations import in_time
from brasileirao._download.rendering import TO_SPLASH
from brasileirao._download.resolving import Resolver, refusal, resolver_of
from brasileirao._search.scope import Scope

__all__ = ["ScopeMiddleware"]


class ScopeMiddleware:
    def __init__(self, resolver: Resolver | None = None) -> None:
        self._resolver = resolver or Resolver(has_reactor=True)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(resolver_of(crawler))

    async def process_request(self, request: Request) -> None:
        meta = request.meta
        if meta.get(TO_SPLASH):  # It goes to the user's own Splash, for a page already let through.
            return
        if "search" in meta:
            scope = meta["search"].scope
        elif "redirect_urls" in meta:  # A robots.txt that redirects.
            scope = Scope(meta["redirect_urls"][0])
        else:
            return
        reason = await in_time(request, refusal(scope, request.url, self._resolver))
        if reason:
            raise IgnoreRequest(f"out of scope: {reason}")
