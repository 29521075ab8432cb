"""What the commands that run a spider share: checks before the start, and the exit status after."""

import sys
from enum import IntEnum
from typing import NoReturn

from scrapy.crawler import Crawler, CrawlerProcessBase

from brasileirao.errors import ArgumentError
from brasileirao.spiders.search import SearchSpider
from brasileirao.text import tidy


class Exit(IntEnum):
    FOUND = 0
    FAILURE = 1
    BAD_ARGUMENT = 2
    NOTHING_FOUND = 3


def refuse(message: object) -> NoReturn:
    print(f"error: {tidy(str(message))}", file=sys.stderr)
    sys.exit(Exit.BAD_ARGUMENT)


def run_spider(process: CrawlerProcessBase, crawler: Crawler, arguments: dict[str, str]) -> Exit:
    if issubclass(crawler.spidercls, SearchSpider):
        try:  # Inside the crawl, the same error would come with a traceback.
            crawler.spidercls(crawler.settings, **arguments)
        except ArgumentError as error:
            refuse(error)
    process.crawl(crawler, **arguments)
    process.start()
    if process.bootstrap_failed:
        return Exit.FAILURE
    spider = crawler.spider
    if not isinstance(spider, SearchSpider):
        return Exit.FOUND
    unstored = any(key.startswith("feedexport/failed_count") for key in crawler.stats.get_stats())
    outcomes = {search.outcome for search in spider.searches}
    if spider.failed or unstored or outcomes <= {"unreachable"}:
        return Exit.FAILURE
    return Exit.FOUND if outcomes <= {"found", "partial"} else Exit.NOTHING_FOUND
