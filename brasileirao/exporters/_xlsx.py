"""A workbook with typed cells: one sheet for each class of item, in the CSV's columns."""

import math
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from io import BytesIO
from typing import IO, Any

from scrapy.exporters import BaseItemExporter

from brasileirao.exporters._flat import flatten

#: Excel's limit on a sheet's name.
_SHEET_NAME = 31
#: In pixels. An address or a list of problems would push the other columns off the screen.
_WIDEST_COLUMN = 320


def _in_utc(text: str) -> datetime:
    """A cell has no time zone."""
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        return moment
    return moment.astimezone(UTC).replace(tzinfo=None)


_MOMENTS: dict[str, Callable[[str], date | time]] = {
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "scraped_at": _in_utc,
}
_FORMATS = {date: "dd/mm/yyyy", time: "hh:mm", datetime: "dd/mm/yyyy hh:mm:ss"}


class XlsxExporter(BaseItemExporter):
    """Gathers the items, and writes the workbook when the feed closes."""

    def __init__(self, file: IO[bytes], **kwargs: Any) -> None:
        super().__init__(dont_fail=True, **kwargs)
        self._file = file
        self._sheets: dict[str, list[dict[str, object]]] = {}

    def export_item(self, item: Any) -> None:
        row = {name: _typed(name, value) for name, value in flatten(item).items()}
        chosen = dict(self.get_serialized_fields(row, include_empty=True))
        self._sheets.setdefault(type(item).__name__[:_SHEET_NAME], []).append(chosen)

    def finish_exporting(self) -> None:
        from xlsxwriter import Workbook

        # A zip archive records where its parts are, and a feed that is being compressed tells other places.
        content = BytesIO()
        with Workbook(content, {"in_memory": True}) as book:
            for name, rows in self._sheets.items():
                _write_sheet(book, name, rows)
        self._file.write(content.getvalue())


def _typed(name: str, value: object) -> object:
    """Give a day or an hour as such, so that its cell has that type."""
    if isinstance(value, str) and name in _MOMENTS:
        with suppress(ValueError):  # A user's own item may hold anything under these names.
            return _MOMENTS[name](value)
    return value


def _write_sheet(book: Any, name: str, rows: list[dict[str, object]]) -> None:
    """Write rows under a frozen header with filters."""
    sheet, bold = book.add_worksheet(name), book.add_format({"bold": True, "bottom": 1})
    formats = {kind: book.add_format({"num_format": pattern}) for kind, pattern in _FORMATS.items()}
    columns = list(dict.fromkeys(column for row in rows for column in row))
    for x, column in enumerate(columns):
        sheet.write_string(0, x, str(column), bold)
        for y, row in enumerate(rows, 1):
            value = row.get(column)
            if isinstance(value, bool):
                sheet.write_boolean(y, x, value)
            elif isinstance(value, int | float) and math.isfinite(value):
                sheet.write_number(y, x, value)
            elif type(value) in formats:
                sheet.write_datetime(y, x, value, formats[type(value)])
            elif value not in (None, ""):
                sheet.write_string(y, x, str(value))  # Never a formula or a link, however it begins.
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    sheet.autofit(_WIDEST_COLUMN)
    for x, column in enumerate(columns):
        # Autofit allows for a date alone, and Excel shows #### for what does not fit.
        if any(isinstance(row.get(column), datetime) for row in rows):
            sheet.set_column(x, x, len(_FORMATS[datetime]) + 1)
