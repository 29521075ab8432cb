"""Apply a reading to a table's cells: one checked TeamRow a team."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import DASH, Figure
from brasileirao._standings.arithmetic import Binding
from brasileirao._standings.checks import check_rows, percentage_formula
from brasileirao._standings.columns import ColumnSet
from brasileirao._standings.model import Figures, Number, TeamRow
from brasileirao._standings.reading import Reading

#: The key in ``extra`` for the figures of a row that could not be lined up.
UNALIGNED = "unaligned"
#: A column of zeros and ones is some teams' share of wins by chance. An untitled percentage has more values.
_FLAG_VALUES = {0, 1, None}


def with_percentage(reading: Reading, sport: Sport) -> Binding:
    """Add the percentage to a reading's binding: the column whose figures or whose title say that it is."""
    free = [column for column in reading.columns.figures if column not in reading.binding.values()]
    marked = [column for column in free if PERCENTAGE in column.meanings]
    unknown = [column for column in free if not column.meanings and not set(column.values) <= _FLAG_VALUES]
    for column in marked + unknown:
        binding = reading.binding | {PERCENTAGE: column}
        if percentage_formula(_figures(binding, len(column.values)), sport):
            return binding
    for column in marked:
        if column.index is not None and reading.columns.titles[column.index]:
            return reading.binding | {PERCENTAGE: column}
    return reading.binding


def extra_columns(columns: ColumnSet, binding: Binding) -> dict[int, str]:
    """Give the places of the columns that no field takes, each with a title of its own."""
    taken = {columns.position_index, *columns.name_indexes, *(column.index for column in binding.values())}
    seen: Counter[str] = Counter()
    extra = {}
    for index, cells in enumerate(columns.cells):
        if index in taken or not _says_something(columns.titles[index], cells):
            continue
        title = columns.titles[index] or f"column {index + 1}"
        seen[title] += 1
        extra[index] = title if seen[title] == 1 else f"{title} ({seen[title]})"
    return extra


def _says_something(title: str, cells: Sequence[Cell]) -> bool:
    """Tell a column from an empty one, and from the untitled dashes that separate two others."""
    if not title and all(cell.figure == DASH for cell in cells):
        return False
    return any(cell.parts for cell in cells)


def build_rows(reading: Reading, binding: Binding, loose: dict[int, list[Cell]], sport: Sport) -> list[TeamRow]:
    """Make and check the rows. ``loose`` has the figures of those that could not be lined up."""
    columns = reading.columns
    figures = _figures(binding, len(columns.names))
    for at, cells in loose.items():
        figures[at] = _refit(cells, binding, reading)
    rows = [TeamRow(*fields) for fields in zip(columns.names, columns.positions, figures, columns.states, strict=True)]
    for index, title in extra_columns(columns, binding).items():
        for row, cell in zip(rows, columns.cells[index], strict=True):
            if cell.parts:
                row.extra[title] = _printed(cell)
    check_rows(rows, sport, reading.scheme)
    # A dash that was taken for 0, and made a fault or a deduction, has misled the checks of the whole table.
    misled = {at for at, row in enumerate(rows) if _take_back_dashes(row, binding, at)}
    if misled:
        rows = [replace(row, held=[], faults=[], doubts=[], adjustment=None) for row in rows]
        check_rows(rows, sport, reading.scheme)
    for at, row in enumerate(rows):
        if at in loose:
            _review_loose(row, loose[at], reading)
        elif None in row.figures.values():
            _review_gaps(row, binding, at, at in misled)
    return rows


def _figures(binding: Binding, count: int) -> list[Figures]:
    return [{name: column.values[at] for name, column in binding.items()} for at in range(count)]


def _printed(cell: Cell) -> Number | str:
    """Give a cell that holds just a number as that number, and any other as its text."""
    match cell:
        case Cell(figure=Figure(values=(number,)), words=()):
            return number
    return cell.text


def _take_back_dashes(row: TeamRow, binding: Binding, at: int) -> bool:
    """A dash is 0 only where an identity confirms it. Tell whether one was taken for a fault or a deduction."""
    zeros = [name for name, value in row.figures.items() if value == 0]
    unconfirmed = [name for name in zeros if binding[name].cells[at].figure == DASH and not row.proves(name)]
    row.figures.update(dict.fromkeys(unconfirmed))
    return bool(unconfirmed) and any((row.faults, row.doubts, row.adjustment))


def _review_gaps(row: TeamRow, binding: Binding, at: int, is_misled: bool) -> None:
    """Doubt a row that has words in place of a figure, or a gap that may have moved the figures beside it."""
    empty = [name for name, value in row.figures.items() if value is None]
    for name in empty:
        cell = binding[name].cells[at]
        if cell.parts and cell.figure != DASH:
            row.doubts.append(f"{name} is not a figure: {cell.text[:40]!r}")
            row.extra[binding[name].title or name] = cell.text
    missing = [name for name in empty if name != PERCENTAGE]
    if row.doubts or not missing:
        return
    is_half_proved = row.held and not row.proves(*binding.keys() - {*empty, PERCENTAGE})
    if is_misled or is_half_proved:
        row.doubts.append(f"{missing[0]} is missing, so the figures beside it may have moved")


def _refit(cells: list[Cell], binding: Binding, reading: Reading) -> Figures:
    """Try each way to place a loose row's figures, and keep what the ways that prove most agree on."""
    values: list[Number | None] = [value for cell in cells if cell.figure for value in cell.figure.values or (0,)]
    team = reading.columns.name_indexes[0]
    after_name = [column for column in reading.columns.figures if (column.index or 0) > team]
    ways: dict[int, list[Figures]] = {}
    for placed in _placings(values, len(after_name)):
        by_column = dict(zip(after_name, placed, strict=True))
        figures = {name: by_column.get(column) for name, column in binding.items()}
        gaps = [identity.gap(figures) for identity in reading.held]
        if 0 in gaps and not any(gaps):
            ways.setdefault(gaps.count(0), []).append(figures)
    best = ways[max(ways)] if ways else []
    options = {name: {figures[name] for figures in best} for name in binding}
    return {name: found.pop() if len(found) == 1 else None for name, found in options.items()}


def _placings(values: list[Number | None], size: int) -> Iterator[list[Number | None]]:
    """Fit values to so many columns in each way that drops, or leaves blank, one run of cells.

    >>> list(_placings([7, 8], 3))
    [[None, 7, 8], [7, None, 8], [7, 8, None]]
    """
    spare = len(values) - size
    for at in range(min(size, len(values)) + 1):
        yield values[:at] + [None] * -spare + values[at + max(spare, 0) :]


def _review_loose(row: TeamRow, cells: list[Cell], reading: Reading) -> None:
    if not row.proves(*reading.binding):
        row.doubts.append("the row's cells do not line up with the other rows'")
        row.extra[UNALIGNED] = " ".join(cell.text for cell in cells)
