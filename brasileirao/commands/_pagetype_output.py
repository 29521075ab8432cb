"""Where and how ``scrapy pagetype`` gives its results."""

import os
import sys
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from brasileirao._pagetype import CLASSES
from brasileirao._pagetype.arff import to_arff
from brasileirao.errors import ArgumentError
from brasileirao.exporters import CsvExporter
from brasileirao.feeds import replace_file

if TYPE_CHECKING:
    from brasileirao._pagetype.experiments import Result
    from brasileirao._pagetype.splits import Protocol

Row = Mapping[str, str | float | None]


class Output:
    """A file, or standard output. It is checked when made, so that a mistake shows before the work."""

    def __init__(self, name: str | None, format_name: str | None, formats: Sequence[str]) -> None:
        self.is_asked = name is not None or format_name is not None
        self.path: Path | None = None
        suffix = ""
        if name not in (None, "-"):
            self.path = Path(os.path.expanduser(str(name)))  # noqa: PTH111
            _check_writable(self.path)
            suffix = self.path.suffix.removeprefix(".")
        self.format = (format_name or suffix or "csv").lower()
        if formats and self.format not in formats:
            option = "--format" if format_name else f"-o {name}"
            raise ArgumentError(f"{option}: the format {self.format!r} is none of {', '.join(formats)}")

    def write_rows(self, rows: Sequence[Row]) -> None:
        self.write({"csv": _to_csv, "json": _to_json, "arff": to_arff}[self.format](rows))

    def write(self, content: bytes) -> None:
        try:
            if self.path is None:
                sys.stdout.buffer.write(content)
            else:
                replace_file(self.path, content)
        except OSError as error:
            raise ArgumentError(f"-o: cannot write {self.path}: {error.strerror}") from None


def _check_writable(path: Path) -> None:
    """Refuse a path that cannot be written, judging a new file by the nearest folder that exists."""
    try:
        if path.is_dir():
            raise ArgumentError(f"-o: {path} is a folder")
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    except OSError as error:
        raise ArgumentError(f"-o: cannot write {path}: {error.strerror}") from None
    if nearest != path and not nearest.is_dir():
        raise ArgumentError(f"-o: cannot write {path}: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise ArgumentError(f"-o: cannot write {path}: Permission denied")


def _to_csv(rows: Sequence[Row]) -> bytes:
    content = BytesIO()
    exporter = CsvExporter(content, encoding="utf-8")
    for row in rows:
        exporter.export_item(dict(row))
    exporter.finish_exporting()
    return content.getvalue()


def _to_json(rows: Sequence[Row]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(rows)) + b"\n"


def print_classes(rows: Sequence[Row]) -> None:
    """Print each page's class and probabilities."""
    from brasileirao._terminal.console import make_console, make_table

    table = make_table(["class", *CLASSES, "page"], right=CLASSES)
    for row in rows:
        table.add_row(str(row["class"]), *(f"{row[name]:.3f}" for name in CLASSES), str(row["page"]))
    make_console().print(table)


def print_results(protocols: Sequence["Protocol"], results: Sequence["Result"]) -> None:
    """Print a table for each protocol."""
    from brasileirao._terminal.console import make_console, make_table

    console = make_console()
    figures = ["accuracy", "±", "precision", "recall", "F1", "ROC area", "training"]
    for protocol in protocols:
        classes, rounds, splits = len(protocol.classes), len(protocol.rounds), len(protocol.rounds[0])
        own = [result for result in results if (result.protocol, result.classes) == (protocol.name, classes)]
        title = f"{classes} classes, {protocol.name}: {own[0].pages} pages"
        if splits > 1:
            title += f", {rounds} × {splits} splits"
        console.print(title, style="bold")
        table = make_table(["features", *figures], right=figures)
        for result in own:
            table.add_row(*_cells_of(result, has_deviation=rounds > 1))
        console.print(table)
        console.print()


def _cells_of(result: "Result", has_deviation: bool) -> list[str]:
    deviation = f"{result.deviation * 100:.1f}" if has_deviation else ""
    shares = [f"{share:.2f}" for share in (result.precision, result.recall, result.f1, result.roc_area)]
    return [result.features, f"{result.accuracy:.1%}", deviation, *shares, f"{result.training_seconds * 1000:.0f} ms"]
