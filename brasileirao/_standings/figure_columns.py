"""Turn columns of cells into columns of numbers, each with what its title allows it to be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import mode

from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import DASH, Figure
from brasileirao._layouts.grid import count_figures
from brasileirao._standings.model import Number
from brasileirao._standings.titles import NOT_A_FIELD, UNKNOWN, Meanings, Title, series_titles, venue_meanings

#: Beside whole numbers as large as this, "1.234" is a thousand and more.
_HUNDREDS = 100


@dataclass(eq=False)
class Column:
    """One number a row. A cell such as "10:3" gives two columns."""

    #: Its place among the table's cells, or ``None`` if it is the sum of two columns.
    index: int | None
    #: Its own title, without the levels above it.
    title: str
    meanings: Meanings
    #: A dash is 0 here; the checks take that back where they cannot confirm it.
    values: tuple[Number | None, ...]
    cells: Sequence[Cell]
    #: Which half of a pair it is.
    half: int | None = None
    #: Some of its numbers are printed with a plus or a minus.
    signed: bool = False
    #: Its title says that it counts only the games at home, or only those away.
    by_venue: bool = False


def is_numeric(cells: Sequence[Cell]) -> bool:
    """Tell whether a column has mostly figures, or figures and blanks alone."""
    figures = count_figures(cells)
    printed = sum(1 for cell in cells if cell.figure or cell.parts)
    return figures * 2 > len(cells) or figures == printed > 0


def figure_columns(numeric: list[tuple[int, Title, Meanings, Sequence[Cell]]], sport: Sport) -> list[Column]:
    """Take each numeric column as its place, its title, the title's meanings and its cells."""
    columns: list[Column] = []
    previous: Title = ()
    for index, title, meanings, cells in numeric:
        if title in ((), previous) and all(cell.figure == DASH for cell in cells):
            continue  # The separator in "10 | - | 3".
        at_venue = venue_meanings(title, sport) if meanings == NOT_A_FIELD else UNKNOWN
        own_title = title[-1].text if title else ""
        whole = Column(index, own_title, at_venue or meanings, (), cells, by_venue=bool(at_venue))
        made = _with_values(whole, sport)
        if title == previous != () and len(made) == 1:
            _share_title(columns[-1], made[0])
        columns.extend(made)
        previous = title
    return columns


def _share_title(first: Column, second: Column) -> None:
    """Make a pair of two columns under one title, such as "Gols". A third is no half of it."""
    second.meanings = UNKNOWN
    if first.half != 1:
        first.half, second.half = 0, 1


def _with_values(column: Column, sport: Sport) -> list[Column]:
    """Give a column its numbers, as one column for each number in its cells."""
    figures = [cell.figure for cell in column.cells if cell.figure]
    column.signed = any(figure.signed for figure in figures)
    if not column.meanings and any(figure.percent for figure in figures):
        column.meanings = frozenset({PERCENTAGE})
    size = mode([len(figure.values) for figure in figures if figure.values] or [1])
    if size == 1:
        column.values = _numbers(column.cells, 0, 1, is_count=not column.meanings.isdisjoint(sport.pair))
        return [column]
    return [
        replace(column, meanings=own, values=_numbers(column.cells, at, size), half=at if size == 2 else None)
        for at, own in enumerate(_series_meanings(column, size, sport))
    ]


def _series_meanings(column: Column, size: int, sport: Sport) -> list[Meanings]:
    """Share a title among the numbers of a cell such as "10:3"."""
    meanings = column.meanings
    if meanings == NOT_A_FIELD:
        return [NOT_A_FIELD] * size
    pieces = [sport.titles.meanings(piece) for piece in series_titles(column.title)]
    if len(pieces) == size and all(pieces):  # "GP:GC", "V-E-D"
        return pieces
    if meanings == {POINTS}:  # Points won and points dropped, as German tables had.
        return [meanings, *[NOT_A_FIELD] * (size - 1)]
    if meanings and meanings.isdisjoint(sport.figures):
        return [NOT_A_FIELD] * size
    if size == len(sport.pair) and sport.pair[0] in meanings:
        return [frozenset({name}) for name in sport.pair]
    return [UNKNOWN] * size


def _numbers(cells: Sequence[Cell], at: int, size: int, is_count: bool = False) -> tuple[Number | None, ...]:
    """Take one of the ``size`` numbers of each cell."""
    values = [_number(cell.figure, at, size) for cell in cells]
    grouped = [row for row, cell in enumerate(cells) if cell.figure and cell.figure.grouped]
    if not grouped:
        return tuple(values)
    if _has_thousands([value for row, value in enumerate(values) if value and row not in grouped], is_count):
        for row in grouped:
            values[row] = round((values[row] or 0) * 1000)
    return tuple(values)


def _number(figure: Figure | None, at: int, size: int) -> Number | None:
    if figure is None:
        return None
    if len(figure.values) == size:
        return figure.values[at]
    return 0 if figure == DASH else None


def _has_thousands(others: list[Number], is_count: bool) -> bool:
    """Tell whether "1.234" is a thousand and more: among whole hundreds, or alone under a title that counts."""
    if not others:
        return is_count
    return max(others) >= _HUNDREDS and all(isinstance(value, int) for value in others)
