"""Sort a section's columns into the teams, the positions, the figures and the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.titles import OTHER, POSITION, REMARK, TEAM, UNRELATED, title_key
from brasileirao._layouts.cells import Cell, Key
from brasileirao._standings.alignment import Title
from brasileirao._standings.figure_columns import Column, figure_columns, is_numeric, title_meanings, title_text
from brasileirao._standings.names import positions_in, read_names
from brasileirao._text import years

#: Teams differ from row to row. A little slack allows for two "Atlético".
_DISTINCT = 0.8
_IN_SEQUENCE = 0.7
#: A count from 1 in an untitled column that follows the name proves nothing in a table shorter than this.
_LONG_COUNT = 8
_NOT_A_NAME = re.compile(r"https?:|[/#]|[a-z0-9]+(?:[-_][a-z0-9]+)+$|\d{4}-\d\d")
_IMAGES = (".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp")
_FORM = re.compile(r"[VEDWLGPSUN, -]{3,}", re.IGNORECASE)


class NotATableError(Exception):
    """A section is not a league table. The message says why."""


def foreign_column(title: str) -> NotATableError:
    return NotATableError(f"its column {title!r} belongs to another kind of table")


@dataclass
class ColumnSet:
    names: list[str]
    team_index: int
    team_title: str
    positions: list[int | None] | None
    position_index: int | None
    position_title: str
    columns: list[Column]
    #: Columns of text, as index, title and cells.
    texts: list[tuple[int, str, Sequence[Cell]]]
    #: How many of the position and the team have a known title.
    titled: int
    #: The title of a column that belongs to another kind of table.
    foreign: str | None
    ordered: bool


def build_frame(rows: list[list[Cell]], titles: list[Title], ordered: bool, knowledge: Knowledge) -> ColumnSet:
    cells = list(zip(*rows, strict=True))
    meanings = [title_meanings(title, column, knowledge) for title, column in zip(titles, cells, strict=True)]
    team, names, used = _find_team(cells, titles, meanings, ordered, knowledge)
    position, positions = _find_position(cells, _without_margin(meanings, titles, cells), team, ordered)
    rest = [index for index in range(len(cells)) if index not in used and index != position]
    numeric = [index for index in rest if is_numeric(cells[index])]
    # A scorer's club, or a season's champion, is a team too: what counts is what the rows are about.
    foreign = [
        index
        for index, meaning in enumerate(meanings)
        if UNRELATED in meaning
        and _varies(cells[index], index in numeric, knowledge)
        and (meaning == {UNRELATED} if index in numeric else index <= team or not ordered)
    ]
    return ColumnSet(
        names=names,
        team_index=team,
        team_title=title_text(titles[team]),
        positions=positions,
        position_index=position,
        position_title="" if position is None else title_text(titles[position]),
        columns=figure_columns([(i, titles[i], meanings[i], cells[i]) for i in numeric], knowledge.sport),
        texts=[(index, title_text(titles[index]), cells[index]) for index in rest if index not in numeric],
        titled=(not meanings[team].isdisjoint({TEAM, POSITION})) + (positions is not None),
        foreign=title_text(titles[foreign[0]]) if foreign else None,
        ordered=ordered,
    )


def _varies(column: Sequence[Cell], numeric: bool, knowledge: Knowledge) -> bool:
    """A figure that all rows share, such as the season, says nothing. Without arithmetic, all but a year counts."""
    texts = {cell.text for cell in column}
    if not numeric:
        return len(texts) > len(column) / 2
    return len(texts) > 1 or not (knowledge.sport.identities or years(column[0].text))


def _find_team(
    cells: list[tuple[Cell, ...]],
    titles: list[Title],
    meanings: list[frozenset[str]],
    ordered: bool,
    knowledge: Knowledge,
) -> tuple[int, list[str], list[int]]:
    """Give the column of the teams, their names, and every column that the names were read from."""
    worded = [index for index, column in enumerate(cells) if _holds_names(column)]
    if ordered:
        first = [index for index in worded if meanings[index] & {TEAM, UNRELATED}] or worded
        # With no name in print, crests may carry it.
        first = first or [i for i, column in enumerate(cells) if len({cell.hints for cell in column}) == len(column)]
    else:
        first = sorted(worded, key=lambda index: _key_preference(titles[index], meanings[index], knowledge))
    if not first:
        raise NotATableError("no column of names that differ from row to row")
    team = first[0]
    used = [team]
    for step in (1, -1) if ordered else ():
        index = team + step
        while 0 <= index < len(cells) and not is_numeric(cells[index]) and meanings[index] <= {TEAM, POSITION}:
            if index in worded or not any(cell.parts for cell in cells[index]):
                used.append(index)
            index += step
    two_parts = knowledge.sport.two_part_names
    if two_parts and not ordered and (full := _full_name_keys(titles, knowledge)):
        team, used = full[0], full
    merged = list(map(Cell.merged, zip(*[cells[i] for i in used], strict=True))) if len(used) > 1 else cells[team]
    names = read_names(merged, knowledge.words, two_parts)
    if len(set(names) - {""}) < _DISTINCT * len(names):
        raise NotATableError("no column of names that differ from row to row")
    return team, names, used


def _full_name_keys(titles: list[Title], knowledge: Knowledge) -> list[int]:
    """Find the JSON keys of a person's given and family names."""
    keys = [title_key(title[-1].parts[-1]) for title in titles]
    kinds = knowledge.words.given_name, knowledge.words.family_name
    found = [next((index for index, key in enumerate(keys) if key in kind), None) for kind in kinds]
    return [] if None in found else [index for index in found if index is not None]


def _holds_names(column: Sequence[Cell]) -> bool:
    names = {cell.words for cell in column if cell.words}
    if len(names) < _DISTINCT * len(column):
        return False
    names = {words for words in names if not _NOT_A_NAME.match(words[0]) and not words[0].endswith(_IMAGES)}
    forms = [cell for cell in column if _FORM.fullmatch(cell.text)]
    return len(names) >= _DISTINCT * len(column) and len(forms) * 2 <= len(column)


def _key_preference(title: Title, meanings: frozenset[str], knowledge: Knowledge) -> tuple[int, int]:
    """Order JSON keys: the record's or its team's own name, then unknown keys, then anyone else's name."""
    vocabulary = knowledge.sport.titles
    *above, own = title[-1].parts if isinstance(title[-1], Key) else ("",)
    ranks = [rank for text in (own, "".join([*above[-1:], own])) if (rank := vocabulary.rank(text, TEAM)) is not None]
    if ranks:
        return (0 if not above or TEAM in vocabulary.meanings(above[-1]) else 1), min(ranks)
    return (3 if meanings & {REMARK, OTHER} else 2), 0


def _without_margin(
    meanings: list[frozenset[str]], titles: list[Title], cells: list[tuple[Cell, ...]]
) -> list[frozenset[str]]:
    """A spreadsheet numbers its header row too, so that first column holds no positions."""
    above, first = titles[0][-1].text if titles[0] else "", cells[0][0].text
    is_margin = above.isdecimal() and len(above) < 4 and str(int(above) + 1) == first
    return [frozenset({OTHER}), *meanings[1:]] if is_margin else meanings


def _find_position(
    cells: list[tuple[Cell, ...]], meanings: list[frozenset[str]], team: int, ordered: bool
) -> tuple[int | None, list[int | None] | None]:
    """Give the column of the positions, which may be the team's own, and the positions."""
    titled = [index for index, meaning in enumerate(meanings) if POSITION in meaning]
    # An index from 0 is no position.
    titled = [i for i in titled if "0" not in cells[i][0].text or not _is_count(next(positions_in(cells[i])), start=0)]
    unknown = [index for index, meaning in enumerate(meanings) if meaning <= {TEAM}]
    for index in (*titled, *unknown):
        sure = meanings[index] - {TEAM} == {POSITION}
        leads = ordered and index <= team
        if not (sure or leads) and "1" not in cells[index][0].text:
            continue
        for places in positions_in(cells[index]):
            if _is_count(places) and (leads or index in titled or len(places) >= _LONG_COUNT):
                return index, places
            if (sure or leads) and _are_positions(places, sure):
                return index, places
    # A title that can only mean the position is believed, whatever stands under it.
    index = next((i for i in titled if meanings[i] == {POSITION} and i != team and is_numeric(cells[i])), -1)
    return (index, list(positions_in(cells[index]))[1]) if index >= 0 else (None, None)


def _is_count(places: list[int | None], start: int = 1) -> bool:
    return places == list(range(start, len(places) + start))


def _are_positions(places: list[int | None], titled: bool) -> bool:
    """Allow for ties, blanks, a typo, and a teaser that starts further down."""
    printed = [(row, place) for row, place in enumerate(places) if place is not None]
    values = [place for _, place in printed]
    if len(values) * 2 <= len(places) or (min(values) < 1 and not titled):
        return False
    if sorted(values) == list(range(1, len(values) + 1)):
        return True
    start = values[0] - printed[0][0]
    steps = [(b == a, b == a + 1, b == start + row) for (_, a), (row, b) in pairwise(printed)]
    if sum(map(any, steps)) < _IN_SEQUENCE * len(steps):
        return False
    only_ties = start == 1 and len(set(values)) > 2 and all(tie or in_place for tie, _, in_place in steps)
    return titled or only_ties or len(set(values)) > max(2, len(values) / 2)
