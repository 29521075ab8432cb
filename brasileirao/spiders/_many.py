"""Run many searches side by side: a few at a time, each with its own clock and its own end."""

import logging
from abc import abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping
from time import monotonic
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider, DontCloseSpider
from scrapy.http import Response
from scrapy.settings import BaseSettings
from scrapy.spiders import CrawlSpider
from scrapy.utils.defer import deferred_from_coro

from brasileirao._download.durations import seconds
from brasileirao._search.arguments import Arguments
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._sources import Source
from brasileirao.errors import ArgumentError
from brasileirao.spiders._outcomes import Outcomes, search_ended

logger = logging.getLogger(__name__)


# Not an ABC: Scrapy's feeds read every attribute of a spider, and zope gives an ABC one that cannot be read.
class ManyStartsSpider(CrawlSpider):
    outcomes: Outcomes

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        self.arguments = Arguments.parse(arguments)
        self._time_limit = seconds(settings, "BRASILEIRAO_TIME_LIMIT")
        seconds(settings, "BRASILEIRAO_RETRY_AFTER_CAP")  # Its middleware could refuse it only with a traceback.
        self._source = _source(self.arguments, self.name, settings)
        self._open: set[Search] = set()
        self._closing = False
        #: The search of a crawl that has one start. Those of a longer list are let go as they end.
        self.searches: list[Search] = []
        #: Something went wrong that is no portal's fault, so the old feeds must stay as they are.
        self.failed = False

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, crawler.settings, *args, **kwargs)
        spider.outcomes = Outcomes(crawler)
        crawler.signals.connect(spider.fail, signals.spider_error)
        crawler.signals.connect(spider.fail, signals.item_error)
        crawler.signals.connect(spider._opened, signals.spider_opened)
        crawler.signals.connect(spider._idle, signals.spider_idle)
        # The feeds are written by then.
        crawler.signals.connect(spider._stopped, signals.engine_stopped)
        return spider

    @abstractmethod
    def begin(self, start: Start) -> Search: ...

    @abstractmethod
    def next_request(self, search: Search) -> Request | None:
        """``None`` ends the search."""

    @abstractmethod
    def report(self, search: Search) -> None:
        """Called once, when a search has ended."""

    async def start(self) -> AsyncIterator[Any]:
        for request in self._first_requests():
            yield request

    def go_on(self, search: Search) -> Iterator[Any]:
        """Give the search's next request or, when it has ended, what it found."""
        if request := self.next_request(search):
            yield request
            return
        self._end(search)
        if search.best:
            yield from search.best.rows
        self._fill()

    def abandon(self, search: Search, error: Exception) -> None:
        """End a search whose rules raised. The others go on."""
        logger.error("A rule failed in the search from %s", search.start.url, exc_info=error)
        search.error, search.best, search.done = f"{type(error).__name__}: {error}", None, True

    @property
    def has_result(self) -> bool:
        """Tell whether the run has earned the place of the old feeds. Items from a user's rules alone have not."""
        return not self.failed and self.outcomes.found > 0

    @property
    def exported(self) -> bool:
        """Tell, after the run, whether all that it found is in its feeds."""
        stats = self.crawler.stats.get_stats()
        return not self.failed and not any(key.startswith("feedexport/failed_count") for key in stats)

    def fail(self) -> None:
        self.failed = True

    def closed(self, reason: str) -> None:
        self._closing = True
        self.failed |= reason in ("shutdown", "memusage_exceeded")
        if len(self.arguments.starts) != 1:
            self.outcomes.log_summary()

    def _opened(self) -> None:
        self._source.open(self._wake, self._give_up)

    def _first_requests(self) -> Iterator[Request]:
        """Begin no more searches than can fetch at once, so that none spends its time, or memory, in a queue."""
        room = self.settings.getint("CONCURRENT_REQUESTS") or len(self.arguments.starts) or 1
        while not self._closing and len(self._open) < room and (start := self._source.take()):
            self._open.add(search := self.begin(start))
            search.deadline = monotonic() + self._time_limit
            self.outcomes.expect(search)
            if len(self.arguments.starts) == 1:
                self.searches.append(search)
            if request := self.next_request(search):
                yield request
            else:
                self._end(search)

    def _fill(self) -> None:
        # Not through a callback's output, which would give one portal another's address as its Referer.
        for request in self._first_requests():
            self.crawler.engine.crawl(request)

    def _end(self, search: Search) -> None:
        self._open.remove(search)
        self.outcomes.record(search)
        self.report(search)
        self.crawler.signals.send_catch_log(search_ended, search=search)

    def _wake(self) -> None:
        """Scrapy looks at an idle spider only every five seconds."""
        self._fill()
        if not self._closing and not self._open and self.crawler.engine.spider_is_idle() and self._source.is_over():
            self._close(self._finish_reason)

    def _give_up(self) -> None:
        self.fail()
        self._close("failed")

    def _close(self, reason: str) -> None:
        if not self._closing:
            self._closing = True
            deferred_from_coro(self.crawler.engine.close_spider_async(reason=reason))

    def _idle(self) -> None:
        # A setting such as DEPTH_LIMIT drops a request without a word, and its search would never end.
        for search in self._open:
            self.crawler.engine.crawl(Request("data:,", self._wind_up, dont_filter=True, cb_kwargs={"search": search}))
        self._fill()
        if self._open or not self._source.is_over():
            raise DontCloseSpider
        self._closing = True
        raise CloseSpider(self._finish_reason)

    def _wind_up(self, response: Response, search: Search) -> Iterator[Any]:
        search.done = True
        search.failures.append((search.start.url, "Scrapy dropped a request"))
        yield from self.go_on(search)

    @property
    def _finish_reason(self) -> str:
        return "failed" if self.failed else self.outcomes.finish_reason

    def _stopped(self) -> None:
        # A worker that was closed in mid-search gives back all that it took: a repeat is better than a loss.
        self._source.close(self.exported and not self._open)


def _source(arguments: Arguments, name: str, settings: BaseSettings) -> Source:
    if not arguments.queue:
        return Source(arguments.starts)
    try:
        from brasileirao._sources.redis import RedisSource
    except ImportError:
        raise ArgumentError('start: Redis needs its extra: pip install ".[redis]"') from None
    return RedisSource(arguments.queue, name, settings)
