"""``scrapy compare <feed>... [-o FEED]``"""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from scrapy.commands import ScrapyCommand

from brasileirao._terminal.logs import print_to_stderr
from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refuse_options, refusing
from brasileirao.commands._output import Output, add_output_option, outputs_of

if TYPE_CHECKING:
    from brasileirao._compare import Survey

__all__ = ["Command"]


class Command(ScrapyCommand):
    """Compares the portals in some feeds. Scrapy imports every command at start-up, so the work is imported late."""

    requires_crawler_process = False

    def syntax(self) -> str:
        return "<feed>... [options]"

    def short_desc(self) -> str:
        return "Give the consensus of several portals' tables or games, and show who is behind and who disagrees"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        add_output_option(parser)

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        """Print the comparisons, or write their consensus."""
        from brasileirao._compare import survey
        from brasileirao._terminal.comparison import league_name

        if not args:
            refuse("give one or more feeds: scrapy compare <feed>...")
        refuse_options(args)
        assert self.settings is not None
        outputs = outputs_of(opts.output, self.settings, args)
        found = survey(args)
        if not found.comparisons:
            names = ", ".join(dict.fromkeys(league_name([portal]) for portal in found.alone))
            refuse(f"nothing to compare: only one portal has each table ({names}); crawl several with -a start=@file")
        if outputs:
            _write(found, outputs)
        else:
            _print(found)


def _print(found: "Survey") -> None:
    from brasileirao._terminal.comparison import not_compared, print_comparison
    from brasileirao._terminal.console import make_console

    console = make_console()
    for comparison in found.comparisons:
        print_comparison(console, comparison)
    for portal in found.alone:
        console.print(not_compared(portal), style="yellow", soft_wrap=True)


def _write(found: "Survey", outputs: Sequence[Output]) -> None:
    """Write the consensus, and warn of what it leaves out or leaves open."""
    from brasileirao._terminal.comparison import warnings_of

    items = [item for comparison in found.comparisons for item in comparison.items()]
    for output in outputs:
        output.require_fit(items)
    for output in outputs:
        output.write(items)
    for warning in warnings_of(found):
        print_to_stderr(tidy(f"warning: {warning}"))
