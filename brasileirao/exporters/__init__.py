"""Feed formats. Scrapy imports them all at start-up, so each loads its library only when it writes."""

from brasileirao.exporters._flat import CsvExporter
from brasileirao.exporters._xlsx import XlsxExporter
from brasileirao.exporters._xmi import XmiExporter
from brasileirao.exporters._xml import XmlExporter

__all__ = ["CsvExporter", "XlsxExporter", "XmiExporter", "XmlExporter"]
