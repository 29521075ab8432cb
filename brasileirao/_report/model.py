"""Gather what a report is made from."""

from dataclasses import dataclass, field

from brasileirao._feedreader import FeedTable, read_matches, read_tables
from brasileirao._knowledge.sports import FIGURES
from brasileirao._report.changes import Changes, find_changes
from brasileirao._report.league import League
from brasileirao._report.results import Results
from brasileirao._text import plain
from brasileirao.errors import ArgumentError


@dataclass
class Report:
    league: League
    results: Results | None = None
    changes: Changes | None = None
    #: For whoever ran the command, not for the report's readers.
    remarks: list[str] = field(default_factory=list)


def load_report(feed: str, matches: str | None = None, memory: str | None = None, wanted: str | None = None) -> Report:
    """Raises ``ArgumentError`` for a file that cannot be used."""
    tables = read_tables(feed)
    if all(getattr(row, name) is None for table in tables for row in table.rows for name in FIGURES):
        raise ArgumentError(f"{feed}: has no standings: no row has points, games or results")
    chosen = [table for table in tables if plain(wanted or "") in plain(_label(table))]
    if not chosen:
        raise ArgumentError(f"--table: no table in {feed} has {wanted!r} in its address, competition or season")
    report = Report(league := _best(chosen))
    if len(chosen) > 1:
        report.remarks.append(f"Of {len(chosen)} tables, took {_label(league.table)}; --table picks another")
    if matches is not None:
        results = Results(league, read_matches(matches))
        if not results.matches:
            raise ArgumentError(f"{matches}: no match is of this table's competition, season and clubs")
        if league.football and not league.table.partial and not league.table.repeats_a_club:
            report.results = results
        else:
            report.remarks.append(f"{matches}: not used, since it takes a full football table with each club once")
    if memory is not None:
        from brasileirao._memory import past_tables

        report.changes = find_changes(league, past_tables(memory))
        if not report.changes:
            report.remarks.append(f"{memory}: has no earlier, different table of this season, so no changes are shown")
    return report


def _label(table: FeedTable) -> str:
    return " ".join(str(part) for part in (table.origin, table.competition, table.season) if part)


def _best(tables: list[FeedTable]) -> League:
    """Of the first competition: the newest season, a full table, a verified one, the most games, the latest."""

    def merit(league: League) -> tuple[int, bool, bool, int, str]:
        table = league.table
        games = sum(row.played or 0 for row in league.rows)
        return table.season or 0, not table.partial, league.verified, games, table.scraped_at or ""

    first = next((table.competition for table in tables if table.competition), None)
    return max((League(table) for table in tables if table.competition in (first, None)), key=merit)
