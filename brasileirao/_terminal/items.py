"""Print items as aligned, coloured tables."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from brasileirao._terminal.console import make_table
from brasileirao._text import tidy
from brasileirao.items import Match, Standing, Team

TITLES = {
    "position": "#",
    "team": "Team",
    "points": "Pts",
    "played": "P",
    "wins": "W",
    "draws": "D",
    "losses": "L",
    "goals_for": "GF",
    "goals_against": "GA",
    "goal_difference": "GD",
    "percentage": "%",
}
_COLOURS = {"verified": "green", "unchecked": "yellow", "inconsistent": "bold red"}


def print_items(console: Console, items: Sequence[object]) -> None:
    """Print one table for each group of standings, then one of the matches and one of the teams."""
    standings = [item for item in items if isinstance(item, Standing)]
    for _, rows in groupby(standings, key=_table_of):
        _print_standings(console, list(rows))
    if matches := [item for item in items if isinstance(item, Match)]:
        _print_matches(console, matches)
    if teams := [item for item in items if isinstance(item, Team)]:
        _print_teams(console, teams)


def _table_of(row: Standing) -> tuple[object, ...]:
    """Give what the rows of one printed table have in common."""
    return row.start_url, row.source_url, row.competition, row.season, row.phase, row.group


def _print_teams(console: Console, teams: list[Team]) -> None:
    table = make_table(["Team", "Id", "Club", "State"])
    for team in teams:
        table.add_row(team.name, team.id, team.canonical_name, team.state)
    console.print(table)


def _print_matches(console: Console, matches: list[Match]) -> None:
    """Print games, with a column for their phase and group if any has one."""
    stages = [" ".join(name for name in (match.phase, match.group) if name) for match in matches]
    titles = ["Round", "Date", "Time", "Home", "Score", "Away", "State"]
    table = make_table([*titles, "Phase"] if any(stages) else titles, right=["Round", "Score"])
    for match, stage in zip(matches, stages, strict=True):
        score = Text(_score(match), style="bold")
        state = Text(match.state, style="green" if match.state == "finished" else "yellow")
        cells = [str(match.round or ""), match.date, match.time, match.home.name, score, match.away.name, state]
        if any(stages):
            cells.append(stage)
        table.add_row(*cells)
    console.print(table)
    for match in matches:
        for problem in match.problems:
            console.print(tidy(f"{match.home.name} x {match.away.name}: {problem}"), style="yellow")


def _score(match: Match) -> str:
    """Write a game's goals, and its shoot-out in brackets."""
    if match.home_goals is None:
        return ""
    goals = f"{match.home_goals} x {match.away_goals}"
    if match.home_penalties is None:
        return goals
    return f"{goals} ({match.home_penalties} x {match.away_penalties})"


def _print_standings(console: Console, rows: list[Standing]) -> None:
    """Print one table, with only the columns that it has figures in."""
    console.print()
    console.print(_title_of(rows[0]), style="bold cyan")
    shown = {name: title for name, title in TITLES.items() if any(getattr(row, name) is not None for row in rows)}
    table = make_table([*shown.values(), "Status"], right=set(shown.values()) - {"Team"})
    for row in rows:
        cells = [_cell(row, name) for name in shown]
        table.add_row(*cells, Text(row.status, style=_COLOURS[row.status]))
    console.print(table)
    for note, names in _teams_by_note(rows).items():
        whose = ", ".join(names) if len(names) < len(rows) else "All rows"
        console.print(tidy(f"{whose}: {note}"), style="yellow")
    if rows[0].source_url:
        console.print(f"Source: {rows[0].source_url}", style="dim", soft_wrap=True)


def _title_of(row: Standing) -> str:
    """Name the table that a row is in: "serie-c 2024 Segunda fase Grupo B (partial)"."""
    parts = [str(part) for part in (row.competition, row.season, row.phase, row.group) if part]
    if row.partial:
        parts.append("(partial)")
    if row.freshness in ("live", "behind"):
        parts.append(f"({row.freshness})")
    return tidy(" ".join(parts)) or "League table"


def _teams_by_note(rows: list[Standing]) -> dict[str, list[str]]:
    """Gather the problems and the adjustments, so that each is printed once."""
    teams: dict[str, list[str]] = {}
    for row in rows:
        notes = list(row.problems)
        if row.points_adjustment:
            notes.append(f"points adjusted by {row.points_adjustment:+d}")
        for note in notes:
            teams.setdefault(note, []).append(row.team.name)
    return teams


def _cell(row: Standing, name: str) -> Text:
    value = row.team.name if name == "team" else getattr(row, name)
    if value is None:
        return Text()
    return Text(str(value), style="bold" if name == "points" else "")
