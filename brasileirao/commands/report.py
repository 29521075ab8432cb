"""``scrapy report <feed> [--matches FEED] [--memory FILE] [-o FILE]``"""

import argparse
import sys
from pathlib import Path

from scrapy.commands import ScrapyCommand

from brasileirao._terminal.encoding import replace_unprintable
from brasileirao._text import tidy
from brasileirao.commands._exit import Exit, printing, refuse, refuse_options, refusing, spare_inputs

__all__ = ["Command"]


class Command(ScrapyCommand):
    requires_crawler_process = False

    def syntax(self) -> str:
        return "<feed> [options]"

    def short_desc(self) -> str:
        return "Write a page with charts, or a news summary, from a feed of standings"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument(
            "-o",
            "-O",
            "--output",
            metavar="FILE",
            action="append",
            default=[],
            type=Path,
            help="a .html, .txt or .md file to write (may be repeated); without it, the summary is printed",
        )
        parser.add_argument("--matches", metavar="FEED", help="a feed of the same season's matches")
        parser.add_argument("--memory", metavar="FILE", help="the crawls' memory, to show what has changed")
        parser.add_argument(
            "--table", metavar="TEXT", help="of several tables, the one with this in its address, competition or season"
        )

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._report import load_report, renderer_for
        from brasileirao.feeds import replace_file

        refuse_options(args)
        if len(args) != 1:
            refuse("give one feed: scrapy report <feed> -o relatorio.html")
        spare_inputs(opts.output, [args[0], opts.matches, opts.memory])
        renderers = {path: renderer_for(path) for path in opts.output}
        report = load_report(args[0], opts.matches, opts.memory, opts.table)
        for remark in report.remarks:
            print(tidy(remark), file=sys.stderr)
        if not renderers:
            replace_unprintable()
            print(renderer_for(Path("summary.txt"))(report), end="")
        for path, render in renderers.items():
            content = render(report).encode()
            try:
                replace_file(path, content)
            except OSError as error:
                print(tidy(f"error: {path}: cannot be written: {error.strerror}"), file=sys.stderr)
                self.exitcode = Exit.FAILURE
            else:
                print(tidy(f"Wrote {path}"), file=sys.stderr)
