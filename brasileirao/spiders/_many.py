"""Run many searches side by side: a few at a time, each with its own clock and its own end."""

import logging
from abc import abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider, DontCloseSpider
from scrapy.http import Response
from scrapy.settings import BaseSettings
from scrapy.utils.defer import deferred_from_coro

from brasileirao._download.durations import seconds
from brasileirao._search import clock
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._sources import source_of
from brasileirao._sources.source import Source
from brasileirao.errors import ArgumentError
from brasileirao.spiders._arguments import ArgumentsSpider
from brasileirao.spiders._outcomes import Outcomes, search_ended

logger = logging.getLogger(__name__)

#: Their middlewares could refuse a bad value only with a traceback.
_MIDDLEWARE_DURATIONS = ("BRASILEIRAO_RETRY_AFTER_CAP", "BRASILEIRAO_CRAWL_DELAY_CAP")


# Not an ABC: Scrapy's feeds read every attribute of a spider, and zope gives an ABC one that cannot be read.
class ManyStartsSpider(ArgumentsSpider):
    """Begins a search for each start, keeps each going a page at a time, and closes when all have ended."""

    outcomes: Outcomes
    _source: Source

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Read the time limits."""
        super().prepare(settings, arguments)
        self._time_limit = seconds(settings, "BRASILEIRAO_TIME_LIMIT")
        for name in _MIDDLEWARE_DURATIONS:
            seconds(settings, name)
        self._open: set[Search] = set()
        #: The open searches that wait for a response. The others wait for the pages of a user's ``Rule``s.
        self._fetching: set[Search] = set()
        self._closing = False
        self._stop_reason: str | None = None
        #: ``stop_searching`` ended a search that would have gone on.
        self._cut_short = False
        #: The search of a crawl that has one start. Those of a longer list are let go as they end.
        self.searches: list[Search] = []
        #: Something went wrong that is no portal's fault, so the old feeds must stay as they are.
        self.failed = False

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        """Build the spider, and connect it to its source of starts and to the crawl's signals."""
        spider = super().from_crawler(crawler, *args, **kwargs)
        spider._refuse_jobdir()
        spider._source = source_of(spider.arguments, spider.name, crawler.settings)
        spider.outcomes = Outcomes(crawler)
        crawler.signals.connect(spider.fail, signals.spider_error)
        crawler.signals.connect(spider.fail, signals.item_error)
        crawler.signals.connect(spider._on_opened, signals.spider_opened)
        crawler.signals.connect(spider._on_idle, signals.spider_idle)
        crawler.signals.connect(spider._on_stopped, signals.engine_stopped)  # The feeds are written by then.
        return spider

    @abstractmethod
    def begin(self, start: Start) -> Search:
        """Make the search for a start."""

    @abstractmethod
    def next_request(self, search: Search) -> Request | None:
        """Give the request for a search's next page, or ``None`` if it has no page to ask for."""

    @abstractmethod
    def report(self, search: Search) -> None:
        """Say how a search ended. It is called once for each."""

    def results_of(self, search: Search) -> Iterable[object]:
        """Give the items to export when a search has ended, however it ended."""
        if search.best is None:
            return ()
        return search.best.rows

    async def start(self) -> AsyncIterator[Any]:
        """Give the first request of as many starts as are searched at once."""
        for request in self._first_requests():
            yield request

    def go_on(self, search: Search) -> Iterator[Any]:
        """Give the search's next request or, when it has ended, what it found."""
        if search in self._fetching or search not in self._open:
            return
        while True:
            if self._stop_reason and not search.done:
                search.done = True
                search.stopped_by = self._stop_reason
            request = self.next_request(search)
            if request:
                self._fetching.add(search)
                yield request
                return
            if not search.done:  # It waits for the pages of a user's rules.
                return
            self._end(search)
            yield from self.results_of(search)
            following = self._search_after(search)
            if following is None:
                self._begin_more()
                return
            search = following

    def abandon(self, search: Search, error: Exception) -> None:
        """End a search whose rules raised. The others go on."""
        logger.error("A rule failed in the search from %s", search.start.url, exc_info=error)
        search.error = f"{type(error).__name__}: {error}"
        search.best = None
        search.done = True

    def stop_searching(self, reason: str) -> None:
        """Ask for no more pages, export what each search has found, and then close with this reason."""
        self._stop_reason = self._stop_reason or reason
        for search in self._open - self._fetching:
            self._end_soon(search)
        self._begin_more()

    @property
    def has_result(self) -> bool:
        """Tell whether the run has earned the place of the old feeds."""
        return not self.failed and self.outcomes.has_items

    @property
    def exported(self) -> bool:
        """Tell, after the run, whether all that it found is in its feeds."""
        stats = self.crawler.stats.get_stats()
        return not self.failed and not any(key.startswith("feedexport/failed_count") for key in stats)

    @property
    def is_failure(self) -> bool:
        """Tell, after the run, whether its results were lost, or no start could be read."""
        return not self.exported or (self._searches_expected > 0 and not self.outcomes.read)

    @property
    def found_all(self) -> bool:
        """Tell, after the run, whether every start gave something of every season and competition asked for."""
        return self.outcomes.found == self._searches_expected

    def fail(self) -> None:
        """Mark the run as failed."""
        self.failed = True

    def closed(self, reason: str) -> None:
        """End the log with how each start ended."""
        self._closing = True
        if reason in ("shutdown", "memusage_exceeded"):
            self.fail()
        if len(self.arguments.starts) != 1:
            self.outcomes.log_summary("edition" if self.arguments.has_many_editions else "start")

    @property
    def _searches_expected(self) -> int:
        """Count the searches that should have found something, with those that a limit kept from beginning."""
        searches = self.outcomes.counts.total() + self.outcomes.unsearched
        if self.arguments.queue:  # A Redis worker may rightly be left with no start at all.
            return searches
        return max(searches + len(self._open) + self._source.waiting, 1)

    def _refuse_jobdir(self) -> None:
        """Refuse ``JOBDIR`` where there would be something to resume, which a second run would skip or repeat."""
        if self.settings.get("JOBDIR") and self._is_long_job:
            raise ArgumentError(
                "JOBDIR: this crawl cannot be resumed, since its searches are kept in memory and its feeds are written "
                "at the end; run it again without JOBDIR, or put the starts in Redis, which keeps each until exported"
            )

    @property
    def _is_long_job(self) -> bool:
        """Tell whether the crawl is more than one search."""
        return len(self.arguments.starts) > 1 or self.arguments.has_many_editions

    def _open_search(self, start: Start) -> Search:
        """Begin a search, and start its clock."""
        search = self.begin(start)
        search.deadline = clock.now() + self._time_limit
        self._open.add(search)
        self.outcomes.expect(search)
        if len(self.arguments.starts) == 1:
            self.searches.append(search)
        return search

    def _first_requests(self) -> Iterator[Request]:
        """Begin no more searches than can fetch at once, so that none spends its time, or memory, in a queue."""
        room = self.settings.getint("CONCURRENT_REQUESTS") or len(self.arguments.starts) or 1
        while len(self._open) < room and not self._closing and not self._stop_reason:
            start = self._source.take()
            if start is None:
                return
            search = self._open_search(start)
            request = self.next_request(search)
            if request:
                self._fetching.add(search)
                yield request
            else:
                self._end_soon(search)

    def _begin_more(self) -> None:
        """Fill the room that ended searches have left."""
        # Not through a callback's output, which would give one portal another's address as its Referer.
        for request in self._first_requests():
            self.crawler.engine.crawl(request)
        if self._stop_reason and not self._open:
            self._close(self._stop_reason)

    def _end(self, search: Search) -> None:
        """Count and report a search that has ended."""
        self._open.remove(search)
        self._cut_short |= search.stopped_by is not None
        self.outcomes.record(search)
        self.report(search)
        self.crawler.signals.send_catch_log(search_ended, search=search)

    def _search_after(self, search: Search) -> Search | None:
        """Begin the next search from the start of one that has ended, if it has another."""
        return None

    def _end_soon(self, search: Search) -> None:
        """End a search from outside a callback. Only a callback can give items, so an empty request leads to one."""
        self._fetching.add(search)
        self.crawler.engine.crawl(Request("data:,", self._end_now, dont_filter=True, cb_kwargs={"search": search}))

    def _end_now(self, response: Response, search: Search) -> Iterator[Any]:
        """The callback of ``_end_soon``."""
        self._fetching.discard(search)
        if not search.done:
            search.done = True
            search.stopped_by = self._stop_reason
        yield from self.go_on(search)

    def _on_opened(self) -> None:
        self._source.open(self._on_new_starts, self._on_source_lost)

    def _on_new_starts(self) -> None:
        """Take them, or close if none is left: Scrapy looks at an idle spider only every five seconds."""
        self._begin_more()
        if self._closing or self._open:
            return
        if self.crawler.engine.spider_is_idle() and self._source.is_over():
            self._close(self._finish_reason)

    def _on_source_lost(self) -> None:
        """Close as failed when Redis cannot be reached."""
        self.fail()
        self._close("failed")

    def _on_idle(self) -> None:
        """End the searches that no page can reach any more, and close once there is no start left."""
        for search in self._open:
            if search in self._fetching:  # A setting such as DEPTH_LIMIT drops a request without a word.
                search.failures.append((search.start.url, "Scrapy dropped a request"))
            self._end_soon(search)
        self._begin_more()
        if self._open or not self._source.is_over():
            raise DontCloseSpider
        self._closing = True
        raise CloseSpider(self._finish_reason)

    def _on_stopped(self) -> None:
        """A worker that was closed in mid-search gives back all that it took: a repeat is better than a loss."""
        self._source.close(self.exported and not self._open and not self._cut_short)

    def _close(self, reason: str) -> None:
        """Close the spider, once."""
        if not self._closing:
            self._closing = True
            deferred_from_coro(self.crawler.engine.close_spider_async(reason=reason))

    @property
    def _finish_reason(self) -> str:
        if self.failed:
            return "failed"
        return self._stop_reason or self.outcomes.finish_reason
