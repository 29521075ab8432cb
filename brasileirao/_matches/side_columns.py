"""Tell by their values which two of a table's columns of names are the sides.

In "Bahia | Santos | 2-1 | Salvador" the score stands between a team and a town, and no title may say so. But the sides
are the only two columns that are drawn from one set of teams.
"""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from brasileirao._knowledge import Knowledge
from brasileirao._matches.card_lists import FEWEST_IN_LIST
from brasileirao._matches.finder import MAX_TOKENS
from brasileirao._matches.stream import Box, Stream
from brasileirao._matches.tokens import Kind

#: The place of a cell in its row, and that of a name in the cell.
_Column = tuple[int, int]
#: The index of each name's token in one row.
_Row = dict[_Column, int]

#: A row with a name between two scores may hold two games.
_TWO_GAMES = re.compile("[SV].*N.*[SV]")
#: A column counts if it has a name in this share of the rows, and is one of clubs if this share of those are known.
_MOST = 3 / 4
#: The teams of two columns are one set if this share of the smaller column's are in the other too.
_SHARED = 1 / 2


def keep_side_columns(stream: Stream, knowledge: Knowledge) -> None:
    """Make plain texts of the names in the other columns, where the sides' columns can be told."""
    for rows in _tables(stream):
        counts = Counter(column for row in rows for column in row)
        columns = sorted(column for column, count in counts.items() if count >= _MOST * len(rows))
        sides = _sides_among(columns, rows, stream, knowledge)
        if sides is None:
            continue
        others = [column for column in columns if column[0] not in (sides[0][0], sides[1][0])]
        for index in [row[column] for row in rows for column in others if column in row]:
            stream.put(index, stream.tokens[index]._replace(kind=Kind.TEXT))


def _tables(stream: Stream) -> list[list[_Row]]:
    """List the rows that may be games and have over two names, by their width. Each round may have its own table."""
    tables = defaultdict(list)
    for box in stream.boxes:
        if box.tag != "tr" or len(box) > MAX_TOKENS or stream.count(Kind.NAME, box) <= 2:
            continue
        if stream.count("SVDT", box) and not _TWO_GAMES.search(stream.shape_in(box)):
            tables[len(box.element)].append(_names_in(box, stream))
    return [rows for rows in tables.values() if len(rows) >= FEWEST_IN_LIST]


def _names_in(row: Box, stream: Stream) -> _Row:
    names = {}
    seen: Counter[int] = Counter()
    for index in stream.indexes_of(Kind.NAME, row):
        for cell in stream.owners[index].lineage():
            if cell.element.getparent() is row.element:
                place = row.element.index(cell.element)
                names[place, seen[place]] = index
                seen[place] += 1
                break
    return names


def _sides_among(
    columns: list[_Column], rows: list[_Row], stream: Stream, knowledge: Knowledge
) -> tuple[_Column, _Column] | None:
    """Give the two neighbouring columns that the strongest proof singles out."""
    whole = [row for row in rows if all(column in row for column in columns)]
    if len(columns) <= 2 or len(whole) < FEWEST_IN_LIST:
        return None
    names = {column: [stream.tokens[row[column]].text for row in whole] for column in columns}
    pairs = [pair for pair in pairwise(columns) if _may_be_sides(pair, whole[0], names, stream)]
    shared = [(first, second) for first, second in pairs if _are_one_set(names[first], names[second])]
    known = [pair for pair in pairs if all(_are_clubs(names[column], knowledge) for column in pair)]
    once = [(first, second) for first, second in pairs if _play_once(names[first], names[second])]
    proved = shared or known or once
    return proved[0] if len(proved) == 1 else None


def _may_be_sides(pair: tuple[_Column, _Column], row: _Row, names: dict[_Column, list[str]], stream: Stream) -> bool:
    """Sides differ in each row, and stand by the score if there is one. Two columns of referees are one set too."""
    first, second = pair
    if any(one == other for one, other in zip(names[first], names[second], strict=True)):
        return False
    before, after = stream.shape[min(row.values()) : row[first]], stream.shape[row[second] + 1 : max(row.values()) + 1]
    beyond_neighbours = before.rpartition(Kind.NAME)[0] + after.partition(Kind.NAME)[2]
    return not any(kind in beyond_neighbours for kind in "SV")


def _are_one_set(first: list[str], second: list[str]) -> bool:
    fewest = min(len(set(first)), len(set(second)))
    return fewest >= FEWEST_IN_LIST and len(set(first) & set(second)) >= _SHARED * fewest


def _are_clubs(names: list[str], knowledge: Knowledge) -> bool:
    known = [name for name in set(names) if knowledge.clubs.candidates(name).ids]
    return len(known) >= _MOST * len(set(names))


def _play_once(first: list[str], second: list[str]) -> bool:
    """In one round no team is there twice, while a town, a referee or a competition soon is."""
    return len({*first, *second}) == len(first) + len(second)
