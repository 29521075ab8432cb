"""Scrapy's cookies, loaded at the first cookie, and kept from downloading the list of public suffixes."""

from typing import TYPE_CHECKING, Self

from propcache import cached_property
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from brasileirao._hosts import suffixes

if TYPE_CHECKING:
    from scrapy.downloadermiddlewares import cookies

__all__ = ["CookiesMiddleware"]


class CookiesMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._has_cookies = False

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.getbool("COOKIES_ENABLED"):
            raise NotConfigured
        return cls(crawler)

    def process_request(self, request: Request) -> None:
        self._has_cookies |= bool(request.cookies) or "Cookie" in request.headers
        if self._has_cookies:
            self._stock.process_request(request)

    def process_response(self, request: Request, response: Response) -> Response:
        self._has_cookies |= "Set-Cookie" in response.headers
        if self._has_cookies:
            self._stock.process_response(request, response)
        return response

    @cached_property
    def _stock(self) -> "cookies.CookiesMiddleware":
        from scrapy.downloadermiddlewares import cookies

        # Its own would fetch the list, while every download waits, and keep it in the user's home folder.
        cookies._split_domain = suffixes()
        return cookies.CookiesMiddleware.from_crawler(self._crawler)
