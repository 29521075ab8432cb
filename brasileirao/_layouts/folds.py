"""Put one under the other the parts of a table that are printed side by side: its two halves, or its groups."""

import re

from brasileirao._layouts.cells import BLANK
from brasileirao._layouts.grid import MIN_FIGURES, Row, count_figures

#: A row's cells, as "n" for a figure and "w" for words: perhaps a spreadsheet's margin, then one shape repeated.
_REPEATED_SHAPE = re.compile(r"n??(?P<parts>(?P<first>n{0,3}w{1,2}n{2,}w?)(?P=first)+)")


def unfolded(rows: list[Row]) -> list[Row]:
    """Give a table's rows with its parts in reading order, each under its own titles. Most tables have one part."""
    parts = _parts_of(max(rows, key=count_figures))
    if not parts or not _have_own_names(rows, parts):
        return rows
    return [_cut(row, part) for band in _bands(rows, parts) for part in parts for row in band]


def _parts_of(row: Row) -> list[slice]:
    """Give the columns of each part, if a name and its figures are followed by another name and as many."""
    filled = [index for index, cell in enumerate(row) if cell.figure or cell.words]
    shape = "".join("w" if row[index].words else "n" for index in filled)
    found = _REPEATED_SHAPE.fullmatch(shape)
    if found is None:
        return []
    size = len(found["first"])
    return [slice(filled[at], filled[at + size - 1] + 1) for at in range(found.start("parts"), len(filled), size)]


def _have_own_names(rows: list[Row], parts: list[slice]) -> bool:
    """Tell parts from a wide table that repeats each name, once for the games at home and once for those away."""
    body = [row for row in rows if count_figures(row[parts[1]]) >= MIN_FIGURES]
    with_two_names = [row for row in body if _words_in(row[parts[0]]) != _words_in(row[parts[1]])]
    return len(with_two_names) * 2 > len(body) > 1


def _words_in(cells: Row) -> list[str]:
    return [word for cell in cells for word in cell.words]


def _bands(rows: list[Row], parts: list[slice]) -> list[list[Row]]:
    """Divide the rows where the parts are titled anew, as when groups C and D stand under groups A and B."""
    bands: list[list[Row]] = [[]]
    has_teams = False
    for row in rows:
        is_body = any(count_figures(row[part]) >= MIN_FIGURES for part in parts)
        is_title = not is_body and all(_words_in(row[part]) for part in parts[:2])
        if is_title and has_teams:
            bands.append([])
            has_teams = False
        has_teams |= is_body
        bands[-1].append(row)
    return bands


def _cut(row: Row, part: slice) -> Row:
    """Give one part of a row, in its full width."""
    cells = row[part]
    return cells + [BLANK] * (part.stop - part.start - len(cells))
