"""Put together a table of two panes that was copied as text: first all its names, then all its figures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from brasileirao._knowledge.words import is_team_title
from brasileirao._layouts.cells import BLANK, text_cell
from brasileirao._layouts.figures import read_figure
from brasileirao._layouts.grid import MIN_ROWS, Row
from brasileirao._layouts.line_kinds import MARK, NAME_LINES, NUMBER, WORDS, figures_in, kinds_of, name_in
from brasileirao._layouts.menus import is_in_menu_order
from brasileirao._layouts.page_text import Line
from brasileirao._layouts.typed_rows import MIN_NUMBERS, read_titles, split_rank

#: Several lines of figures, with results between them, or a long run of lone numbers.
_PANE_OF_FIGURES = re.compile("f(?:m*+f){2,}|n{12,}")
#: A pane of names starts within this many lines above its figures.
_PANE_LINES = 400
#: A row of that pane has its name in a few forms, and a movement.
_ROW_LINES = NAME_LINES + 1


def with_panes_joined(lines: list[Line]) -> list[Line]:
    """Pair each run of figures that has no names with the run of names above it, if they pair off exactly."""
    kinds = kinds_of(lines)
    joined: list[Line] = []
    done = last_pane_end = 0
    for pane in _PANE_OF_FIGURES.finditer(kinds):
        top = max(last_pane_end, pane.start() - _PANE_LINES)
        last_pane_end = pane.end()
        figure_lines = [line for line, kind in zip(lines[slice(*pane.span())], pane[0], strict=True) if kind != MARK]
        above = lines[top : pane.start()]
        start, end, names = _ranked_names(above) or _titled_names(above, len(figure_lines))
        figures = _figure_rows(figure_lines, len(names), is_cell_a_line=pane[0][0] == NUMBER)
        if not figures or is_in_menu_order([name[-1].text for name in names], figures):
            continue
        titles = _titles_in(above[end:], len(figures[0]))
        joined += [*lines[done : top + start], replace(above[start], text="", titles=[BLANK, BLANK, *titles])]
        joined += [replace(above[start], row=name + own) for name, own in zip(names, figures, strict=True)]
        done = pane.end()
    return joined + lines[done:]


#: Where a run of names starts and ends among some lines, and the rank and the name of each row.
_Names = tuple[int, int, list[Row]]


class _Rank(NamedTuple):
    """A rank before a name, with the line that each is on."""

    number: float
    line: int
    name_line: int


def _ranks_in(lines: list[Line], kinds: str) -> Iterator[_Rank]:
    """Give the numbers that start a name's line, or stand on the line above it."""
    for index, line in enumerate(lines):
        if kinds[index] == WORDS:
            text, name_line = split_rank(line.text.strip())[0], index
        elif kinds[index : index + 2] == NUMBER + WORDS:
            text, name_line = line.text.strip(), index + 1
        else:
            continue
        figure = read_figure(text)
        if figure and len(figure.values) == 1:
            yield _Rank(figure.values[0], index, name_line)


def _last_count(ranks: Iterable[_Rank]) -> list[_Rank]:
    """Give the last run of ranks that count from 1. Teams that are level may share a rank."""
    runs: list[list[_Rank]] = []
    for rank in ranks:
        if runs and _goes_on(runs[-1], rank):
            runs[-1].append(rank)
        elif rank.number == 1:
            runs.append([rank])
    return next((run for run in reversed(runs) if len(run) >= MIN_ROWS), [])


def _goes_on(run: list[_Rank], rank: _Rank) -> bool:
    is_tie = rank.number == run[-1].number and rank.line - run[-1].name_line <= _ROW_LINES
    return is_tie or rank.number == len(run) + 1


def _ranked_names(lines: list[Line]) -> _Names | None:
    """Find the last run of names whose ranks count from 1."""
    kinds = kinds_of(lines)
    ranked = _last_count(_ranks_in(lines, kinds))
    if not ranked:
        return None
    height = min(second.line - first.name_line for first, second in pairwise(ranked))
    names = []
    for _, rank_at, name_at in ranked:
        own = [lines[at] for at in range(name_at, min(name_at + height, len(lines))) if kinds[at] == WORDS]
        rank_in_name, name = name_in(own[:NAME_LINES])
        names.append((rank_in_name or [text_cell(lines[rank_at].text)]) + name)
    return ranked[0].line, ranked[-1].name_line + height, names


def _titled_names(lines: list[Line], count: int) -> _Names:
    """Find so many names with no ranks, between the title of their column and the header of the figures."""
    kinds = kinds_of(lines)
    for index in reversed(range(len(lines))):
        if is_team_title(lines[index].text):
            end = index + 1 + count
            if kinds[index + 1 : end] == WORDS * count and end == len(lines) - 1:
                return index, end, [[BLANK, text_cell(line.text)] for line in lines[index + 1 : end]]
            break
    return 0, 0, []


def _figure_rows(lines: list[Line], count: int, is_cell_a_line: bool) -> list[Row]:
    """Divide the figures into so many rows, or give none if they do not divide."""
    if not is_cell_a_line:
        return [figures_in([line]) for line in lines] if len(lines) == count else []
    cells = figures_in(lines)
    if not count:
        return []
    width, left_over = divmod(len(cells), count)
    if left_over or width < MIN_NUMBERS:
        return []
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _titles_in(lines: list[Line], width: int) -> Row:
    """Read the header that stands between the names and the figures, on one line or on many."""
    if len(lines) >= width:
        return [text_cell(line.text) for line in lines]
    return read_titles(lines[-1].text, width) if lines else []
