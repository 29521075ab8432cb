"""Items as flat rows in a fixed column order, and the CSV feeds."""

import json
from dataclasses import fields
from decimal import Decimal
from io import BytesIO
from typing import Any

from itemadapter import ItemAdapter
from scrapy import exporters

from brasileirao._text import FORMULA_STARTS
from brasileirao.items import Match, Standing, Team

_TEAM_FIELDS = [field.name for field in fields(Team) if field.name != "name"]
#: In a Standing's row, the team's other fields stand before this one, that is, after the figures.
_AFTER_FIGURES = "group"
#: These columns end the row, after even the teams' fields, since programs may read the others by their place.
_LAST_COLUMNS = {
    Standing: ("phase", "freshness", "updated_at"),
    Match: ("phase", "group", "home_penalties", "away_penalties", "awarded", "kickoff", "status", "problems"),
}


def flatten(item: object) -> dict[str, object]:
    """Give an item as one row: a Team's name under its own field, and ``team_id`` and the like further on."""
    row: dict[str, object] = {}
    team_columns: dict[str, object] = {}
    for name, value in ItemAdapter(item).items():
        if isinstance(item, Standing) and name == _AFTER_FIGURES:
            row |= team_columns
        if isinstance(value, Team):
            team_columns |= {f"{name}_{field}": getattr(value, field) for field in _TEAM_FIELDS}
        row[name] = _as_cell(value)
    row |= team_columns
    for kind, names in _LAST_COLUMNS.items():
        if isinstance(item, kind):
            for name in names:
                row[name] = row.pop(name)
    return row


def _as_cell(value: object) -> object:
    """Give a Team as its name, a mapping as JSON, and a list as one text."""
    if isinstance(value, Team):
        return value.name
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False) if value else None
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return value


class CsvExporter(exporters.CsvItemExporter):
    """Writes each item as one flat row."""

    def export_item(self, item: Any) -> None:
        super().export_item({name: self._as_written(value) for name, value in flatten(item).items()})

    def _as_written(self, value: object) -> object:
        """Keep a spreadsheet from taking a page's text for a formula. Numbers are not text."""
        if isinstance(value, str) and value.startswith(FORMULA_STARTS):
            return f"'{value}"
        return value


class ExcelCsvExporter(CsvExporter):
    """Writes the CSV that a Brazilian Excel opens: semicolons, decimal commas, and UTF-8 with a byte-order mark."""

    def __init__(self, file: BytesIO, **kwargs: Any) -> None:
        kwargs.update(delimiter=";", encoding="utf-8-sig")
        super().__init__(file, **kwargs)

    def _as_written(self, value: object) -> object:
        if isinstance(value, float):
            return format(Decimal(str(value)), "f").replace(".", ",")  # Never with an exponent.
        return super()._as_written(value)
