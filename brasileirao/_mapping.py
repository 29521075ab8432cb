"""The one mapping of header order into Team and Standing items.

``table_rows`` gives each row as the page has it: cells, and the header that says what each is. The pipelines then
call ``to_team`` and ``to_standing``, and the Python functions call the same two through ``standings_of``.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from brasileirao._choice.labels import LabelledTable
from brasileirao._choice.league import League
from brasileirao._identity.teams import team_named
from brasileirao._knowledge.clubs import Registry
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.model import Number, TeamRow
from brasileirao._standings.table import Table
from brasileirao.items import Freshness, Standing, Status, Team


class RowFacts(TypedDict, total=False):
    """The fields of a Standing that come from no cell."""

    points_adjustment: int | None
    group: str | None
    phase: str | None
    competition: str | None
    season: int | None
    status: Status
    problems: list[str]
    partial: bool
    freshness: Freshness | None
    updated_at: str | None
    source_url: str | None
    start_url: str | None
    scraped_at: str | None


@dataclass(kw_only=True)
class TableRow:
    """What the parse callback yields: one row's cells, and the header that says what each is."""

    #: Each column's title, and its field or ``None``, in page order.
    header: Sequence[tuple[str, str | None]]
    cells: Sequence[Number | str | None]
    #: The figures that have no column, and follow from those that have.
    implied: dict[str, Number | None]
    #: What the row holds that fits no column, by name.
    unplaced: dict[str, Number | str]
    facts: RowFacts
    #: All the names in the league, which tell one Atlético from another, and this club's state if it is printed.
    names: tuple[str, ...]
    state: str | None
    #: Set by the first pipeline.
    team: Team | None = None
    #: The page says that its table is not the league's: it is a forecast, or counts only some games.
    is_other_games: bool = False


def table_rows(league: League) -> Iterator[TableRow]:
    """Give the rows of a league, group by group."""
    names = tuple(league.names)
    about_league = RowFacts(
        phase=league.phase_name,
        competition=league.identity.competition,
        season=league.identity.season,
        partial=league.partial,
        freshness="live" if league.is_live else None,
    )
    problems = league.problems
    for member in league.members:
        table = member.table
        implies_positions = league.whole and _is_in_order(table)
        for place, row in enumerate(table.rows, 1):
            implied = _implied_figures(row, table)
            if implies_positions:
                implied[POSITION] = place
            yield TableRow(
                header=table.header,
                cells=row.cells,
                implied=implied,
                unplaced={title: value for title, value in row.extra.items() if (title, None) not in table.header},
                facts=about_league | _about_row(row, member, problems),
                names=names,
                state=row.state,
                is_other_games=league.is_other_games,
            )


def to_team(row: TableRow, registry: Registry) -> Team:
    """Make the Team of the cell that the header calls the team, with its club where that is certain."""
    fields = [field for _, field in row.header]
    name = row.cells[fields.index(TEAM)]
    competition, season = row.facts["competition"], row.facts["season"]
    return team_named(str(name or ""), row.names, registry, row.state, competition, season)


def to_standing(row: TableRow, team: Team) -> Standing:
    """Put each cell in the field that its header names, and the others in ``extra`` under their titles."""
    fields: dict[str, Any] = {}
    extra = {}
    for (title, field), cell in zip(row.header, row.cells, strict=True):
        if field:
            fields[field] = cell
        elif cell is not None:
            extra[title] = cell
    fields |= row.implied
    fields[TEAM] = team
    return Standing(**fields, **row.facts, extra=extra | row.unplaced)


def standings_of(rows: Iterable[TableRow], registry: Registry) -> list[Standing]:
    """Take rows through both steps of the pipelines, without Scrapy."""
    return [to_standing(row, to_team(row, registry)) for row in rows]


def _about_row(row: TeamRow, member: LabelledTable, problems: list[str]) -> RowFacts:
    return RowFacts(
        points_adjustment=row.adjustment,
        group=member.group,
        status=member.status_of(row),
        problems=[*row.faults, *row.doubts, *problems],
        source_url=member.url,
    )


def _implied_figures(row: TeamRow, table: Table) -> dict[str, Number | None]:
    in_columns = {field for _, field in table.header}
    figures = {POSITION: row.position, **row.figures}
    return {field: value for field, value in figures.items() if field not in in_columns}


def _is_in_order(table: Table) -> bool:
    """Tell whether a table without positions is in the order of its points, which then implies them."""
    if table.numbered:
        return False
    points = [row.figures.get(POINTS) for row in table.rows]
    return any(points) and is_ranked(points, share=1)
