"""scrapy-splash, made to work on Scrapy 2.19. It is loaded only when ``SPLASH_URL`` is set."""

import json
from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import HtmlResponse, Response

from brasileirao._download.rendering import RenderError

__all__ = ["SplashMiddleware"]


class SplashMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        import scrapy.utils.url
        import w3lib.url

        # scrapy-splash imports this from where Scrapy no longer has it.
        vars(scrapy.utils.url).setdefault("canonicalize_url", w3lib.url.canonicalize_url)
        import scrapy_splash

        self._crawler = crawler
        self._splash: Any = scrapy_splash.SplashMiddleware.from_crawler(crawler)
        # Its own calls a method of the downloader that is gone.
        self._splash._get_slot_key = lambda request: crawler.engine.downloader.get_slot_key(request)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.get("SPLASH_URL"):
            raise NotConfigured
        return cls(crawler)

    def process_request(self, request: Request) -> Request | None:
        rewritten: Request | None = self._splash.process_request(request, self._crawler.spider)
        return rewritten

    def process_response(self, request: Request, response: Response) -> Response:
        """Give the rendered page as an ordinary response, under the page's own address."""
        if not request.meta.get("_splash_processed"):
            return response
        try:
            result = json.loads(response.body)
            if response.status == 200:
                return HtmlResponse(result["url"], body=result["html"], encoding="utf-8", request=request)
            cause = result["info"].get("error") or result["description"]
        except (ValueError, LookupError, TypeError, AttributeError):
            cause = f"HTTP {response.status}"
        raise RenderError(f"Splash answered: {cause}")
