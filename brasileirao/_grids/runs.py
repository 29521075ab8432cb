"""Tell, without reading their cells, whether sibling blocks that hold figures may be the teams of a table."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import filterfalse, islice
from operator import lt

from brasileirao._grids.block_rows import MAX_ROW_ELEMENTS, size_of
from brasileirao._grids.cells import text_cell
from brasileirao._grids.model import Sieve, sample
from brasileirao._grids.tree import Element, children
from brasileirao._text import count_letters

MIN_ROWS = 3
#: Rows of one table differ by this many figures or elements: a movement, a blank, a deduction.
_SLACK = 2
_ROWS_PER_STEP = 10
_FLAT_SAMPLE = 30
_UNIT_LETTERS = 2
_FIRST_ROWS = 12
#: Rows that nothing ranks need this many figures to prove themselves.
_TO_ADD_UP = 5
_LEADING = re.compile(r"\s*+#?(\d{1,6})")


class Run:
    """Sibling blocks that hold figures, judged by the first few that have the usual number of them."""

    def __init__(self, rows: list[Element], figures: dict[Element, int], sieve: Sieve) -> None:
        self.rows = rows
        self.usual = _median([figures[row] for row in rows])
        self._alike = [row for row in rows if is_near(figures[row], self.usual)][:_FIRST_ROWS]
        self._sieve = sieve

    @cached_property
    def may_be_teams(self) -> bool:
        """Sections of a page differ in size. Games and prices are not ranked by any figure, and do not add up."""
        if all(size_of(row) > MAX_ROW_ELEMENTS for row in self._alike):
            return False
        size = _median(list(map(len, self._texts)))
        if sum(abs(len(own) - size) <= _SLACK + size / 4 for own in self._texts) < min(MIN_ROWS, len(self.rows) - 1):
            return False
        columns = [*zip(*self._numbers, strict=False), *zip(*map(reversed, self._numbers), strict=False)]
        # A table's places rise, or its points fall.
        is_ranked = not columns or _falls(columns[0][::-1]) or any(map(_falls, columns))
        return is_ranked or (self.usual >= _TO_ADD_UP and self.passes_sieve)

    @cached_property
    def passes_sieve(self) -> bool:
        above = (*islice(self.rows[0].itersiblings(preceding=True), 1), *_before_parent(self.rows[0]))
        titles = [list(map(text_cell, _texts(block))) for block in above if isinstance(block.tag, str)]
        return self._sieve(titles, [[text_cell(str(number)) for number in row] for row in sample(self._numbers)])

    @cached_property
    def _texts(self) -> list[list[str]]:
        return list(map(_texts, self._alike))

    @cached_property
    def _numbers(self) -> list[list[int]]:
        return [[int(found[1]) for found in map(_LEADING.match, own) if found] for own in self._texts]


def is_near(count: int, usual: float) -> bool:
    return abs(count - usual) <= _SLACK + count / 8


def has_flat_cells(parent: Element) -> bool:
    """Tell a run of cells, most of them a bare figure, from a list of links or of dates."""
    cells = list(children(parent))
    texts = [" ".join(_texts(child)).strip() for child in cells[len(cells) // 2 :][:_FLAT_SAMPLE]]
    names = [text for text in texts if count_letters(text) > _UNIT_LETTERS]
    return 0 < len(names) <= len([text for text in texts if text]) / 2


def _before_parent(row: Element) -> Iterator[Element]:
    for parent in islice(row.iterancestors(), 1):
        yield from islice(parent.itersiblings(preceding=True), 1)


def _texts(block: Element) -> list[str]:
    return list(islice(filterfalse(str.isspace, block.itertext()), MAX_ROW_ELEMENTS))


def _median(values: list[int]) -> int:
    return sorted(values)[len(values) // 2]


def _falls(values: Sequence[int]) -> bool:
    """Allow one step up in every few rows: a typo, a deduction, or the start of another group."""
    return sum(map(lt, values, values[1:])) <= (len(values) - 1) // _ROWS_PER_STEP
