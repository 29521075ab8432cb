"""A CSV feed as records."""

import io
from collections.abc import Iterator
from pathlib import Path

from brasileirao._feedreader.records import HEADER_LINES, NO_HEADER, Record, field_names, is_header, require_distinct
from brasileirao._page.delimited import DelimitedTextError, numbered_rows
from brasileirao._text import FORMULA_STARTS
from brasileirao.errors import ArgumentError

_DELIMITERS = ",;\t|"


def csv_records(path: Path, text: str) -> Iterator[Record]:
    """Give each row under the header, but for empty ones and the headers that appending repeats."""
    lines = io.StringIO(text, newline=None).readlines()
    header_line, delimiter, header = _find_header(path, lines)
    require_distinct(header, f"{path}: line {header_line}")
    body = "\n" * header_line + "".join(lines[header_line:])  # Empty lines keep the numbers of the others.
    try:
        for line, cells in numbered_rows(body, delimiter, strict=True):
            where = f"{path}: line {line}"
            if is_header(field_names(cells)):  # A later release may have appended more columns.
                header = field_names(cells)
                require_distinct(header, where)
            elif any(cells):
                yield Record(where, _by_name(header, cells, where), is_brazilian=delimiter == ";")
    except DelimitedTextError as error:
        raise ArgumentError(f"{path}: {error}") from None


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """Give the header's line number, its delimiter and its names."""
    for number, line in enumerate(lines[:HEADER_LINES], 1):
        for delimiter in _DELIMITERS:
            names = field_names(line.split(delimiter))
            if is_header(names):
                return number, delimiter, names
    raise ArgumentError(f"{path}: {NO_HEADER}")


def _by_name(header: list[str], cells: list[str], where: str) -> dict[str, object]:
    """Name a row's cells. With too few or too many, some would be under the wrong name."""
    width = max(number for number, name in enumerate(header, 1) if name)
    if len(cells) < width or "".join(cells[len(header) :]).strip():
        raise ArgumentError(f"{where}: has {len(cells)} cells, and the header has {width}")
    return dict(zip(header, map(unguarded, cells), strict=False))


def unguarded(cell: str) -> str:
    """Take off the apostrophe that keeps a spreadsheet from running a name as a formula.

    >>> unguarded("'=Time"), unguarded("'t Zand")
    ('=Time', "'t Zand")
    """
    cell = cell.strip()
    if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS):
        return cell[1:]
    return cell
