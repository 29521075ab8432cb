"""Tell, without reading their cells, whether sibling blocks that hold figures may be the teams of a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice
from operator import lt

from brasileirao._grids.block_rows import MAX_ROW_ELEMENTS, size_of
from brasileirao._grids.cells import text_cell
from brasileirao._grids.model import Sieve, sample
from brasileirao._grids.tree import Element

MIN_ROWS = 3
#: Rows of one table differ by this many figures or elements: a movement, a blank, a deduction.
_SLACK = 2
_ROWS_PER_STEP = 10
_FIRST_ROWS = 12
#: Rows that nothing ranks need this many figures to prove themselves.
_TO_ADD_UP = 5
_LEADING = re.compile(r"\s*+#?(\d{1,6})")


def usual_figures(rows: list[Element], figures: dict[Element, int], sieve: Sieve) -> int | None:
    """Give how many figures a row has, or ``None`` if the blocks are not teams.

    Sections of a page differ in size. Games and prices are not ranked by any figure, and do not add up.
    """
    usual = _median([figures[row] for row in rows])
    alike = [row for row in rows if is_near(figures[row], usual)][:_FIRST_ROWS]
    if all(size_of(row) > MAX_ROW_ELEMENTS for row in alike):
        return None
    texts = list(map(_texts, alike))
    size = _median(list(map(len, texts)))
    if sum(abs(len(own) - size) <= _SLACK + size / 4 for own in texts) < min(MIN_ROWS, len(rows) - 1):
        return None
    numbers = [[int(found[1]) for found in map(_LEADING.match, own) if found] for own in texts]
    columns = [*zip(*numbers, strict=False), *zip(*map(reversed, numbers), strict=False)]
    # A table's places rise, or its points fall.
    if not columns or _falls(columns[0][::-1]) or any(map(_falls, columns)):
        return usual
    if usual < _TO_ADD_UP:
        return None
    above = (*islice(rows[0].itersiblings(preceding=True), 1), *_before_parent(rows[0]))
    titles = [list(map(text_cell, _texts(block))) for block in above if isinstance(block.tag, str)]
    return usual if sieve(titles, [[text_cell(str(number)) for number in row] for row in sample(numbers)]) else None


def _before_parent(row: Element) -> Iterator[Element]:
    for parent in islice(row.iterancestors(), 1):
        yield from islice(parent.itersiblings(preceding=True), 1)


def _texts(block: Element) -> list[str]:
    return list(islice(filterfalse(str.isspace, block.itertext()), MAX_ROW_ELEMENTS))


def is_near(count: int, usual: float) -> bool:
    return abs(count - usual) <= _SLACK + count / 8


def _median(values: list[int]) -> int:
    return sorted(values)[len(values) // 2]


def _falls(values: Sequence[int]) -> bool:
    """Allow one step up in every few rows: a typo, a deduction, or the start of another group."""
    return sum(map(lt, values, values[1:])) <= (len(values) - 1) // _ROWS_PER_STEP
