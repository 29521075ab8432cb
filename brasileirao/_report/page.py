"""The report as one self-contained page."""

import base64
import hashlib
from dataclasses import dataclass
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from brasileirao._forecast.simulation import SEASONS
from brasileirao._report import notices, portuguese
from brasileirao._report.canvas import to_inline_svg
from brasileirao._report.charts import page_charts
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.results import Results, outcome
from brasileirao._report.rounds import match_lists
from brasileirao._report.summary import summarise
from brasileirao._season.table import Result
from brasileirao.items import Standing

#: How many results the press shows as a club's form.
_RECENT = 5


@dataclass(frozen=True)
class Column:
    field: str
    short: str
    name: str
    #: A narrow screen does without it.
    is_optional: bool = False


_COLUMNS = (
    Column("points", "P", "pontos"),
    Column("played", "J", "jogos"),
    Column("wins", "V", "vitórias"),
    Column("draws", "E", "empates"),
    Column("losses", "D", "derrotas"),
    Column("goals_for", "GP", "gols marcados", is_optional=True),
    Column("goals_against", "GC", "gols sofridos", is_optional=True),
    Column("goal_difference", "SG", "saldo de gols"),
    Column("percentage", "%", "aproveitamento", is_optional=True),
)
#: In another sport, these fields hold points or sets.
_NOT_GOALS = {
    "goals_for": Column("goals_for", "Pró", "a favor", is_optional=True),
    "goals_against": Column("goals_against", "Contra", "contra", is_optional=True),
    "goal_difference": Column("goal_difference", "Saldo", "saldo"),
}


def to_html(report: Report, address: str | None = None, image: str | None = None) -> str:
    """Give the page. Its sharing tags have the ``address`` that it will be published at, and that of an ``image``."""
    league, results = report.league, report.results
    loader = PackageLoader(__package__)
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters.update(
        number=portuguese.number,
        percent=portuguese.percent,
        count_of=portuguese.count,
        short_day=portuguese.short_day,
        day_and_month=portuguese.day_and_month,
        outcome=outcome,
        svg=to_inline_svg,
    )
    style, script = (loader.get_source(templates, name)[0] for name in ("page.css", "page.js"))
    zones = [league.zone(row) for row in league.rows]
    return templates.get_template("page.html").render(
        report=report,
        league=league,
        results=results,
        summary=summarise(report),
        notices=notices.notices(report),
        source_label=notices.source_label(report),
        sources=notices.sources(report),
        times=notices.times(league),
        address=address,
        image=image,
        columns=_columns(league),
        zones=list({zone.mark: zone for zone in zones if zone}.values()),
        recent=partial(_recent, results),
        with_form=len(league.groups) == 1 and any(_recent(results, row) for row in league.rows),
        match_lists=match_lists(results) if results else [],
        simulations=f"{SEASONS:,}".replace(",", "."),
        charts=page_charts(report),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _columns(league: League) -> list[Column]:
    shown = [column for column in _COLUMNS if any(getattr(row, column.field) is not None for row in league.rows)]
    if league.is_football:
        return shown
    return [_NOT_GOALS.get(column.field, column) for column in shown]


def _recent(results: Results | None, row: Standing) -> list[Result]:
    """Give a club's last results, if they are known."""
    if results and results.knows_form_of(row):
        return results.of(row.team)[-_RECENT:]
    return []
