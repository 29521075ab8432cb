"""Print a forecast."""

from rich.console import Console

from brasileirao._forecast import Chances
from brasileirao._terminal.console import make_table
from brasileirao._text import tidy

_ZONES = {
    "title": "Title",
    "libertadores_groups": "Lib. groups",
    "libertadores": "Libertadores",
    "promotion": "Promotion",
    "promotion_playoff": "Play-off",
    "relegation": "Relegation",
}
#: A smaller share would be rounded to 0.0%.
_SMALLEST_SHOWN = 0.001


def print_chances(console: Console, name: str, forecasts: list[Chances]) -> None:
    """Print one line a club, with the zones that its season has."""
    zones = {field: title for field, title in _ZONES.items() if getattr(forecasts[0], field) is not None}
    figures = ["Pts", "Expected", *zones.values()]
    table = make_table(["Team", *figures], right=figures)
    for club in forecasts:
        shares = [percentage(getattr(club, field)) for field in zones]
        table.add_row(tidy(club.team.name), str(club.points), f"{club.expected_points:.1f}", *shares)
    console.print(tidy(name), style="bold cyan")
    console.print(table)


def percentage(share: float) -> str:
    """Write a share so that only what is settled reads as 0% or 100%.

    >>> [percentage(share) for share in (0, 0.0004, 0.25, 0.9996, 1)]
    ['0%', '<0.1%', '25.0%', '>99.9%', '100%']
    """
    if share in (0, 1):
        return f"{share:.0%}"
    if share < _SMALLEST_SHOWN:
        return "<0.1%"
    if share > 1 - _SMALLEST_SHOWN:
        return ">99.9%"
    return f"{share:.1%}"
