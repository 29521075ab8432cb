"""Feed formats. Scrapy imports them all at start-up, so each loads its library only when it writes."""

from brasileirao.exporters._flat import CsvExporter, ExcelCsvExporter
from brasileirao.exporters._xlsx import XlsxExporter
from brasileirao.exporters._xmi import XmiExporter
from brasileirao.exporters._xml import XmlExporter

__all__ = ["CSV_FORMATS", "CsvExporter", "ExcelCsvExporter", "XlsxExporter", "XmiExporter", "XmlExporter"]

#: The formats with one header, which hold one class of item.
CSV_FORMATS = ("csv", "excel")
