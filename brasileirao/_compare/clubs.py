"""Line several portals' tables up by club."""

from collections import Counter
from dataclasses import dataclass, field

from brasileirao._compare.names import borrowed_ids, club_key
from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import FIGURES
from brasileirao._season.recheck import points_for_win, rechecked_status
from brasileirao._text import fold
from brasileirao.items import Standing, Status

Figure = int | float


@dataclass(eq=False)
class Club:
    """One club on every portal that lists it."""

    name: str
    rows: dict[FeedTable, Standing] = field(default_factory=dict)
    #: Each row's status, checked again in case the feed was edited.
    statuses: dict[FeedTable, Status] = field(default_factory=dict)
    #: The portals whose rows decide the figures.
    voters: list[FeedTable] = field(default_factory=list)
    #: What most say. ``None`` where the portals are split; a figure that nobody gives is absent.
    consensus: dict[str, Figure | None] = field(default_factory=dict)
    #: The games that each late portal lacks.
    behind: dict[FeedTable, int] = field(default_factory=dict)
    #: The games that each early portal counts, and the consensus does not.
    ahead: dict[FeedTable, int] = field(default_factory=dict)
    #: The figures in which each portal differs from the consensus, or is party to a split.
    differences: dict[FeedTable, dict[str, Figure]] = field(default_factory=dict)

    @property
    def group(self) -> str | None:
        for row in self.rows.values():
            if row.group:
                return row.group
        return None

    @property
    def level(self) -> list[FeedTable]:
        """The portals that are neither behind nor ahead."""
        return [table for table in self.rows if table not in self.behind and table not in self.ahead]

    @property
    def support(self) -> int:
        """The number of portals that agree with the consensus."""
        return sum(table not in self.differences for table in self.level)

    @property
    def sound(self) -> list[FeedTable]:
        """The portals whose rows are not inconsistent or, if there are none, all."""
        return [table for table in self.rows if self.statuses[table] != "inconsistent"] or list(self.rows)

    def given(self, name: str, tables: list[FeedTable]) -> dict[FeedTable, Figure]:
        """Give one figure, from those of some portals that print it."""
        figures = {table: getattr(row, name) for table, row in self.rows.items() if table in tables}
        return {table: figure for table, figure in figures.items() if figure is not None}

    def note_differences(self, name: str, tables: list[FeedTable]) -> None:
        """Record which of some portals differ from the consensus on one figure."""
        if name not in self.consensus:
            return
        for table, figure in self.given(name, tables).items():
            if figure != self.consensus[name]:
                self.differences.setdefault(table, {})[name] = figure


def line_up(tables: list[FeedTable]) -> list[Club]:
    """Join the rows of each club: by id, then by name, then by figures."""
    borrowed = borrowed_ids({table: table.teams for table in tables})
    has_stages = any(table.repeats_a_club and len(table.groups) > 1 for table in tables)
    clubs: dict[tuple[str, str, int], Club] = {}
    for table in tables:
        win = points_for_win(table.rows)
        seen: Counter[tuple[str, str]] = Counter()
        for group in table.groups:
            for row in group:
                stage = fold(row.group or "") if has_stages else ""
                key = club_key(row.team, borrowed[table]), stage
                seen[key] += 1
                club = clubs.setdefault((*key, seen[key]), Club(row.team.name))
                club.rows[table] = row
                club.statuses[table] = rechecked_status(row, win)
    return _joined_by_figures(list(clubs.values()))


def _joined_by_figures(clubs: list[Club]) -> list[Club]:
    """Join a name that nobody knows to the one club that has its figures on the other portals."""
    for club in list(clubs):
        if any(row.team.id for row in club.rows.values()):
            continue
        others = [other for other in clubs if other.rows.keys().isdisjoint(club.rows)]
        twins = [other for other in others if _figures_of(other) & _figures_of(club)]
        if len(twins) == 1:
            twins[0].rows |= club.rows
            twins[0].statuses |= club.statuses
            clubs.remove(club)
    return clubs


def _figures_of(club: Club) -> set[tuple[Figure, ...]]:
    """Give the figures of each row that has enough of them to tell a club by."""
    rows = [row for row in club.rows.values() if row.played and row.goals_for is not None]
    return {tuple(getattr(row, name) for name in FIGURES) for row in rows}
