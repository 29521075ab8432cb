"""Complete a grid with what stands beside it: a pane of names, or a header of its own."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from lxml import etree

from brasileirao._knowledge.words import is_team_title
from brasileirao._layouts.block_rows import block_rows
from brasileirao._layouts.cells import BLANK
from brasileirao._layouts.grid import MIN_FIGURES, MIN_ROWS, Row, count_figures
from brasileirao._layouts.menus import ENOUGH, Pairing, is_numbered, weight_of
from brasileirao._layouts.rows import table_rows
from brasileirao._page.tree import Element, children, has_more_elements

#: How far up, how far sideways and how far inside a sibling another piece of the same table may stand.
_PANE_LEVELS = 5
_HEADER_LEVELS = 3
_SIBLINGS = 3
_DESCENDANTS = 40
#: A header has this many titles or more, in this many rows at most.
_MIN_TITLES = 3
_HEADER_ROWS = 2
#: A row's name is among its first cells.
_LEADING_CELLS = 4
#: A pane of names may hold the rank, a movement and the points. With more figures, it is a table of its own.
_MAX_FIGURES_BESIDE_NAME = 5


def with_header(rows: list[Row], element: Element) -> list[Row]:
    """Add the header that stands before an element whose rows have none."""
    if _is_body(rows[0]):
        return [*_header_before(element), *rows]
    return rows


def pane_of_names(rows: list[Row], element: Element) -> Pairing | None:
    """Find the names of rows that have none, in the nearest pane that the evidence ties to them."""
    body = list(filter(_is_body, rows))
    if len(body) < MIN_ROWS or _has_names(body):
        return None
    for node in (element, *islice(element.iterancestors(), _PANE_LEVELS)):
        pairings = [_paired(names, pane, rows, element) for pane, names in _panes_beside(node, len(body))]
        best = max(filter(None, pairings), key=weight_of, default=None)
        if best is not None and weight_of(best) >= ENOUGH:
            return _with_third_pane(best, node)
    return None


def _with_third_pane(pairing: Pairing, node: Element) -> Pairing:
    """Add a pane of one titled figure, such as the points, which stays in view while the others scroll."""
    joined = pairing.joined
    for _, rows in _panes_beside(node, len(pairing.figures)):
        if len(rows) != len(joined) or any(len(row) != 1 for row in rows):
            continue
        if all(bool(own[0].figure) == _is_body(row) for own, row in zip(rows, joined, strict=True)):
            return replace(pairing, joined=[row + own for row, own in zip(joined, rows, strict=True)])
    return pairing


def _is_body(row: Row) -> bool:
    return count_figures(row) >= MIN_FIGURES


def _has_names(body: list[Row]) -> bool:
    """Tell whether most rows have words of their own near their start, and a figure after them."""
    names = set()
    for row in body:
        at = next((index for index, cell in enumerate(row[:_LEADING_CELLS]) if cell.words), len(row))
        if any(cell.figure for cell in row[at + 1 :]):
            names.add(row[at].words)
    return len(names) * 2 > len(body)


def _header_before(element: Element) -> list[Row]:
    """Give the row of titles that stands just before a grid, unless other figures stand in between."""
    for node in (element, *islice(element.iterancestors(), _HEADER_LEVELS)):
        for sibling in islice(node.itersiblings(etree.Element, preceding=True), _SIBLINGS):
            table = next(sibling.iter("table"), None)
            if table is not None and has_more_elements(table, _HEADER_ROWS, "tr"):
                return []
            rows = block_rows([sibling]) if table is None else table_rows(table)
            if any(map(count_figures, rows)):
                return []
            if rows and sum(bool(cell.parts) for cell in rows[-1]) >= _MIN_TITLES:
                return rows[-1:]
    return []


def _panes_beside(node: Element, size: int) -> Iterator[tuple[Element, list[Row]]]:
    """Give what may hold the names of so many rows among a node's siblings, with its rows, the nearest first."""
    most = 2 * size + _SIBLINGS  # Each name may have a row of details, and titles stand above them.
    before = list(islice(node.itersiblings(etree.Element, preceding=True), size + 2 * _SIBLINGS))
    after = islice(node.itersiblings(etree.Element), _SIBLINGS)
    for sibling in (*before[:_SIBLINGS], *after):
        for pane in islice(sibling.iter(etree.Element), _DESCENDANTS):
            if pane.tag == "table":
                if not has_more_elements(pane, most, "tr"):
                    yield pane, table_rows(pane)
            elif size <= len(pane) <= most and pane.tag not in ("tbody", "tr"):
                yield pane, _with_title_row(block_rows(children(pane)), pane)
    if len(before) >= size:  # The names have no element around them.
        yield before[-1], block_rows(reversed(before))


def _with_title_row(rows: list[Row], pane: Element) -> list[Row]:
    """A pane whose rows all have a rank has its titles in the element before it."""
    if not all(map(count_figures, rows)):
        return rows
    return [*block_rows(islice(pane.itersiblings(etree.Element, preceding=True), 1)), *rows]


def _paired(names: list[Row], pane: Element, figures: list[Row], element: Element) -> Pairing | None:
    """Pair two panes off by row order, if they have as many rows and one holds only names."""
    has_level_headers = len(names) == len(figures) and not _is_body(figures[0])
    figures = list(filter(_has_text, figures))
    lined_up = _lined_up(list(filter(_has_text, names)), list(map(_is_body, figures)))
    if lined_up is None:
        return None
    pairs = list(zip(lined_up, figures, strict=True))
    body = [left for left, right in pairs if _is_body(right)]
    if not _are_only_names(body):
        return None
    width = max(map(len, body))
    joined = [(left + [BLANK] * width)[:width] + right for left, right in pairs]
    return Pairing(body, list(filter(_is_body, figures)), joined, pane, element, has_level_headers)


def _has_text(row: Row) -> bool:
    return any(cell.parts for cell in row)


def _are_only_names(rows: list[Row]) -> bool:
    """Tell whether each row has words that no other has, and few figures."""
    names = {tuple(cell.words for cell in row if cell.words) for row in rows} - {()}
    return len(names) == len(rows) and max(map(count_figures, rows)) <= _MAX_FIGURES_BESIDE_NAME


def _lined_up(names: list[Row], is_body: list[bool]) -> list[Row] | None:
    """Give the row of names for each row of figures, only if they pair off exactly: a row out shifts every name."""
    body = [index for index, flag in enumerate(is_body) if flag]
    named = [index for index, row in enumerate(names) if is_numbered(row)]
    if len(named) < MIN_ROWS:
        if len(names) == len(is_body):
            return names
        if len(names) != len(body) or _starts_with_title(names):
            return None
        named = list(range(len(names)))
    if len(named) != len(body):
        return None
    if named == body and len(names) == len(is_body):
        return names
    lined_up: list[Row] = [[] for _ in is_body]
    for target, source in zip(body, named, strict=True):
        lined_up[target] = names[source]
    if body[0] and named[0]:  # The row above the names goes beside the header.
        lined_up[body[0] - 1] = names[named[0] - 1]
    return lined_up


def _starts_with_title(rows: list[Row]) -> bool:
    """Tell whether the first row is unlike the others, or says that teams follow."""
    if len(set(map(len, rows))) > 1 or rows[0][0].css != rows[1][0].css:
        return True
    return any(is_team_title(cell.text) for cell in rows[0])
