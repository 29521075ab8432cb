"""A CSV, JSON or JSON Lines file as flat records. The content tells the format, not the name."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from brasileirao._page.decoding import UnreadablePageError, decode
from brasileirao._text import FORMULA_STARTS, fold
from brasileirao.errors import ArgumentError

#: A row with one of these sets of names is a header: a table's, or a list of matches'.
_HEADERS = ({"team"}, {"home", "away"})
_TEAMS = ("team", "home", "away")
_DELIMITERS = ",;\t|"
#: Room for a title, notes and Excel's "sep=" line above the header.
_HEADER_LINES = 20
_FENCED = re.compile(r"(\s*+)```\w*(\r?\n.*)```", re.DOTALL)
_COMMENTS = re.compile(r"(?:\s*+(?://|#).*\n)++(?=\s*[\[{])")
_NOT_SPACE = re.compile(r"\S")


@dataclass(frozen=True)
class Record:
    #: "tabela.csv: line 3", to begin a message with.
    where: str
    values: dict[str, object]
    #: Semicolons are how a Brazilian spreadsheet saves: the day comes first, and a dot may group thousands.
    brazilian: bool = False


def read_records(path: Path) -> list[Record]:
    try:
        content = path.read_bytes()
        text = decode(content)
    except OSError as error:
        raise ArgumentError(f"{path}: cannot be read: {error.strerror}") from None
    except UnreadablePageError as error:
        raise ArgumentError(f"{path}: {str(error).replace('the page', 'the file')}") from None
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ArgumentError(f"{path}: is a workbook or an archive; save it as CSV")
    text = _unwrapped(text.rstrip("\x1a"))  # DOS's end-of-file mark.
    first = text.lstrip()[:1]
    if not first:
        raise ArgumentError(f"{path}: is empty")
    if first == "<":
        raise ArgumentError(f"{path}: is XML or HTML; give a CSV, JSON or JSON Lines feed")
    return list(_from_json(path, text) if first in "[{" else _from_csv(path, text))


def _unwrapped(text: str) -> str:
    """Blank out a Markdown fence around a feed, and comments over JSON. Every line keeps its number."""
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1] + fenced[2]
    comments = _COMMENTS.match(text)
    return "\n" * comments[0].count("\n") + text[comments.end() :] if comments else text


def _from_json(path: Path, text: str) -> Iterator[Record]:
    for number, item in enumerate(_json_items(path, text), 1):
        if not isinstance(item, dict):
            raise ArgumentError(f"{path}: item {number}: is not an object, so this is not a feed")
        values = dict(item)
        for side in _TEAMS:
            if isinstance(team := item.get(side), dict):
                values |= {f"{side}_{name}": value for name, value in team.items()} | {side: team.get("name")}
        yield Record(f"{path}: item {number}", values)


def _json_items(path: Path, text: str) -> Iterator[object]:
    """Take one value after another: JSON Lines, or the arrays that appending with ``-o`` leaves."""
    decoder, end = json.JSONDecoder(), 0
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise ArgumentError(f"{path}: not valid JSON: {error}") from None
        yield from value if isinstance(value, list) else [value]


def _from_csv(path: Path, text: str) -> Iterator[Record]:
    lines = io.StringIO(text, newline=None).readlines()
    start, delimiter, header = _find_header(path, lines)
    if repeated := [name for name, count in Counter(header).items() if name and count > 1]:
        raise ArgumentError(f"{path}: line {start + 1}: two columns are named {repeated[0]!r}")
    width = max(index for index, name in enumerate(header, 1) if name)
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            where = f"{path}: line {start + 1 + reader.line_num}"
            if not "".join(cells).strip() or _names(cells[:width]) == header[:width]:  # Appending repeats the header.
                continue
            if len(cells) < width or "".join(cells[len(header) :]).strip():
                raise ArgumentError(f"{where}: has {len(cells)} cells, and the header has {width}")
            yield Record(where, dict(zip(header, map(_unguarded, cells), strict=False)), delimiter == ";")
    except csv.Error as error:
        raise ArgumentError(f"{path}: line {start + 1 + reader.line_num}: not valid CSV: {error}") from None


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for index, line in enumerate(lines[:_HEADER_LINES]):
        for delimiter in _DELIMITERS:
            names = _names(line.split(delimiter))
            if len(names) > 1 and any(wanted <= set(names) for wanted in _HEADERS):
                return index, delimiter, names
    raise ArgumentError(f"{path}: not a feed of standings or matches: no header has 'team', or 'home' and 'away'")


def _names(cells: list[str]) -> list[str]:
    return [fold(cell).replace(" ", "_") for cell in cells]


def _unguarded(cell: str) -> str:
    """Take off the apostrophe that keeps a spreadsheet from running a name as a formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell
