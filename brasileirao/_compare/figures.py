"""Settle one club's figures by vote."""

from typing import Any

from brasileirao._compare.clubs import Club
from brasileirao._compare.votes import most_said
from brasileirao._feedreader import FeedTable
from brasileirao._knowledge.sports import FIGURES
from brasileirao._season.recheck import rechecked_status
from brasileirao.items import Standing, Team

#: These never fall, so an earlier table cannot have more of them.
_COUNTS = ("wins", "draws", "losses", "goals_for", "goals_against")


def settle_figures(club: Club, games: float | None, win: int) -> None:
    """Vote among the rows with this many games, and note who is behind, who is ahead and who differs."""
    club.voters = _voters(club, games)
    for name in FIGURES:
        given = club.given(name, club.voters)
        if given:
            club.consensus[name] = most_said(given.values())
    if not printers_of(club) and not _adds_up(club, win):
        _keep_only_unanimous(club)
    if games is not None:
        _note_other_counts(club, games)
    for name in FIGURES:
        club.note_differences(name, club.level)


def printers_of(club: Club) -> list[FeedTable]:
    """List the voters that print every figure on which there is a consensus."""
    agreed = {name: club.consensus[name] for name in FIGURES if club.consensus.get(name) is not None}
    return [table for table in club.voters if agreed.items() <= vars(club.rows[table]).items()]


def adjustment_of(club: Club) -> int | None:
    """Give the points awarded or deducted, by the rows that have the consensus's points and results."""
    rows = [club.rows[table] for table in club.voters]
    for name in ("points", "wins", "draws"):
        rows = [row for row in rows if getattr(row, name) == club.consensus.get(name)]
    return most_said(row.points_adjustment for row in rows)


def _voters(club: Club, games: float | None) -> list[FeedTable]:
    """A live score has no vote beside a final one."""
    voters = [table for table in club.sound if club.rows[table].played == games] or club.sound
    if any(table.freshness == "current" for table in voters):
        return [table for table in voters if table.freshness != "live"]
    return voters


def _adds_up(club: Club, win: int) -> bool:
    figures: dict[str, Any] = club.consensus
    row = Standing(team=Team(club.name), status="verified", points_adjustment=adjustment_of(club), **figures)
    return rechecked_status(row, win) == "verified"


def _keep_only_unanimous(club: Club) -> None:
    """Votes figure by figure can make a row that nobody printed. What all the voters print is a part of a real one."""
    for name in club.consensus:
        if len({getattr(club.rows[table], name) for table in club.voters}) > 1:
            club.consensus[name] = None


def _note_other_counts(club: Club, games: float) -> None:
    """A row with fewer games and more goals is not late but wrong. So is one that is many games early."""
    for table, played in club.given("played", club.sound).items():
        gains = _gains_over_consensus(club, club.rows[table])
        if played < games and max(gains, default=0) <= 0:
            club.behind[table] = int(games - played)
        elif played == games + 1 and min(gains, default=0) >= 0:
            club.ahead[table] = 1


def _gains_over_consensus(club: Club, row: Standing) -> list[float]:
    pairs = [(getattr(row, name), club.consensus.get(name)) for name in _COUNTS]
    return [own - agreed for own, agreed in pairs if own is not None and agreed is not None]
