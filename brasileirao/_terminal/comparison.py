"""Print a comparison of portals."""

from collections.abc import Mapping, Sequence, Sized

from rich.console import Console
from rich.text import Text

from brasileirao._compare import Survey
from brasileirao._compare.clubs import Club
from brasileirao._compare.games import Game
from brasileirao._compare.matches import MatchComparison
from brasileirao._compare.tables import Comparison
from brasileirao._feedreader import FeedList, FeedTable
from brasileirao._feedreader.tables import gather
from brasileirao._terminal.console import make_table
from brasileirao._terminal.items import TITLES
from brasileirao._text import tidy

#: A portal that shows one round lacks hundreds of games. Only this many are named.
_GAMES_NAMED = 10


def league_name(portals: Sequence[FeedTable | FeedList]) -> str:
    """Name a league by what any of its portals says: "serie-c 2024 Segunda fase"."""
    competitions = [portal.competition for portal in portals if portal.competition] or ["unnamed league"]
    seasons = [str(portal.season) for portal in portals if portal.season]
    phases = [portal.phase for portal in portals if isinstance(portal, FeedTable) and portal.phase]
    return " ".join([competitions[0], *seasons[:1], *phases[:1]])


def not_compared(portal: FeedTable | FeedList) -> str:
    """Say that a portal is alone in its league."""
    what = "table" if isinstance(portal, FeedTable) else "games"
    return tidy(f"{portal.origin}: not compared, since no other portal has its {what} ({league_name([portal])})")


def warnings_of(found: Survey) -> list[str]:
    """List what a feed of the consensus leaves out or leaves open."""
    warnings = [not_compared(portal) for portal in found.alone]
    for comparison in found.comparisons:
        if isinstance(comparison, Comparison):
            warnings += [f"{club.name}: left out, since most portals do not list it" for club in comparison.outvoted]
            warnings += [f"{row.team.name}: {problem}" for row in comparison.items() for problem in row.problems]
        else:
            for game in comparison.games:
                warnings += [f"{_game_name(game)}: {problem}" for problem in game.consensus.problems]
    return warnings


def print_comparison(console: Console, comparison: Comparison | MatchComparison) -> None:
    """Print the consensus, and then how each portal stands to it."""
    if isinstance(comparison, Comparison):
        _print_tables(console, comparison)
    else:
        _print_lists(console, comparison)
    console.print()


def _print_tables(console: Console, comparison: Comparison) -> None:
    title = f"{league_name(comparison.tables)}: consensus of {len(comparison.tables)} portals"
    if comparison.freshness in ("live", "behind"):
        title += f" ({comparison.freshness})"
    console.print(title, style="bold cyan")
    for clubs in gather(comparison.clubs, lambda club: club.group):
        _print_group(console, clubs)
    if any(None in club.consensus.values() for club in comparison.clubs):
        console.print("? = the portals are evenly split", style="dim")
    console.print()
    for table in comparison.tables:
        _print_table_verdict(console, comparison, table)


def _print_group(console: Console, clubs: list[Club]) -> None:
    """Print one group's consensus, with only the columns that some portal has."""
    if clubs[0].group:
        console.print(clubs[0].group, style="bold")
    given = {"team"}.union(*(club.consensus for club in clubs))
    shown = [name for name in TITLES if name in given]
    titles = [*(TITLES[name] for name in shown), "Agree"]
    table = make_table(titles, right=set(titles) - {"Team"})
    for club in clubs:
        style = "green" if club.support == len(club.rows) else "yellow"
        table.add_row(*(_cell(club, name) for name in shown), Text(f"{club.support}/{len(club.rows)}", style=style))
    console.print(table)


def _cell(club: Club, name: str) -> Text:
    if name == "team":
        return Text(club.name)
    figure = club.consensus.get(name, "")
    if figure is None:
        return Text("?")
    return Text(str(figure))


def _print_table_verdict(console: Console, comparison: Comparison, table: FeedTable) -> None:
    behind = [club for club in comparison.clubs if table in club.behind]
    ahead = [club for club in comparison.clubs if table in club.ahead]
    differing = [club for club in comparison.clubs if table in club.differences]
    missing = comparison.missing_from(table)
    added = [club for club in comparison.outvoted if table in club.rows]
    note = ""
    if table.partial:
        note += f" (partial, {_count(len(table.rows), 'row')})"
    if table.freshness == "live":
        note += " (live)"
    findings = {"behind on": behind, "ahead on": ahead, "disagrees on": differing, "lacks": missing, "adds": added}
    _print_verdict(console, table.origin, findings, "club", note)
    for clubs in gather(behind, lambda club: club.behind[table]):
        _print_names(console, f"{_count(clubs[0].behind[table], 'game')} behind", clubs)
    _print_names(console, "1 game ahead", ahead)
    for club in differing:
        console.print(f"  {club.name}: {_against(club.differences[table], club.consensus)}")
    _print_names(console, "not listed", missing)
    _print_names(console, "left out of the consensus", added)


def _print_names(console: Console, label: str, clubs: list[Club]) -> None:
    if clubs:
        console.print(f"  {label}: {', '.join(club.name for club in clubs)}")


def _print_lists(console: Console, comparison: MatchComparison) -> None:
    games, portals = comparison.games, comparison.portals
    title = f"{league_name(portals)}: consensus of {len(portals)} portals on {_count(len(games), 'game')}"
    console.print(title, style="bold cyan")
    by_state = gather(comparison.items(), lambda match: match.state)
    console.print(", ".join(f"{len(matches)} {matches[0].state}" for matches in by_state))
    console.print()
    for portal in portals:
        _print_list_verdict(console, comparison, portal)


def _print_list_verdict(console: Console, comparison: MatchComparison, portal: FeedList) -> None:
    behind = [game for game in comparison.games if portal in game.behind]
    ahead = [game for game in comparison.games if portal in game.ahead]
    differing = [game for game in comparison.games if portal in game.differences]
    missing = comparison.missing_from(portal)
    findings = {"behind on": behind, "ahead on": ahead, "disagrees on": differing, "lacks": missing}
    _print_verdict(console, portal.origin, findings, "game")
    _print_games(console, "behind", behind)
    _print_games(console, "ahead", ahead)
    for game in differing:
        console.print(f"  {_game_name(game)}: {_against(game.differences[portal], game.agreed)}")
    _print_games(console, "not listed", missing)


def _print_games(console: Console, label: str, games: list[Game]) -> None:
    if not games:
        return
    names = ", ".join(_game_name(game) for game in games[:_GAMES_NAMED])
    if len(games) > _GAMES_NAMED:
        names += f" and {len(games) - _GAMES_NAMED} more"
    console.print(f"  {label}: {names}")


def _game_name(game: Game) -> str:
    match = game.consensus
    name = f"{match.home.name} x {match.away.name}"
    if match.round:
        return f"{name} (round {match.round})"
    return name


def _print_verdict(console: Console, origin: str, findings: Mapping[str, Sized], noun: str, note: str = "") -> None:
    """Print a portal's line: "behind on 2 clubs, lacks 1 club", or "agrees"."""
    verdict = ", ".join(f"{what} {_count(len(found), noun)}" for what, found in findings.items() if found)
    if verdict:
        console.print(tidy(f"{origin}: {verdict}{note}"), style="yellow", soft_wrap=True)
    else:
        console.print(tidy(f"{origin}: agrees{note}"), style="green", soft_wrap=True)


def _against(own: Mapping[str, object], agreed: Mapping[str, object]) -> str:
    """Set what a portal says beside the consensus.

    >>> _against({"points": 71, "wins": 20}, {"points": 70, "wins": None})
    'points 71 (consensus 70), wins 20 (disputed)'
    """
    parts = []
    for name, value in own.items():
        if agreed[name] is None:
            parts.append(f"{name} {value} (disputed)")
        else:
            parts.append(f"{name} {value} (consensus {agreed[name]})")
    return ", ".join(parts)


def _count(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number} {noun}s"
