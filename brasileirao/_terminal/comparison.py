"""Print a comparison of portals."""

from rich.console import Console
from rich.text import Text

from brasileirao._compare import Club, Comparison, group_of
from brasileirao._feedreader.tables import FeedTable, gather
from brasileirao._terminal.console import make_table
from brasileirao._terminal.items import TITLES
from brasileirao._text import tidy


def league_name(tables: list[FeedTable]) -> str:
    competition = next((table.competition for table in tables if table.competition), "unnamed league")
    return f"{competition} {next((table.season for table in tables if table.season), '')}".strip()


def print_comparison(console: Console, comparison: Comparison) -> None:
    title = f"{league_name(comparison.tables)}: consensus of {len(comparison.tables)} portals"
    console.print(title, style="bold cyan")
    for clubs in gather(comparison.clubs, group_of):
        _print_consensus(console, clubs)
    if any(None in club.consensus.values() for club in comparison.clubs):
        console.print("? = the portals are evenly split", style="dim")
    console.print()
    for table in comparison.tables:
        _print_portal(console, comparison, table)
    console.print()


def _print_consensus(console: Console, clubs: list[Club]) -> None:
    if group := group_of(clubs[0]):
        console.print(group, style="bold")
    shown = {n: title for n, title in TITLES.items() if n == "team" or any(n in club.consensus for club in clubs)}
    table = make_table([*shown.values(), "Agree"], right={*shown.values(), "Agree"} - {"Team"})
    for club in clubs:
        cells = (Text(club.name if name == "team" else _figure(club, name)) for name in shown)
        style = "green" if club.support == len(club.rows) else "yellow"
        table.add_row(*cells, Text(f"{club.support}/{len(club.rows)}", style=style))
    console.print(table)


def _figure(club: Club, name: str) -> str:
    value = club.consensus.get(name, "")
    return "?" if value is None else str(value)


def _print_portal(console: Console, comparison: Comparison, table: FeedTable) -> None:
    late = [club for club in comparison.clubs if table in club.behind]
    differing = [club for club in comparison.clubs if table in club.differences]
    missing = comparison.missing_from(table)
    counts = {"behind on": late, "disagrees on": differing, "lacks": missing}
    verdict = ", ".join(f"{what} {_count(len(clubs), 'club')}" for what, clubs in counts.items() if clubs)
    note = f" (partial, {_count(len(table.rows), 'row')})" if table.partial else ""
    style = "yellow" if verdict else "green"
    console.print(tidy(f"{table.origin}: {verdict or 'agrees'}{note}"), style=style, soft_wrap=True)
    for clubs in gather(late, lambda club: club.behind[table]):
        console.print(f"  {_count(clubs[0].behind[table], 'game')} behind: {', '.join(club.name for club in clubs)}")
    for club in differing:
        figures = (
            f"{name} {value} ({'disputed' if club.consensus[name] is None else f'consensus {club.consensus[name]}'})"
            for name, value in club.differences[table].items()
        )
        console.print(f"  {club.name}: {', '.join(figures)}")
    if missing:
        console.print(f"  not listed: {', '.join(club.name for club in missing)}")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
