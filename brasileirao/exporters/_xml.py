"""An XML feed that stays well formed."""

from typing import Any

from itemadapter import ItemAdapter
from scrapy import exporters

from brasileirao.items import Standing


class XmlExporter(exporters.XmlItemExporter):
    """Scrapy's would write ``None`` as text, a Team as its repr, and a header such as "%" as a tag."""

    def export_item(self, item: Any) -> None:
        data = ItemAdapter(item).asdict()
        if isinstance(item, Standing):
            data["extra"] = [{"header": header, "value": value} for header, value in item.extra.items()]
        super().export_item(_blank_none(data))


def _blank_none(data: dict[str, Any]) -> dict[str, Any]:
    """Put an empty text for each ``None``, at any depth."""
    blanked = dict(data)
    for name, value in data.items():
        if value is None:
            blanked[name] = ""
        elif isinstance(value, dict):
            blanked[name] = _blank_none(value)
    return blanked
