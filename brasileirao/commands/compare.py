"""``scrapy compare <feed>...``"""

import argparse

from scrapy.commands import ScrapyCommand

from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refuse_options, refusing

__all__ = ["Command"]


class Command(ScrapyCommand):
    requires_crawler_process = False

    def syntax(self) -> str:
        return "<feed>..."

    def short_desc(self) -> str:
        return "Show the consensus of several portals' tables, who is behind and who disagrees"

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._compare import MIN_TABLES, compare, leagues
        from brasileirao._feedreader import read_tables
        from brasileirao._terminal.comparison import league_name, print_comparison
        from brasileirao._terminal.console import make_console

        if not args:
            refuse("give one or more feeds: scrapy compare <feed>...")
        refuse_options(args)
        found = leagues([table for path in args for table in read_tables(path)])
        if all(len(league) < MIN_TABLES for league in found):
            names = ", ".join(dict.fromkeys(map(league_name, found)))
            refuse(f"nothing to compare: only one portal has each table ({names}); crawl several with -a start=@file")
        console = make_console()
        for league in sorted(found, key=len, reverse=True):
            if len(league) >= MIN_TABLES:
                print_comparison(console, compare(league))
            else:
                line = f"{league[0].origin}: not compared, since no other portal has its table ({league_name(league)})"
                console.print(tidy(line), style="yellow", soft_wrap=True)
