"""Tell, without reading their cells, whether sibling blocks that hold figures may be the teams of a table."""

import re
from collections.abc import Sequence
from itertools import filterfalse, islice
from operator import lt

from lxml import etree
from propcache import cached_property

from brasileirao._layouts.block_rows import MAX_ROW_ELEMENTS, size_of
from brasileirao._layouts.glance import has_header_outside, may_prove_itself, small_ones, titles_in
from brasileirao._layouts.grid import SAMPLE_ROWS, Sieve
from brasileirao._page.tree import Element, children, texts_in

MIN_ROWS = 3
#: Rows of one table differ by this many figures or elements: a movement, a blank, a deduction.
_SLACK = 2
_ROWS_PER_STEP = 10
_FLAT_SAMPLE = 30
#: A unit has no more than two letters.
_NAME = re.compile(r"(?:[^\W\d_ºª][\W\d_ºª]*+){3}")
_FIRST_ROWS = 12
#: The header is among this many blocks above the first row.
_HEADER_ROWS = 4
#: Rows that nothing ranks need this many figures to prove themselves.
_TO_ADD_UP = 5
_LEADING = re.compile(r"\s*+#?(\d{1,6})")


class Run:
    """Sibling blocks that hold figures, judged by the first few that have the usual number of them."""

    def __init__(self, parent: Element, rows: list[Element], figures: dict[Element, int], sieve: Sieve) -> None:
        self.parent, self.rows = parent, rows
        self._figures, self._sieve = figures, sieve
        self.usual = _median([figures[row] for row in rows]) if len(rows) > 1 else figures[rows[0]]

    @cached_property
    def _alike(self) -> list[Element]:
        return list(islice((row for row in self.rows if is_near(self._figures[row], self.usual)), _FIRST_ROWS))

    @property
    def may_be_teams(self) -> bool:
        """Sections of a page differ in size. Games and prices are not ranked by any figure, and do not add up."""
        if all(size_of(row) > MAX_ROW_ELEMENTS for row in self._alike):
            return False
        texts = list(map(_texts, self._alike))
        size = _median(list(map(len, texts)))
        if sum(abs(len(own) - size) <= _SLACK + size / 4 for own in texts) < min(MIN_ROWS, len(self.rows) - 1):
            return False
        return _is_ranked(list(map(_numbers, texts))) or (self.usual >= _TO_ADD_UP and self.passes_sieve)

    @cached_property
    def passes_sieve(self) -> bool:
        if not (rows := list(small_ones(self._alike[:SAMPLE_ROWS]))):
            return False
        sieve = self._sieve
        above = islice(filter(_is_filled, self._alike[0].itersiblings(etree.Element, preceding=True)), _HEADER_ROWS)
        headers = [block for block in above if self._figures.get(block, 0) * 2 <= self.usual]
        return (
            sieve.is_titled(titles_in([*small_ones(headers), rows[0]]))
            or may_prove_itself(rows, sieve)
            or has_header_outside(self.parent, sieve)
        )

    def goes_on_from(self, other: "Run") -> bool:
        """Tell whether it may be the next zone of a table: its places count on, or its first figure goes on falling."""
        last, first = _numbers(_texts(other.rows[-1])), _numbers(_texts(self.rows[0]))
        return not last or not first or first[0] == last[0] + 1 or (first[0] <= last[0] and other._has_points_first)

    @property
    def _has_points_first(self) -> bool:
        firsts = [own[0] for own in map(_numbers, map(_texts, self._alike)) if own]
        return any(firsts) and _falls(firsts)


def _is_filled(block: Element) -> bool:
    return bool(len(block) or (block.text or "").strip())


def _numbers(texts: list[str]) -> list[int]:
    return [int(found[1]) for found in map(_LEADING.match, texts) if found]


def _is_ranked(rows: list[list[int]]) -> bool:
    """A table's places rise, or its points fall."""
    columns = [*zip(*rows, strict=False), *zip(*map(reversed, rows), strict=False)]
    return not columns or _falls(columns[0][::-1]) or any(map(_falls, columns))


def is_near(count: int, usual: float) -> bool:
    return abs(count - usual) <= _SLACK + count / 8


def has_flat_cells(parent: Element) -> bool:
    """Tell a run of cells, most of them a bare figure, from a list of links or of dates."""
    cells = list(children(parent))
    texts = [" ".join(_texts(child)).strip() for child in cells[len(cells) // 2 :][:_FLAT_SAMPLE]]
    names = [text for text in texts if _NAME.search(text)]
    return 0 < len(names) <= len([text for text in texts if text]) / 2


def _texts(block: Element) -> list[str]:
    return list(islice(filterfalse(str.isspace, texts_in(block)), MAX_ROW_ELEMENTS))


def _median(values: list[int]) -> int:
    return sorted(values)[len(values) // 2]


def _falls(values: Sequence[int]) -> bool:
    """Allow one step up in every few rows: a typo, a deduction, or the start of another group."""
    return sum(map(lt, values, values[1:])) <= (len(values) - 1) // _ROWS_PER_STEP
