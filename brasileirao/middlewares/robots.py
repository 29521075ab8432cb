"""Obey robots.txt as RFC 9309 asks, however many requests wait for it."""

import asyncio
from dataclasses import dataclass, field
from time import monotonic

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares import robotstxt
from scrapy.exceptions import IgnoreRequest
from scrapy.http.request import NO_CALLBACK
from scrapy.robotstxt import RobotParser
from scrapy.utils.httpobj import urlparse_cached
from scrapy.utils.misc import build_from_crawler, load_object

from brasileirao._download.durations import in_time
from brasileirao._download.failures import RobotsTxtError, UnavailableError, describe_status
from brasileirao.middlewares.crawl_delay import ask_for_delay

__all__ = ["RobotsTxtMiddleware"]

#: The seconds after which a robots.txt that answered with a server's error is asked for again.
#: A worker runs for hours, and the error may have lasted a moment.
_ERROR_LIFETIME = 60


@dataclass(frozen=True)
class _Answer:
    """What came of asking for a robots.txt. With neither rules nor a server's error, it forbids nothing."""

    parser: RobotParser | None = None
    server_error: str | None = None
    time: float = field(default_factory=monotonic)

    @property
    def is_stale(self) -> bool:
        return self.server_error is not None and monotonic() - self.time > _ERROR_LIFETIME


class RobotsTxtMiddleware(robotstxt.RobotsTxtMiddleware):
    """Scrapy's takes an error page for the rules, and gives them only to the first of the requests that wait."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._answers: dict[str, asyncio.Task[_Answer]] = {}

    async def robot_parser(self, request: Request) -> RobotParser | None:
        """Give the rules of a request's origin. Raises ``RobotsTxtError`` if its server fails to give them."""
        url = urlparse_cached(request)
        origin = f"{url.scheme}://{url.netloc}"
        known = self._answers.get(origin)
        if known is None or (known.done() and known.result().is_stale):
            self._answers[origin] = asyncio.create_task(self._fetch(origin, request))
        # Shielded, since other searches may wait for the same file.
        answer = await in_time(request, asyncio.shield(self._answers[origin]))
        if answer.server_error:
            self.crawler.stats.inc_value("robotstxt/forbidden")
            raise RobotsTxtError(f"its robots.txt answers {answer.server_error}, which forbids crawling for now")
        return answer.parser

    def process_request_2(self, rp: RobotParser | None, request: Request) -> None:
        """Refuse a request that the rules forbid, and note the delay that they ask for."""
        try:
            super().process_request_2(rp, request)
        except IgnoreRequest:
            raise RobotsTxtError("forbidden by robots.txt") from None
        ask_for_delay(request, rp.crawl_delay(self._user_agent(request)) if rp else None)

    def _user_agent(self, request: Request) -> str | bytes:
        """Give the name by which the rules are looked up, as Scrapy chooses it."""
        settings = self.crawler.settings
        name: str | bytes | None = settings["ROBOTSTXT_USER_AGENT"] or request.headers.get("User-Agent")
        return name or settings["USER_AGENT"]

    async def _fetch(self, origin: str, first_request: Request) -> _Answer:
        """Download and parse an origin's robots.txt, with Scrapy's stats and signal."""
        crawler = self.crawler
        meta = {"dont_obey_robotstxt": True}
        crawler.stats.inc_value("robotstxt/request_count")
        try:
            request = Request(f"{origin}/robots.txt", NO_CALLBACK, meta=meta, priority=self.DOWNLOAD_PRIORITY)
            response = await crawler.engine.download_async(request)
        except UnavailableError:
            return _Answer(server_error=describe_status(503))
        except Exception as error:  # If the site is down, the page's own request will fail, and name the cause.
            crawler.stats.inc_value(f"robotstxt/exception_count/{type(error)}")
            return _Answer()
        crawler.stats.inc_value("robotstxt/response_count")
        crawler.stats.inc_value(f"robotstxt/response_status_count/{response.status}")
        if response.status >= 500:
            return _Answer(server_error=describe_status(response.status))
        parser = build_from_crawler(load_object(crawler.settings["ROBOTSTXT_PARSER"]), crawler, response.body)
        await crawler.signals.send_catch_log_async(signals.robots_parsed, robotparser=parser, request=first_request)
        return _Answer(parser)
