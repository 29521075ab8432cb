"""``scrapy inspect <url|file>``"""

import argparse
from typing import Any

from scrapy.commands import ScrapyCommand
from scrapy.utils.conf import arglist_to_dict

from brasileirao._search.links import judge_links
from brasileirao._search.starts import Start
from brasileirao.commands._exit import Exit, printing, refuse, refuse_options, refusing
from brasileirao.commands._running import run_spider, set_up
from brasileirao.rules import Engine, Search, Visit
from brasileirao.spiders.standings import StandingsSpider

__all__ = ["Command"]


class _InspectingSpider(StandingsSpider):
    """Visits the start and, only if the user named a renderer, its rendered form."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.seen: list[tuple[Visit, list[str]]] = []

    def begin(self, start: Start) -> Search:
        """Use the memory's words, but not its route: the user asked about this page."""
        return Search(start, self.arguments, self.ranker, memory=self.memory)

    def visit(self, search: Search, visit: Visit) -> Engine:
        """Run the rules on a page and keep what they saw, without going on to its links."""
        engine = self.apply_rules(search, visit)
        # A page that ends the search has its links judged too, since the user asked to see them.
        visit.verdicts = visit.verdicts or judge_links(search, visit.lead, visit.offers(), visit.bearing)
        self.seen.append((visit, engine.fired))
        if self.arguments.render != "auto":
            search.add([lead for lead in visit.leads if lead.kind == "render"])
        return engine

    def report(self, search: Search) -> None:
        """Say only why the page could not be read, if it could not."""
        if not self.seen:
            super().report(search)


class Command(ScrapyCommand):
    """Prints every decision that the standings spider makes on one page."""

    requires_project = True

    def syntax(self) -> str:
        return "[options] <url|file>"

    def short_desc(self) -> str:
        return "Show the tables, links and rules of one page, and why each was taken or left"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument(
            "-a", dest="spargs", action="append", default=[], metavar="NAME=VALUE", help="a spider's argument"
        )
        parser.add_argument("--all", action="store_true", help="do not shorten long lists")

    @refusing()
    def process_options(self, args: list[str], opts: argparse.Namespace) -> None:
        super().process_options(args, opts)
        set_up(self.settings, feeds=False)

    @printing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._terminal.console import make_console
        from brasileirao._terminal.inspection import print_inspection

        refuse_options(args)
        if len(args) != 1:
            refuse("give one address or file: scrapy inspect <url|file>")
        try:
            arguments = arglist_to_dict(opts.spargs) | {"start": args[0]}
        except ValueError:
            refuse("Invalid -a value, use -a NAME=VALUE")
        assert self.crawler_process
        crawler = self.crawler_process.create_crawler(_InspectingSpider)
        status = run_spider(self.crawler_process, crawler, arguments)
        self.exitcode = Exit.FAILURE if status is Exit.FAILURE else Exit.FOUND
        spider = crawler.spider
        if isinstance(spider, _InspectingSpider):
            for visit, fired in spider.seen:
                print_inspection(make_console(), visit, fired, spider.searches[0].is_paper, opts.all)
            for search in spider.searches:
                for remedy in search.remedies:
                    print(remedy)
