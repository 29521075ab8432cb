"""``scrapy forecast <feed> [--table FEED] [--seed N] [-o FEED]``"""

import argparse

from scrapy.commands import ScrapyCommand

from brasileirao._terminal.logs import print_to_stderr
from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refuse_options, refusing
from brasileirao.commands._output import add_output_option, outputs_of

__all__ = ["Command"]


class Command(ScrapyCommand):
    requires_crawler_process = False

    def syntax(self) -> str:
        return "<feed of matches> [options]"

    def short_desc(self) -> str:
        return "Give each club's chances of the title, each zone and relegation"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--table", metavar="FEED", help="the portal's table: proves the results, gives deductions")
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the simulation (default: 0)")
        add_output_option(parser)

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._compare import consensus_table, games_of_feed, leagues
        from brasileirao._feedreader import read_matches, read_tables
        from brasileirao._forecast import forecast
        from brasileirao._forecast.basis import basis_of
        from brasileirao._terminal.chances import print_chances
        from brasileirao._terminal.console import make_console

        refuse_options(args)
        if len(args) != 1:
            refuse("give one feed of matches: scrapy forecast jogos.csv")
        if opts.seed < 0:
            refuse(f"--seed: must be 0 or more, not {opts.seed}")
        assert self.settings is not None
        outputs = outputs_of(opts.output, self.settings, [args[0], opts.table])
        if any(output.format == "xmi" for output in outputs):
            refuse("the XMI model has no forecast; write CSV, JSON, XML or XLSX")
        tables = []
        if opts.table:
            tables = [consensus_table(portals).rows for portals in leagues(read_tables(opts.table))]
        basis = basis_of(games_of_feed(read_matches(args[0])), tables)
        for remark in basis.remarks:
            print_to_stderr(tidy(f"note: {remark}"))
        chances = forecast(basis, opts.seed)
        for output in outputs:
            output.write(chances)
        if not outputs:
            print_chances(make_console(), basis.stage.name, chances)
