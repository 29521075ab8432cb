"""What the commands that run a spider share: the start, and the exit status after."""

import gc
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from scrapy import signals
from scrapy.crawler import Crawler, CrawlerProcessBase
from scrapy.settings import BaseSettings

from brasileirao._terminal.logs import is_users_log, quieten
from brasileirao.commands._exit import Exit, refusing
from brasileirao.commands._settings import check_settings
from brasileirao.spiders._outcomes import search_ended
from brasileirao.spiders._search import SearchSpider

logger = logging.getLogger(__name__)


def set_up(settings: BaseSettings | None, feeds: bool) -> None:
    """Call it once the options are read. ``feeds``: the command writes the feeds that the settings name."""
    assert settings is not None
    check_settings(settings)
    if not feeds:
        settings.set("FEEDS", {}, priority="cmdline")
    quieten(settings)
    gc.freeze()  # What is imported by now lives to the end, so the collector need not walk it.


def run_spider(process: CrawlerProcessBase, crawler: Crawler, arguments: dict[str, str]) -> Exit:
    """Run a crawl to its end, and give the command's exit status."""
    starts = 1
    if issubclass(crawler.spidercls, SearchSpider):
        with refusing():  # Inside the crawl, the same error would come with a traceback.
            trial = crawler.spidercls.from_crawler(Crawler(crawler.spidercls, crawler.settings), **arguments)
        starts = len(trial.arguments.starts)
        if starts > 1:  # The bar counts searches. With 0, it has no end.
            starts *= trial.arguments.edition_count or 0
    ending = _Ending(crawler)
    with _progress(crawler, starts):
        process.crawl(crawler, **arguments)
        process.start()
    gc.freeze()  # The process is about to end, and need not search what is left for cycles.
    if process.bootstrap_failed:
        return Exit.FAILURE
    if ending.is_interrupted:
        logger.error("Interrupted: the crawl did not finish.")
        return Exit.FAILURE
    return _status(crawler)


class _Ending:
    """Watches how a crawl ends. At a second Ctrl-C or SIGTERM, Scrapy returns without closing the feeds."""

    def __init__(self, crawler: Crawler) -> None:
        self._reason: str | None = None
        self._has_stopped = False
        crawler.signals.connect(self._closed, signals.spider_closed)
        crawler.signals.connect(self._stopped, signals.engine_stopped)

    @property
    def is_interrupted(self) -> bool:
        return self._reason == "shutdown" or not self._has_stopped

    def _closed(self, reason: str) -> None:
        self._reason = reason

    def _stopped(self) -> None:
        self._has_stopped = True


@contextmanager
def _progress(crawler: Crawler, starts: int) -> Iterator[None]:
    """On a terminal, a crawl of many starts shows a bar in place of the log's line for each page."""
    if starts == 1 or not sys.stderr.isatty() or is_users_log(crawler.settings):
        yield
        return
    from brasileirao._terminal.bar import starts_bar

    logging.getLogger(SearchSpider.__module__).setLevel(logging.WARNING)
    with starts_bar(starts or None) as advance:
        crawler.signals.connect(advance, search_ended)
        yield


def _status(crawler: Crawler) -> Exit:
    """Give the exit status of a crawl that ran to its end."""
    spider = crawler.spider
    if not isinstance(spider, SearchSpider):
        return Exit.FOUND
    if spider.is_failure:
        return Exit.FAILURE
    if not spider.found_all:
        return Exit.NOTHING_FOUND
    return Exit.UNCHANGED if spider.outcomes.is_unchanged else Exit.FOUND
