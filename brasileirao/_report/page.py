"""The report as one self-contained page."""

import base64
import hashlib
from dataclasses import dataclass
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from brasileirao._report import portuguese
from brasileirao._report.charts import draw_charts, tone
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.notices import collected, notices, source
from brasileirao._report.results import Game, Results
from brasileirao._report.summary import summarise
from brasileirao.items import Standing

#: How many results the press shows as a club's form.
_RECENT = 5


@dataclass(frozen=True)
class Column:
    field: str
    short: str
    name: str


_COLUMNS = (
    Column("points", "P", "pontos"),
    Column("played", "J", "jogos"),
    Column("wins", "V", "vitórias"),
    Column("draws", "E", "empates"),
    Column("losses", "D", "derrotas"),
    Column("goals_for", "GP", "gols marcados"),
    Column("goals_against", "GC", "gols sofridos"),
    Column("goal_difference", "SG", "saldo de gols"),
    Column("percentage", "%", "aproveitamento"),
)
#: In another sport, these fields hold points or sets.
_NOT_GOALS = {
    "goals_for": Column("goals_for", "Pró", "a favor"),
    "goals_against": Column("goals_against", "Contra", "contra"),
    "goal_difference": Column("goal_difference", "Saldo", "saldo"),
}


def to_html(report: Report) -> str:
    league = report.league
    loader = PackageLoader(__package__)
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters.update(number=portuguese.number, count_of=portuguese.count, when=portuguese.when)
    style, script = (loader.get_source(templates, name)[0] for name in ("page.css", "page.js"))
    zones = {zone.mark: (zone, tone(league, row)) for row in league.rows if (zone := league.zone(row))}
    return templates.get_template("page.html").render(
        league=league,
        results=report.results,
        changes=report.changes,
        summary=summarise(report),
        notices=list(notices(report)),
        source=source(league),
        collected=collected(league),
        columns=_columns(league),
        zones=list(zones.values()),
        tone=tone,
        recent=partial(_recent, report.results),
        with_form=any(_recent(report.results, row) for row in league.rows),
        charts=list(draw_charts(report)),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _columns(league: League) -> list[Column]:
    shown = [column for column in _COLUMNS if any(getattr(row, column.field) is not None for row in league.rows)]
    return shown if league.football else [_NOT_GOALS.get(column.field, column) for column in shown]


def _recent(results: Results | None, row: Standing) -> list[Game]:
    """A club's last games are known only if all its games are, and their order."""
    if not results or not (results.dated or results.numbered) or row.played is None:
        return []
    return [] if any(d.team is row.team for d in results.differences) else results.games(row.team)[-_RECENT:]
