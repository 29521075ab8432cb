"""The layout of typed lines: plain text, ``<pre>``, one paragraph a row, Markdown, CSV, text copied from a browser."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from brasileirao._layouts.cells import text_cell
from brasileirao._layouts.grid import Grid, Row, count_figures, is_grid_shaped
from brasileirao._layouts.page_text import Line, lines_of
from brasileirao._layouts.text_cells import with_cells_joined
from brasileirao._layouts.text_folds import with_columns_stacked
from brasileirao._layouts.text_panes import with_panes_joined
from brasileirao._layouts.text_titles import TextOutline
from brasileirao._layouts.typed_rows import MIN_NUMBERS, SpacedRow, evened_out, read_row, read_titles, split_rank
from brasileirao._page.context import Context, Label, Source, usable_labels
from brasileirao._page.page import Page
from brasileirao._page.tree import Element

_ALPHANUMERIC = re.compile(r"[^\W_]")
#: Three rows of a name and three figures take this many lines, even with all the figures of a row on one.
_BROKEN_LINES = 6
#: A header may have no title for the rank, and none for a figure or two.
_UNTITLED_FIGURES = 3


def line_grids(page: Page) -> Iterator[Grid]:
    """Give a Grid for each run of lines that are rows, with the header and the titles over it."""
    lines = _read_lines(page)
    outlines: defaultdict[Element | None, TextOutline] = defaultdict(TextOutline)
    header: Row = []
    done = 0
    for span in _spans_of_rows(lines):
        rows = evened_out([line.row or [text_cell(line.text)] for line in lines[span] if _has_text(line)])
        if not is_grid_shaped(sum(bool(line.row) for line in lines[span]), count_figures(rows[0])):
            continue
        above = lines[done : span.start]
        own_header, above = _take_header(above, rows[0])
        if own_header or not _is_under_last_header(header, above, rows[0]):
            header = own_header
        block = lines[span.start].block
        labels = outlines[block].labels_after([line for line in above if line.block is block])
        yield Grid("text", _without_padding([header, *rows]), partial(_context_of, page, block, labels))
        done = span.stop


def _is_under_last_header(header: Row, above: list[Line], first_row: Row) -> bool:
    """Groups often have one header, over the first. Only a group's name then stands over each of the others."""
    return _fits(header, first_row) and sum(map(_has_text, above)) <= 1


def _read_lines(page: Page) -> list[Line]:
    """Give the page's lines, with the cells of those that are rows."""
    lines: list[Line] = []
    for _, group in groupby(lines_of(page), key=lambda line: line.block):
        own = with_columns_stacked(list(group))
        for line in own:
            line.row = read_row(line.text)
        if len(own) >= _BROKEN_LINES:
            own = with_cells_joined(with_panes_joined(own))
        lines += own
    return lines


def _has_text(line: Line) -> bool:
    return bool(line.row or line.titles) or _ALPHANUMERIC.search(line.text) is not None


def _spans_of_rows(lines: list[Line]) -> list[slice]:
    """Give each run of rows. One line of other text, such as the name of a zone, may stand between two of them."""
    spans: list[slice] = []
    for index in [index for index, line in enumerate(lines) if line.row]:
        if spans and _goes_on(lines[spans[-1].stop : index], lines[index].row):
            spans[-1] = slice(spans[-1].start, index + 1)
        else:
            spans.append(slice(index, index + 1))
    return spans


def _goes_on(between: list[Line], row: Row) -> bool:
    """Tell whether a row belongs with the last one, which these lines set it apart from."""
    texts = sum(map(_has_text, between))
    if texts == 1:
        return not _is_first(row)
    return texts == 0


def _is_first(row: Row) -> bool:
    """Tell whether a row has the rank 1, in a cell of its own or before its name."""
    first = row[0].figure or text_cell(split_rank(row[0].text)[0]).figure
    return first is not None and first.values == (1,)


def _take_header(above: list[Line], first_row: Row) -> tuple[Row, list[Line]]:
    """Give the titles on the last line above a grid, if it has enough of them, and the lines that are left."""
    with_text = [index for index, line in enumerate(above) if _has_text(line)]
    # In "45 pontos, 20 jogos" each figure has its title beside it.
    has_own_titles = count_figures([cell for cell in first_row if cell.words]) >= MIN_NUMBERS - 1
    if not with_text or has_own_titles:
        return [], above
    index = with_text[-1]
    if above[index].heading_rank:
        return [], above
    line = above[index]
    if line.titles:
        return line.titles, above[:index]
    header = read_titles(line.text, count_figures(first_row))
    if _fits(header, first_row):
        return header, above[:index]
    return [], above


def _fits(header: Row, row: Row) -> bool:
    """Tell whether a line has about as many titles as a row has figures."""
    return len(header) >= max(MIN_NUMBERS - 1, count_figures(row) - _UNTITLED_FIGURES)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Drop the empty cells of delimited rows that differ in width, since their tabs only line the columns up."""
    delimited = [row for row in rows[1:] if count_figures(row) > 1 and not isinstance(row, SpacedRow)]
    if len(set(map(len, delimited))) <= 1:
        return rows
    return [row if isinstance(row, SpacedRow) else [cell for cell in row if cell.parts] for row in rows]


def _context_of(page: Page, block: Element | None, labels: list[Label]) -> Context:
    """Put the titles in the text itself before what the page says of the element that holds it."""
    if block is None:
        return Context(usable_labels(labels), origin=page.text)
    context = page.outline.context_of(block)
    if labels:  # Plain text before the element is too far away.
        context = replace(context, labels=tuple(one for one in context.labels if one.source is not Source.PROSE))
    return context.with_labels(before=labels)
