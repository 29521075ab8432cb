"""Put one under the other two tables, or the halves of one, that are typed side by side."""

import re
from dataclasses import replace
from itertools import groupby

from brasileirao._layouts.grid import MIN_ROWS, count_figures
from brasileirao._layouts.page_text import Line
from brasileirao._layouts.typed_rows import read_row

#: Four figures end a row, and after a gap another starts with its rank or its name, and has four figures too.
_TWO_ROWS = re.compile(
    r"\d[-: ]{1,4}\d{1,3}[-: ]{1,4}\d{1,3}[-+: ]{1,5}\d{1,3} {2,40}?"
    r"(?P<second>(?: \d[.º)]? ?|\d\d?[.º)]? ?)?[^\W\d_]{2}[^\d]{1,40}(?:\d{1,3}[-+: ]{1,5}){3}\d)"
)
#: A group's name and a header may stand over the rows.
_LINES_ABOVE = 2


def with_columns_stacked(lines: list[Line]) -> list[Line]:
    """Give a text's lines, with the right-hand side of each run of double rows after its left-hand side."""
    if len(lines) < MIN_ROWS:
        return lines
    stacked: list[Line] = []
    for is_double, group in groupby(lines, key=lambda line: _second_row_start(line) is not None):
        run = list(group)
        if is_double and len(run) >= MIN_ROWS:
            column = min(filter(None, map(_second_row_start, run)))
            if all(_has_two_like_rows(line, column) for line in run):
                run = _stacked([*_take_titles(stacked, column), *run], column)
        stacked += run
    return stacked


def _second_row_start(line: Line) -> int | None:
    found = _TWO_ROWS.search(line.text) if "  " in line.text else None
    return found.start("second") if found else None


def _has_two_like_rows(line: Line, column: int) -> bool:
    """Tell whether a line has a gap at a column, and on each side of it a row with as many figures."""
    left, right = read_row(line.text[:column]), read_row(line.text[column:])
    return _has_gap(line, column) and count_figures(left) == count_figures(right) > 0


def _has_gap(line: Line, column: int) -> bool:
    return line.text[column - 1 : column] == " "


def _take_titles(lines: list[Line], column: int) -> list[Line]:
    """Take off the end of some lines those that have a title, or a header, over each side."""
    titles: list[Line] = []
    while lines and len(titles) < _LINES_ABOVE and lines[-1].text[column - 2 : column] == "  ":
        titles.insert(0, lines.pop())
    return titles


def _stacked(lines: list[Line], column: int) -> list[Line]:
    left = [replace(line, text=line.text[:column]) for line in lines]
    right = [replace(line, text=line.text[column:]) for line in lines]
    return [line for line in (*left, *right) if line.text.strip()]
