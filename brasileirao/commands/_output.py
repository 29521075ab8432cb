"""The ``-o`` option of the commands that write a feed without crawling."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from scrapy.settings import BaseSettings
from scrapy.utils.conf import feed_complete_default_values_from_settings, feed_process_params_from_cli
from scrapy.utils.misc import load_object

from brasileirao._terminal.logs import print_to_stderr
from brasileirao._text import tidy
from brasileirao.commands._exit import Exit, refuse, spare_inputs
from brasileirao.exporters import CSV_FORMATS

_STDOUT = "stdout:"


def add_output_option(parser: argparse.ArgumentParser) -> None:
    """Add ``-o``, and ``-O`` as another name for it: these commands always replace the file."""
    parser.add_argument(
        "-o",
        "-O",
        "--output",
        metavar="FEED",
        action="append",
        default=[],
        help="a feed to write or replace, such as out.csv, out.xlsx or -:json (may be repeated); without it, print",
    )


@dataclass(frozen=True)
class Output:
    """One feed that was asked for."""

    target: str
    format: str
    exporter: Any
    options: dict[str, Any]

    def require_fit(self, items: Sequence[object]) -> None:
        """Refuse items of two classes for a format that has one header."""
        if self.format in CSV_FORMATS and len({type(item) for item in items}) > 1:
            refuse(f"{self.target}: a CSV feed cannot hold both standings and matches; write XLSX or JSON")

    def write(self, items: Sequence[object]) -> None:
        """Write the feed whole, or end the command with the cause."""
        from brasileirao.feeds import replace_file

        content = self._exported(items)
        if self.target == _STDOUT:
            sys.stdout.buffer.write(content)
            return
        try:
            replace_file(Path(self.target).expanduser(), content)
        except OSError as error:
            print_to_stderr(tidy(f"error: {self.target}: cannot be written: {error.strerror}"))
            sys.exit(Exit.FAILURE)
        print_to_stderr(tidy(f"Wrote {self.target}"))

    def _exported(self, items: Sequence[object]) -> bytes:
        file = BytesIO()
        options = self.options
        exporter = self.exporter(
            file, fields_to_export=options["fields"], encoding=options["encoding"], indent=options["indent"]
        )
        exporter.start_exporting()
        for item in items:
            exporter.export_item(item)
        exporter.finish_exporting()
        return file.getvalue()


def outputs_of(targets: list[str], settings: BaseSettings, inputs: Sequence[str | None]) -> list[Output]:
    """Read the ``-o`` options as ``scrapy crawl`` does. Raises ``UsageError`` for an unknown format."""
    feeds = feed_process_params_from_cli(settings, targets)
    spare_inputs(feeds, inputs)
    exporters = settings.getwithbase("FEED_EXPORTERS")
    outputs = []
    for target, options in feeds.items():
        if target not in settings.getdict("FEEDS"):  # Those are for crawls.
            complete = feed_complete_default_values_from_settings(options, settings)
            outputs.append(Output(target, options["format"], load_object(exporters[options["format"]]), complete))
    return outputs
