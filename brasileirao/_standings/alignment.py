"""Line a section's cells up in columns, and its titles with them.

Rows that differ in their cells are lined up on the team's name and the figures after it. A row with too
few or too many figures is set aside as *loose*: only arithmetic may place its figures.
"""

from collections import Counter
from dataclasses import dataclass, field

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.titles import POSITION, REMARK, TEAM
from brasileirao._layouts.cells import BLANK, Cell, Continuation
from brasileirao._layouts.grid import Row, count_figures
from brasileirao._standings.candidates import Candidate, leading_number

#: The cells above one column, outermost first.
Title = tuple[Cell, ...]
#: How many columns out of step a header may be.
_MAX_SHIFT = 3


@dataclass
class Aligned:
    rows: list[Row]
    #: Titles that stand over the columns one for one, if the page has such.
    titles: list[Title] | None
    loose: dict[int, list[Cell]] = field(default_factory=dict)
    #: The page's titles, where their order means something.
    header: list[Title] = field(default_factory=list)


def align(section: Candidate) -> Aligned:
    header = _stack(section.headers)
    body = section.body
    if not section.grid.ordered:
        return Aligned(body, header)
    aligned = _by_index(body, header) or _by_name(body, header)
    aligned.header = header
    return aligned


def _stack(headers: list[Row]) -> list[Title]:
    if not headers:
        return []
    width = len(headers[-1])
    levels = [row for row in headers if len(row) == width]
    origins = [[cell.origin if isinstance(cell, Continuation) else cell for cell in row] for row in levels]
    return [tuple({c: None for c in column if c.parts or c.hints}) for column in zip(*origins, strict=True)]


def _name_at(row: Row) -> int:
    """Find the first cell with words that are not just a figure's label or a movement."""
    with_words = [index for index, cell in enumerate(row) if cell.words]
    plain = (index for index in with_words[:2] if not row[index].figure and index <= with_words[0] + 1)
    return next(plain, with_words[0] if with_words else 0)


def _by_index(body: list[Row], header: list[Title]) -> Aligned | None:
    """Keep the page's own columns, if its rows agree on them."""
    width = max(map(len, body))
    rows = [row if len(row) == width else row + [BLANK] * (width - len(row)) for row in body]
    columns = list(zip(*rows, strict=True))
    last = next((at for at in reversed(range(width)) if count_figures(columns[at]) * 2 > len(rows)), None)
    named = next((cells for cells in columns if len([cell for cell in cells if cell.words]) * 2 > len(rows)), ())
    if last is None or [cell for cell in named if not (cell.words or cell.figure)]:
        return None
    if len({len(row) for row in body}) > 1:
        # Only what follows the last figure may be missing.
        patterns = {tuple(index for index, cell in enumerate(row) if cell.figure) for row in body}
        if len(patterns) > 1:
            return None
    fits = last < len(header) and (len(header) == width or len(header) in map(len, body))
    return Aligned(rows, (header + [()] * width)[:width] if fits else None)


def _by_name(body: list[Row], header: list[Title]) -> Aligned:
    split = [_split(row) for row in body]
    usual = Counter(len(after) for _, _, after in split).most_common(1)[0][0]
    before_count = min(len(before) for before, _, _ in split)
    model = next(
        (index for index, row in enumerate(body) if len(row) == len(header) and len(split[index][2]) == usual),
        None,
    )
    numbered = sum(leading_number(row) is not None for row in body) * 2 > len(body)
    aligned = Aligned([], None)
    for row, (before, name, after) in zip(body, split, strict=True):
        if len(after) != usual and model is not None and len(row) == len(header) and set(after) < set(split[model][2]):
            after = split[model][2]  # Its cells are all there; some are blank.
        if len(after) != usual:
            if (numbered and leading_number(row) is None) or (not numbered and abs(len(after) - usual) > 2):
                continue  # A legend or a detail row.
            aligned.loose[len(aligned.rows)] = [row[index] for index in after]
        lead = [row[index] for index in before[: max(before_count, 1)]] or [BLANK]
        figures = [row[index] for index in after] if len(after) == usual else [BLANK] * usual
        aligned.rows.append([*lead, name, *figures])
    if model is not None:
        before, _, after = split[model]
        lead_titles = [header[index] for index in before[: max(before_count, 1)]] or [()]
        aligned.titles = [*lead_titles, header[_name_at(body[model])], *(header[index] for index in after)]
    return aligned


def _split(row: Row) -> tuple[list[int], Cell, list[int]]:
    """Give the places of the figures before the name, the name's cells as one, and the figures after it."""
    at = _name_at(row)
    after = [index for index in range(at + 1, len(row)) if row[index].figure]
    zone = [cell for index, cell in enumerate(row[: after[0] if after else at + 1]) if cell.words or not cell.figure]
    return [index for index in range(at) if row[index].figure and not row[index].words], Cell.merged(zone), after


def shifted_titles(aligned: Aligned, knowledge: Knowledge) -> list[list[Title]]:
    """Lay the titles of figures over the figures that follow the name, at each likely offset."""
    header, rows = aligned.header, aligned.rows
    if not header or not rows:
        return []
    at = Counter(map(_name_at, rows)).most_common(1)[0][0]
    places = [i for i in range(at + 1, len(rows[0])) if count_figures([row[i] for row in rows]) * 2 > len(rows)]
    titles = [title for title in header if title and title[-1].parts]
    meanings = [knowledge.sport.titles.meanings(title[-1].text) for title in titles]
    team = next((index for index in (2, 1, 0) if index < len(titles) and TEAM in meanings[index]), -1)
    skipped = ({REMARK}, {POSITION})
    figures = [t for i, (t, m) in enumerate(zip(titles, meanings, strict=True)) if i > team and m not in skipped]
    spare = len(figures) - len(places)
    options = []
    for offset in sorted(range(min(spare, 0), max(spare, 0) + 1), key=lambda o: abs(o - spare * (team < 0))):
        option: list[Title] = [()] * len(rows[0])
        option[at] = titles[team] if team >= 0 else titles[offset - 1] if 0 < offset <= len(titles) else ()
        for index, place in enumerate(places):
            option[place] = figures[index + offset] if 0 <= index + offset < len(figures) else ()
        options.append(option)
    return [option for option in options[: _MAX_SHIFT + 1] if option != aligned.titles]
