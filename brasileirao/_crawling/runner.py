"""Run one spider on the running event loop, with no Twisted reactor, and turn its end into items or an error."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.settings import Settings
from twisted.python.failure import Failure

from brasileirao._crawling.job import Job, Result
from brasileirao._search.state import Search
from brasileirao._terminal.searches import closing_lines
from brasileirao.commands._settings import check_settings
from brasileirao.errors import ArgumentError, CrawlError, NothingFoundError
from brasileirao.spiders._outcomes import search_ended
from brasileirao.spiders._search import SearchSpider
from brasileirao.spiders.matches import MatchesSpider
from brasileirao.spiders.standings import StandingsSpider

_SPIDERS = {spider.name: spider for spider in (StandingsSpider, MatchesSpider)}
_LOGGERS = ("brasileirao", "scrapy", "scrapy-playwright")
#: How often a cancelled crawl that is still opening is looked at, in seconds. It cannot be stopped until it runs.
_OPENING_POLL = 0.01


async def crawl(job: Job) -> Result:
    """Run a crawl to its end. Raise ``ArgumentError``, ``NothingFoundError`` or ``CrawlError``."""
    crawler = Crawler(_SPIDERS[job.spider], _settings(job))
    collector = _Collector(crawler)
    with _no_log_to_stderr():
        try:
            await _run(crawler, job.arguments)
        except ArgumentError:
            raise
        except Exception as error:
            raise CrawlError(f"The crawl could not start: {type(error).__name__}: {error}") from error
    assert isinstance(crawler.spider, SearchSpider)
    return collector.result(crawler.spider)


def _settings(job: Job) -> Settings:
    """Give the caller's settings, and those that keep a crawl out of the rest of the process."""
    settings = Settings(job.settings, priority="cmdline")
    check_settings(settings)
    settings.set("TWISTED_REACTOR_ENABLED", False, priority="cmdline")
    # It counts the log's lines with a handler on the root logger.
    extensions = {"scrapy.extensions.logcount.LogCount": None} | settings.getdict("EXTENSIONS")
    settings.set("EXTENSIONS", extensions, priority="cmdline")
    return settings


async def _run(crawler: Crawler, arguments: dict[str, Any]) -> None:
    """Crawl. When cancelled, stop the engine: Scrapy would swallow the cancellation and crawl on."""
    crawling = asyncio.create_task(crawler.crawl_async(**arguments))
    try:
        await asyncio.shield(crawling)
    except asyncio.CancelledError:
        while not crawling.done() and not crawler.engine.running:
            await asyncio.sleep(_OPENING_POLL)
        await crawler.stop_async()
        raise


@contextmanager
def _no_log_to_stderr() -> Iterator[None]:
    """Keep Python from printing warnings for a caller that has no logging. One that has still gets every record."""
    handler = logging.NullHandler()
    for name in _LOGGERS:
        logging.getLogger(name).addHandler(handler)
    try:
        yield
    finally:
        for name in _LOGGERS:
            logging.getLogger(name).removeHandler(handler)


class _Collector:
    """Gathers a crawl's items, and what an error would need to say."""

    def __init__(self, crawler: Crawler) -> None:
        self._items: list[object] = []
        self._tried: dict[str, None] = {}
        #: What each start's last search said as it ended.
        self._reports: dict[str, str] = {}
        self._error: BaseException | None = None
        crawler.signals.connect(self._on_item, signals.item_scraped)
        crawler.signals.connect(self._on_request, signals.request_scheduled)
        crawler.signals.connect(self._on_search_ended, search_ended)
        crawler.signals.connect(self._on_error, signals.item_error)
        crawler.signals.connect(self._on_error, signals.spider_error)

    def result(self, spider: SearchSpider) -> Result:
        """Give the items. The errors are for the ends at which ``scrapy crawl`` fails, or exports nothing."""
        if self._error:
            raise CrawlError(f"The crawl failed: {type(self._error).__name__}: {self._error}") from self._error
        report = "\n".join(self._reports.values())
        if spider.is_failure:
            reason = spider.crawler.stats.get_value("finish_reason")
            raise CrawlError(report or f"The crawl did not finish, or a feed was not written ({reason}).")
        if not spider.outcomes.found and not spider.found_all:
            raise NothingFoundError(report, tried=list(self._tried))
        return Result(self._items, spider.outcomes.missing)

    def _on_item(self, item: object) -> None:
        self._items.append(item)

    def _on_request(self, request: Request) -> None:
        if "lead" in request.meta:
            self._tried[request.meta["lead"].url] = None

    def _on_search_ended(self, search: Search) -> None:
        if search.best is None:
            self._reports[search.start.url] = "\n".join(closing_lines(search))

    def _on_error(self, failure: Failure) -> None:
        self._error = self._error or failure.value
