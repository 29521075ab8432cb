"""Feed formats. Scrapy imports them all at start-up, so each loads its library only when it writes."""

from brasileirao.exporters.flat import CsvExporter, flatten
from brasileirao.exporters.xlsx import XlsxExporter
from brasileirao.exporters.xmi import XmiExporter
from brasileirao.exporters.xml import XmlExporter

__all__ = ["CsvExporter", "XlsxExporter", "XmiExporter", "XmlExporter", "flatten"]
