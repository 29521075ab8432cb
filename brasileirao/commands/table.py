"""``scrapy table <feed> [--round N] [--view VIEW] [-o FEED]``"""

import argparse
from collections import defaultdict
from typing import get_args

from scrapy.commands import ScrapyCommand

from brasileirao._season.stages import stages_of
from brasileirao._season.views import View, table_view
from brasileirao._terminal.logs import print_to_stderr
from brasileirao._text import tidy
from brasileirao.commands._exit import printing, refuse, refuse_options, refusing
from brasileirao.commands._output import add_output_option, outputs_of
from brasileirao.items import Standing

__all__ = ["Command"]


class Command(ScrapyCommand):
    requires_crawler_process = False

    def syntax(self) -> str:
        return "<feed of matches> [options]"

    def short_desc(self) -> str:
        return "Compute the table after any round, at home, away, in either half or over the last five games"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("--round", type=int, metavar="N", help="count the games of rounds 1 to N only")
        parser.add_argument("--view", choices=get_args(View), help="count these games only")
        add_output_option(parser)

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._compare import games_of_feed
        from brasileirao._feedreader import read_matches

        refuse_options(args)
        if len(args) != 1:
            refuse("give one feed of matches: scrapy table jogos.csv")
        if opts.round is not None and opts.round < 1:
            refuse(f"--round: must be 1 or more, not {opts.round}")
        assert self.settings is not None
        outputs = outputs_of(opts.output, self.settings, args)
        rows = []
        for stage in stages_of(games_of_feed(read_matches(args[0]))):
            if stage.is_knock_out:
                print_to_stderr(tidy(f"{stage.name}: a knock-out has no table"))
            else:
                rows += table_view(stage, opts.round, opts.view)
        if not rows:
            refuse(f"{args[0]}: has only knock-out games")
        for output in outputs:
            output.write(rows)
        if outputs:
            _warn(rows)
        else:
            _print(rows, opts.round, opts.view)


def _print(rows: list[Standing], last_round: int | None, view: View | None) -> None:
    """Print the tables, and which games they count."""
    from brasileirao._terminal.console import make_console
    from brasileirao._terminal.items import print_items

    console = make_console()
    print_items(console, rows)
    if last_round:
        console.print(f"After round {last_round}", style="dim")
    if view:
        console.print(f"View: {view}", style="dim")
    print_to_stderr("note: the points are those of the results, with none deducted or awarded")


def _warn(rows: list[Standing]) -> None:
    """Tell the problems of rows that went to a feed, each once."""
    teams_by_problem: defaultdict[str, list[str]] = defaultdict(list)
    for row in rows:
        for problem in row.problems:
            teams_by_problem[problem].append(row.team.name)
    for problem, teams in teams_by_problem.items():
        whose = ", ".join(teams) if len(teams) < len(rows) else "all rows"
        print_to_stderr(tidy(f"warning: {whose}: {problem}"))
