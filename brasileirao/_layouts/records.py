"""The layout of records: any list of like objects or arrays, wherever it lies in JSON, XML or a script."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from brasileirao._knowledge.titles import TEAM
from brasileirao._layouts.cells import BLANK, Cell, value_cell
from brasileirao._layouts.figures import DASH
from brasileirao._layouts.flatten import Flat, Path, flatten
from brasileirao._layouts.grid import Grid, Row, count_figures, is_grid_shaped
from brasileirao._layouts.record_ids import Entry, TeamLists, groups_of
from brasileirao._layouts.record_keys import header_of
from brasileirao._layouts.record_labels import labels_at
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
#: "Bahia" and "São Paulo" start so. Codes, slugs, addresses and runs of results do not.
_PROPER_NAME = re.compile(r"[A-ZÀ-Ý][a-zà-ÿ]{2}")


def record_grids(page: Page) -> Iterator[Grid]:
    """Give a Grid for each list of records that has figures. Groups that are lists of their own each give one."""
    teams = TeamLists(page.places)
    for place in page.places:
        items = _items_of(place.value)
        if not 1 < len(items) <= MAX_TABLE_ROWS:
            continue
        entries = [(key, item) for key, item in items if isinstance(item, dict)]
        arrays = [(key, item) for key, item in items if isinstance(item, list)]
        if len(entries) * 2 > len(items):
            yield from _object_grids(place, entries, teams)
        elif len(arrays) == len(items):
            yield from _array_grids(place, arrays)


def _items_of(value: object) -> list[tuple[str, object]]:
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, list):
        return [("", item) for item in value]
    return []


def _object_grids(place: Place, entries: list[Entry], teams: TeamLists) -> Iterator[Grid]:
    if not _have_figures_alike(entries):
        return
    records = [flatten(record) for _, record in entries]
    if isinstance(place.value, dict):
        records = [record | {_FILED_UNDER: key} for record, (key, _) in zip(records, entries, strict=True)]
    if not _have_names(records):
        for record, team in zip(records, teams.teams_of(place, entries) or (), strict=False):
            record.update(_names_of(flatten({TEAM: team})))
    paths, omitted = _columns_of(records)
    header = header_of(paths, place)
    rows = [[_cell_at(path, record, omitted) for path in paths] for record in records]
    groups = groups_of(place, entries) or {"": list(range(len(rows)))}
    for name, indexes in groups.items():
        body = [rows[index] for index in indexes]
        yield Grid("json", [header, *body], partial(_context_at, place, name), ordered=False)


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
        texts = {value for record in records if isinstance(value := record.get(path), str)}
        if sum(_PROPER_NAME.match(text) is not None for text in texts) * 4 > len(records) * 3:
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
