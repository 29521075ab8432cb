"""``scrapy memory list|forget <file>``"""

import argparse

from scrapy.commands import ScrapyCommand

from brasileirao._memory.store import KINDS, Memory, site_of
from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refusing

__all__ = ["Command"]


class Command(ScrapyCommand):
    requires_project = True
    requires_crawler_process = False

    def syntax(self) -> str:
        return "list|forget <file> [--site SITE] [--only KIND]"

    def short_desc(self) -> str:
        return "List what a memory file has learned, or forget it"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--site", help="only this site: a domain or an address")
        parser.add_argument("--only", metavar="KIND", action="append", help=f"{', '.join(KINDS)} (may be repeated)")

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        if len(args) != 2 or args[0] not in ("list", "forget"):
            refuse(f"usage: scrapy memory {self.syntax()}")
        if unknown := set(opts.only or ()) - set(KINDS):
            refuse(f"--only: {unknown.pop()!r} is none of {', '.join(KINDS)}")
        kinds = tuple(opts.only or KINDS)
        try:
            site = opts.site and site_of(opts.site if "://" in opts.site else f"//{opts.site}")
        except ValueError:
            refuse(f"--site: {opts.site!r} is neither a domain nor an address")
        memory = Memory(args[1], create=False)
        if args[0] == "list":
            _print(memory, kinds, site)
        else:
            print("Forgot " + ", ".join(f"{count} {kind}" for kind, count in memory.forget(kinds, site).items()))


def _print(memory: Memory, kinds: tuple[str, ...], site: str | None) -> None:
    from brasileirao._terminal.console import make_console, make_table

    console = make_console()
    for kind in kinds:
        columns, rows = memory.listing(kind, site)
        console.print(f"\n{kind.capitalize()}: {len(rows)}", style="bold cyan")
        if rows:
            table = make_table(columns)
            for row in rows:
                table.add_row(*(tidy(str(value or "")) for value in row))
            console.print(table)
