"""``scrapy crawl``, with a short log, a printed table and an exit status that means something."""

import argparse
import logging

from scrapy import signals
from scrapy.commands import crawl

from brasileirao.commands._exit import Exit, printing, refuse, refusing, spare_inputs
from brasileirao.commands._running import run_spider, set_up
from brasileirao.feeds import FeedExporter

__all__ = ["Command"]

logger = logging.getLogger(__name__)


class Command(crawl.Command):
    @refusing()
    def process_options(self, args: list[str], opts: argparse.Namespace) -> None:
        super().process_options(args, opts)
        set_up(self.settings, feeds=True)

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        assert self.crawler_process
        assert self.settings is not None
        spiders = self.crawler_process.spider_loader.list()
        if len(args) > 1:
            refuse(f"{args[1]}: not understood; give a spider's argument as -a NAME=VALUE")
        if not args or args[0] not in spiders:
            refuse(f"spider: {f'{args[0]!r} is none' if args else 'name one'} of {', '.join(spiders)}")
        crawler = self.crawler_process.create_crawler(args[0])
        feeds = self.settings.getdict("FEEDS")
        spare_inputs(feeds, [opts.spargs.get("start"), opts.spargs.get("memory")])
        self._items: list[object] = []
        if feeds:
            FeedExporter(crawler)  # Inside the crawl, its refusal would come with a traceback.
        else:
            crawler.signals.connect(self._collect, signals.item_scraped)
        self.exitcode = run_spider(self.crawler_process, crawler, opts.spargs)
        if self._items:
            from brasileirao._terminal.console import make_console
            from brasileirao._terminal.items import print_items

            print_items(make_console(), self._items)
        elif self.exitcode != Exit.FAILURE and getattr(crawler.spider, "has_result", False):
            # A remote feed's address may hold a password.
            logger.info("Wrote %s", ", ".join(str(uri).rpartition("@")[2] for uri in feeds))

    def _collect(self, item: object) -> None:
        self._items.append(item)
