"""An XLSX feed as records: those of every sheet that has a feed's header."""

import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from brasileirao._feedreader.from_csv import unguarded
from brasileirao._feedreader.records import HEADER_LINES, NO_HEADER, Record, field_names, is_header, require_distinct
from brasileirao.errors import ArgumentError

#: Twenty seasons of games from several portals fit in these, which bound the time and memory that a workbook takes.
MAX_ROWS = 100_000
MAX_UNPACKED_BYTES = 128 << 20
#: A feed has under 30 columns. This leaves room for a user's own.
MAX_COLUMNS = 100

#: Past these, a product of fractions has only rounding errors.
_SIGNIFICANT_DECIMALS = 10
_WORKBOOK_PART = "xl/workbook.xml"
_Row = Sequence[object]


def xlsx_records(path: Path, content: bytes) -> list[Record]:
    """Read a workbook. A formula counts as the value that the spreadsheet last saved for it."""
    _require_workbook(path, content)
    try:
        sheets = _sheets_of(path, content)
    except ArgumentError:
        raise
    except Exception as error:  # The library lets out whatever a damaged part causes.
        raise ArgumentError(f"{path}: is a damaged workbook: {error}") from None
    if not sheets:
        raise ArgumentError(f"{path}: {NO_HEADER}")
    return [record for name, rows in sheets.items() for record in _records(f"{path}: sheet {name}", rows)]


def _require_workbook(path: Path, content: bytes) -> None:
    """Refuse, before anything is unpacked, another kind of archive or one that is too large."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            sizes = {part.filename: part.file_size for part in archive.infolist()}
    except (BadZipFile, NotImplementedError, ValueError):
        raise ArgumentError(f"{path}: is a damaged workbook or archive; save it as CSV or .xlsx again") from None
    if _WORKBOOK_PART not in sizes:
        raise ArgumentError(f"{path}: is an archive, or a workbook that is not .xlsx; save it as .xlsx or CSV")
    if sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise ArgumentError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")


def _sheets_of(path: Path, content: bytes) -> dict[str, dict[int, _Row]]:
    """Give the rows of each sheet that holds a feed."""
    from openpyxl import load_workbook  # It is slow to import.

    with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions, which are not read.
        book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
        sheets = {sheet.title: _rows_from_header(path, sheet) for sheet in book.worksheets}
    return {name: rows for name, rows in sheets.items() if rows}


def _rows_from_header(path: Path, sheet: Any) -> dict[int, _Row]:
    """Give a sheet's header and the rows under it that are not empty, by number. Without a header, give none."""
    sheet.reset_dimensions()  # Some programs record too few rows.
    rows: dict[int, _Row] = {}
    for number, row in enumerate(sheet.iter_rows(), 1):
        if not rows and number > HEADER_LINES:
            break
        cells = [_as_shown(cell) for cell in row[:MAX_COLUMNS]]
        if cells.count(None) == len(cells):
            continue
        if number > MAX_ROWS:
            raise ArgumentError(f"{path}: sheet {sheet.title}: has more than {MAX_ROWS:,} rows")
        if rows or is_header(_names(cells)):
            rows[number] = cells
    return rows


def _as_shown(cell: Any) -> object:
    """Give a cell's value. One typed as "61,4%" holds 0.614."""
    if isinstance(cell.value, int | float) and cell.number_format.endswith("%"):
        return round(cell.value * 100, _SIGNIFICANT_DECIMALS)
    return cell.value


def _records(sheet: str, rows: dict[int, _Row]) -> Iterator[Record]:
    """Name each row's cells by the last header above it, as one feed may be pasted under another."""
    header: list[str] = []
    for number, cells in rows.items():
        where = f"{sheet}, row {number}"
        if is_header(_names(cells)):
            header = _names(cells)
            require_distinct(header, where)
        elif any(str(cell).strip() for cell in cells if cell is not None):
            yield Record(where, {name: _value(name, cell) for name, cell in zip_longest(header, cells) if name})


def _names(cells: _Row) -> list[str]:
    return field_names(cell if isinstance(cell, str) else "" for cell in cells)


def _value(name: str, cell: object) -> object:
    """Give a typed day or hour as a feed's text would have it. A spreadsheet keeps them as inexact fractions."""
    if isinstance(cell, str):
        return unguarded(cell)
    if isinstance(cell, timedelta) and cell.days == 0:  # An hour in the format of a duration.
        cell = (datetime.min + cell).time()
    if isinstance(cell, time):
        return _to_the_second(datetime.combine(datetime.min, cell)).time().isoformat()
    if not isinstance(cell, datetime):
        return cell
    moment = _to_the_second(cell)
    if name == "time":
        return moment.time().isoformat()
    if moment.time() == time():
        return moment.date().isoformat()
    return moment.isoformat(timespec="seconds" if moment.second else "minutes")


def _to_the_second(moment: datetime) -> datetime:
    return moment.replace(microsecond=0) + timedelta(seconds=round(moment.microsecond / 1e6))
