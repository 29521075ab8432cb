"""Keep an HTTP redirect from leading a search to a page that it has seen."""

from scrapy import Request
from scrapy.exceptions import IgnoreRequest

from brasileirao._search.addresses import page_key

__all__ = ["RevisitMiddleware"]


class RevisitMiddleware:
    def process_request(self, request: Request) -> None:
        if "lead" not in request.meta:  # A user's own request goes where it leads.
            return
        search, chain = request.meta.get("search"), request.meta.get("redirect_urls")
        # A site may redirect back to the same address once it has set a cookie.
        if search and chain and search.has_visited(request.url) and page_key(request.url) not in map(page_key, chain):
            raise IgnoreRequest("redirects to a page already visited")
