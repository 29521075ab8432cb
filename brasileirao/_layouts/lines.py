"""The layout of typed lines: plain text, ``<pre>``, one paragraph a row, Markdown, CSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from brasileirao._layouts.cells import BLANK, Cell, text_cell
from brasileirao._layouts.figures import read_figure
from brasileirao._layouts.flow import HEADING, block_around, is_typed_text, lines_in, lines_of
from brasileirao._layouts.grid import Grid, Row, count_figures
from brasileirao._layouts.numeric_text import numeric_texts
from brasileirao._page.context import MAX_LABEL, Context, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._page.tree import Element
from brasileirao._text import count_letters, tidy

_MAX_LINE = 240
_MIN_FIGURES = 3
_MIN_ROWS = 3
#: How many lines of other text may interrupt a table, and how many above it may be its labels.
_GAP = 1
_LABELS = 30
_DIGITS = re.compile(r"\d+")
_ALPHANUMERIC = re.compile(r"[^\W_]")
#: Not a year, and not a part of a date, a time or an identifier. The only letter before it may be the "x" of "10x3".
_SMALL_NUMBER = re.compile(r"[0-9](?<![\d/a-wyzA-WYZ]\d)(?<!\d:\d)\d{0,2}(?![\d/])")
_PADDED_PAIR = re.compile(r"(?<=\d)(?:([-–:])\s+|\s+([-–:x])\s+|\s+(:))(?=\d)")
_POSITION = re.compile(r"(\d{1,3}(?:\.?[º°ª][.)]?|[.)]|(?=\s)))\s*(?:[-–]\s+)?(?=\S)")
_FOUNDING_YEAR = re.compile(r"[09]\d|1[89]\d\d|20\d\d")
_DOT_LEADER = re.compile(r"\.{3,}|_{3,}")
_SPACED_DASH = re.compile(r" [-–—] (?![-–—] )")
_COUNTED = re.compile(r"\d [a-zà-ü]{3}")
_CLAUSE = re.compile(r"[,;:()|]| [-–—] | e (?=\d)| (?=\d+ [a-zà-ü]{3})")
_GLUED_UNIT = re.compile(r"(?<=\d)[A-Za-z]{1,3}\b(?:\s?[|,;/•·])?")
_DELIMITERS = "|\t;,"


def line_grids(page: Page) -> Iterator[Grid]:
    if page.is_markup and not _has_room_for_rows(page):
        return
    lines = list(filter(_ALPHANUMERIC.search, lines_of(page)))
    rows = [_row(line) for line in lines]
    start = end = previous_end = 0
    for index, row in enumerate([*rows, *[None] * (_GAP + 1)]):
        if row:
            start, end = index if start == end else start, index + 1
        elif start < end and index - end >= _GAP:
            if sum(map(bool, rows[start:end])) >= _MIN_ROWS:
                yield _grid(lines, rows, range(start, end), previous_end)
                previous_end = end
            start = end


def _has_room_for_rows(page: Page) -> bool:
    """Look for rows only where small numbers stand together, which spares most pages a walk through all their text."""
    numbers: dict[Element, int] = {}
    for element, text in numeric_texts(page):
        if (count := len(_SMALL_NUMBER.findall(text))) and element.tag not in ("option", "title"):
            if (block := block_around(element)) is None:
                return True
            numbers[block] = numbers.get(block, 0) + count
    blocks = [block for block, count in numbers.items() if count >= _MIN_FIGURES]
    if sum(numbers[block] // _MIN_FIGURES for block in blocks) < _MIN_ROWS:
        return False
    is_typed = is_typed_text(page)
    lines = (line for block in blocks for line in lines_in(block, page, is_typed, with_inner=False))
    rows = (line for line in lines if len(_SMALL_NUMBER.findall(line)) >= _MIN_FIGURES and _row(line))
    return len(list(islice(rows, _MIN_ROWS))) == _MIN_ROWS


def _row(line: str) -> Row | None:
    """Read a line as position, name, figures and remark, if it has that shape."""
    if len(line := line.strip(" ")) > _MAX_LINE or len(_DIGITS.findall(line)) < _MIN_FIGURES:
        return None
    if len(_GLUED_UNIT.findall(line)) >= _MIN_FIGURES:  # "33pts | 17J | 9V | 6E | 2D"
        line = _GLUED_UNIT.sub(" ", line)
    cells = _delimited(line)
    if cells and count_figures(cells) + bool(_POSITION.match(line)) >= _MIN_FIGURES:
        return cells
    line = _PADDED_PAIR.sub(lambda found: found[found.lastindex or 0], tidy(_DOT_LEADER.sub(" ", line)))
    position = _POSITION.match(line)
    tokens = line[position.end() if position else 0 :].split()
    marks = "".join("n" if read_figure(token) else "w" for token in tokens)
    run = max(re.finditer("(?<=w)n+", marks), key=lambda found: len(found[0]), default=None)
    if not run or len(run[0]) < _MIN_FIGURES or not count_letters(name := " ".join(tokens[: run.start()])):
        return None
    figures = tokens[run.start() : run.end()]
    if figures[0] in ("-", "–"):  # A dash between the name and the figures.
        del figures[0]
    remark = text_cell(" ".join(tokens[run.end() :]))
    return _Typed([text_cell(position[1]) if position else BLANK, text_cell(name), *map(text_cell, figures), remark])


class _Typed(list[Cell]):
    """A row whose cells were told apart by spaces alone."""


def _delimited(line: str) -> Row | None:
    delimiter = next((mark for mark in _DELIMITERS if line.count(mark) >= _MIN_FIGURES), None)
    if len(pieces := _SPACED_DASH.split(line)) > _MIN_FIGURES + 1 and delimiter in (None, ","):
        return [text_cell(piece) for piece in pieces]
    if len(_COUNTED.findall(line)) >= _MIN_FIGURES - 1:  # "1º Bahia - 45 pontos (20 jogos, 14 vitórias)"
        return [cell for cell in map(text_cell, _CLAUSE.split(line)) if cell.parts]
    if delimiter is None:
        return None
    line = re.sub("[\0\r\n]", " ", line).strip(" ")
    if delimiter == "\t":
        return [cell for cell in map(text_cell, line.split("\t")) if cell.parts]
    return [text_cell(text) for text in next(csv.reader([line.strip("|")], delimiter=delimiter))]


def _grid(lines: list[str], rows: list[Row | None], span: range, floor: int) -> Grid:
    body = [rows[index] or [text_cell(lines[index])] for index in span]
    _return_digits_to_names([row for row in body if isinstance(row, _Typed)])
    above = lines[max(floor, span.start - _LABELS) : span.start][::-1]
    # In "45 pontos, 20 jogos" each figure has its title beside it.
    is_titled = count_figures([cell for cell in body[0] if cell.words]) >= _MIN_FIGURES
    header = (_delimited(above[0]) or list(map(text_cell, above[0].split()))) if above and not is_titled else []
    # Results often stand between a table and its title. They are not labels, but a title may hold a year.
    labels = [line for line in above if len(line) <= MAX_LABEL and len(_DIGITS.findall(line)) <= 2][:3]
    labels += [line for line in reversed(lines[: span.start]) if line.lstrip(" ")[:1] in (HEADING, "#")][:1]
    return Grid(
        "text",
        [header, *body],
        lambda: Context(labels_from([tidy(label).strip("# ") for label in labels], Source.HEADING)),
    )


def _return_digits_to_names(rows: list[_Typed]) -> None:
    """A row with one figure more than the others has a name such as "Schalke 04"."""
    usual = Counter(map(len, rows)).most_common(1)
    for row in rows:
        if len(row) == usual[0][0] + 1 and _FOUNDING_YEAR.fullmatch(row[2].text):
            row[1:3] = [text_cell(f"{row[1].text} {row[2].text}")]
