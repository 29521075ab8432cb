"""Sort a candidate's columns into the teams, the positions, the figures and the rest."""

import re
from collections.abc import Sequence, Sized
from dataclasses import dataclass
from itertools import chain

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import OTHER, POSITION, REMARK, TEAM, UNRELATED, title_key
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.grid import Row
from brasileirao._page.keys import key_words
from brasileirao._standings.figure_columns import Column, figure_columns, is_numeric
from brasileirao._standings.model import NotATableError
from brasileirao._standings.names import read_names
from brasileirao._standings.positions import Places, find_positions
from brasileirao._standings.titles import NOT_A_FIELD, Meanings, Title, title_meanings, title_text
from brasileirao._standings.venues import with_overall_columns
from brasileirao._text import has_letter, years

Cells = Sequence[Cell]

#: Teams differ from row to row. A little slack allows for two "Atlético".
_DISTINCT = 0.8
#: From this many rows on, one name may be there twice.
_SMALL_GROUP = 4
#: An address, a path, a colour, a slug, a date or the file of an image.
_NOT_A_NAME = re.compile(
    r"https?:|/|#\S*$|[a-z]+/\S+/|[a-z0-9]+(?:[-_][a-z0-9]+)+$|\d{4}-\d\d|.*\.(?:png|svg|jpe?g|gif|webp)$"
)
_IDENTIFIER = re.compile(r"[a-z]+|[A-Z]{2,3}|(?=.*[0-9])\S+")
_FORM = re.compile(r"[VEDWLGPSUN, -]{3,}", re.IGNORECASE)
#: The kinds of key that may hold the names, the likeliest first.
_OWN_NAME, _SPELT_NAME, _OTHER_NAME, _UNKNOWN_KEY, _REMARK_KEY = range(5)
_NO_NAMES = "no column of names that differ from row to row"


@dataclass
class ColumnSet:
    """A table's columns under one choice of titles, before it is known which figure is which."""

    #: Each column's title and cells, in page order.
    titles: list[str]
    cells: Sequence[Cells]
    #: The columns that the names are read from, the main one first.
    name_indexes: list[int]
    names: list[str]
    states: list[str | None]
    position_index: int | None
    positions: Places
    figures: list[Column]
    #: The columns of text, other than the names.
    text_indexes: list[int]
    #: How many of the team and the position the header accounts for.
    titled: int
    #: The title of a column that belongs to another kind of table.
    unrelated: str | None


def sort_columns(rows: list[Row], titles: list[Title], ordered: bool, knowledge: Knowledge) -> ColumnSet:
    """Raise ``NotATableError`` if no column has names, or none has figures."""
    sport = knowledge.sport
    cells = list(zip(*rows, strict=True))
    meanings = [title_meanings(title, column, sport) for title, column in zip(titles, cells, strict=True)]
    name_indexes = _printed_name_columns(cells, meanings) if ordered else _name_keys(cells, titles, meanings, knowledge)
    team = name_indexes[0]
    name_cells = cells[team]
    if len(name_indexes) > 1:
        name_cells = tuple(Cell.merged([row[index] for index in name_indexes]) for row in rows)
    names = read_names(name_cells, knowledge.words, sport.two_part_names)
    position, positions = find_positions(cells, _meanings_for_positions(titles, meanings, cells[0]), team, ordered)
    rest = [index for index in range(len(cells)) if index not in (position, *name_indexes)]
    numeric = [index for index in rest if is_numeric(cells[index])]
    texts = [index for index in rest if index not in numeric]
    states = _find_states(name_cells, [cells[index] for index in texts], knowledge)
    if not _differ({team for team in zip(names, states, strict=True) if team[0]}, len(rows)):
        raise NotATableError(_NO_NAMES)
    figures = figure_columns([(index, titles[index], meanings[index], cells[index]) for index in numeric], sport)
    if not figures:
        raise NotATableError("it has no column of figures")
    # A scorer's club is a team too: what counts is what the rows are about, and that is printed first.
    subjects = range(team + 1 if ordered else len(cells))
    return ColumnSet(
        titles=list(map(title_text, titles)),
        cells=cells,
        name_indexes=name_indexes,
        names=names,
        states=states,
        position_index=position,
        positions=positions,
        figures=with_overall_columns(figures),
        text_indexes=texts,
        titled=bool(meanings[team] & {TEAM, POSITION}) + (position is not None),
        unrelated=_unrelated_title(titles, meanings, cells, numeric, subjects, sport),
    )


def _unrelated_title(
    titles: list[Title],
    meanings: list[Meanings],
    cells: Sequence[Cells],
    numeric: list[int],
    subjects: range,
    sport: Sport,
) -> str | None:
    """Give the first title that belongs to another kind of table, over figures or over one of the ``subjects``."""
    for index, own in enumerate(meanings):
        if UNRELATED not in own:
            continue
        if index in numeric:
            is_unrelated = own == {UNRELATED} and _tells(cells[index], sport)
        else:
            is_unrelated = index in subjects and _varies(cells[index])
        if is_unrelated:
            return title_text(titles[index])
    return None


def _varies(column: Cells) -> bool:
    return len({cell.text for cell in column}) > len(column) / 2


def _tells(column: Cells, sport: Sport) -> bool:
    """A figure that all rows share, such as the season, says nothing. Without arithmetic, all but a year counts."""
    if len({cell.text for cell in column}) > 1:
        return True
    return not sport.identities and not years(column[0].text)


def _differ(names: Sized, rows: int) -> bool:
    """Tell whether so many distinct names are enough for so many rows."""
    return len(names) >= _DISTINCT * rows or len(names) + 1 == rows >= _SMALL_GROUP


def _holds_names(column: Cells) -> bool:
    """Tell a column of names from one of addresses, dates, recent results, or few words that repeat."""
    names = {cell.words for cell in column if cell.words and not _NOT_A_NAME.match(cell.words[0])}
    if not _differ(names, len(column)):
        return False
    return sum(1 for cell in column if _FORM.fullmatch(cell.text)) * 2 <= len(column)


def _printed_name_columns(cells: Sequence[Cells], meanings: list[Meanings]) -> list[int]:
    """Give the column of the teams, then its neighbours that hold a crest or another form of the name."""
    worded = [index for index, column in enumerate(cells) if _holds_names(column)]
    titled = [index for index in worded if meanings[index] & {TEAM, UNRELATED}]
    # With no name in print, crests may carry it.
    crests = (index for index, column in enumerate(cells) if len({cell.hints for cell in column}) == len(column))
    team = next(chain(titled, worded, crests), None)
    if team is None:
        raise NotATableError(_NO_NAMES)
    indexes = [team]
    for side in (range(team + 1, len(cells)), range(team - 1, -1, -1)):
        for index in side:
            if is_numeric(cells[index]) or meanings[index] - {TEAM, POSITION}:
                break
            if index in worded or not any(cell.parts for cell in cells[index]):
                indexes.append(index)
    return indexes


def _name_keys(
    cells: Sequence[Cells], titles: list[Title], meanings: list[Meanings], knowledge: Knowledge
) -> list[int]:
    """Give the JSON key of the teams' names, or the two keys of their halves: "Boston" and "Celtics"."""
    if knowledge.sport.two_part_names:
        keys = [title_key(title[-1].parts[-1]) if title else "" for title in titles]
        words = knowledge.words
        for halves in ((words.given_name, words.family_name), (words.town_name, words.club_name)):
            first, second = ([index for index, key in enumerate(keys) if key in half] for half in halves)
            if first and second:
                return [first[0], second[0]]
    worded = [index for index, column in enumerate(cells) if _holds_names(column)]
    if not worded:
        raise NotATableError(_NO_NAMES)
    worded.sort(key=lambda index: _are_identifiers(cells[index]))  # Among keys that are as likely, these come last.
    return [min(worded, key=lambda index: _key_preference(titles[index], meanings[index], knowledge.sport))]


def _are_identifiers(column: Cells) -> bool:
    """Tell whether most of a column's texts are such as "t248", "FLA" or "flamengo"."""
    return sum(_IDENTIFIER.fullmatch(cell.text) is not None for cell in column) * 2 > len(column)


def _key_preference(title: Title, meanings: Meanings, sport: Sport) -> tuple[int, int]:
    """Order JSON keys: the record's or its team's own name, anyone else's name, unknown keys, and last remarks."""
    if not title:
        return _UNKNOWN_KEY, 0
    *above, own = title[-1].parts
    spellings = (own, "".join([*above[-1:], own]), *title[-1].hints)
    ranks = [rank for rank in (sport.titles.rank(text, TEAM) for text in spellings) if rank is not None]
    is_own = not above or TEAM in sport.titles.meanings(above[-1])
    if ranks and is_own:
        return _OWN_NAME, min(ranks)
    if _spells_team_name([*above[-1:], own]):
        return _SPELT_NAME, 0
    if meanings & {REMARK, OTHER, UNRELATED}:
        return _REMARK_KEY, 0
    if ranks:
        return _OTHER_NAME, min(ranks)
    return _UNKNOWN_KEY, 0


def _spells_team_name(keys: list[str]) -> bool:
    """Tell whether keys say "team" and "name" in any words and order, and nothing else.

    >>> _spells_team_name(["clube_nome"]), _spells_team_name(["club", "label"]), _spells_team_name(["nextTeamName"])
    (True, True, False)
    """
    known = record_words()
    words = [word for key in keys for word in key_words(key) if word not in known.label_filler]
    rest = [word for word in words if word not in known.name_word]
    return len(rest) == 1 and rest[0] in known.team_key


def _meanings_for_positions(titles: list[Title], meanings: list[Meanings], first_column: Cells) -> list[Meanings]:
    """Only a title keeps a column from being the positions. A class in its cells may be that of a widget."""
    kept = [own if title else own & {POSITION, TEAM} for title, own in zip(titles, meanings, strict=True)]
    if _is_margin(titles[0], first_column):
        kept[0] = NOT_A_FIELD
    return kept


def _is_margin(title: Title, column: Cells) -> bool:
    """A spreadsheet numbers its header row too, so that first column holds no positions."""
    if not title or not title[-1].figure:
        return False
    return [str(number + 1) for number in title[-1].figure.values] == [column[0].text]


def _find_states(names: Cells, texts: list[Cells], knowledge: Knowledge) -> list[str | None]:
    """Give each club's state: from a column that has nothing but states, or from an element after each name."""
    options = [[cell.text for cell in column] for column in texts]
    options.append([cell.parts[-1] if len(cell.parts) > 1 else "" for cell in names])
    state_named = knowledge.clubs.name_parts.state_named
    for column in options:
        printed = list(filter(has_letter, column))
        if len(printed) * 2 > len(column) and all(map(state_named, printed)):
            return list(map(state_named, column))
    return [None] * len(names)
