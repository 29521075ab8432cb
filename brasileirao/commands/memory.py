"""``scrapy memory list|forget <file>``"""

import argparse
from pathlib import Path

from scrapy.commands import ScrapyCommand

from brasileirao._memory.contents import KINDS, forget, listing
from brasileirao._memory.model import site_of
from brasileirao._memory.store import Memory
from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refusing

__all__ = ["Command"]


class Command(ScrapyCommand):
    """Shows or clears a memory file."""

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
        unknown = set(opts.only or ()) - set(KINDS)
        if unknown:
            refuse(f"--only: {unknown.pop()!r} is none of {', '.join(KINDS)}")
        kinds = tuple(opts.only or KINDS)
        site = _site_named(opts.site) if opts.site else None
        path = Memory(args[1], create=False).path
        if args[0] == "list":
            _print(path, kinds, site)
        else:
            print("Forgot " + ", ".join(f"{count} {kind}" for kind, count in forget(path, kinds, site).items()))


def _site_named(text: str) -> str:
    """Give the site of a domain or an address, or refuse it."""
    try:
        return site_of(text if "://" in text else f"//{text}")
    except ValueError:
        refuse(f"--site: {text!r} is neither a domain nor an address")


def _print(path: Path, kinds: tuple[str, ...], site: str | None) -> None:
    """Print a table of each kind."""
    from brasileirao._terminal.console import make_console, make_table

    console = make_console()
    for kind in kinds:
        columns, rows = listing(path, kind, site)
        console.print(f"\n{kind.capitalize()}: {len(rows)}", style="bold cyan")
        if rows:
            table = make_table(columns)
            for row in rows:
                table.add_row(*(tidy(str(value or "")) for value in row))
            console.print(table)
