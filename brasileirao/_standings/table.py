"""Read one candidate as a league table, or say why it is not one."""

from dataclasses import dataclass, replace
from functools import cached_property

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._knowledge.words import load_words
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._standings.acceptance import no_key_figure, weigh_table
from brasileirao._standings.alignment import Aligned, align
from brasileirao._standings.arithmetic import Binding
from brasileirao._standings.candidates import Candidate, group_named
from brasileirao._standings.checks import implied_figures
from brasileirao._standings.columns import ColumnSet
from brasileirao._standings.entrants import entrants_of
from brasileirao._standings.header_alignment import best_reading
from brasileirao._standings.live import without_live_scores
from brasileirao._standings.model import Evidence, NotATableError, TeamRow
from brasileirao._standings.precheck import may_be_table
from brasileirao._standings.ranking import check_clubs, check_order, fill_tied_positions, prefer_positions_in_step
from brasileirao._standings.reading import doubts_about
from brasileirao._standings.rows import build_rows, extra_columns, with_percentage
from brasileirao._standings.totals import check_totals, is_whole
from brasileirao._text import fold

#: Two rows are a head-to-head, unless they are a group. One is a club's own record.
MIN_ROWS = 3
#: No league has as many teams.
MAX_ROWS = 500
#: Unless this share of its rows line up, they give no columns to place the others in.
_LINED_UP = 1 / 3
#: A group's name is among this many of a table's nearest labels.
_NEAR_LABELS = 3

#: Each column's title and the field that it was read as, or ``None``, in page order.
Header = list[tuple[str, str | None]]


@dataclass
class Table:
    """A league table, or one group of it, with its rows checked."""

    layout: str
    context: Context
    group: str | None
    header: Header
    rows: list[TeamRow]
    #: The figures that stand under a title of their own.
    titled: frozenset[str]
    #: Why it was taken for a league table, and read as it was.
    evidence: tuple[Evidence, ...]
    #: Whether it has all its teams, where its totals can tell.
    whole: bool | None
    #: It shows only a few of the columns.
    thin: bool
    #: Its rows, or its positions, follow something other than the points: the alphabet, the goals, last week.
    is_resorted: bool
    #: A row shows a game under way, so the figures may count it.
    is_live: bool

    @property
    def labels(self) -> list[str]:
        """What the page says that it is, nearest first."""
        return self.context.texts

    @property
    def numbered(self) -> bool:
        """It prints positions."""
        return any(name == POSITION for _, name in self.header)

    @cached_property
    def teams(self) -> frozenset[str]:
        """Its teams' names, in a form for comparing. "A definir" in two groups is not one team."""
        names = [fold(row.name).lstrip("0123456789 ") for row in self.rows]
        return frozenset(name for name in names if name not in load_words().undecided_team)

    @cached_property
    def results(self) -> list[tuple[object, ...]]:
        """What a second copy has in common with it, under whatever names."""
        return [(row.figures.get(POINTS), row.figures.get("wins")) for row in self.rows]

    @cached_property
    def records(self) -> dict[tuple[str, object], int]:
        """The place in it of each team with its points."""
        return {(fold(row.name), row.figures.get(POINTS)): place for place, row in enumerate(self.rows)}

    @cached_property
    def progress(self) -> float:
        """How far into the season it is, to compare with another table of the same teams."""
        return sum(row.figures.get("played") or (row.figures.get(POINTS) or 0) / 3 for row in self.rows)


def read_table(candidate: Candidate, knowledge: Knowledge) -> Table:
    """Line the cells up, tell which column is which, check the rows, and weigh whether they are a league table.

    Raises ``NotATableError`` with the reason.
    """
    sport, ordered = knowledge.sport, candidate.grid.ordered
    aligned, is_live = _lined_up(candidate, knowledge)
    reading = best_reading(aligned, ordered, knowledge)
    prefer_positions_in_step(reading)
    columns, binding = reading.columns, with_percentage(reading, sport)
    rows = _in_order(build_rows(reading, binding, aligned.loose, sport), ordered)
    whole = is_whole(rows, sport)
    if candidate.is_transposed and not whole:
        raise NotATableError("it compares a few teams, column by column, that are no whole league")
    evidence = weigh_table(candidate, reading, rows, whole, knowledge)
    group = _group_of(candidate, columns, knowledge)
    is_group = group or (candidate.has_sibling and whole)
    fewest = min(MIN_ROWS, len(candidate.body)) if is_group else MIN_ROWS
    if len(rows) < fewest:
        raise NotATableError(f"it has fewer than {MIN_ROWS} teams, and is no group")
    if whole:
        check_totals(rows, sport, reading.scheme)
    check_clubs(rows, knowledge)
    is_resorted = check_order(rows, sport)
    header = _header(columns, binding)
    _finish(rows, header, [*candidate.grid.doubts, *doubts_about(reading)], knowledge)
    return Table(
        layout=candidate.grid.layout,
        context=candidate.context.with_labels(after=labels_from(_shared_texts(columns), Source.CAPTION)),
        group=group,
        header=header,
        rows=rows,
        titled=frozenset(name for name, column in binding.items() if name in column.meanings),
        evidence=(*evidence, *reading.evidence),
        whole=whole,
        thin=not sport.usual <= set(rows[0].figures),
        is_resorted=is_resorted,
        is_live=is_live,
    )


def _lined_up(candidate: Candidate, knowledge: Knowledge) -> tuple[Aligned, bool]:
    """Put the cells of rows that may be a table in columns, and tell whether they show a game under way."""
    if not MIN_ROWS - 1 <= len(candidate.body) <= MAX_ROWS:
        raise NotATableError(f"a table has from {MIN_ROWS} to {MAX_ROWS} rows of figures")
    if not may_be_table(candidate, knowledge.sport):
        raise NotATableError.ruled_out(no_key_figure(knowledge.sport))
    body, is_live = without_live_scores(candidate, knowledge)
    aligned = align(replace(candidate, body=body))
    if len(aligned.rows) - len(aligned.loose) < max(min(MIN_ROWS, len(body)), len(aligned.rows) * _LINED_UP):
        raise NotATableError("its rows do not line up")
    return aligned, is_live


def _in_order(rows: list[TeamRow], ordered: bool) -> list[TeamRow]:
    """Drop the copy of its own club's row that a site may pin, and put records in the order of their positions."""
    rows = list({(row.name, row.state, row.position, *row.figures.values()): row for row in rows}.values())
    if ordered:
        fill_tied_positions(rows)
    elif all(row.position for row in rows):
        rows.sort(key=lambda row: row.position or 0)
    return rows


def _finish(rows: list[TeamRow], header: Header, doubts: list[str], knowledge: Knowledge) -> None:
    """Give each row the doubts about the whole table, the figures that it implies, and its cells."""
    for row in rows:
        for doubt in doubts:
            row.doubt(doubt)
        row.figures |= implied_figures(row.figures, knowledge.sport)
        values = {TEAM: row.name, POSITION: row.position, **row.figures}
        row.cells = [values[name] if name else row.extra.get(title) for title, name in header]


def _shared_texts(columns: ColumnSet) -> list[str]:
    """List the texts that all rows have in one column. They describe the table: its group, its competition."""
    texts = [{cell.text for cell in columns.cells[index]} for index in columns.text_indexes]
    return [own.pop() for own in texts if len(own) == 1]


def _group_of(candidate: Candidate, columns: ColumnSet, knowledge: Knowledge) -> str | None:
    """Find the name of a table's group: in its header's corner, in its rows, or in its nearest labels."""
    labels = [*candidate.titles, *candidate.grid.context.texts]
    team_title = columns.titles[columns.name_indexes[0]]
    other_titles = [columns.titles[index] for index in columns.text_indexes]
    entrants = entrants_of(team_title, other_titles, labels, knowledge.sport)
    own = [team_title]
    if columns.position_index is not None:
        own.append(columns.titles[columns.position_index])
    own += [row[0].text for row in candidate.headers if row] + _shared_texts(columns)
    texts = [text for text in own if len(text) > 1] + labels[:_NEAR_LABELS]
    return entrants or next(filter(None, map(group_named, texts)), None)


def _header(columns: ColumnSet, binding: Binding) -> Header:
    """List the printed columns. One of them may give several fields: position and team, or a pair of goals."""
    fields = [(columns.position_index, POSITION), (columns.name_indexes[0], TEAM)]
    fields += [(column.index, name) for column in columns.figures for name in binding if binding[name] is column]
    extra = extra_columns(columns, binding)
    header: Header = []
    for index, title in enumerate(columns.titles):
        header += [(title, name) for at, name in fields if at == index]
        if index in extra:
            header.append((extra[index], None))
    return header
