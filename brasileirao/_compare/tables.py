"""Compare the tables of one league, and give their consensus as a table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from brasileirao._compare.clubs import Club, line_up
from brasileirao._compare.figures import adjustment_of, printers_of, settle_figures
from brasileirao._compare.names import best_known
from brasileirao._compare.positions import in_order
from brasileirao._compare.progress import games_to_count, stale_tables
from brasileirao._compare.votes import most_said
from brasileirao._feedreader import FeedTable
from brasileirao._feedreader.tables import gather
from brasileirao._season.recheck import points_for_win
from brasileirao._season.table import WIN
from brasileirao.items import Freshness, Standing, Status

#: A report knows a consensus by these, also once it has been written to a feed: a key of ``extra``, and a problem.
SOURCES = "sources"
AHEAD = "is a game ahead, which is not counted"


@dataclass
class Comparison:
    """The tables of one league, club by club."""

    tables: list[FeedTable]
    #: In the consensus's order.
    clubs: list[Club]
    #: Clubs that a minority lists, and for which the league has no room.
    outvoted: list[Club]

    def missing_from(self, table: FeedTable) -> list[Club]:
        """List the clubs that a table lacks without being marked as partial."""
        if table.partial:
            return []
        return [club for club in self.clubs if table not in club.rows]

    def items(self) -> list[Standing]:
        """Give the consensus as the rows of one table, which has no address of its own."""
        common: dict[str, Any] = {
            "partial": all(table.partial for table in self.tables),
            "freshness": self.freshness,
            "scraped_at": max(table.scraped_at or "" for table in self.tables) or None,
        }
        for name in ("competition", "season", "phase"):
            named = [getattr(table, name) for table in self.tables if getattr(table, name)]
            common[name] = named[0] if named else None
        return [replace(self._row(club), **common) for club in self.clubs]

    def _row(self, club: Club) -> Standing:
        printed = [club.rows[table] for table in printers_of(club)]
        doubts = self._doubts(club)
        problems = list(doubts)
        for row in printed:
            problems += row.problems
        problems += [f"{table.origin} {AHEAD}" for table in club.ahead]
        figures: dict[str, Any] = club.consensus
        return Standing(
            team=best_known(row.team for row in club.rows.values()),
            **figures,
            percentage=most_said(row.percentage for row in printed) if not doubts else None,
            points_adjustment=adjustment_of(club),
            group=club.group,
            status=_status(club, doubts),
            problems=list(dict.fromkeys(problems)),
            extra={"portals": len(club.rows), "agreeing": club.support, SOURCES: self._sources},
        )

    @cached_property
    def _sources(self) -> str:
        """The address of each portal's table, parted by spaces. A feed that gives none stands as a dash."""
        addresses = [table.address or "-" for table in self.tables]
        return " ".join(address.replace(" ", "%20") for address in addresses)

    def _doubts(self, club: Club) -> list[str]:
        """Say what the vote leaves open."""
        doubts = []
        for name, figure in club.consensus.items():
            if figure is None:
                doubts.append(_split_in_words(club, name))
        if not printers_of(club):
            doubts.append("no one portal prints all these figures")
        if self._has_too_many_clubs and _is_lacked_by_half(club, self.tables):
            doubts.append("half of the portals list another club in its place")
        return doubts

    @cached_property
    def _has_too_many_clubs(self) -> bool:
        return len(self.clubs) > max(len(table.rows) for table in self.tables)

    @property
    def freshness(self) -> Freshness | None:
        """The consensus is as fresh as the tables that count the same games."""
        marks = {table.freshness for table in _level_tables(self.tables, self.clubs)}
        rests_on_live = any({table.freshness for table in club.voters} == {"live"} for club in self.clubs)
        if rests_on_live:
            return "live"
        by_weight: tuple[Freshness, ...] = ("current", "live", "behind")
        for freshness in by_weight:
            if freshness in marks:
                return freshness
        return None


def compare(tables: list[FeedTable]) -> Comparison:
    """Compare the tables of one of the ``leagues``."""
    clubs = line_up(tables)
    stale = stale_tables(clubs)
    win = most_said(points_for_win(table.rows) for table in tables) or WIN
    for club in clubs:
        settle_figures(club, games_to_count(club, stale), win)
    outvoted = _outvoted(clubs, tables)
    clubs = [club for club in clubs if club not in outvoted]
    level = _level_tables(tables, clubs)
    is_whole = not all(table.partial for table in tables)
    ordered = []
    for group in gather(clubs, lambda club: club.group):
        ordered += in_order(group, level, is_whole)
    return Comparison(tables, ordered, outvoted)


def consensus_table(tables: list[FeedTable]) -> FeedTable:
    """Give the consensus of one of the ``leagues``. That of one table is the table itself."""
    if len(tables) == 1:
        return tables[0]
    return FeedTable(compare(tables).items(), ", ".join(table.origin for table in tables))


def _level_tables(tables: list[FeedTable], clubs: list[Club]) -> list[FeedTable]:
    """List the tables that count the consensus's games. One game more or less moves other clubs too."""
    off = {table for club in clubs for table in (*club.behind, *club.ahead)}
    return [table for table in tables if table not in off]


def _outvoted(clubs: list[Club], tables: list[FeedTable]) -> list[Club]:
    """List the clubs that most whole tables lack, if with them the league would be longer than any portal's."""
    whole = [table for table in tables if not table.partial]
    if len(clubs) <= max(len(table.rows) for table in tables):
        return []
    return [club for club in clubs if 2 * sum(table not in club.rows for table in whole) > len(tables)]


def _is_lacked_by_half(club: Club, tables: list[FeedTable]) -> bool:
    lacking = sum(table not in club.rows and not table.partial for table in tables)
    return lacking >= len(club.rows)


def _split_in_words(club: Club, name: str) -> str:
    figures = sorted(set(club.given(name, club.level).values()))
    if len(figures) > 1:
        return f"the portals are split on {name}: {' or '.join(map(str, figures))}"
    return f"the portals do not settle {name}"


def _status(club: Club, doubts: list[str]) -> Status:
    """A row is verified only if a portal's verified row has all its figures, and the vote leaves nothing open."""
    statuses = {club.statuses[table] for table in printers_of(club)}
    if statuses == {"inconsistent"}:
        return "inconsistent"
    if "verified" in statuses and not doubts:
        return "verified"
    return "unchecked"
