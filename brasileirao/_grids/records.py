"""The JSON layout: any list of like records, wherever it lies in a response or a script."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from html import unescape
from itertools import chain, islice, repeat
from typing import Any, TypeGuard

from brasileirao._grids.cells import BLANK, Cell, Key, text_cell
from brasileirao._grids.figures import DASH, Figure
from brasileirao._grids.joins import Record, TeamLists
from brasileirao._grids.labels import MAX_LABEL
from brasileirao._grids.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._grids.model import Grid, Row, Sieve, sample
from brasileirao._grids.page import Page
from brasileirao._grids.places import CONTAINERS, MAX_TEXT, Place
from brasileirao._knowledge.titles import TEAM
from brasileirao._knowledge.words import load_words
from brasileirao._text import has_letter, tidy, uncamel

_MIN_RECORDS = 3
_MIN_NUMBERS = 2
#: A larger number is an identifier or a time.
_LARGEST = 1e9
#: A list of this many numbers inside a record may be the row's figures.
_MIN_FIGURES_IN_LIST = 5
_MAX_LABELLED = 4
_MAX_NESTING = 4
_FIGURE_START = re.compile(r"\W{0,4}(?:\d|$)|&")
_TAG = re.compile(r"<[^<>]*>")
#: In a key/value list, which key names the entry and which holds its value, best first.
_NAME_KEYS = ("name", "key", "type", "stat", "label", "code", "nome", "abbreviation", "id")
_VALUE_KEYS = ("value", "valor", "displayValue", "val")

Path = tuple[str, ...]
Flat = dict[Path, object]


def record_grids(page: Page, sieve: Sieve) -> Iterator[Grid]:
    teams = TeamLists(page.places)
    for place in page.places:
        if isinstance(place.value, CONTAINERS) and len(place.value) >= _MIN_RECORDS and _holds_rows(place.value):
            if rows := _object_rows(place, place.value, teams, sieve):
                yield Grid("json", rows, partial(labels_at, place), ordered=False)
            elif rows := _array_rows(place):
                yield Grid("json", rows, partial(labels_at, place))


def _holds_rows(value: dict[str, object] | list[object]) -> bool:
    """All but one of its entries must be rows, so the first two tell most objects from a table."""
    first, second = islice(value.values() if isinstance(value, dict) else value, 2)
    return isinstance(first, CONTAINERS) or isinstance(second, CONTAINERS)


def _object_rows(place: Place, value: Record | list[object], teams: TeamLists, sieve: Sieve) -> list[Row] | None:
    entries = value.items() if isinstance(value, dict) else zip(repeat(""), value)
    records = [(key, item) for key, item in entries if isinstance(item, dict)]
    if len(records) < max(_MIN_RECORDS, len(value) - 1):
        return None
    if len(records) > MAX_TABLE_ROWS or not (few := _sifted([record for _, record in sample(records)], sieve)):
        return None
    keys: list[object] = [key for key, _ in sample(records)]
    if not _are_names(keys) and not any(_are_names([own.get(path) for own in few]) for path in few[0]):
        if not (joined := teams.teams_of(place, records)):
            return None
        records = [("", record | {TEAM: _texts(team)}) for (_, record), team in zip(records, joined, strict=True)]
    # Records may be filed under the team's name.
    flat = [flatten(record) | ({("",): key} if key else {}) for key, record in records]
    counts = Counter(chain.from_iterable(flat))
    paths = [path for path, count in counts.items() if count * 2 >= len(flat)][:MAX_COLUMNS]
    return [[Key(path) for path in paths], *([_cell(record.get(path)) for path in paths] for record in flat)]


def _sifted(records: list[Record], sieve: Sieve) -> list[Flat] | None:
    """Flatten a sample of records, but no more of them than it takes to rule them out."""
    few = [flatten(records[0])]
    paths = dict.fromkeys(_figure_paths(few[0]))
    if len(paths) < _MIN_NUMBERS:
        return None
    few.append(flatten(records[1]))
    paths |= dict.fromkeys(_figure_paths({path: value for path, value in few[1].items() if path not in paths}))
    is_titled = sieve.is_titled([title for path in paths for title in (path[-1], "".join(path[-2:]))])
    if not is_titled and len(paths) < sieve.fewest_numbers:
        return None
    few += map(flatten, records[2:])
    # Some records leave their zeros out.
    rows = ([_figure(own.get(path)) or DASH for path in islice(paths, MAX_COLUMNS)] for own in few)
    return few if is_titled or sieve.adds_up(list(rows)) else None


def _figure_paths(record: Flat) -> list[Path]:
    """Most strings start with a letter, and are not worth a call."""
    return [
        path for path, value in record.items() if not (type(value) is str and value[:1].isalpha()) and _figure(value)
    ]


def _texts(team: Record) -> Record:
    return {key: value for key, value in team.items() if isinstance(value, str) and has_letter(value)}


def _are_names(values: list[object]) -> bool:
    names = {value for value in values if isinstance(value, str) and len(value) > 1 and has_letter(value)}
    return len(names) * 2 > len(values)


def flatten(record: Record) -> Flat:
    """Give a record's plain values by path. A key/value list counts as an object."""
    flat: Flat = {}
    _fill(flat, record, ())
    return flat


def _fill(flat: Flat, record: dict[str, Any], path: Path) -> None:
    for key, value in record.items():
        if (kind := type(value)) is not dict and kind is not list:
            flat[path + (key,)] = value  # noqa: RUF005 (twice as fast as unpacking)
        elif value and len(path) < _MAX_NESTING and (inner := _as_object(value) if kind is list else value):
            _fill(flat, inner, (*path, key))


def _are_figures(items: list[object]) -> bool:
    return len(list(filter(None, map(_figure, items)))) * 2 > len(items)


def _as_object(items: list[object]) -> dict[str, object] | None:
    is_pair = len(items) == 2 and all(isinstance(item, int) for item in items)
    if is_pair or (_MIN_FIGURES_IN_LIST <= len(items) <= MAX_COLUMNS and _are_figures(items)):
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
    if len(place.value) > MAX_TABLE_ROWS or not any(map(_figure, place.value[len(place.value) // 2])):
        return None
    rows = [[_cell(item) for item in row[:MAX_COLUMNS]] for row in place.value]
    beside = place.parent.value if place.parent else None
    for other in beside.values() if isinstance(beside, dict) else ():
        if isinstance(other, list) and len(other) == len(rows[0]) and all(isinstance(x, str) for x in other):
            return [[_cell(title) for title in other], *rows]
    return rows


def _figure(value: object) -> Figure | None:
    if isinstance(value, str):
        return _cell(value).figure if _FIGURE_START.match(value) or value[:1] == "<" else None
    return Figure((value,)) if _is_number(value) else None


def _is_number(value: object) -> TypeGuard[int | float]:
    return (type(value) is int or type(value) is float) and abs(value) < _LARGEST


def _cell(value: object) -> Cell:
    if isinstance(value, str):
        if "<" in value:
            return Cell(tuple(filter(None, (tidy(unescape(part)) for part in _TAG.split(value)))))
        return text_cell(unescape(value)) if len(value) <= MAX_TEXT else BLANK
    return Cell((repr(round(value, 6)),)) if _is_number(value) else BLANK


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
                for path, value in flatten({k: v for k, v in at.value.items() if not isinstance(v, list)}).items()
                if len(path) <= 2 and isinstance(value, str | int) and all(map(_is_label_key, path))
            ]
        labels.append(uncamel(at.key))
        at = at.parent
    return [label for label in dict.fromkeys(map(tidy, labels)) if 0 < len(label) <= MAX_LABEL]


def _is_label_key(key: str) -> bool:
    return all(word in load_words().label_key for word in uncamel(key).replace(" ", "_").split("_"))
