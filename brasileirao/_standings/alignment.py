"""Line a candidate's cells up in columns, and its titles with them.

Rows that differ in their cells are lined up on the team's name and the figures after it. A row with too
few or too many figures is set aside as *loose*: only arithmetic may place its figures.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from statistics import mode

from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.titles import POSITION, REMARK, TEAM
from brasileirao._layouts.cells import BLANK, Cell, Continuation
from brasileirao._layouts.grid import Row, count_figures
from brasileirao._standings.candidates import Candidate, leading_number
from brasileirao._standings.titles import Title

#: How many columns out of step a header may be.
_MAX_SHIFT = 3
#: The team's title stands among this many, after those of the position and the movement.
_LEADING_TITLES = 3
#: An unnumbered row that is off by more figures than this is a legend or a row of details.
_MOST_MISSING = 2


@dataclass
class Aligned:
    """Rows of one width."""

    rows: list[Row]
    #: Titles that stand over the columns one for one. Empty if the page has none such.
    titles: list[Title]
    #: The page's titles as they are printed. Empty for records, whose keys cannot be out of step.
    header: list[Title] = field(default_factory=list)
    #: The figures of each loose row, by its place in ``rows``.
    loose: dict[int, list[Cell]] = field(default_factory=dict)


def align(candidate: Candidate) -> Aligned:
    """Keep the page's own columns if its rows agree on them, and otherwise line the rows up on their names."""
    header, body = _stacked(candidate.headers), candidate.body
    if not candidate.grid.ordered:
        return Aligned(body, header)
    return _by_index(body, header) or _by_name(body, header)


def name_at(row: Row) -> int:
    """Find the first cell with words that are not just a figure's label or a movement."""
    for index, cell in enumerate(row):
        if cell.words:
            if cell.figure and any(map(_is_only_words, row[index + 1 : index + 2])):
                return index + 1
            return index
    return 0


def _is_only_words(cell: Cell) -> bool:
    return bool(cell.words) and cell.figure is None


def _stacked(headers: list[Row]) -> list[Title]:
    """Give each column the cells of the header rows above it. A title that spans columns is over each of them."""
    levels = [row for row in headers if len(row) == len(headers[-1])]
    titles = []
    for column in zip(*levels, strict=True):
        cells = [cell.origin if isinstance(cell, Continuation) else cell for cell in column]
        titles.append(tuple(cell for cell in dict.fromkeys(cells) if cell.parts or cell.hints))
    return titles


def _mostly_figures(column: Sequence[Cell]) -> bool:
    return count_figures(column) * 2 > len(column)


def _mostly_differ(column: Sequence[Cell]) -> bool:
    """Tell a column of names from one of zones, which may stand before it."""
    return len({cell.words for cell in column}) * 2 > len(column)


def _by_index(body: list[Row], header: list[Title]) -> Aligned | None:
    """Keep the page's own columns, or give ``None`` if its rows disagree on them."""
    widths = set(map(len, body))
    width = max(widths)
    if len(widths) > 1 and len({tuple(_figures_after(row, -1)) for row in body}) > 1:
        return None  # Only what follows the last figure may be missing.
    rows = [row + [BLANK] * (width - len(row)) for row in body]
    columns = list(zip(*rows, strict=True))
    numeric = [index for index, column in enumerate(columns) if _mostly_figures(column)]
    worded = [column for column in columns if sum(bool(cell.words) for cell in column) * 2 > len(rows)]
    names = next(chain(filter(_mostly_differ, worded), worded), ())
    if not numeric or not all(cell.words or cell.figure for cell in names):
        return None
    if numeric[-1] >= len(header) or len(header) not in widths:
        return Aligned(rows, [], header)
    return Aligned(rows, header + [()] * (width - len(header)), header)


def _by_name(body: list[Row], header: list[Title]) -> Aligned:
    """Make each row of the figures before its name, the name, and the figures after it."""
    usual = mode(len(_figures_after_name(row)) for row in body)
    lead = max(1, min(len(_figures_before_name(row)) for row in body))
    is_numbered = sum(leading_number(row) is not None for row in body) * 2 > len(body)
    aligned = Aligned([], [], header)
    # A full row that is as wide as the header shows which title is over which figure.
    models = [row for row in body if (len(row), len(_figures_after_name(row))) == (len(header), usual)]
    titled_places: list[int] = []
    if models:
        titled_places = _figures_after_name(models[0])
        leading = [header[index] for index in _figures_before_name(models[0])[:lead]] or [()]
        aligned.titles = [*leading, header[name_at(models[0])], *(header[index] for index in titled_places)]
    for row in body:
        after = _figures_after_name(row)
        name = _name_cell(row, after)
        if len(row) == len(header) and set(after) < set(titled_places):
            after = titled_places  # Its cells are all there; some are blank.
        figures = [row[index] for index in after]
        if len(figures) != usual:
            if not _is_loose_team(row, len(figures) - usual, is_numbered):
                continue
            aligned.loose[len(aligned.rows)] = figures
            figures = [BLANK] * usual
        before = [row[index] for index in _figures_before_name(row)[:lead]] or [BLANK]
        aligned.rows.append([*before, name, *figures])
    return aligned


def _is_loose_team(row: Row, spare_figures: int, is_numbered: bool) -> bool:
    """Tell a team's row that has figures too many or too few from a legend or a row of details."""
    if is_numbered:
        return leading_number(row) is not None
    return abs(spare_figures) <= _MOST_MISSING


def _figures_after_name(row: Row) -> list[int]:
    return _figures_after(row, name_at(row))


def _figures_before_name(row: Row) -> list[int]:
    return [index for index in range(name_at(row)) if row[index].figure and not row[index].words]


def _figures_after(row: Row, place: int) -> list[int]:
    return [index for index in range(place + 1, len(row)) if row[index].figure]


def _name_cell(row: Row, after: list[int]) -> Cell:
    """Make one cell of all that stands before a row's figures and is not itself a number."""
    end = after[0] if after else name_at(row) + 1
    return Cell.merged([cell for cell in row[:end] if cell.words or not cell.figure])


def shifted_titles(aligned: Aligned, sport: Sport) -> list[list[Title]]:
    """Lay the titles of figures over the figures that follow the name, at each likely offset, the likeliest first."""
    if not aligned.header:
        return []
    columns = list(zip(*aligned.rows, strict=True))
    name = mode(map(name_at, aligned.rows))
    places = [index for index in range(name + 1, len(columns)) if _mostly_figures(columns[index])]
    printed = [title for title in aligned.header if title and title[-1].parts]
    meanings = [sport.titles.meanings(title[-1].text) for title in printed]
    team = max((index for index, own in enumerate(meanings[:_LEADING_TITLES]) if TEAM in own), default=-1)
    figures = [printed[at] for at in range(team + 1, len(printed)) if meanings[at] not in ({REMARK}, {POSITION})]
    spare = len(figures) - len(places)
    # The figures' titles follow the team's. Where that is unknown, they more likely end with the figures.
    likeliest = 0 if team >= 0 else spare
    offsets = sorted(range(min(spare, 0), max(spare, 0) + 1), key=lambda offset: abs(offset - likeliest))
    options = []
    for offset in offsets[: _MAX_SHIFT + 1]:
        over = {places[at - offset]: title for at, title in enumerate(figures) if 0 <= at - offset < len(places)}
        if team >= 0:
            over[name] = printed[team]
        elif offset > 0:
            over[name] = printed[offset - 1]
        options.append([over.get(index, ()) for index in range(len(columns))])
    return [option for option in options if option != aligned.titles]
