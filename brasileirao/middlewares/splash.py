"""Render requests through scrapy-splash, which is loaded only when ``SPLASH_URL`` is set."""

import json
import re
from typing import Any, Self
from urllib.parse import urljoin

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadTimeoutError, IgnoreRequest, NotConfigured
from scrapy.http import HtmlResponse, Response
from scrapy.http.request import NO_CALLBACK

from brasileirao._download import workarounds
from brasileirao._download.failures import (
    BAD_CERTIFICATE,
    describe_error,
    describe_status,
    first_line,
    is_bad_certificate,
)
from brasileirao._download.rendering import TO_SPLASH
from brasileirao._download.rendering.errors import RendererDownError, RenderError, page_error
from brasileirao.middlewares.cookies import cookies_for_renderer

__all__ = ["SplashMiddleware"]

#: How Splash reports that the site answered with an error's status.
_HTTP_FAILURE = re.compile(r"http(\d{3})")


class SplashMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        scrapy_splash = workarounds.import_scrapy_splash()
        self._crawler = crawler
        self._splash: Any = scrapy_splash.SplashMiddleware.from_crawler(crawler)
        # That policy calls a method which Scrapy no longer has. The request already has its page's slot.
        if self._splash.slot_policy == scrapy_splash.SlotPolicy.PER_DOMAIN:
            self._splash.slot_policy = scrapy_splash.SlotPolicy.SCRAPY_DEFAULT

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.get("SPLASH_URL"):
            raise NotConfigured
        return cls(crawler)

    def process_request(self, request: Request) -> Request | None:
        """Turn a request for a rendered page into a request to Splash."""
        if "splash" not in request.meta or request.meta.get(TO_SPLASH):
            return None
        request.meta["splash"].setdefault("args", {})["cookies"] = cookies_for_renderer(self._crawler, request)
        to_splash: Request = self._splash.process_request(request, self._crawler.spider)
        to_splash.meta.update({TO_SPLASH: True, "dont_merge_cookies": True})
        return to_splash

    async def process_response(self, request: Request, response: Response) -> Response:
        """Give the rendered page as an ordinary response, under the page's own address."""
        if not request.meta.get(TO_SPLASH):
            return response
        result = _read_answer(response)
        if "failure" in result:
            status = _HTTP_FAILURE.fullmatch(result["failure"])
            if not status:
                raise page_error(result["failure"])
            return HtmlResponse(request.meta["splash"]["args"]["url"], status=int(status[1]), request=request)
        await self._check_certificate(request, result["url"])
        if result.get("script_error") and "search" in request.meta:
            cause = first_line(result["script_error"])
            remedy = f"A page's script failed in Splash ({cause}), whose browser is old: try -a render=chromium."
            request.meta["search"].remedies[remedy] = None
        return HtmlResponse(result["url"], body=result["html"], encoding="utf-8", request=request)

    def process_exception(self, request: Request, exception: Exception) -> None:
        """Tell a Splash that cannot be reached from one that is only busy."""
        if request.meta.get(TO_SPLASH) and not isinstance(exception, IgnoreRequest | DownloadTimeoutError):
            raise RendererDownError(describe_error(exception))

    async def _check_certificate(self, request: Request, url: str) -> None:
        """Refuse a page whose certificate the crawl would refuse. Splash accepts any, and cannot be told not to."""
        if not url.startswith("https:") or not self._crawler.settings.getbool("DOWNLOAD_VERIFY_CERTIFICATES"):
            return
        meta: dict[str, Any] = {key: request.meta[key] for key in ("search", "deadline") if key in request.meta}
        meta.update(dont_obey_robotstxt=True, dont_redirect=True, dont_retry=True, dont_cache=True)
        try:
            await self._crawler.engine.download_async(Request(urljoin(url, "/robots.txt"), NO_CALLBACK, meta=meta))
        except Exception as error:  # Any other failure says nothing against the page that Splash has loaded.
            if is_bad_certificate(error):
                raise RenderError(BAD_CERTIFICATE) from None


def _read_answer(response: Response) -> dict[str, Any]:
    """Give what ``wait.lua`` returned, or raise the reason why Splash did not run it to its end."""
    try:
        answer = dict(json.loads(response.body))
    except (ValueError, TypeError):
        answer = {}
    if response.status == 200 and ("html" in answer or "failure" in answer):
        return answer
    if "description" not in answer:
        raise RendererDownError(f"{describe_status(response.status)}, which is not an answer of Splash")
    if answer.get("type") == "GlobalTimeoutError":
        raise DownloadTimeoutError
    details = answer.get("info")
    if not isinstance(details, dict):
        details = {}
    cause = details.get("error") or details.get("description") or answer["description"]
    raise RenderError(f"Splash answered: {cause}")
