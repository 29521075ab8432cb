"""Decide how many games of each club the consensus counts.

A result that a portal has is news, not a minority. But many tables count a game from its kick-off, and its score may
yet change.
"""

from brasileirao._compare.clubs import Club
from brasileirao._compare.votes import SEVERAL, was_read_long_before
from brasileirao._feedreader import FeedTable

#: A club has one game under way at most, so a portal that lacks more than that lacks results.
_GAMES_UNDER_WAY = 1


def stale_tables(clubs: list[Club]) -> set[FeedTable]:
    """Give the portals that surely lack results, and so cannot hold another's back."""
    stale = set()
    for club in clubs:
        played = _trusted_counts(club)
        most = max(played.values(), default=0)
        stale |= {table for table, games in played.items() if most - games > _GAMES_UNDER_WAY}
    return stale


def games_to_count(club: Club, stale: set[FeedTable]) -> float | None:
    """Give the most games that a portal has for a club, less one that may be under way."""
    played = _trusted_counts(club)
    if not played:
        return None
    most = max(played.values())
    leaders = [table for table in played if played[table] == most]
    others = [table for table in played if table not in leaders and table not in stale]
    if _may_be_under_way(leaders, others):
        return most - _GAMES_UNDER_WAY
    return most


def _trusted_counts(club: Club) -> dict[FeedTable, float]:
    """Only a proved row can set the number of games: "83" for "38" would leave all the others behind."""
    played = club.given("played", club.sound)
    proved = [games for table, games in played.items() if club.statuses[table] == "verified"]
    if not proved:
        return played
    return {table: games for table, games in played.items() if games <= max(proved)}


def _may_be_under_way(leaders: list[FeedTable], others: list[FeedTable]) -> bool:
    """Tell whether a game that the ``leaders`` count, and the ``others`` do not, may not be over."""
    if any(table.freshness == "current" for table in leaders):  # Its own list of results has the game as finished.
        return False
    last_read = max(table.scraped_at or "" for table in leaders) or None
    others = [table for table in others if not was_read_long_before(table.scraped_at, last_read)]
    not_live = [table for table in leaders if table.freshness != "live"]
    if not not_live:
        return bool(others)
    not_behind = [table for table in others if table.freshness != "behind"]
    return len(not_live) == 1 and len(not_behind) >= SEVERAL
