"""What the commands that run a spider share: checks before the start, and the exit status after."""

import sys
from contextlib import AbstractContextManager, nullcontext
from enum import IntEnum
from typing import NoReturn

from scrapy.crawler import Crawler, CrawlerProcessBase

from brasileirao._search.starts import without_credentials
from brasileirao._terminal.logs import is_users_log
from brasileirao._text import tidy
from brasileirao.errors import ArgumentError
from brasileirao.spiders._search import SearchSpider


class Exit(IntEnum):
    FOUND = 0
    FAILURE = 1
    BAD_ARGUMENT = 2
    NOTHING_FOUND = 3


def refuse(message: object) -> NoReturn:
    print(f"error: {tidy(without_credentials(str(message)))}", file=sys.stderr)
    sys.exit(Exit.BAD_ARGUMENT)


def run_spider(process: CrawlerProcessBase, crawler: Crawler, arguments: dict[str, str]) -> Exit:
    display: AbstractContextManager[None] = nullcontext()
    if issubclass(crawler.spidercls, SearchSpider):
        try:  # Inside the crawl, the same error would come with a traceback.
            given = crawler.spidercls(crawler.settings, **arguments).arguments
        except ArgumentError as error:
            refuse(error)
        if len(given.starts) != 1 and sys.stderr.isatty() and not is_users_log(crawler.settings):
            from brasileirao.commands._bar import progress_bar

            display = progress_bar(crawler, len(given.starts) or None)
    with display:
        process.crawl(crawler, **arguments)
        process.start()
    if process.bootstrap_failed:
        return Exit.FAILURE
    spider = crawler.spider
    if not isinstance(spider, SearchSpider):
        return Exit.FOUND
    outcomes = spider.outcomes
    # A Redis worker may rightly be left with no start at all.
    starts = len(spider.arguments.starts) or outcomes.counts.total()
    if not spider.exported or (starts and not outcomes.read):
        return Exit.FAILURE
    return Exit.FOUND if outcomes.found == starts else Exit.NOTHING_FOUND
