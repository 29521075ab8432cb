"""Enforce a search's scope on every request, redirects and DNS answers included."""

from scrapy import Request
from scrapy.exceptions import IgnoreRequest

from brasileirao._download.durations import in_time
from brasileirao._download.resolving import refusal
from brasileirao._search.scope import Scope

__all__ = ["ScopeMiddleware"]


class ScopeMiddleware:
    async def process_request(self, request: Request) -> None:
        meta = request.meta
        if meta.get("_splash_processed"):  # It goes to the user's own Splash, for a page already let through.
            return
        if "search" in meta:
            scope = meta["search"].scope
        elif "redirect_urls" in meta:  # A robots.txt that redirects.
            scope = Scope(meta["redirect_urls"][0])
        else:
            return
        if reason := await in_time(request, refusal(scope, request.url)):
            raise IgnoreRequest(f"out of scope: {reason}")
