"""``scrapy report <feed> [--matches FEED] [--memory FILE] [--since DATE] [-o FILE]``"""

import argparse
import re
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from scrapy.commands import ScrapyCommand

from brasileirao._terminal.encoding import replace_unprintable
from brasileirao._terminal.logs import print_to_stderr
from brasileirao._text import tidy
from brasileirao.commands._exit import Exit, printing, refuse, refuse_options, refusing, spare_inputs
from brasileirao.errors import ArgumentError

__all__ = ["Command"]

_CHARTS = ("points", "goals", "positions", "running-points", "venues", "chances")
_DAY_FORMATS = ("%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y")
_WEB_ADDRESS = re.compile(r"https?://[\w.:-]+(/\S*)?")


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
            help="a .html, .txt, .md, .png or .svg file to write (may be repeated); without it, print the summary",
        )
        parser.add_argument("--matches", metavar="FEED", help="a feed of the same season's matches")
        parser.add_argument("--memory", metavar="FILE", help="the crawls' memory, to show what has changed")
        parser.add_argument("--since", metavar="DATE", help="show what has changed since 2024-11-01 or 01/11/2024")
        parser.add_argument(
            "--table",
            metavar="TEXT",
            help="of several tables, those with this in their address, competition, season or phase",
        )
        parser.add_argument("--chart", metavar="NAME", help=f"what an image shows: {', '.join(_CHARTS)}")
        parser.add_argument("--url", metavar="ADDRESS", help="where the page will be published, for its sharing tags")

    @printing()
    @refusing()
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        from brasileirao._report import check_names, load_report, render, to_text

        refuse_options(args)
        if len(args) != 1:
            refuse("give one feed: scrapy report <feed> -o relatorio.html")
        if opts.chart not in (None, *_CHARTS):
            refuse(f"--chart: must be one of {', '.join(_CHARTS)}, not {opts.chart!r}")
        if opts.url is not None and not _WEB_ADDRESS.fullmatch(opts.url):
            refuse(f"--url: must be a web address such as https://example.com/tabela.html, not {opts.url!r}")
        spare_inputs(opts.output, [args[0], opts.matches, opts.memory])
        check_names(opts.output, opts.chart)
        report = load_report(args[0], opts.matches, opts.memory, opts.table, _day(opts.since))
        contents = render(report, opts.output, opts.chart, opts.url)
        for remark in report.remarks:
            print_to_stderr(tidy(remark))
        if not contents:
            replace_unprintable()
            print(to_text(report), end="")
        for path, content in contents.items():
            self._write(path, content)

    def _write(self, path: Path, content: bytes) -> None:
        """Replace a file. If that fails, the others are still written."""
        from brasileirao.feeds import replace_file

        try:
            replace_file(path, content)
        except OSError as error:
            print_to_stderr(tidy(f"error: {path}: cannot be written: {error.strerror}"))
            self.exitcode = Exit.FAILURE
        else:
            print_to_stderr(tidy(f"Wrote {path}"))


def _day(text: str | None) -> date | None:
    """Read ``--since``."""
    if text is None:
        return None
    for day_format in _DAY_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text.strip(), day_format).date()
    raise ArgumentError(f"--since: must be a day such as 2024-11-01 or 01/11/2024, not {text!r}")
