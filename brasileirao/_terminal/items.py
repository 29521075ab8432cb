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
    standings = [item for item in items if isinstance(item, Standing)]
    for _, rows in groupby(standings, key=lambda row: (row.start_url, row.source_url, row.group)):
        _print_standings(console, list(rows))
    if matches := [item for item in items if isinstance(item, Match)]:
        _print_matches(console, matches)
    if teams := [item for item in items if isinstance(item, Team)]:
        table = make_table(["Team", "Id", "Club", "State"])
        for team in teams:
            table.add_row(team.name, team.id, team.canonical_name, team.state)
        console.print(table)


def _print_matches(console: Console, matches: list[Match]) -> None:
    table = make_table(["Round", "Date", "Time", "Home", "Score", "Away", "State"], right=["Round", "Score"])
    for match in matches:
        score = Text("" if match.home_goals is None else f"{match.home_goals} x {match.away_goals}", style="bold")
        state = Text(match.state, style="green" if match.state == "finished" else "yellow")
        table.add_row(str(match.round or ""), match.date, match.time, match.home.name, score, match.away.name, state)
    console.print(table)


def _print_standings(console: Console, rows: list[Standing]) -> None:
    first = rows[0]
    parts = first.competition, first.season, first.group, "(partial)" if first.partial else None
    console.print()
    console.print(tidy(" ".join(str(part) for part in parts if part)) or "League table", style="bold cyan")
    shown = {name: title for name, title in TITLES.items() if any(getattr(row, name) is not None for row in rows)}
    table = make_table([*shown.values(), "Status"], right=set(shown.values()) - {"Team"})
    for row in rows:
        cells = [_cell(row, name) for name in shown]
        table.add_row(*cells, Text(row.status, style=_COLOURS[row.status]))
    console.print(table)
    notes: dict[str, list[str]] = {}
    for row in rows:
        adjusted = [f"points adjusted by {row.points_adjustment:+d}"] if row.points_adjustment else []
        for note in (*row.problems, *adjusted):
            notes.setdefault(note, []).append(row.team.name)
    for note, names in notes.items():
        console.print(tidy(f"{', '.join(names) if len(names) < len(rows) else 'All rows'}: {note}"), style="yellow")
    console.print(f"Source: {first.source_url}", style="dim", soft_wrap=True)


def _cell(row: Standing, name: str) -> Text:
    value = row.team.name if name == "team" else getattr(row, name)
    return Text("" if value is None else str(value), style="bold" if name == "points" else "")
