"""A file as records. The content tells the format, not the name."""

import re
from pathlib import Path

from brasileirao._feedreader.from_csv import csv_records
from brasileirao._feedreader.from_json import json_records
from brasileirao._feedreader.from_xlsx import xlsx_records
from brasileirao._feedreader.records import Record
from brasileirao._page.decoding import UnreadablePageError, decode
from brasileirao._page.limits import MAX_PAGE_BYTES
from brasileirao.errors import ArgumentError

_ZIP_START = b"PK\x03\x04"
#: The container of Excel's old format, which it also puts a workbook with a password in.
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_DOS_END_OF_FILE = "\x1a"
_FENCED = re.compile(r"(\s*+)```\w*(\r?\n.*)```", re.DOTALL)
_COMMENTS = re.compile(r"(?:\s*+(?://|#).*\n)++(?=\s*[\[{])")


def read_records(path: Path) -> list[Record]:
    """Read a CSV, JSON, JSON Lines or XLSX feed."""
    content = _content_of(path)
    if content.startswith(_ZIP_START):
        return xlsx_records(path, content)
    if content.startswith(_OLD_OFFICE_START):
        raise ArgumentError(
            f"{path}: is an old .xls workbook, or has a password; save it as .xlsx without one, or as CSV"
        )
    text = _text_of(path, content)
    first = text.lstrip()[:1]
    if not first:
        raise ArgumentError(f"{path}: is empty")
    if first == "<":
        raise ArgumentError(f"{path}: is XML or HTML; give a CSV, JSON, JSON Lines or XLSX feed")
    if first in "[{":
        return list(json_records(path, text))
    return list(csv_records(path, text))


def _content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise ArgumentError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > MAX_PAGE_BYTES:
        raise ArgumentError(f"{path}: the file is larger than {MAX_PAGE_BYTES >> 20} MB")
    return content


def _text_of(path: Path, content: bytes) -> str:
    try:
        text = decode(content)
    except UnreadablePageError as error:
        raise ArgumentError(f"{path}: {str(error).replace('the page', 'the file')}") from None
    return _unwrapped(text.rstrip(_DOS_END_OF_FILE))


def _unwrapped(text: str) -> str:
    """Blank out a Markdown fence around a feed, and comments over JSON. Every line keeps its number."""
    fenced = _FENCED.fullmatch(text.rstrip())
    if fenced:
        text = fenced[1] + fenced[2]
    comments = _COMMENTS.match(text)
    if comments:
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    return text
