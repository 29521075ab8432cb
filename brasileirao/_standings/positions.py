"""Find the column of positions, which may be the team's own, and read it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import read_figure
from brasileirao._standings.figure_columns import is_numeric
from brasileirao._standings.titles import Meanings

Places = list[int | None]

#: A position at the start of a text, with what may stand between it and the name.
LEADING_POSITION = re.compile(
    r"""
    (?:[#=]|T-?)? (\d{1,3}) =?                    # "=3", "T3" and "3=" are ties.
    (?:\.?[º°ª][.)]?|[.)]|st|nd|rd|th)? \s*
    (?:[-–](?:\s+|(?=[^\W\d])))?                  # "1 - Flamengo", "1-Flamengo"
    (?:\(?[-+−▲▼↑↓=]\s?\d{0,2}\)?\s+)?            # A movement: "+2", "(▲1)"
    (?=\S)
    """,
    re.VERBOSE,
)
_SEED = re.compile(r"\((\d\d?)\)$")
#: The share of positions that must follow from the one above. The rest may be typos.
_IN_SEQUENCE = 0.7
#: A count from 1 in an untitled column that follows the name proves nothing in a table shorter than this.
_LONG_COUNT = 8


def find_positions(
    cells: Sequence[Sequence[Cell]], meanings: list[Meanings], team: int, ordered: bool
) -> tuple[int | None, Places]:
    """Give the place of the column of positions and the positions, which are all ``None`` if there is none."""
    titled = [at for at, own in enumerate(meanings) if POSITION in own and not _counts_from(0, cells[at])]
    unknown = [at for at, own in enumerate(meanings) if own <= {TEAM}]
    for index in (*titled, *unknown):
        places = _places_in(cells[index], meanings[index], ordered, leads=ordered and index <= team)
        if places:
            return index, places
    # A title that can only mean the position is believed, in whatever order the numbers stand under it.
    for index in [index for index in titled if meanings[index] == {POSITION} and index != team]:
        places = [_whole_numbers(cell)[0] for cell in cells[index]]
        if is_numeric(cells[index]) and _is_one_ranking(places):
            return index, places
    return None, [None] * len(cells[team])


def _places_in(column: Sequence[Cell], meanings: Meanings, ordered: bool, leads: bool) -> Places:
    """Read a column as positions, or give none. One that is neither titled so nor ``leads`` the names must count."""
    is_sure = meanings - {TEAM} == {POSITION}
    if is_sure or leads:
        count = list(range(1, len(column) + 1))
        # A way that counts every row is better than one that takes a few movements for typos.
        for places in sorted(_ways_to_read(column), key=lambda way: way != count):
            if not ordered and not _is_one_ranking(places):
                continue
            if _are_positions(places, is_sure):
                return places
        return []
    is_telling = POSITION in meanings or len(column) >= _LONG_COUNT
    if is_telling and _counts_from(1, column):
        return list(range(1, len(column) + 1))
    return []


def leading_position(text: str) -> int | None:
    """Give the position that a text begins with.

    >>> [leading_position(text) for text in ("7", "7º Bahia", "7-Bahia", "=7", "T7", "Bahia")]
    [7, 7, 7, 7, 7, None]
    """
    found = LEADING_POSITION.match(f"{text} .")
    return int(found[1]) if found else None


def _is_one_ranking(places: Places) -> bool:
    """Tell the positions of one table, ties and all, from each team's position in a division of its own.

    >>> _is_one_ranking([4, 1, 1, 4, 1, 4]), _is_one_ranking([1, 1, 2, 1, 2, 2])
    (True, False)
    """
    printed = [place for place in places if place is not None]
    ranked = sorted(printed)
    if printed == ranked or len(set(printed)) * 2 > len(printed):
        return True
    return all(place == ranked.index(place) + 1 for place in ranked)


def _counts_from(start: int, column: Sequence[Cell]) -> bool:
    return all(leading_position(cell.text) == count for count, cell in enumerate(column, start))


def _ways_to_read(column: Sequence[Cell]) -> Iterator[Places]:
    """Give the ways to read positions out of cells that may also hold a name and a movement."""
    yield [leading_position(cell.text) for cell in column]
    yield [_whole_numbers(cell)[0] for cell in column]
    yield [_whole_numbers(cell)[-1] for cell in column]
    seeds = [_SEED.search(cell.text) for cell in column]
    yield [int(found[1]) if found else None for found in seeds]


def _whole_numbers(cell: Cell) -> Sequence[int | None]:
    """List the parts of a cell that are whole numbers, or only ``None``."""
    numbers = [figure.values[0] for figure in filter(None, map(read_figure, cell.parts)) if len(figure.values) == 1]
    return [number for number in numbers if isinstance(number, int)] or [None]


def _are_positions(places: Places, is_titled: bool) -> bool:
    """Allow for ties, blanks, a typo, and a teaser that starts further down.

    >>> _are_positions([1, 2, 2, 4], False), _are_positions([1, None, None, 4], False)
    (True, True)
    >>> _are_positions([38, 38, 38, 37], False)
    False
    """
    printed = {row: place for row, place in enumerate(places, 1) if place is not None}
    values = list(printed.values())
    if len(values) * 2 <= len(places):  # Early in a season, most rows may be tied and print no position.
        return len(values) > 1 and 1 in printed and values == list(printed)
    if sorted(values) == list(range(1, len(values) + 1)):
        return True
    offset = values[0] - min(printed)
    steps = [(before, place, row + offset) for (_, before), (row, place) in pairwise(printed.items())]
    if sum(place in (before, before + 1, own) for before, place, own in steps) < _IN_SEQUENCE * len(steps):
        return False
    if is_titled:
        return True
    if min(values) < 1 or len(set(values)) <= 2:
        return False
    has_only_ties = offset == 0 and all(place in (before, own) for before, place, own in steps)
    return has_only_ties or len(set(values)) > len(values) / 2
