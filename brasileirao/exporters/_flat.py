"""Items as flat rows in a fixed column order, and the CSV feed."""

import json
from dataclasses import fields
from typing import Any

from itemadapter import ItemAdapter
from scrapy import exporters

from brasileirao._text import FORMULA_STARTS
from brasileirao.items import Standing, Team

_TEAM_FIELDS = [field.name for field in fields(Team) if field.name != "name"]
#: A team's other fields stand before this one, that is, after the figures.
_AFTER_FIGURES = "group"


def flatten(item: object) -> dict[str, object]:
    """Give an item as one row: a Team's name under its own field, and ``team_id`` and the like further on."""
    row: dict[str, object] = {}
    details: dict[str, object] = {}
    for name, value in ItemAdapter(item).items():
        if isinstance(item, Standing) and name == _AFTER_FIGURES:
            row |= details
        if isinstance(value, Team):
            details |= {f"{name}_{field}": getattr(value, field) for field in _TEAM_FIELDS}
            value = value.name
        elif isinstance(value, dict):
            value = json.dumps(value, ensure_ascii=False) if value else None
        elif isinstance(value, list):
            value = "; ".join(map(str, value))
        row[name] = value
    return row | details


class CsvExporter(exporters.CsvItemExporter):
    def export_item(self, item: Any) -> None:
        super().export_item({name: _as_text(value) for name, value in flatten(item).items()})


def _as_text(value: object) -> object:
    """Keep a spreadsheet from taking a page's text for a formula. Numbers are not text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value
