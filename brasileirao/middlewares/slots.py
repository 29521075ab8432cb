"""Queue downloads by host and port. Scrapy goes by host, so a portal that hangs would hold up its neighbours."""

from scrapy import Request
from scrapy.utils.httpobj import urlparse_cached

from brasileirao._download.rendering import TO_SPLASH

__all__ = ["SlotMiddleware"]


class SlotMiddleware:
    def process_request(self, request: Request) -> None:
        if not request.meta.get(TO_SPLASH):  # It keeps the slot of the page that it renders.
            request.meta["download_slot"] = urlparse_cached(request).netloc.rpartition("@")[2]
