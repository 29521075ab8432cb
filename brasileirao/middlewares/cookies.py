"""Scrapy's cookies, loaded at the first cookie, and shared with the renderers."""

from functools import cached_property
from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from brasileirao._download import workarounds
from brasileirao._download.cookies import site_cookies

__all__ = ["CookiesMiddleware"]


class CookiesMiddleware:
    """Most crawls meet no cookie, and are spared the import of the list of public suffixes."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._has_cookies = False

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.getbool("COOKIES_ENABLED"):
            raise NotConfigured
        return cls(crawler)

    def process_request(self, request: Request) -> None:
        if request.cookies or "Cookie" in request.headers:
            self._has_cookies = True
        if self._has_cookies:
            self._stock.process_request(request)

    def process_response(self, request: Request, response: Response) -> Response:
        if "Set-Cookie" in response.headers:
            self._has_cookies = True
        if self._has_cookies:
            self._stock.process_response(request, response)
        return response

    def site_cookies(self, request: Request) -> list[dict[str, Any]]:
        """Give the cookies that the crawl holds for a request's site."""
        if not self._has_cookies or request.meta.get("dont_merge_cookies"):
            return []
        return list(site_cookies(self._stock.jars[request.meta.get("cookiejar")], request.url))

    @cached_property
    def _stock(self) -> Any:
        return workarounds.cookies_middleware(self._crawler)


def cookies_for_renderer(crawler: Crawler, request: Request) -> list[dict[str, Any]]:
    """Give the cookies with which a page is to be rendered: none, if cookies are turned off."""
    middleware = crawler.get_downloader_middleware(CookiesMiddleware)
    return middleware.site_cookies(request) if middleware else []
