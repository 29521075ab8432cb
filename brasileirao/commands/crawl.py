"""``scrapy crawl``, with a short log, a printed table and an exit status that means something."""

import argparse
import logging
from contextlib import suppress

from scrapy import Spider, signals
from scrapy.addons import AddonManager
from scrapy.commands import crawl
from scrapy.settings import BaseSettings
from scrapy.spiderloader import get_spider_loader

from brasileirao._terminal.stdout import flush_stdout
from brasileirao.commands._exit import Exit, printing, refuse, refusing, spare_inputs
from brasileirao.commands._running import run_spider, set_up
from brasileirao.feeds import FeedExporter
from brasileirao.settings import ADDONS, SPIDER_MODULES
from brasileirao.spiders._remembering import RememberingSpider
from brasileirao.spiders._search import SearchSpider

__all__ = ["Command"]

logger = logging.getLogger(__name__)


class Command(crawl.Command):
    """Runs one of our spiders, or a subclass. A project's other spiders run as they do under Scrapy's own command."""

    @refusing()
    def process_options(self, args: list[str], opts: argparse.Namespace) -> None:
        """Check the settings, and set up the short log."""
        super().process_options(args, opts)
        assert self.settings is not None
        self._is_other_spider = _names_other_spider(args, self.settings)
        if not self._is_other_spider:
            set_up(self.settings, feeds=True)

    @printing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        """Crawl."""
        if self._is_other_spider:
            super().run(args, opts)
        else:
            self._run_ours(args, opts)

    @refusing()
    def _run_ours(self, args: list[str], opts: argparse.Namespace) -> None:
        """Crawl, and then print the items or name the feeds that hold them."""
        assert self.crawler_process
        name = _spider_name(args, self.crawler_process.spider_loader.list())
        crawler = self.crawler_process.create_crawler(name)
        feeds = crawler.settings.getdict("FEEDS")
        spare_inputs(feeds, [opts.spargs.get("start"), opts.spargs.get("memory")])
        self._items: list[object] = []
        if feeds:
            FeedExporter(crawler)  # Inside the crawl, its refusal would come with a traceback.
        else:
            crawler.signals.connect(self._collect, signals.item_scraped)
            crawler.signals.connect(_deliver_later, signals.spider_opened)
        self.exitcode = run_spider(self.crawler_process, crawler, opts.spargs)
        if self._items:
            from brasileirao._terminal.console import make_console
            from brasileirao._terminal.items import print_items

            print_items(make_console(), self._items)
        elif self.exitcode != Exit.FAILURE and isinstance(crawler.spider, SearchSpider) and crawler.spider.has_result:
            logger.info("Wrote %s", ", ".join(_feed_name(str(uri), crawler.spider) for uri in feeds))
        if not feeds and isinstance(crawler.spider, RememberingSpider) and self.exitcode != Exit.FAILURE:
            with suppress(OSError):  # The items were lost, and the next run must print them again.
                flush_stdout()
                crawler.spider.remember_exports()

    def _collect(self, item: object) -> None:
        self._items.append(item)


def _deliver_later(spider: Spider) -> None:
    """Keep a spider from recording as exported the items that are still to be printed."""
    if isinstance(spider, RememberingSpider):
        spider.is_delivered_later = True


def _names_other_spider(args: list[str], settings: BaseSettings) -> bool:
    """Tell whether the command line names a spider that is not built on ours."""
    if settings.getlist("SPIDER_MODULES") == SPIDER_MODULES and settings.getdict("ADDONS") == ADDONS:
        return False
    AddonManager.load_pre_crawler_settings(settings)
    loader = get_spider_loader(settings)
    if not args or args[0] not in loader.list():
        return False
    return not issubclass(loader.load(args[0]), SearchSpider)


def _spider_name(args: list[str], spiders: list[str]) -> str:
    """Give the one spider that the command line names, or refuse it."""
    if len(args) > 1:
        refuse(f"{args[1]}: not understood; give a spider's argument as -a NAME=VALUE")
    if not args:
        refuse(f"spider: name one of {', '.join(spiders)}")
    if args[0] not in spiders:
        refuse(f"spider: {args[0]!r} is none of {', '.join(spiders)}")
    return args[0]


def _feed_name(uri: str, spider: Spider) -> str:
    """Give a feed's address with the spider's arguments filled in, and without the password that it may hold."""
    for name in dir(spider):
        if f"%({name})s" in uri:
            uri = uri.replace(f"%({name})s", str(getattr(spider, name)))
    return uri.rpartition("@")[2]
