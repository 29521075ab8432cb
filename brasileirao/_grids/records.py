"""The JSON layout: any list of like records, wherever it lies in a response or a script."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from html import unescape
from itertools import repeat
from typing import NamedTuple

from brasileirao._grids.cells import BLANK, Cell, Key, text_cell
from brasileirao._grids.figures import Figure
from brasileirao._grids.labels import MAX_LABEL
from brasileirao._grids.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._grids.model import Grid, IsTelling, Row
from brasileirao._grids.page import Page
from brasileirao._knowledge.words import load_words
from brasileirao._text import tidy

_MIN_RECORDS = 3
_MIN_NUMBERS = 2
_NUMBERS_TO_PROVE = 4
#: A larger number is an identifier, a time or a price.
_MOST_COUNTED = 10_000
#: A list of this many numbers inside a record may be the row's figures.
_MIN_FIGURES_IN_LIST = 5
_MAX_LABELLED = 4
_MAX_NESTING = 4
_MAX_TEXT = 80
_CONTAINERS = (dict, list)
_DIGIT_OR_DASH = re.compile(r"\d|^\W+$")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_TAG = re.compile(r"<[^<>]*>")
#: In a key/value list, which key names the entry and which holds its value, best first.
_NAME_KEYS = ("name", "key", "type", "stat", "label", "code", "nome", "abbreviation", "id")
_VALUE_KEYS = ("value", "valor", "displayValue", "val")

Path = tuple[str, ...]


class Place(NamedTuple):
    """A value, with the way to it."""

    value: object
    key: str = ""
    parent: "Place | None" = None


def walk(page: Page) -> Iterator[Place]:
    """Visit every list, object and long string in a page's data, in page order."""
    stack = [Place(value) for value in reversed(page.data)]
    while stack:
        yield (place := stack.pop())
        value = place.value
        entries: Iterable[tuple[str, object]] = ()
        if isinstance(value, dict):
            entries = reversed(value.items())
        elif isinstance(value, list):
            entries = zip(repeat(""), reversed(value))
        elif isinstance(value, str):
            entries = [("", _json_in_string(value))]
        for key, item in entries:
            if len(item) > _MAX_TEXT if isinstance(item, str) else item and isinstance(item, _CONTAINERS):
                stack.append(Place(item, key, place))


def _json_in_string(text: str) -> object:
    try:
        return json.loads(text) if text[0] in "[{" else None
    except (ValueError, RecursionError):
        return None


def record_grids(page: Page, is_telling: IsTelling) -> Iterator[Grid]:
    for place in walk(page):
        if isinstance(place.value, _CONTAINERS) and len(place.value) >= _MIN_RECORDS:
            if rows := _object_rows(place.value, is_telling):
                yield Grid("json", rows, partial(labels_at, place), ordered=False)
            elif rows := _array_rows(place):
                yield Grid("json", rows, partial(labels_at, place))


def _object_rows(value: dict[str, object] | list[object], is_telling: IsTelling) -> list[Row] | None:
    entries = value.items() if isinstance(value, dict) else zip(repeat(""), value)
    records = [(key, item) for key, item in entries if isinstance(item, dict)]
    if len(records) < max(_MIN_RECORDS, len(value) - 1):
        return None
    if len(records) > MAX_TABLE_ROWS or not _may_be_a_team(records[0][1], is_telling):
        return None
    # Records may be filed under the team's name.
    flat = [dict(flatten(record)) | ({("",): key} if key else {}) for key, record in records]
    counts = Counter(path for record in flat for path in record)
    paths = [path for path, count in counts.items() if count * 2 >= len(flat)][:MAX_COLUMNS]
    return [[Key(path) for path in paths], *([_cell(record.get(path)) for path in paths] for record in flat)]


def _may_be_a_team(record: dict[str, object], is_telling: IsTelling) -> bool:
    """Tell whether a record has a key that says so, or enough counts to prove it by arithmetic."""
    figures = [(path, figure) for path, value in flatten(record) if (figure := _figure(value))]
    if len(figures) < _MIN_NUMBERS:
        return False
    counts = [value for _, figure in figures for value in figure.values or (0,) if abs(value) < _MOST_COUNTED]
    if len(counts) >= _NUMBERS_TO_PROVE:
        return True
    return any(is_telling(text) for path, _ in figures for text in (*path[-2:], " ".join(path[-2:])))


def flatten(record: dict[str, object], path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Give a record's plain values by path. A key/value list counts as an object."""
    for key, value in record.items():
        inner = _as_object(value) if isinstance(value, list) else value
        if not isinstance(inner, dict):
            if not isinstance(value, list):
                yield (*path, key), value
        elif len(path) < _MAX_NESTING:
            yield from flatten(inner, (*path, key))


def _as_object(items: list[object]) -> dict[str, object] | None:
    is_pair = len(items) == 2 and all(isinstance(item, int) for item in items)
    if is_pair or (
        _MIN_FIGURES_IN_LIST <= len(items) <= MAX_COLUMNS
        and sum(bool(_figure(item)) for item in items) * 2 > len(items)
    ):
        return {f"[{index}]": item for index, item in enumerate(items)}
    entries = [item for item in items if isinstance(item, dict)]
    if not entries or len(entries) < len(items):
        return None
    name = next((key for key in _NAME_KEYS if all(isinstance(e.get(key), str) for e in entries)), None)
    value = next((key for key in _VALUE_KEYS if key in entries[0]), None)
    if name and value:
        return {entry[name]: entry.get(value) for entry in reversed(entries)}
    if len(entries) == 2:  # The two sides of a game, each with a key that says which it is.
        venue = load_words().venue
        side = next((key for key in entries[0] if all(str(entry.get(key))[:12] in venue for entry in entries)), None)
        if side:
            return {str(entry[side]): entry for entry in entries}
    # A few entries that each say which they are: the halves of a game, or total, home and away.
    label = next((key for key in entries[0] if key.endswith(("Name", "type", "Type"))), None)
    if label and 1 < len(entries) <= _MAX_LABELLED and all(isinstance(entry.get(label), str) for entry in entries):
        return {entry[label]: entry for entry in entries}
    return entries[0] if len(entries) == 1 else None


def _array_rows(place: Place) -> list[Row] | None:
    """Read a list of lists. Its titles are its first row, or a list of as many texts beside it."""
    if not isinstance(place.value, list) or not all(isinstance(row, list) for row in place.value):
        return None
    rows = [[_cell(item) for item in row[:MAX_COLUMNS]] for row in place.value]
    beside = place.parent.value if place.parent else None
    for other in beside.values() if isinstance(beside, dict) else ():
        if isinstance(other, list) and len(other) == len(rows[0]) and all(isinstance(x, str) for x in other):
            return [[_cell(title) for title in other], *rows]
    return rows


def _figure(value: object) -> Figure | None:
    if isinstance(value, str):
        is_text = "<" not in value and (len(value) > _MAX_TEXT or not _DIGIT_OR_DASH.search(value))
        return None if is_text else _cell(value).figure
    return _cell(value).figure if isinstance(value, (int, float)) else None


def _cell(value: object) -> Cell:
    if isinstance(value, str):
        if "<" in value:
            return Cell(tuple(filter(None, (tidy(unescape(part)) for part in _TAG.split(value)))))
        return text_cell(unescape(value)) if len(value) <= _MAX_TEXT else BLANK
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) < 1e9:
        return BLANK
    return Cell((repr(round(value, 6)),))


def labels_at(place: Place, own: bool = False) -> list[str]:
    """List the keys that lead to a value, and the names and titles that stand beside them.

    With ``own``, those inside the value count too.
    """
    labels = []
    at: Place | None = place
    while at:
        if (own or at is not place) and isinstance(at.value, dict):
            labels += [
                str(value)
                for path, value in flatten({k: v for k, v in at.value.items() if not isinstance(v, list)})
                if len(path) <= 2 and isinstance(value, str | int) and all(map(_is_label_key, path))
            ]
        labels.append(_CAMEL.sub(" ", at.key))
        at = at.parent
    return [label for label in dict.fromkeys(map(tidy, labels)) if 0 < len(label) <= MAX_LABEL]


def _is_label_key(key: str) -> bool:
    return all(word in load_words().label_key for word in _CAMEL.sub("_", key).split("_"))
