"""Choose the charts that a report's data can bear."""

from collections.abc import Iterator
from functools import partial

from brasileirao._report import drawing
from brasileirao._report.canvas import Chart, to_image
from brasileirao._report.history import history_of
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.notices import credit, notices
from brasileirao._report.outlook import Outlook
from brasileirao._report.results import Results
from brasileirao._season.table import WIN
from brasileirao.errors import ArgumentError

#: In inches: a row of a bar chart, the axis with its title, and the least that a scatter chart needs.
_ROW, _AXIS, _SCATTER = 0.235, 0.5, 3.2
#: With more clubs than this, lines and labels cover each other. Bars have no such limit.
_CROWD = 32


def page_charts(report: Report) -> list[Chart]:
    """List the charts of the page. The tables of a group stage are its one view, and it has the chances as a table."""
    if report.league.is_grouped:
        return []
    return [chart for chart in _charts(report) if chart.name != "chances"]


def chart_image(report: Report, name: str, image_format: str) -> bytes:
    """Give one chart as a file. Raises ``ArgumentError`` if the data does not bear it."""
    charts = {chart.name: chart for chart in _charts(report)}
    if name not in charts:
        raise ArgumentError(f"--chart: this data gives no {name} chart; it gives {', '.join(charts) or 'none'}")
    warnings = [f"Atenção. {notice}" for notice in notices(report)]
    return to_image(charts[name], image_format, report.league.title, [*warnings, credit(report)])


def _charts(report: Report) -> Iterator[Chart]:
    league, results = report.league, report.results
    if not league.has_started:
        return
    yield from _from_table(league)
    if results and results.are_whole and league.win == WIN:
        yield from _from_results(results)
    if report.outlook:
        yield _chances(report.outlook)


def _height(rows: int) -> float:
    return _ROW * rows + _AXIS


def _from_table(league: League) -> Iterator[Chart]:
    """A figure that is known to be wrong is shown in the table, with its warning, and drawn nowhere."""
    rows = [row for row in league.rows if league.status(row) != "inconsistent"]
    left_out = " Sem os times cujos números não fecham." if len(rows) < len(league.rows) else ""
    with_points = [row for row in rows if row.points is not None]
    if with_points:
        headings = len({row.group for row in with_points} - {None})
        draw = partial(drawing.points, league, with_points)
        yield Chart("points", "Pontos", f"Na ordem da tabela.{left_out}", _height(len(with_points) + headings), draw)
    with_goals = [row for row in rows if None not in (row.goals_for, row.goals_against)]
    if league.is_football and 0 < len(with_goals) <= _CROWD:
        caption = f"Quanto mais à direita, mais gols marcados; quanto mais acima, menos gols sofridos.{left_out}"
        height = max(_SCATTER, _height(len(with_goals)))
        yield Chart("goals", "Ataque e defesa", caption, height, partial(drawing.goals, league, with_goals))


def _from_results(results: Results) -> Iterator[Chart]:
    league = results.league
    height = _height(len(league.rows))
    basis = "Cálculo a partir da lista de jogos"
    if results.differences:
        basis += ", que diverge da tabela"
    if any(row.points_adjustment for row in league.rows):
        basis += ", sem os ajustes de pontos"
    if any(None in (match.home_goals, match.away_goals) for match in results.counted):
        basis += ", sem os jogos que não têm placar"
    if not league.is_grouped and len(league.rows) <= _CROWD:
        yield from _over_time(results, f"{basis}.", height)
    caption = f"Pontos ganhos como mandante e como visitante. {basis}."
    yield Chart("venues", "Em casa e fora", caption, height, partial(drawing.venues, results))


def _over_time(results: Results, caption: str, height: float) -> Iterator[Chart]:
    league, history = results.league, history_of(results)
    if history is None:
        return
    step = "semana a semana"
    if history.is_by_round:
        step = "rodada a rodada"
        caption += " Jogos adiados contam na rodada original."
    ties = "" if league.format else " Desempate por vitórias, saldo e gols marcados."
    draw = partial(drawing.positions, league, history)
    yield Chart("positions", f"Posição {step}", caption + ties, height, draw, has_lines=True)
    draw = partial(drawing.running_points, league, history)
    yield Chart("running-points", f"Pontos {step}", caption, height, draw, has_lines=True)


def _chances(outlook: Outlook) -> Chart:
    caption = "Simulação dos jogos que faltam. Só o que está matematicamente definido aparece como 0% ou 100%."
    return Chart("chances", "Chances", caption, _height(len(outlook.league.clubs)), partial(drawing.chances, outlook))
