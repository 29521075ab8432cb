"""Apply a reading to a frame: one checked TeamRow a team."""

from collections.abc import Iterator, Sequence

from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import PERCENTAGE
from brasileirao._layouts.cells import Cell
from brasileirao._layouts.figures import DASH
from brasileirao._standings.arithmetic import Binding
from brasileirao._standings.checks import check_rows, percentage_formula
from brasileirao._standings.columns import ColumnSet
from brasileirao._standings.figure_columns import Column, Number
from brasileirao._standings.model import Figures, TeamRow
from brasileirao._standings.solver import Reading

#: Where the figures of a row that could not be lined up are kept.
UNALIGNED = "unaligned"
_NAMELESS = "the row has no name"


def with_percentage(frame: ColumnSet, reading: Reading, sport: Sport) -> Binding:
    """Add the percentage to a binding: the column whose figures or whose title say that it is."""
    free = [index for index in range(len(frame.columns)) if index not in reading.binding.values()]
    titled = [index for index in free if PERCENTAGE in frame.columns[index].meanings]
    untitled = [index for index in free if not frame.columns[index].meanings]
    if len(titled) == 1 and not untitled and frame.columns[titled[0]].title:
        return reading.binding | {PERCENTAGE: titled[0]}
    for index in titled + untitled:
        binding = reading.binding | {PERCENTAGE: index}
        if percentage_formula({name: frame.columns[at].values for name, at in binding.items()}, sport):
            return binding
    named = [index for index in titled if frame.columns[index].title]
    return reading.binding | ({PERCENTAGE: named[0]} if named else {})


def extra_columns(frame: ColumnSet, binding: Binding) -> list[tuple[int, str, Sequence[Cell]]]:
    """List the columns that no field takes, each under a title of its own."""
    taken = {frame.columns[index].index for index in binding.values()}
    numeric = {c.index: (c.index, c.title, c.cells) for c in frame.columns if c.index not in taken}
    seen: dict[str, int] = {}
    columns = []
    for index, title, cells in sorted([*numeric.values(), *frame.texts], key=lambda column: column[0]):
        if any(cell.parts for cell in cells):
            name = title or f"column {index + 1}"
            seen[name] = seen.get(name, 0) + 1
            columns.append((index, name if seen[name] == 1 else f"{name} ({seen[name]})", cells))
    return columns


def build_lines(
    frame: ColumnSet, binding: Binding, reading: Reading, loose: dict[int, list[Cell]], sport: Sport
) -> list[TeamRow]:
    positions = frame.positions or [None] * len(frame.names)
    rows = zip(frame.names, positions, _figures(frame, binding), strict=True)
    lines = [_unchecked(name, place, figures, {}) for name, place, figures in rows]
    for _, title, cells in extra_columns(frame, binding):
        for line, cell in zip(lines, cells, strict=True):
            if cell.parts:
                line.extra[title] = _printed(cell)
    for row, own in loose.items():
        lines[row].figures = _refit(own, frame, binding, reading)
    check_rows(lines, sport, reading.scheme)
    columns = {name: frame.columns[index] for name, index in binding.items()}
    with_gaps = {row for column in columns.values() for row in _rows_without_value(column)} - set(loose)
    if refuted := {row for row in with_gaps if _take_back_dashes(lines[row], columns, row)}:
        lines = [_unchecked(line.name, line.position, line.figures, line.extra) for line in lines]
        check_rows(lines, sport, reading.scheme)
    for row in with_gaps:
        _review_cells(lines[row], columns, row, row in refuted)
    for row, own in loose.items():
        _review_loose(lines[row], own, reading)
    return lines


def _unchecked(name: str, position: int | None, figures: Figures, extra: dict[str, Number | str]) -> TeamRow:
    return TeamRow(name, position, figures, extra, doubts=[] if name else [_NAMELESS])


def _figures(frame: ColumnSet, binding: Binding) -> list[Figures]:
    rows = zip(*[frame.columns[index].values for index in binding.values()], strict=True)
    return [dict(zip(binding, row)) for row in rows] or [{} for _ in frame.names]  # noqa: B905


def _rows_without_value(column: Column) -> list[int]:
    if column.is_plain:
        return []
    return [row for row, value in enumerate(column.values) if value is None or column.cells[row].figure is DASH]


def _printed(cell: Cell) -> Number | str:
    figure = cell.figure
    return figure.values[0] if figure and len(figure.values) == 1 and not cell.words else cell.text


def _take_back_dashes(line: TeamRow, columns: dict[str, Column], row: int) -> bool:
    """A dash is 0 only where an identity confirms it. Tell whether one was taken for a fault or a deduction."""
    names = [name for name, column in columns.items() if column.cells[row].figure == DASH and not line.proves(name)]
    line.figures.update(dict.fromkeys(names))
    return bool(names and (line.faults or line.doubts or line.adjustment))


def _review_cells(line: TeamRow, columns: dict[str, Column], row: int, is_refuted: bool) -> None:
    for name, column in columns.items():
        cell = column.cells[row]
        if line.figures[name] is None and cell.parts and cell.figure != DASH:
            line.doubts.append(f"{name} is not a figure: {cell.text[:40]!r}")
            line.extra[column.title or name] = cell.text
    empty = [name for name in columns if line.figures[name] is None and name != PERCENTAGE]
    if not empty or line.doubts:
        return
    if is_refuted or (line.held and not line.proves(*(name for name in columns if name not in (*empty, PERCENTAGE)))):
        line.doubts.append(f"{empty[0]} is missing, so the figures beside it may have moved")


def _refit(cells: list[Cell], frame: ColumnSet, binding: Binding, reading: Reading) -> Figures:
    """Try each way to place a loose row's figures, and keep what all the consistent ways agree on."""
    values: list[Number | None] = [v for cell in cells if cell.figure for v in cell.figure.values or (0,)]
    lead = sum(column.index < frame.team_index for column in frame.columns)
    consistent = []
    for placed in _placings(values, len(frame.columns) - lead):
        figures = {name: placed[index - lead] if index >= lead else None for name, index in binding.items()}
        gaps = [relation.gap(figures) for relation in reading.held]
        if 0 in gaps and not any(gaps):
            consistent.append((gaps.count(0), figures))
    most = max((count for count, _ in consistent), default=0)
    options = {name: {figures[name] for count, figures in consistent if count == most} for name in binding}
    return {name: found.pop() if len(found) == 1 else None for name, found in options.items()}


def _placings(values: list[Number | None], size: int) -> Iterator[list[Number | None]]:
    """Drop, or leave blank, one run of cells."""
    spare = len(values) - size
    for at in range(min(size, len(values)) + 1):
        yield values[:at] + (values[at + spare :] if spare >= 0 else [None] * -spare + values[at:])


def _review_loose(line: TeamRow, cells: list[Cell], reading: Reading) -> None:
    if not line.proves(*reading.binding):
        line.doubts.append("the row's cells do not line up with the other rows'")
        line.extra[UNALIGNED] = " ".join(cell.text for cell in cells)
