"""The JSON layout: any list of like records, wherever it lies in a response or a script."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, repeat
from typing import Any, TypeGuard, cast

from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._knowledge.views import view_words
from brasileirao._layouts.cells import BLANK, Cell, Key, text_cell
from brasileirao._layouts.figures import DASH, Figure
from brasileirao._layouts.grid import Grid, Row, sample
from brasileirao._layouts.joins import Record, TeamLists
from brasileirao._page.context import MAX_LABEL, Context, Source, labels_from
from brasileirao._page.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._page.page import Page
from brasileirao._page.places import CONTAINERS, MAX_TEXT, Place
from brasileirao._text import has_letter, tidy, uncamel, unescaped

_MIN_RECORDS = 3
_MIN_NUMBERS = 2
#: A larger number is an identifier or a time.
_LARGEST = 1e9
#: A list of this many numbers inside a record may be the row's figures.
_MIN_FIGURES_IN_LIST = 5
_MAX_LABELLED = 4
_MAX_NESTING = 4
#: No figure is longer, unless it is in markup.
_LONGEST_FIGURE = 16
_TAG = re.compile(r"<[^<>]*>")
#: In a key/value list, which key names the entry and which holds its value, best first.
_NAME_KEYS = ("name", "key", "type", "stat", "label", "code", "nome", "abbreviation", "id")
_VALUE_KEYS = ("value", "valor", "displayValue", "val")
#: Like a dash, it is 0 only where arithmetic confirms that.
_OMITTED = Cell((), "", DASH, ())

Path = tuple[str, ...]
Flat = dict[Path, object]


def record_grids(page: Page) -> Iterator[Grid]:
    teams = TeamLists(page.places)
    for place in page.places:
        if isinstance(place.value, CONTAINERS) and len(place.value) >= _MIN_RECORDS and _holds_rows(place.value):
            if rows := _object_rows(place, place.value, teams):
                yield Grid("json", rows, partial(_context_at, place), ordered=False)
            elif rows := _array_rows(place):
                yield Grid("json", rows, partial(_context_at, place))


def _holds_rows(value: dict[str, object] | list[object]) -> bool:
    """All but one of its entries must be rows, so the first two tell most objects from a table."""
    first, second = islice(value.values() if isinstance(value, dict) else value, 2)
    return isinstance(first, CONTAINERS) or isinstance(second, CONTAINERS)


def _object_rows(place: Place, value: Record | list[object], teams: TeamLists) -> list[Row] | None:
    entries = value.items() if isinstance(value, dict) else zip(repeat(""), value)
    records = [(key, item) for key, item in entries if isinstance(item, dict)]
    if len(records) < max(_MIN_RECORDS, len(value) - 1):
        return None
    if len(records) > MAX_TABLE_ROWS:
        return None
    few = [flatten(record) for _, record in sample(records)]
    if all(sum(bool(_figure(value)) for value in own.values()) < _MIN_NUMBERS for own in few):
        return None
    keys: list[object] = [key for key, _ in sample(records)]
    if not _are_names(keys) and not any(_are_names([own.get(path) for own in few]) for path in few[0]):
        if not (joined := teams.teams_of(place, records)):
            return None
        records = [("", record | {TEAM: _texts(team)}) for (_, record), team in zip(records, joined, strict=True)]
    # Records may be filed under the team's name.
    flat = [flatten(record) | ({("",): key} if key else {}) for key, record in records]
    counts = Counter(chain.from_iterable(flat))
    zeros = _left_out_zeros(flat)
    paths = [path for path, count in counts.items() if count * 2 >= len(flat) or path in zeros][:MAX_COLUMNS]
    rows = (
        [_OMITTED if path in zeros and path not in record else _cell(record.get(path)) for path in paths]
        for record in flat
    )
    return [[Key.of(*path) for path in paths], *rows]


def _left_out_zeros(records: list[Flat]) -> set[Path]:
    """Give the paths of the counts, if none of them is ever 0: some encoders write no zero at all."""
    counts = [(path, value) for record in records for path, value in record.items() if type(value) is int]
    return {path for path, _ in counts} if all(value for _, value in counts) else set()


def _texts(team: Record) -> Record:
    return {key: value for key, value in team.items() if isinstance(value, str) and has_letter(value)}


def _are_names(values: list[object]) -> bool:
    names = {value for value in values if isinstance(value, str) and len(value) > 1 and has_letter(value)}
    return len(names) * 2 > len(values)


def flatten(record: Record) -> Flat:
    """Give a record's plain values by path. A key/value list counts as an object."""
    flat: Flat = {}
    _fill(flat, record, (), with_words=True)
    return flat


def _fill(flat: Flat, record: dict[str, Any], path: Path, with_words: bool) -> None:
    for key, value in record.items():
        if (kind := type(value)) is dict or kind is list:
            if value and len(path) < _MAX_NESTING and (inner := _as_object(value) if kind is list else value):
                _fill(flat, inner, (*path, key), with_words)
        elif with_words or (not value[:1].isalpha() if kind is str else kind is int or kind is float):
            flat[*path, key] = value


def _are_figures(items: list[object]) -> bool:
    return len(list(filter(None, map(_figure, items)))) * 2 > len(items)


def _as_object(items: list[object]) -> dict[str, object] | None:
    kinds = set(map(type, items))
    if kinds != {dict}:
        is_row = _MIN_FIGURES_IN_LIST <= len(items) <= MAX_COLUMNS and _are_figures(items)
        is_pair = len(items) == 2 and kinds <= {int, bool}
        return {f"[{index}]": item for index, item in enumerate(items)} if is_row or is_pair else None
    entries = cast(list[dict[str, Any]], items)
    if value := next(filter(entries[0].__contains__, _VALUE_KEYS), None):
        for name in _NAME_KEYS:
            if all(isinstance(entry.get(name), str) for entry in entries):
                return {entry[name]: entry.get(value) for entry in reversed(entries)}
    if not 1 < len(entries) <= _MAX_LABELLED:
        return entries[0] if len(entries) == 1 else None
    if len(entries) == 2:  # The two sides of a game, each with a key that says which it is.
        venue = view_words().venue
        for key, side in entries[0].items():
            if type(side) is str and side[:12] in venue and str(entries[1].get(key))[:12] in venue:
                return {str(entry[key]): entry for entry in entries}
    # A few entries that each say which they are: the halves of a game, or total, home and away.
    label = next((key for key in entries[0] if key.endswith(("Name", "type", "Type"))), None)
    if label and all(isinstance(entry.get(label), str) for entry in entries):
        return {entry[label]: entry for entry in entries}
    return None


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
        may_be_one = len(value.strip()) <= _LONGEST_FIGURE or "<" in value or "&" in value
        return _cell(value).figure if may_be_one else None
    return Figure((value,)) if _is_number(value) else None


def _is_number(value: object) -> TypeGuard[int | float]:
    return (type(value) is int or type(value) is float) and abs(value) < _LARGEST


def _cell(value: object) -> Cell:
    if isinstance(value, str):
        if "<" in value:
            return Cell.of(*filter(None, (tidy(unescaped(part)) for part in _TAG.split(value))))
        return text_cell(unescaped(value)) if len(value) <= MAX_TEXT else BLANK
    return Cell.of(repr(round(value, 6))) if _is_number(value) else BLANK


def _context_at(place: Place) -> Context:
    return Context(labels_from(labels_at(place), Source.KEY))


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
    return all(word in record_words().label_key for word in uncamel(key).replace(" ", "_").split("_"))
