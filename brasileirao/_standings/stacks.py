"""Divide a list of rows by a column that says which table each row is of: its group, season, round or venue."""

from itertools import chain

from brasileirao._knowledge.phases import phase_words
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._layouts.cells import Cell, Key
from brasileirao._layouts.grid import MIN_ROWS, Row
from brasileirao._standings.model import Number
from brasileirao._standings.titles import Meanings, title_meanings
from brasileirao._text import has_letter, uncamel, years

#: The rows of each table, under its name.
Parts = dict[str, list[Row]]

#: A list that mixes the teams of groups larger than this is a whole league's table, with their conferences.
_LARGEST_GROUP = 12
#: A list of games also repeats its teams round by round, but has fewer titles of a table's figures than this.
_FIGURE_TITLES = 4
#: In one table, this share of the names or of the positions differ. The rest may be namesakes or ties.
_DISTINCT = 0.8
#: In a list of several tables, no more than this share do.
_REPEATED = 0.65
#: With fewer different totals, as after round one, the points may fall from group to group by chance.
_DISTINCT_POINTS = 4


def tables_in(header: Row, rows: list[Row], sport: Sport) -> Parts:
    """Give the tables in a list of rows, or none if it is one table."""
    if any(len(row) != len(header) for row in rows):
        return {}
    return _groups(header, rows, sport) or _repeats(header, rows, sport)


def is_one_table(header: Row, rows: list[Row], sport: Sport) -> bool:
    """Tell whether the positions count some rows from 1, and the points fall all the way."""
    count = [(number,) for number in range(1, len(rows) + 1)]
    for index, title in enumerate(header):
        if POSITION in sport.titles.meanings(title.text) and _figures_in(rows, index) == count:
            return _is_one_ranking(header, rows, sport)
    return False


def _groups(header: Row, rows: list[Row], sport: Sport) -> Parts:
    """Divide the rows by the column that is titled as their group. "Zona" is a group, but also "rebaixamento"."""
    indexes = [index for index, title in enumerate(header) if _is_group_title(title)]
    if not indexes or is_one_table(header, rows, sport):
        return {}
    for index in indexes:
        groups = _divided(rows, index, header[index])
        is_mixed = _is_mixed(groups, rows)
        if is_mixed and len(rows) > _LARGEST_GROUP * len(groups):
            continue
        if not 1 < len(groups) <= len(rows) / 2:
            continue
        is_every_team_grouped = "" not in groups
        if (is_mixed and is_every_team_grouped) or not _is_one_ranking(header, rows, sport):
            return groups
    return {}


def _is_mixed(parts: Parts, rows: list[Row]) -> bool:
    """Tell whether the rows of one part stand among another's."""
    return list(chain(*parts.values())) != rows


def _is_group_title(title: Cell) -> bool:
    """In print, the title must be the word alone: "Grupo A" in a header's corner stands over the positions."""
    if isinstance(title, Key):
        return any(map(phase_words().group.find, (*title.parts, *title.hints)))
    return title.text in phase_words().group


def _is_one_ranking(header: Row, rows: list[Row], sport: Sport) -> bool:
    """Tell whether the points fall from the first row to the last, and no position comes round again."""
    meanings = _meanings_of(header, rows, sport)
    if any(_share_distinct(rows, index) <= _REPEATED for index, own in enumerate(meanings) if own == {POSITION}):
        return False
    for index in [index for index, own in enumerate(meanings) if POINTS in own]:
        points = _figures_in(rows, index)
        if len(set(points)) >= _DISTINCT_POINTS and points == sorted(points, reverse=True):
            return True
    return False


def _figures_in(rows: list[Row], index: int) -> list[tuple[Number, ...]]:
    """List the values of one column's cells that are figures."""
    figures = [row[index].figure for row in rows]
    return [figure.values for figure in figures if figure]


def _meanings_of(header: Row, rows: list[Row], sport: Sport) -> list[Meanings]:
    columns = zip(*rows, strict=True)
    return [title_meanings((title,), cells, sport) for title, cells in zip(header, columns, strict=True)]


def _repeats(header: Row, rows: list[Row], sport: Sport) -> Parts:
    """Where the teams or the positions repeat, divide the rows by the column that leaves each once in a part."""
    if len(rows) < 2 * MIN_ROWS or sum(_may_be_figure_title(title, sport) for title in header) < _FIGURE_TITLES:
        return {}
    meanings = _meanings_of(header, rows, sport)
    subjects = [index for index, own in enumerate(meanings) if _is_subject(own)]
    repeated = [index for index in subjects if _share_distinct(rows, index) <= _REPEATED]
    if not repeated:
        return {}
    options = []
    for index, own in enumerate(meanings):
        if index in subjects or not own.isdisjoint(sport.figures):
            continue
        parts = _divided(rows, index, header[index])
        # Teams that are mixed, each with its place in a division of its own, are one table of a whole league.
        telling = [subject for subject in repeated if TEAM in meanings[subject] or not _is_mixed(parts, rows)]
        if any(_are_tables(parts, subject) for subject in telling):
            options.append(parts)
    return min(options, key=_preference, default={})


def _may_be_figure_title(title: Cell, sport: Sport) -> bool:
    """Tell whether a title, or the last key of a path, is known as a figure's."""
    spellings = (*title.parts[-1:], *title.hints) if isinstance(title, Key) else title.parts
    return any(sport.titles.meanings(text).intersection(sport.figures) for text in spellings)


def _is_subject(meanings: Meanings) -> bool:
    """Tell whether a column can only be the teams or their positions."""
    return bool(meanings) and meanings <= {TEAM, POSITION}


def _share_distinct(rows: list[Row], index: int) -> float:
    return len({row[index].text for row in rows}) / len(rows)


def _are_tables(parts: Parts, subject: int) -> bool:
    """Tell whether each part has rows enough, and each team or position once."""
    return all(len(rows) >= MIN_ROWS and _share_distinct(rows, subject) >= _DISTINCT for rows in parts.values())


def _preference(parts: Parts) -> tuple[int, bool]:
    """Prefer the fewest parts, and then those named by a word or a year to those named by an id."""
    ids = [name for name in parts if name[-1:].isdigit() and not years(name)]
    return len(parts), bool(ids)


def _divided(rows: list[Row], index: int, title: Cell) -> Parts:
    """File the rows under their text in one column. A bare number is named with its title: "rodada 27"."""
    parts: Parts = {}
    for row in rows:
        name = row[index].text
        if name and not has_letter(name):
            name = f"{uncamel(title.text).replace('_', ' ')} {name}"
        parts.setdefault(name, []).append(row)
    return parts
