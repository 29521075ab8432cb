"""From a league to rows in header order, and from those to Team and Standing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from brasileirao._identity.teams import team_named
from brasileirao._knowledge.clubs import Registry
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.choice import Found
from brasileirao._standings.model import Number
from brasileirao._standings.table import Table
from brasileirao.items import Standing, Status, Team

_Header = list[tuple[str, str | None]]


@dataclass(kw_only=True)
class TableRow:
    """What a spider yields: one row's cells, and the header that says what each is."""

    #: Each column's title, and its field or ``None``. Implied figures come last, with no title.
    header: _Header
    cells: list[Number | str | None]
    #: All the names in the table. They tell one Atlético from another.
    names: tuple[str, ...]
    #: Set once the club is resolved.
    team: Team | None = None
    points_adjustment: int | None
    group: str | None
    competition: str | None
    season: int | None
    status: Status
    problems: list[str]
    partial: bool
    source_url: str | None = None
    start_url: str | None = None
    scraped_at: str | None = None


def table_rows(found: Found, **origin: str | None) -> Iterator[TableRow]:
    """``origin`` gives ``source_url``, ``start_url`` and ``scraped_at``."""
    names = tuple(found.league.names)
    for table in found.league.tables:
        headers: dict[tuple[str, ...], _Header] = {}
        for place, line in zip(_positions(table, found), table.rows, strict=True):
            values = {TEAM: line.name, POSITION: place, **line.figures}
            if (shape := (*values, *line.extra)) not in headers:
                headers[shape] = _header_of(table, values, line.extra)
            header = headers[shape]
            yield TableRow(
                header=header,
                cells=[values[name] if name else line.extra[title] for title, name in header],
                names=names,
                points_adjustment=line.adjustment,
                group=table.group,
                competition=found.identity.competition,
                season=found.identity.season,
                status=line.status,
                problems=line.faults + line.doubts,
                partial=found.partial,
                source_url=origin.get("source_url"),
                start_url=origin.get("start_url"),
                scraped_at=origin.get("scraped_at"),
            )


def _positions(table: Table, found: Found) -> Sequence[int | None]:
    """The order of a whole table implies its positions. A teaser may start anywhere."""
    if not table.numbered and found.league.whole:
        points = [line.figures.get(POINTS) for line in table.rows]
        if any(points) and is_ranked(points, share=1):
            return range(1, len(points) + 1)
    return [line.position for line in table.rows]


def _header_of(table: Table, fields: Collection[str], extra: Collection[str]) -> _Header:
    header = [(title, name) for title, name in table.header if name or title in extra]
    header += [(title, None) for title in extra if (title, None) not in header]
    shown = {name for _, name in header}
    return header + [("", name) for name in fields if name not in shown]


def standings_of(found: Found, source_url: str | None, registry: Registry) -> list[Standing]:
    return [to_standing(row, to_team(row, registry)) for row in table_rows(found, source_url=source_url)]


def to_team(row: TableRow, registry: Registry) -> Team:
    name = str(row.cells[[field for _, field in row.header].index(TEAM)])
    return team_named(name, row.names, registry, competition=row.competition, season=row.season)


def to_standing(row: TableRow, team: Team) -> Standing:
    fields: dict[str, Any] = {}
    extra = {}
    for (title, name), cell in zip(row.header, row.cells, strict=True):
        if name:
            fields[name] = cell
        elif cell is not None:
            extra[title] = cell
    fields[TEAM] = team
    return Standing(
        **fields,
        extra=extra,
        points_adjustment=row.points_adjustment,
        group=row.group,
        competition=row.competition,
        season=row.season,
        status=row.status,
        problems=list(row.problems),
        partial=row.partial,
        source_url=row.source_url,
        start_url=row.start_url,
        scraped_at=row.scraped_at,
    )
