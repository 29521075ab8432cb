"""From a league to rows in header order, and from those to Team and Standing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from brasileirao._knowledge.clubs import Club, Registry
from brasileirao._knowledge.sports import POINTS
from brasileirao._knowledge.titles import POSITION, TEAM
from brasileirao._standings.arithmetic import is_ranked
from brasileirao._standings.columns import Number
from brasileirao._standings.reader import Found
from brasileirao.items import Standing, Status, Team


@dataclass(kw_only=True)
class TableRow:
    """What a spider yields: one row's cells, and the header that says what each is."""

    #: Each column's title, and its field or ``None``. Implied figures come last, with no title.
    header: list[tuple[str, str | None]]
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
        points = [line.figures.get(POINTS) for line in table.lines]
        # The order of a whole table implies its positions. A teaser may start anywhere.
        implied = not table.numbered and found.league.whole and any(points) and is_ranked(points, share=1)
        for place, line in enumerate(table.lines, 1):
            values = {TEAM: line.name, POSITION: place if implied else line.position, **line.figures}
            header = [(title, name) for title, name in table.header if name or title in line.extra]
            header += [(title, None) for title in line.extra if (title, None) not in header]
            shown = {name for _, name in header}
            header += [("", name) for name in values if name not in shown]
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


def to_team(row: TableRow, registry: Registry) -> Team:
    name = str(row.cells[[field for _, field in row.header].index(TEAM)])
    return team_named(name, row.names, registry)


def team_named(name: str, company: tuple[str, ...], registry: Registry) -> Team:
    club = _resolve(registry, company).get(name)
    return Team(name, club.id, club.name, club.state) if club else Team(name)


@lru_cache(maxsize=8)
def _resolve(registry: Registry, names: tuple[str, ...]) -> dict[str, Club]:
    return registry.resolve(names)


def to_standing(row: TableRow, team: Team) -> Standing:
    columns = list(zip(row.header, row.cells, strict=True))
    fields: dict[str, Any] = {name: cell for (_, name), cell in columns if name} | {TEAM: team}
    return Standing(
        **fields,
        extra={title: cell for (title, name), cell in columns if not name and cell is not None},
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
