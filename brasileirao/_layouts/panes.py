"""Complete a grid with what stands beside it: a pane of names, or a header of its own."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from lxml import etree

from brasileirao._knowledge.titles import TEAM, title_key
from brasileirao._knowledge.words import common_titles
from brasileirao._layouts.block_rows import block_row, block_rows
from brasileirao._layouts.cells import BLANK
from brasileirao._layouts.grid import Row, count_figures, sample
from brasileirao._layouts.rows import table_rows
from brasileirao._page.tree import Element, children

#: How far up, and how far sideways, another piece of the same table may stand.
_LEVELS = 5
_SIBLINGS = 3
_DESCENDANTS = 40
_MIN_FIGURES = 3
_MIN_ROWS = 3


def complete(rows: list[Row], element: Element) -> tuple[list[Row], Element | None]:
    """Add the missing header and names. Also give the pane that the names came from, if any."""
    if _is_body(rows[0]) and (header := _header_before(element)):
        rows = [header, *rows]
    few = list(filter(_is_body, sample(rows)))
    if len(few) >= _MIN_ROWS and _has_names(few):
        return rows, None
    if len(body := list(filter(_is_body, rows))) >= _MIN_ROWS and not _has_names(body):
        for pane, names in _panes_beside(element, len(body)):
            if joined := _join(names, rows):
                return joined, pane
    return rows, None


def _is_body(row: Row) -> bool:
    return count_figures(row) >= _MIN_FIGURES - 1


def _has_names(body: list[Row]) -> bool:
    """Tell whether words that differ from row to row come before the last figure of most rows."""
    firsts = set()
    for row in body:
        at = next((index for index, cell in enumerate(row[:4]) if cell.words), len(row))
        if count_figures(row[at + 1 :]):
            firsts.add(row[at].words)
            if len(firsts) > len(body) / 2:
                return True
    return False


def header_places(element: Element) -> Iterator[Element]:
    """Give what stands just before a grid, nearest first."""
    for node in (element, *islice(element.iterancestors(), _LEVELS - 2)):
        yield from islice(node.itersiblings(etree.Element, preceding=True), _SIBLINGS)


def _header_before(element: Element) -> Row | None:
    for sibling in header_places(element):
        table = next(sibling.iter("table"), None)
        rows = block_rows([sibling]) if table is None else table_rows(table)
        if any(map(count_figures, rows)):
            return None
        if rows and sum(bool(cell.parts) for cell in rows[-1]) >= _MIN_FIGURES and len(rows) <= 2:
            return rows[-1]
    return None


def _panes_beside(element: Element, size: int) -> Iterator[tuple[Element, list[Row]]]:
    for node in (element, *islice(element.iterancestors(), _LEVELS)):
        before = list(islice(node.itersiblings(etree.Element, preceding=True), size + 2 * _SIBLINGS))
        for sibling in (*before[:_SIBLINGS], *islice(node.itersiblings(etree.Element), 1)):
            for pane in islice(sibling.iter(etree.Element), _DESCENDANTS):
                if pane.tag == "table":
                    yield pane, table_rows(pane)
                elif size <= len(pane) <= 2 * size + _SIBLINGS and pane.tag != "tbody":
                    yield pane, _with_header(block_rows(list(children(pane))), pane)
        if len(before) >= size:
            yield before[-1], block_rows(before[::-1])


def _with_header(rows: list[Row], pane: Element) -> list[Row]:
    previous = next(pane.itersiblings(etree.Element, preceding=True), None)
    header = [] if previous is None or not all(map(count_figures, rows)) else block_row(previous)
    return [header, *rows] if header else rows


def _join(names: list[Row], figures: list[Row]) -> list[Row] | None:
    """Join by row order, and only when the rows pair off exactly: a row out would shift every name."""
    names = [row for row in names if any(cell.parts for cell in row)]
    figures = [row for row in figures if any(cell.parts for cell in row)]
    is_body = list(map(_is_body, figures))
    numbered = [index for index, row in enumerate(names) if _is_numbered(row)]
    if len(numbered) >= _MIN_ROWS:
        if len(numbered) != sum(is_body):
            return None
        if numbered != [index for index, body in enumerate(is_body) if body] or len(names) != len(figures):
            names = _lined_up(names, numbered, is_body)
    elif len(names) == sum(is_body) < len(figures) and len({len(row) for row in names}) == 1:
        if names[0][0].css != names[1][0].css or _is_titled(names[0]):
            return None
        names = _lined_up(names, list(range(len(names))), is_body)
    if len(names) != len(figures):
        return None
    body = [row for row, wanted in zip(names, is_body, strict=True) if wanted]
    if len({tuple(cell.words for cell in row if cell.words) for row in body} - {()}) < len(body):
        return None
    width = max(map(len, body))
    return [(left + [BLANK] * width)[:width] + right for left, right in zip(names, figures, strict=True)]


def _is_numbered(row: Row) -> bool:
    first = next(cell for cell in row if cell.parts)
    return first.parts[0][0].isdigit() and any(cell.words for cell in row)


def _is_titled(row: Row) -> bool:
    return any(title_key(cell.text) in _team_titles() for cell in row)


@cache
def _team_titles() -> frozenset[str]:
    return frozenset(map(title_key, common_titles()[TEAM]))


def _lined_up(names: list[Row], body: list[int], is_body: list[bool]) -> list[Row]:
    """Put each name beside its row of figures, and the row above the names beside the header."""
    left = iter(body)
    lined = [names[next(left)] if wanted else [] for wanted in is_body]
    first = is_body.index(True)
    if first and body[0]:
        lined[first - 1] = names[body[0] - 1]
    return lined
