"""Turn the compact ways to write a table in JSON into a plain list of records, for both readers."""

from collections.abc import Iterable
from itertools import islice
from string import digits

from brasileirao._page.keys import naming_keys
from brasileirao._text import has_letter

#: With fewer columns or rows, lists of one length are more often a coincidence than a table.
_MIN_COLUMNS = 4
_MIN_ROWS = 3
#: The titles are among an object's first keys. Looking at all of them, for each of them, would be quadratic.
_NEAR_KEYS = 50


def records_from_rows(rows: list[object], owners: Iterable[object]) -> list[object] | None:
    """Pair arrays of values with the titles that one of the objects around them lists.

    >>> records_from_rows([["Bahia", 44]], [{"headers": ["team", "points"]}])
    [{'team': 'Bahia', 'points': 44}]
    """
    if not isinstance(rows[0], list):
        return None
    width = len(rows[0])
    arrays = [row for row in rows if isinstance(row, list) and len(row) == width]
    titles = titles_in(owners, width)
    can_be_keys = len(set(titles) - {""}) == width > 0
    if len(arrays) < len(rows) or not can_be_keys:
        return None
    return [dict(zip(titles, row, strict=True)) for row in arrays]


def titles_in(owners: Iterable[object], width: int) -> list[str]:
    """Find a list of so many titles in the nearest object that has one. A title is a text, or an object with a name."""
    for owner in owners:
        if not isinstance(owner, dict):
            continue
        for value in islice(owner.values(), _NEAR_KEYS):
            if isinstance(value, list) and len(value) == width:
                titles = _titles_of(value)
                if any(map(has_letter, titles)):
                    return titles
    return []


def _titles_of(entries: list[object]) -> list[str]:
    """Give a list's texts or, of objects, the first of their names that is no mere type or serial number.

    >>> _titles_of([{"key": "c1", "label": "Time"}, {"key": "c2", "label": "P"}])
    ['Time', 'P']
    """
    texts = [entry for entry in entries if isinstance(entry, str)]
    if len(texts) == len(entries):
        return texts
    objects = [entry for entry in entries if isinstance(entry, dict)]
    if len(objects) < len(entries) or any(isinstance(value, list) for value in objects[0].values()):
        return []
    for key in naming_keys(objects[0]):
        names = [entry[key] for entry in objects if isinstance(entry.get(key), str)]
        distinct = {name.rstrip(digits) for name in names}
        if len(names) == len(entries) and len(distinct) * 2 > len(names):
            return names
    return []


def records_from_columns(table: dict[str, object]) -> list[object] | None:
    """Read an object that has a list for each column, as data frames are saved. One column is all names.

    >>> records_from_columns({"team": ["Bahia", "Sport", "Remo"], "w": [2, 1, 0], "d": [0, 0, 0], "l": [0, 1, 2]})[0]
    {'team': 'Bahia', 'w': 2, 'd': 0, 'l': 0}
    """
    if len(table) < _MIN_COLUMNS:
        return None
    columns = []
    for value in table.values():
        column = _column_of(value)
        if len(column) < _MIN_ROWS:
            return None
        columns.append(column)
    if len(set(map(len, columns))) > 1 or not any(map(_is_all_words, columns)):
        return None
    return [dict(zip(table, row, strict=True)) for row in zip(*columns, strict=True)]


def _column_of(value: object) -> list[object]:
    """Give the plain values of a list, or of an object whose keys are the numbers of the rows."""
    if isinstance(value, dict) and all(key.isdecimal() for key in value):
        value = list(value.values())
    if isinstance(value, list) and not any(isinstance(entry, dict | list) for entry in value):
        return value
    return []


def _is_all_words(column: list[object]) -> bool:
    return all(isinstance(value, str) and has_letter(value) for value in column)
