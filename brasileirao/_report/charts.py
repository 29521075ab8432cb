"""The report's charts. Names, figures and dashes carry the meaning; colour only repeats it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from brasileirao._feedreader.tables import gather
from brasileirao._report.history import History, trace
from brasileirao._report.labels import label_dots
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.portuguese import number
from brasileirao._report.results import Results
from brasileirao._report.svg import CLUB, COLOURS, canvas, to_svg
from brasileirao._season.table import WIN
from brasileirao.items import Standing, Team

#: In inches: a row of a bar chart, and the axis with its title.
_ROW, _AXIS = 0.235, 0.6
#: A longer name would leave no room for the chart.
_NAME = 20
#: With more clubs than this, lines and labels cover each other. Bars have no such limit.
_CROWD = 32
#: As many dates as fit under an axis.
_DATES = 5
#: The colour and the dashes of the lines that stand out: the first three clubs', and the last's.
_FEATURED = {0: ("top", "solid"), 1: ("second", "dashed"), 2: ("ink", "dotted"), -1: ("bottom", "dashdot")}


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    svg: str
    #: Its lines can be picked out by club.
    traced: bool = False


def draw_charts(report: Report) -> Iterator[Chart]:
    league, results = report.league, report.results
    if not league.started:
        return
    # A figure known to be wrong is shown in the table, with its warning, and drawn nowhere.
    groups = [[row for row in rows if league.status(row) != "inconsistent"] for rows in league.groups]
    left_out = "" if sum(map(len, groups)) == len(league.rows) else " Sem os times cujos números não fecham."
    for rows in groups:
        suffix = f": {rows[0].group}" if rows and rows[0].group else ""
        if scored := [row for row in rows if row.points is not None]:
            yield Chart(f"Pontos{suffix}", f"Na ordem da tabela.{left_out}", _points(league, scored))
        goals = [row for row in rows if row.goals_for is not None and row.goals_against is not None]
        if league.football and 0 < len(goals) <= _CROWD:
            caption = f"Quanto mais à direita, mais gols marcados; quanto mais acima, menos gols sofridos.{left_out}"
            yield Chart(f"Ataque e defesa{suffix}", caption, _attack_and_defence(league, goals))
    if results and results.complete and league.win == WIN:
        yield from _from_matches(league, results)


def _from_matches(league: League, results: Results) -> Iterator[Chart]:
    basis = "Cálculo a partir da lista de jogos" + ("" if results.agree else ", que diverge da tabela")
    basis += ", sem os ajustes de pontos." if any(row.points_adjustment for row in league.rows) else "."
    single = len(league.groups) == 1 and len(league.rows) <= _CROWD
    if single and (history := trace(results)):
        step = "rodada a rodada" if history.by_round else "semana a semana"
        late = " Jogos adiados contam na rodada original." if history.by_round else ""
        ties = "" if league.format else " Desempate por vitórias, saldo e gols marcados."
        yield Chart(f"Posição {step}", basis + late + ties, _positions(league, history), traced=True)
        yield Chart(f"Pontos {step}", basis + late, _running_points(league, history), traced=True)
    yield Chart("Em casa e fora", f"Pontos ganhos como mandante e como visitante. {basis}", _venues(results))


def tone(league: League, row: Standing) -> str:
    """The name of the colour of a row's zone."""
    if not league.format or not (zone := league.zone(row)):
        return "neutral"
    return "bottom" if zone is league.format.relegation else "top" if zone.places[0] == 1 else "second"


def _short(team: Team) -> str:
    return team.name if len(team.name) <= _NAME else f"{team.name[: _NAME - 1]}…"


def _name_rows(axes: Axes, teams: Sequence[Team]) -> None:
    axes.set_yticks(range(len(teams)), [_short(team) for team in teams], color=COLOURS["ink"])
    axes.set_ylim(len(teams) - 0.4, -0.6)
    axes.set_xticks([])
    axes.spines["bottom"].set_visible(False)


def _points(league: League, rows: list[Standing]) -> str:
    with canvas(f"points {rows[0].group}", _ROW * len(rows) + _AXIS / 2) as axes:
        colours = [COLOURS[tone(league, row)] for row in rows]
        bars = axes.barh(range(len(rows)), [row.points or 0 for row in rows], 0.68, color=colours)
        marks = [f" ({zone.mark})" if (zone := league.zone(row)) else "" for row in rows]
        axes.bar_label(bars, [number(r.points or 0) + mark for r, mark in zip(rows, marks, strict=True)], padding=4)
        axes.margins(x=0.16)
        _name_rows(axes, [row.team for row in rows])
        return to_svg(axes, "Gráfico de barras com os pontos de cada time")


def _venues(results: Results) -> str:
    teams = [row.team for row in results.league.rows]
    with canvas("venues", _ROW * len(teams) + _AXIS) as axes:
        for at_home, sign, colour, label in ((True, -1, "top", "Em casa"), (False, 1, "neutral", "Fora")):
            points = [sum(game.points for game in results.games(team) if game.at_home == at_home) for team in teams]
            # A bar of no length would have its label on the other side's.
            widths = [sign * max(value, 0.01) for value in points]
            bars = axes.barh(range(len(teams)), widths, 0.68, color=COLOURS[colour])
            axes.bar_label(bars, [str(value) for value in points], padding=4)
            side = "right" if at_home else "left"
            axes.annotate(label, (0, -0.6), (8 * sign, 4), textcoords="offset points", ha=side, weight="bold")
        axes.axvline(0, color=COLOURS["card"], linewidth=2)
        axes.margins(x=0.14)
        _name_rows(axes, teams)
        return to_svg(axes, "Gráfico de barras com os pontos de cada time em casa, à esquerda, e fora, à direita")


def _attack_and_defence(league: League, rows: list[Standing]) -> str:
    with canvas(f"goals {rows[0].group}", max(3.2, _ROW * len(rows) + _AXIS / 2)) as axes:
        xs, ys = [row.goals_for or 0 for row in rows], [row.goals_against or 0 for row in rows]
        axes.scatter(xs, ys, 34, [COLOURS[tone(league, row)] for row in rows], linewidths=0, zorder=3)
        axes.set(xlabel="Gols marcados", ylabel="Gols sofridos")
        for axis, figures, limit, share in (
            (axes.xaxis, xs, axes.set_xlim, 0.14),
            (axes.yaxis, ys, axes.set_ylim, 0.07),
        ):
            room = max(0.6, share * (max(figures) - min(figures)))
            limit(min(figures) - room, max(figures) + room)
            ticks = MaxNLocator(6, integer=True, min_n_ticks=1).tick_values(min(figures) - room, max(figures) + room)
            axis.set_ticks([tick for tick in ticks if max(0, min(figures) - room) <= tick <= max(figures) + room])
        axes.invert_yaxis()
        axes.grid(linewidth=0.5)
        spots = gather(rows, lambda row: (row.goals_for, row.goals_against))
        label_dots(axes, {(s[0].goals_for or 0, s[0].goals_against or 0): [_short(r.team) for r in s] for s in spots})
        return to_svg(axes, "Gráfico de dispersão com os gols marcados e sofridos de cada time")


def _draw_courses(axes: Axes, league: League, history: History, figure: str) -> None:
    featured = {place % len(history.courses): look for place, look in _FEATURED.items()}
    index = {id(row.team): place for place, row in enumerate(league.rows)}
    steps: Any = history.steps
    for place, course in enumerate(history.courses):
        team, look = course[0].team, featured.get(place)
        style: dict[str, Any] = {"color": COLOURS["neutral"], "linewidth": 0.7, "alpha": 0.55}
        if look:
            # The space keeps in the legend a name that begins with an underscore.
            style = {"color": COLOURS[look[0]], "linestyle": look[1], "linewidth": 2, "zorder": 3}
            style["label"] = f" {_short(team)}"
        axes.plot(steps, [getattr(row, figure) for row in course], gid=f"{CLUB}{index[id(team)]}", **style)
    axes.margins(x=0.01)
    if history.by_round:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
        axes.set_xlabel("Rodada")
    else:
        days = steps[:: math.ceil(len(steps) / _DATES)]
        axes.set_xticks(days, [f"{day:%d/%m}" for day in days])


def _positions(league: League, history: History) -> str:
    clubs = len(history.courses)
    with canvas("positions", _ROW * clubs + _AXIS) as axes:
        _draw_courses(axes, league, history, "position")
        axes.set_ylim(clubs + 0.5, 0.5)
        axes.yaxis.tick_right()
        names = [f"{course[-1].position}º {_short(course[-1].team)}" for course in history.courses]
        axes.set_yticks(range(1, clubs + 1), names, color=COLOURS["ink"])
        return to_svg(axes, "Gráfico de linhas com a posição de cada time ao longo do campeonato")


def _running_points(league: League, history: History) -> str:
    with canvas("running points", _ROW * len(history.courses) + _AXIS) as axes:
        _draw_courses(axes, league, history, "points")
        axes.yaxis.set_major_locator(MaxNLocator(8, integer=True))
        axes.set_ylim(bottom=0)
        axes.grid(axis="y", linewidth=0.5)
        axes.legend(loc="upper left", handlelength=2.6)
        return to_svg(axes, "Gráfico de linhas com os pontos acumulados de cada time")
