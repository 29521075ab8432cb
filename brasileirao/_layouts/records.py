"""The layout of records: any list of like objects or arrays, wherever it lies in JSON, XML or a script."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._knowledge.words import is_team_title
from brasileirao._layouts.cells import BLANK, Cell, value_cell
from brasileirao._layouts.figures import DASH
from brasileirao._layouts.flatten import Flat, Path, flatten, unwrapped
from brasileirao._layouts.grid import MIN_FIGURES, Grid, Row, count_figures, is_grid_shaped
from brasileirao._layouts.record_ids import Entry, TeamLists, groups_of
from brasileirao._layouts.record_keys import header_of
from brasileirao._layouts.record_labels import labels_at
from brasileirao._layouts.record_references import References
from brasileirao._page.compact import titles_in
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._page.limits import MAX_COLUMNS, MAX_TABLE_ROWS
from brasileirao._page.page import Page
from brasileirao._page.places import Place
from brasileirao._text import has_letter

#: The path of the key that a record is filed under, which may be its team's name.
_FILED_UNDER: Path = ("",)
#: A count that a record leaves out. Like a dash, it is 0 only where arithmetic confirms that.
_OMITTED = Cell((), "", DASH, ())
#: A row of a spreadsheet has its cells and perhaps an id or a height.
_KEYS_OF_SHEET_ROW = 2
#: "Bahia" and "São Paulo" start so. Codes, slugs, addresses and runs of results do not.
_PROPER_NAME = re.compile(r"[A-ZÀ-Ý][a-zà-ÿ]{2}")


def record_grids(page: Page) -> Iterator[Grid]:
    """Give a Grid for each list of records that has figures. Groups that are lists of their own each give one."""
    teams = TeamLists(page.places)
    references = References(page.places)
    for place in page.places:
        items = _items_of(place.value, references)
        if not items:
            continue
        entries = [(key, item) for key, item in items if isinstance(item, dict)]
        arrays = [(key, item) for key, item in items if isinstance(item, list)]
        if len(entries) * 2 > len(items):
            yield from _object_grids(place, entries, teams)
        elif len(arrays) == len(items):
            yield from _array_grids(place, arrays)


def _items_of(value: object, references: References) -> list[tuple[str, object]]:
    """List what may be the rows in a list or an object, each with the key that it is filed under."""
    if not isinstance(value, (dict, list)) or not 1 < len(value) <= MAX_TABLE_ROWS:
        return []
    if isinstance(value, dict):
        return list(value.items())
    filed = list(takewhile(bool, map(_filed_record, value)))
    entries = [entry for own in filed for entry in own]
    if len(dict(entries)) == len(value):  # A key that every item has is no name.
        return entries
    return [("", _array_of_cells(item) or references.followed(item)) for item in value]


def _filed_record(item: object) -> list[tuple[str, object]]:
    """Give a list's item if it is only a name with its record, or else nothing.

    >>> _filed_record({"Bahia": {"points": 44}}), _filed_record(["Remo", {"points": 9}]), _filed_record({"node": {}})
    ([('Bahia', {'points': 44})], [('Remo', {'points': 9})], [])
    """
    if isinstance(item, dict) and len(item) == 1:
        [item] = item.items()
    match item:
        case [str(name), dict(record)] if name[:1].isupper():
            return [(name, record)]
    return []


def _array_of_cells(row: object) -> list[object]:
    """Give the values of a row that has no more than an id and a list of cells, as spreadsheets write it.

    >>> _array_of_cells({"c": [{"v": "Bahia"}, {"v": 44, "f": "44"}, None]})
    ['Bahia', 44, None]
    """
    if not isinstance(row, dict) or len(row) > _KEYS_OF_SHEET_ROW:
        return []
    lists = [value for value in row.values() if isinstance(value, list)]
    has_own_name = any(isinstance(value, dict) or _is_proper_name(value) for value in row.values())
    if len(lists) != 1 or has_own_name:
        return []
    values = list(map(_value_of_cell, lists[0]))
    if not any(map(_is_proper_name, values)):
        return []
    are_named_values = bool(unwrapped(lists[0]))  # Those make a record, with their names for keys.
    return [] if are_named_values else values


def _is_proper_name(value: object) -> bool:
    return isinstance(value, str) and _PROPER_NAME.match(value) is not None


def _value_of_cell(cell: object, levels: int = 2) -> object:
    """Give the value in an object that stands for a cell, or ``None`` for anything else."""
    if not isinstance(cell, dict) or not levels:
        return None
    for key, value in cell.items():
        if key.lower() in record_words().cell_key:
            return _value_of_cell(value, levels - 1) if isinstance(value, dict) else value
    return None


def _object_grids(place: Place, entries: list[Entry], teams: TeamLists) -> Iterator[Grid]:
    if not _have_figures_alike(entries):
        return
    records = [flatten(record) for _, record in entries]
    if any(key for key, _ in entries):
        records = [record | {_FILED_UNDER: key} for record, (key, _) in zip(records, entries, strict=True)]
    if not _have_names(records):
        for record, team in zip(records, teams.teams_of(place, entries) or (), strict=False):
            record.update(_names_of(flatten({TEAM: team})))
    paths, omitted = _columns_of(records)
    header = header_of(paths, place)
    rows = [[_cell_at(path, record, omitted) for path in paths] for record in records]
    groups = groups_of(place, entries) or {"": list(range(len(rows)))}
    for name, indexes in groups.items():
        body = [rows[index] for index in indexes if not _is_row_of_titles(rows[index])]
        if body:
            yield Grid("json", [header, *body], partial(_context_at, place, name), ordered=False)


def _is_row_of_titles(row: Row) -> bool:
    """Tell whether a record holds the title that a script prints for each key."""
    return count_figures(row) < MIN_FIGURES and any(is_team_title(cell.text) for cell in row)


def _have_figures_alike(entries: list[Entry]) -> bool:
    """Tell rows from the parts of an object: two from the middle share most of their keys, and have figures."""
    middle = len(entries) // 2
    (_, first), (_, second) = entries[middle - 1 : middle + 1]
    if len(first.keys() & second.keys()) * 2 < min(len(first), len(second)):
        return False
    figures = max(count_figures(list(map(value_cell, flatten(record).values()))) for record in (first, second))
    return is_grid_shaped(len(entries), figures)


def _have_names(records: list[Flat]) -> bool:
    """Tell whether some key holds a different proper name in nearly every record."""
    for path in records[0]:
        names = {record[path] for record in records if _is_proper_name(record.get(path))}
        if len(names) * 4 > len(records) * 3:
            return True
    return False


def _names_of(team: Flat) -> Flat:
    """Keep a team's texts. Its numbers, such as a position of its own, may be another table's."""
    return {path: value for path, value in team.items() if isinstance(value, str) and has_letter(value)}


def _columns_of(records: list[Flat]) -> tuple[list[Path], set[Path]]:
    """Give the paths that most records have, and the counts that a record may have left out for being 0.

    Some encoders write no zero at all. That is taken to be so when no count in any record is 0.
    """
    counts = [(path, value) for record in records for path, value in record.items() if type(value) is int]
    omitted = {path for path, _ in counts} if all(value for _, value in counts) else set()
    uses = Counter(path for record in records for path in record)
    usual = [path for path, count in uses.items() if count * 2 >= len(records) or path in omitted]
    return usual[:MAX_COLUMNS], omitted


def _cell_at(path: Path, record: Flat, omitted: set[Path]) -> Cell:
    if path in record:
        return value_cell(record[path])
    return _OMITTED if path in omitted else BLANK


def _array_grids(place: Place, arrays: list[tuple[str, list[object]]]) -> Iterator[Grid]:
    """Read arrays of values. Their titles are the first array, or a list of as many texts near them."""
    _, middle = arrays[len(arrays) // 2]
    if not is_grid_shaped(len(arrays), count_figures(list(map(value_cell, middle[:MAX_COLUMNS])))):
        return
    rows: list[Row] = [list(map(value_cell, array[:MAX_COLUMNS])) for _, array in arrays]
    header = list(map(value_cell, titles_in(place.owners(), len(middle))))
    if all(has_letter(key) for key, _ in arrays):  # Each is filed under its team's name.
        rows = [[value_cell(key), *row] for (key, _), row in zip(arrays, rows, strict=True)]
        header = [BLANK, *header]
    yield Grid("json", [header, *rows], partial(_context_at, place))


def _context_at(place: Place, group: str = "") -> Context:
    return Context(labels_from([group, *labels_at(place)], Source.KEY), origin=place)
