"""Draw each chart. Names, figures and dashes carry the meaning; colour only repeats it."""

import math
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from brasileirao._feedreader.tables import gather
from brasileirao._report.canvas import CLUB, COLOURS
from brasileirao._report.history import History
from brasileirao._report.labels import Point, label_dots
from brasileirao._report.league import League
from brasileirao._report.outlook import Outlook
from brasileirao._report.portuguese import number, percent
from brasileirao._report.results import Results, outcome
from brasileirao._season.table import DRAW, WIN, team_key
from brasileirao.items import Standing, Team

#: A longer name would leave no room for the chart.
_LONGEST_NAME = 20
#: As many dates as fit under an axis.
_DATES = 5
#: The share of its row that a bar fills.
_BAR = 0.68
#: The colour and the dashes of the lines that stand out: the first three clubs', and the last's.
_FEATURED = {0: ("top", "solid"), 1: ("second", "dashed"), 2: ("ink", "dotted"), -1: ("bottom", "dashdot")}
_POINTS = {"V": WIN, "E": DRAW, "D": 0}


def points(league: League, rows: list[Standing], axes: Axes) -> None:
    """Draw a bar for each club, under its group's name if it has one."""
    names: list[str] = []
    headings = []
    for group in gather(rows, lambda row: row.group):
        if group[0].group:
            headings.append(len(names))
            names.append(group[0].group)
        places = range(len(names), len(names) + len(group))
        bars = axes.barh(places, [row.points or 0 for row in group], _BAR, color=_colours(league, group))
        axes.bar_label(bars, [_points_and_zone(league, row) for row in group], padding=4)
        names += [_short(row.team) for row in group]
    axes.margins(x=0.16)
    _name_rows(axes, names)
    for place in headings:
        axes.get_yticklabels()[place].set_fontweight("bold")


def _points_and_zone(league: League, row: Standing) -> str:
    zone, figure = league.zone(row), number(row.points or 0)
    return f"{figure} ({zone.mark})" if zone else figure


def venues(results: Results, axes: Axes) -> None:
    """Draw each club's points at home to the left, and those away to the right."""
    teams = [row.team for row in results.league.rows]
    for at_home, sign, colour, label, side in (
        (True, -1, "top", "Em casa", "right"),
        (False, 1, "neutral", "Fora", "left"),
    ):
        earned = [sum(_POINTS[outcome(game)] for game in results.of(team) if game.at_home == at_home) for team in teams]
        # A bar of no length would have its label on the other side's.
        widths = [sign * max(value, 0.01) for value in earned]
        bars = axes.barh(range(len(teams)), widths, _BAR, color=COLOURS[colour])
        axes.bar_label(bars, [str(value) for value in earned], padding=4)
        axes.annotate(label, (0, -0.6), (8 * sign, 4), textcoords="offset points", ha=side, weight="bold")
    axes.axvline(0, color=COLOURS["card"], linewidth=2)
    axes.margins(x=0.14)
    _name_rows(axes, [_short(team) for team in teams])


def chances(outlook: Outlook, axes: Axes) -> None:
    """Draw a column for each goal, shaded by each club's share."""
    for column, goal in enumerate(outlook.goals):
        for place, share in enumerate(goal.shares.values()):
            axes.barh(place, 0.94, 0.9, left=column - 0.47, color=COLOURS[goal.tone], alpha=0.45 * share)
            colour = COLOURS["ink" if share else "neutral"]
            axes.text(column, place, percent(share), ha="center", va="center_baseline", color=colour)
    _name_rows(axes, [_short(club.team) for club in outlook.league.clubs])
    axes.xaxis.tick_top()
    names = [goal.name.replace(" ", "\n") for goal in outlook.goals]
    axes.set_xticks(range(len(names)), names, color=COLOURS["ink"], weight="bold")


def goals(league: League, rows: list[Standing], axes: Axes) -> None:
    """Draw a dot for each club, by its goals for and against."""
    scored, conceded = [row.goals_for or 0 for row in rows], [row.goals_against or 0 for row in rows]
    axes.scatter(scored, conceded, 34, _colours(league, rows), linewidths=0, zorder=3)
    axes.set(xlabel="Gols marcados", ylabel="Gols sofridos")
    axes.set_xlim(_scale(axes.xaxis, scored, margin=0.14))
    axes.set_ylim(_scale(axes.yaxis, conceded, margin=0.07))
    axes.invert_yaxis()
    axes.grid(linewidth=0.5)
    labels: dict[Point, list[str]] = {}
    for row, across, down in zip(rows, scored, conceded, strict=True):
        labels.setdefault((across, down), []).append(_short(row.team))
    label_dots(axes, labels)


def _scale(axis: Axis, figures: list[int], margin: float) -> tuple[float, float]:
    """Mark an axis in whole goals, and give its limits, with room for the names of the outermost dots."""
    room = max(0.6, margin * (max(figures) - min(figures)))
    low, high = min(figures) - room, max(figures) + room
    ticks = MaxNLocator(6, integer=True, min_n_ticks=1).tick_values(low, high)
    axis.set_ticks([tick for tick in ticks if max(0, low) <= tick <= high])
    return low, high


def positions(league: League, history: History, axes: Axes) -> None:
    clubs = len(history.courses)
    _courses(axes, league, history, "position")
    axes.set_ylim(clubs + 0.5, 0.5)
    axes.yaxis.tick_right()
    names = [f"{course[-1].position}º {_short(course[-1].team)}" for course in history.courses]
    axes.set_yticks(range(1, clubs + 1), names, color=COLOURS["ink"])


def running_points(league: League, history: History, axes: Axes) -> None:
    _courses(axes, league, history, "points")
    axes.yaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.set_ylim(bottom=0)
    axes.grid(axis="y", linewidth=0.5)
    axes.legend(loc="upper left", handlelength=2.6)


def _courses(axes: Axes, league: League, history: History, figure: str) -> None:
    """Draw a line for each club, through one figure of its row after each step."""
    featured = {place % len(history.courses): look for place, look in _FEATURED.items()}
    row_numbers = {team_key(row.team): index for index, row in enumerate(league.rows)}
    steps: Any = history.steps
    for place, course in enumerate(history.courses):
        team = course[0].team
        style: dict[str, Any] = {"color": COLOURS["neutral"], "linewidth": 0.7, "alpha": 0.55}
        if place in featured:
            colour, dashes = featured[place]
            style = {"color": COLOURS[colour], "linestyle": dashes, "linewidth": 2, "zorder": 3}
            style["label"] = f" {_short(team)}"  # The space keeps in the legend a name that begins with "_".
        axes.plot(steps, [getattr(row, figure) for row in course], gid=f"{CLUB}{row_numbers[team_key(team)]}", **style)
    axes.margins(x=0.01)
    if history.is_by_round:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
        axes.set_xlabel("Rodada")
    else:
        days = steps[:: math.ceil(len(steps) / _DATES)]
        axes.set_xticks(days, [f"{day:%d/%m}" for day in days])


def _colours(league: League, rows: list[Standing]) -> list[str]:
    return [COLOURS[league.tone(league.zone(row))] for row in rows]


def _short(team: Team) -> str:
    return team.name if len(team.name) <= _LONGEST_NAME else f"{team.name[: _LONGEST_NAME - 1]}…"


def _name_rows(axes: Axes, names: list[str]) -> None:
    axes.set_yticks(range(len(names)), names, color=COLOURS["ink"])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.set_xticks([])
    axes.spines["bottom"].set_visible(False)
