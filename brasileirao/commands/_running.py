"""What the commands that run a spider share: the start, and the exit status after."""

import gc
import inspect
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from scrapy.crawler import Crawler, CrawlerProcessBase
from scrapy.settings import BaseSettings

from brasileirao._terminal.logs import is_users_log, quieten
from brasileirao.commands._exit import Exit, refusing
from brasileirao.commands._settings import check_settings
from brasileirao.spiders._outcomes import search_ended
from brasileirao.spiders._search import SearchSpider


def set_up(settings: BaseSettings | None, feeds: bool) -> None:
    """Call it once the options are read. ``feeds``: the command writes the feeds that the settings name."""
    assert settings is not None
    check_settings(settings)
    if not feeds:
        settings.set("FEEDS", {}, priority="cmdline")
    quieten(settings)
    # What is imported by now lives to the end, so the collector need not walk it, in the crawl or at exit.
    gc.freeze()
    # Scrapy's HTTP handler calls inspect.stack() as it is imported. For each frame of the import system, which has no
    # file, that searches every loaded module, unless this cache has the answer.
    for name in ("importlib._bootstrap", "importlib._bootstrap_external", "runpy"):
        inspect.modulesbyfile.setdefault(f"<frozen {name}>", name)


def run_spider(process: CrawlerProcessBase, crawler: Crawler, arguments: dict[str, str]) -> Exit:
    starts = 1
    if issubclass(crawler.spidercls, SearchSpider):
        with refusing():  # Inside the crawl, the same error would come with a traceback.
            trial = crawler.spidercls.from_crawler(Crawler(crawler.spidercls, crawler.settings), **arguments)
        starts = len(trial.arguments.starts)
    with _progress(crawler, starts):
        process.crawl(crawler, **arguments)
        process.start()
    return Exit.FAILURE if process.bootstrap_failed else _status(crawler)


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
    spider = crawler.spider
    if not isinstance(spider, SearchSpider):
        return Exit.FOUND
    outcomes = spider.outcomes
    starts = outcomes.counts.total()
    if not spider.arguments.queue:  # Only a Redis worker may rightly be left with no start at all.
        starts = max(starts, len(spider.arguments.starts), 1)
    if not spider.exported or (starts and not outcomes.read):
        return Exit.FAILURE
    return Exit.FOUND if outcomes.found == starts else Exit.NOTHING_FOUND
