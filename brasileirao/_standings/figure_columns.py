"""Describe each column of figures: its values, and what its title allows it to be."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import POINTS, Sport
from brasileirao._knowledge.titles import OTHER, PERCENTAGE, REMARK, UNRELATED
from brasileirao._knowledge.views import view_words
from brasileirao._layouts.cells import BLANK, Cell, Key
from brasileirao._layouts.figures import DASH, Figure
from brasileirao._layouts.grid import count_figures
from brasileirao._standings.alignment import Title
from brasileirao._text import uncamel

Number = int | float
_SERIES_SEPARATOR = re.compile(r"\s*[-–:/x]\s*")
_CLASS_ENDINGS = re.compile(r"(?<![a-z])[a-z]{3,}(?!\S)")
_NOT_A_FIELD = frozenset({OTHER})
#: With this many titles repeated, a table has blocks of columns: overall, home, away.
_REPEATED_BLOCK = 2
#: The share of rows on which a relation must hold to count. Deductions spoil up to a third.
HOLDS = 0.6


class Column(msgspec.Struct, eq=False, gc=False):
    """One number a row. A cell such as "10:3" gives two columns."""

    index: int
    title: str
    #: The fields and roles that the title may stand for. Empty when it is missing or unknown.
    meanings: frozenset[str]
    #: A dash is 0 here; the checks take that back where they cannot confirm it.
    values: tuple[Number | None, ...]
    cells: tuple[Cell, ...]
    #: Which half of a pair it is.
    half: int | None = None
    signed: bool = False
    #: The title without the levels above it.
    own_title: str = ""
    #: Each of its cells has one number.
    is_plain: bool = False

    @property
    def unlike_counts(self) -> list[Number]:
        """The values that are negative or fractional."""
        if self.is_plain and not self.signed and isinstance(sum(filter(None, self.values)), int):
            return []
        return [value for value in self.values if value and (value < 0 or isinstance(value, float))]


def title_text(title: Title) -> str:
    if title and isinstance(title[-1], Key):
        return ".".join(title[-1].parts)
    return (len(title) == 1 and title[0].text) or " ".join([cell.text or cell.hints[0] for cell in title])


def title_meanings(title: Title, cells: Sequence[Cell], knowledge: Knowledge) -> frozenset[str]:
    """Read a title with the levels above it, narrowed by tooltips and by labels inside the cells."""
    known = knowledge.sport.titles.meanings
    last = title[-1] if title else BLANK
    if len(title) == 1 and len(last.parts) == 1 and len(meanings := known(last.text)) == 1:
        return meanings
    levels = list(last.parts) if isinstance(last, Key) else [cell.text for cell in title]
    meanings = frozenset()
    if levels:
        *above, own = levels
        meanings = known(" ".join(levels[-2:])) if above and len(above[-1]) > 1 else frozenset()
        if (unknown := above if known(own) else levels) and _counts_some_games(unknown, knowledge):
            return _NOT_A_FIELD
        outer = known(above[-1]) if above else frozenset()
        if not meanings and outer and outer <= {OTHER, REMARK, UNRELATED}:
            return outer
        meanings = meanings or known(own) or (outer if own in view_words().overall else meanings)
    if len(meanings) == 1:
        return meanings
    alternatives = () if isinstance(last, Key) else last.parts
    for hint in (*alternatives, *last.hints, *_shared_hints(cells)):
        if hinted := known(hint):
            meanings = (meanings & hinted) or meanings or hinted
    if not meanings and not last.parts:
        meanings = _class_meanings(cells, knowledge)
    return meanings


def _counts_some_games(levels: list[str], knowledge: Knowledge) -> bool:
    texts = [uncamel(level) for level in levels]
    return any(
        (view_words().venue.find(t) or view_words().period.find(t) or view_words().form.find(t))
        and not view_words().overall.find(t)
        for t in texts
    )


def _shared_hints(cells: Sequence[Cell]) -> list[str]:
    """List the labels that the cells of a column all carry, such as ``title="Pontos"``."""
    first, last = cells[0], cells[-1]
    if not (labels := (*first.hints, *first.words)):
        return []
    others = {text.rstrip("s") for text in (*last.hints, *last.words)}  # "14 vitórias", "1 vitória"
    return [hint for hint in labels if hint.rstrip("s") in others]


def _class_meanings(cells: Sequence[Cell], knowledge: Knowledge) -> frozenset[str]:
    first, last = (set(_CLASS_ENDINGS.findall(cell.css.lower())) for cell in (cells[0], cells[-1]))
    found = {knowledge.sport.titles.meanings(word) & set(knowledge.sport.figures) for word in first & last}
    found.discard(frozenset())
    return found.pop() if len(found) == 1 else frozenset()


def is_numeric(cells: Sequence[Cell]) -> bool:
    figures = count_figures(cells)
    return figures * 2 > len(cells) or (figures > 0 and all(cell.figure or not cell.parts for cell in cells))


def figure_columns(numeric: list[tuple[int, Title, frozenset[str], tuple[Cell, ...]]], sport: Sport) -> list[Column]:
    """Take each column as its place, its title, the title's meanings and its cells."""
    columns: list[Column] = []
    above: Title = ()
    for index, title, meanings, cells in numeric:
        if (not title or title == above) and all(cell.figure is DASH for cell in cells):
            continue  # The separator in "10 | - | 3".
        made = _columns(index, title, meanings, cells, sport)
        if title and title == above and len(made) == 1:  # One title over two columns: "Gols".
            columns[-1] = replace(columns[-1], half=0) if columns[-1].half is None else columns[-1]
            made = [replace(made[0], meanings=frozenset(), half=1 if columns[-1].half == 0 else None)]
        columns.extend(made)
        above = title
    return _without_repeated_blocks(columns)


def _columns(index: int, title: Title, meanings: frozenset[str], cells: tuple[Cell, ...], sport: Sport) -> list[Column]:
    figures = [cell.figure for cell in cells]
    known = list(filter(None, figures))
    if not meanings and any(figure.percent for figure in known):
        meanings = frozenset({PERCENTAGE})
    text, own_title = title_text(title), title[-1].text if title else ""
    signed = True in [figure.signed for figure in known]
    values = [figure.values[0] for figure in known if len(figure.values) == 1 and not figure.grouped]
    if len(values) == len(cells):
        return [Column(index, text, meanings, tuple(values), cells, None, signed, own_title, True)]
    column = partial(Column, index, text, cells=cells, signed=signed, own_title=own_title)
    sizes = [len(figure.values) for figure in known]
    size = Counter(filter(None, sizes)).most_common(1)[0][0] if any(sizes) else 1
    if size == 1:
        return [column(meanings, _numbers(figures, 0, 1, counts=not meanings.isdisjoint(sport.pair)))]
    names = _SERIES_SEPARATOR.split(title[-1].text) if title and meanings != _NOT_A_FIELD else []
    parts = [sport.titles.meanings(name) for name in names]
    if len(parts) != size or not all(parts):
        parts = _series_meanings(meanings, size, sport)
    return [column(own, _numbers(figures, at, size), half=at if size == 2 else None) for at, own in enumerate(parts)]


def _series_meanings(meanings: frozenset[str], size: int, sport: Sport) -> list[frozenset[str]]:
    """Share one title among the numbers of a cell such as "10:3"."""
    if meanings == {POINTS}:  # Points won and points dropped, as German tables had.
        return [meanings, *[_NOT_A_FIELD] * (size - 1)]
    if meanings and meanings.isdisjoint(sport.figures):
        return [_NOT_A_FIELD] * size
    if size == len(sport.pair) and sport.pair[0] in meanings:
        return [frozenset({name}) for name in sport.pair]
    return [frozenset()] * size


def _numbers(figures: list[Figure | None], at: int, size: int, counts: bool = False) -> tuple[Number | None, ...]:
    values = [f.values[at] if f and len(f.values) == size else 0 if f == DASH else None for f in figures]
    plain = [value for value, f in zip(values, figures, strict=True) if value and f and not f.grouped]
    if all(isinstance(value, int) for value in plain) and max(plain, default=100 * counts) >= 100:
        # "1.234" among whole hundreds, or under a title that counts, is a thousand and more.
        return tuple(round(v * 1000) if v and f and f.grouped else v for v, f in zip(values, figures, strict=True))
    return tuple(values)


def _without_repeated_blocks(columns: list[Column]) -> list[Column]:
    """Where titles repeat for home and away, keep only the column that covers all games, if there is one."""
    if len({column.meanings or column.own_title for column in columns}) == len(columns):
        return columns
    by_title: dict[tuple[object, int | None], list[Column]] = {}
    for column in columns:
        if (column.meanings or column.own_title) and column.meanings != _NOT_A_FIELD:
            by_title.setdefault((column.meanings or column.own_title, column.half), []).append(column)
    repeats = [same for same in by_title.values() if len(same) > 1 and len({c.own_title for c in same}) < len(same)]
    if len(repeats) <= _REPEATED_BLOCK and all(len(same) == 2 for same in repeats):
        return columns
    parts = {id(column) for same in repeats for column in same if not _covers(column, same)}
    return [replace(column, meanings=_NOT_A_FIELD) if id(column) in parts else column for column in columns]


def _covers(column: Column, same: list[Column]) -> bool:
    others = [other for other in same if other is not column]
    rows = zip(column.values, *(other.values for other in others), strict=True)
    sums = [(own or 0, sum(value or 0 for value in rest)) for own, *rest in rows]
    if len(others) == 1:
        return column is same[0] and all(own >= rest for own, rest in sums)
    return sum(own == rest for own, rest in sums) >= HOLDS * len(sums)
