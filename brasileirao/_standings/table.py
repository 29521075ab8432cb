"""Read one section as a league table, or say why it is not one."""

from dataclasses import dataclass

from propcache import cached_property

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._standings.acceptance import Judged
from brasileirao._standings.alignment import align
from brasileirao._standings.arithmetic import Binding
from brasileirao._standings.candidates import Candidate
from brasileirao._standings.checks import add_implied
from brasileirao._standings.columns import ColumnSet, NotATableError
from brasileirao._standings.groups import entrants_of, group_in
from brasileirao._standings.header_alignment import best_attempt, doubts_about
from brasileirao._standings.model import TeamRow
from brasileirao._standings.rows import build_lines, extra_columns, with_percentage
from brasileirao._standings.sieve import LeagueSieve
from brasileirao._standings.totals import check_totals, is_whole
from brasileirao._text import fold

#: Two rows are a head-to-head, and one is a club's own record.
MIN_ROWS = 3
#: No league has as many teams.
MAX_ROWS = 500


@dataclass
class Table:
    layout: str
    context: Context
    group: str | None
    frame: ColumnSet
    binding: Binding
    rows: list[TeamRow]
    #: Whether it has all its teams, where its totals can tell.
    whole: bool | None
    #: It shows only a few of the columns.
    thin: bool
    #: Its rows, or its positions, follow something other than the points: the alphabet, the goals, last week.
    is_resorted: bool = False
    #: A row shows a game under way, so the figures may count it.
    is_live: bool = False

    @property
    def labels(self) -> list[str]:
        """What the page says that it is, nearest first."""
        return self.context.texts

    @property
    def is_aside(self) -> bool:
        return self.context.is_aside

    @property
    def numbered(self) -> bool:
        return self.frame.positions is not None

    @property
    def titled(self) -> frozenset[str]:
        """The fields that stand under a title of their own."""
        return frozenset(name for name, index in self.binding.items() if name in self.frame.columns[index].meanings)

    @cached_property
    def header(self) -> list[tuple[str, str | None]]:
        """Each column's title and the field that it was read as, in page order."""
        return _header(self.frame, self.binding)

    @cached_property
    def teams(self) -> frozenset[str]:
        return frozenset(fold(line.name).lstrip("0123456789 ") for line in self.rows)

    @cached_property
    def results(self) -> list[tuple[object, ...]]:
        """What a second copy has in common with it, under whatever names."""
        return [(line.figures.get(POINTS), line.figures.get("wins")) for line in self.rows]

    @cached_property
    def records(self) -> dict[tuple[str, object], int]:
        """The place in it of each team with its points."""
        return {(fold(line.name), line.figures.get(POINTS)): place for place, line in enumerate(self.rows)}

    @cached_property
    def progress(self) -> float:
        """How far into the season it is, to compare with another table of the same teams."""
        return sum(line.figures.get("played") or (line.figures.get(POINTS) or 0) / 3 for line in self.rows)


def read_table(section: Candidate, knowledge: Knowledge) -> Table:
    """Raises ``NotATableError`` with the reason."""
    sport = knowledge.sport
    if not MIN_ROWS <= len(section.body) <= MAX_ROWS:
        raise NotATableError(f"a table has from {MIN_ROWS} to {MAX_ROWS} rows of figures")
    if not (sieve := LeagueSieve(sport)).passes(section.headers, section.body):
        raise sieve.refusal(cell.text for row in section.headers for cell in row)
    aligned = align(section)
    if len(aligned.rows) - len(aligned.loose) < max(MIN_ROWS, len(aligned.rows) / 3):
        raise NotATableError("its rows do not line up")
    attempt = best_attempt(aligned, section.grid.ordered, knowledge)
    frame, reading = attempt.frame, attempt.reading
    binding = with_percentage(frame, reading, sport)
    lines = build_lines(frame, binding, reading, aligned.loose, sport)
    # A site may pin a second copy of its own club's row.
    lines = list({(line.name, *line.figures.values()): line for line in lines}.values())
    if not section.grid.ordered and all(line.position for line in lines):
        lines.sort(key=lambda line: line.position or 0)
    if len(lines) < MIN_ROWS:
        raise NotATableError("its rows are copies of each other")
    whole = is_whole(lines, sport)
    Judged(frame, attempt.solver, reading, lines, whole, knowledge).require_league_table()
    if whole:
        check_totals(lines, sport, reading.scheme)
    doubts = list(doubts_about(attempt, sport))
    for line in lines if doubts else ():
        line.doubts.extend(() if line.faults else doubts)
    add_implied(lines, sport)
    constant = [cells[0].text for _, _, cells in frame.texts if len({cell.text for cell in cells}) == 1]
    labels = [*section.titles, *section.grid.context.texts]
    titles = frame.team_title, frame.position_title, *(row[0].text for row in section.headers if row)
    own = [text for text in (*titles, *constant) if len(text) > 1]
    group = next(filter(None, (group_in(label, knowledge.words) for label in (*own, *labels[:3]))), None)
    return Table(
        layout=section.grid.layout,
        context=section.grid.context.with_labels(
            labels_from(section.titles, Source.CAPTION), labels_from(constant, Source.CAPTION)
        ),
        group=entrants_of(frame.team_title, [title for _, title, _ in frame.texts], labels, sport) or group,
        frame=frame,
        binding=binding,
        rows=lines,
        whole=whole,
        thin=not sport.usual <= set(lines[0].figures),
    )


def _header(frame: ColumnSet, binding: Binding) -> list[tuple[str, str | None]]:
    columns: list[tuple[float, str, str | None]] = [(frame.team_index, frame.team_title, TEAM)]
    if frame.position_index is not None:
        columns.append((frame.position_index - 0.5, frame.position_title, POSITION))
    by_place = sorted(binding.items(), key=lambda item: item[1])
    columns += [(frame.columns[index].index, frame.columns[index].title, name) for name, index in by_place]
    columns += [(index, title, None) for index, title, _ in extra_columns(frame, binding)]
    return [(title, name) for _, title, name in sorted(columns, key=lambda column: column[0])]
