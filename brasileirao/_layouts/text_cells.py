"""Put together rows whose cells each have a line of their own, as in text that is copied from a browser."""

import re
from collections import Counter
from dataclasses import replace

from brasileirao._knowledge.words import is_team_title
from brasileirao._layouts.cells import BLANK, text_cell
from brasileirao._layouts.grid import Row
from brasileirao._layouts.line_kinds import MARK, NAME_LETTERS, NAME_LINES, NUMBER, WORDS, figures_in, kinds_of, name_in
from brasileirao._layouts.page_text import Line
from brasileirao._layouts.typed_rows import MIN_NUMBERS
from brasileirao._page.limits import MAX_COLUMNS

#: A name in one or more forms, its figures, and marks such as the last results.
_BROKEN_ROW = re.compile("(?<!w)(?P<name>w++)(?P<figures>[nf]++)m*+")
#: Before its name, a row may have its rank and a movement.
_LEADING_NUMBERS = 2
#: Besides those of its figures, a header has titles for the rank, the name, the last results and the like.
_SPARE_TITLES = 4


def with_cells_joined(lines: list[Line]) -> list[Line]:
    """Make a row of each name that has figures on the lines under it."""
    kinds = kinds_of(lines)
    found = [row for row in _BROKEN_ROW.finditer(kinds) if _has_figures_of_a_row(row, lines)]
    if not found:
        return lines
    name_lines = min(Counter(len(row["name"]) for row in found).most_common(1)[0][0], NAME_LINES)
    joined: list[Line] = []
    done = 0
    for chain in _chains(found, name_lines):
        name_start = max(chain[0].start(), chain[0].end("name") - name_lines)
        start = name_start
        while start > max(done, name_start - _LEADING_NUMBERS) and kinds[start - 1] == NUMBER:
            start -= 1
        rows = _rows_of_chain(chain, lines, start, name_start)
        joined += _with_header_joined(lines[done:start], len(rows[0]))
        joined += [replace(lines[start], row=row) for row in rows]
        done = chain[-1].end()
    return joined + lines[done:]


def _has_figures_of_a_row(row: re.Match[str], lines: list[Line]) -> bool:
    return MIN_NUMBERS <= len(figures_in(lines[slice(*row.span("figures"))])) <= MAX_COLUMNS


def _chains(rows: list[re.Match[str]], name_lines: int) -> list[list[re.Match[str]]]:
    """Group the rows in which a name follows straight on the figures before it, with no mark or title between."""
    chains: list[list[re.Match[str]]] = []
    for row in rows:
        if chains and chains[-1][-1].end("figures") == row.start() and len(row["name"]) <= name_lines + 1:
            chains[-1].append(row)
        else:
            chains.append([row])
    return chains


def _rows_of_chain(chain: list[re.Match[str]], lines: list[Line], start: int, name_start: int) -> list[Row]:
    """Give a chain's rows. The numbers after a name may end with the next row's rank, which the last row shows."""
    leading = figures_in(lines[start:name_start])
    figures = [figures_in(lines[slice(*row.span("figures"))]) for row in chain]
    has_ranks = bool(leading)
    rows = []
    for row, own in zip(chain, figures, strict=True):
        spare = len(own) - len(figures[-1])
        width = len(figures[-1]) if has_ranks and 0 < spare <= _LEADING_NUMBERS else len(own)
        rank, name = name_in(lines[max(row.start(), name_start) : row.end("name")])
        rows.append([*(leading + rank or [BLANK]), *name, *own[:width]])
        leading = own[width:]
    return rows


def _with_header_joined(lines: list[Line], width: int) -> list[Line]:
    """Make one line of the last ones, if they are the titles of the row that follows, each on a line of its own."""
    kinds = kinds_of(lines[-width - _SPARE_TITLES :])
    count = len(kinds) - len(kinds.rstrip(WORDS + MARK))
    if count < MIN_NUMBERS:
        return lines
    start = len(lines) - count + _first_title([line.text.strip() for line in lines[-count:]])
    titles = [text_cell(text) for line in lines[start:] for text in line.text.strip().split("\t")]
    if len(lines) - start < 2 or len(titles) < MIN_NUMBERS:
        return lines
    return [*lines[:start], replace(lines[start], text="", titles=titles)]


def _first_title(texts: list[str]) -> int:
    """Find where a header starts among the lines over a row: at the title of the names, or else at a short title."""
    is_short = [len(text) <= NAME_LETTERS + 1 for text in texts]
    for index in reversed(range(len(texts))):
        if is_team_title(texts[index]):
            has_rank_title = index > 0 and is_short[index - 1]
            return index - has_rank_title
    return is_short.index(True) if any(is_short) else len(texts)
