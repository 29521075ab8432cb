"""Read the files that a report is asked for, and choose its table."""

from datetime import date

from brasileirao._compare import consensus_matches, consensus_table, leagues
from brasileirao._feedreader import FeedTable, read_matches, read_tables
from brasileirao._knowledge.sports import FIGURES
from brasileirao._report.changes import changes_by_memory, changes_by_results
from brasileirao._report.league import League
from brasileirao._report.model import Report
from brasileirao._report.results import results_of
from brasileirao._season.table import WIN
from brasileirao._text import plain
from brasileirao.errors import ArgumentError


def load_report(
    feed: str,
    matches: str | None = None,
    memory: str | None = None,
    wanted: str | None = None,
    since: date | None = None,
) -> Report:
    """Raises ``ArgumentError`` for a file that cannot be used."""
    report = _report_on(_wanted_tables(feed, wanted))
    if matches is not None:
        _add_results(report, matches)
    if since and _can_work_out_earlier_tables(report):
        assert report.results
        report.changes = changes_by_results(report.results, since)
        if not report.changes:
            report.remarks.append(f"--since: the results are not on both sides of {since}, so no changes are shown")
    elif memory is not None:
        _add_remembered_changes(report, memory, since)
    elif since:
        raise ArgumentError("--since: needs --memory, or --matches with every result of one table and its date")
    return report


def _wanted_tables(feed: str, wanted: str | None) -> list[FeedTable]:
    """Read the tables of a feed that ``--table`` lets through."""
    tables = read_tables(feed)
    if all(getattr(row, name) is None for table in tables for row in table.rows for name in FIGURES):
        raise ArgumentError(f"{feed}: has no standings: no row has points, games or results")
    chosen = [table for table in tables if plain(wanted or "") in plain(_label(table))]
    if not chosen:
        raise ArgumentError(f"--table: no table in {feed} has {wanted!r} in its address, competition, season or phase")
    return chosen


def _label(table: FeedTable) -> str:
    parts = table.origin, table.competition, table.season, table.phase
    return " ".join(str(part) for part in parts if part)


def _report_on(tables: list[FeedTable]) -> Report:
    """Take the best table or, if other portals have a table of the same league, the consensus of them all."""
    best = _best(tables)
    candidates = [table for table in tables if table is best or table.origin != best.origin]
    portals = next(league for league in leagues(candidates) if best in league)
    if len(portals) == 1:
        report, taken = Report(League(best)), _label(best)
    else:
        report = Report(League(consensus_table(portals)))
        taken = f"the consensus of {_label(report.league.table)}"
    if len(tables) > 1:
        report.remarks.append(f"Of {len(tables)} tables, took {taken}; --table picks another")
    return report


def _best(tables: list[FeedTable]) -> FeedTable:
    """Of the first competition, take the newest season, its last phase, then a full, verified and newer table."""
    first = next((table.competition for table in tables if table.competition), None)
    own = [table for table in tables if table.competition in (first, None)]
    phases = dict.fromkeys(table.phase for table in own if League(table).has_started)
    places: dict[str | None, int] = {phase: place for place, phase in enumerate(phases) if phase}

    def merit(table: FeedTable) -> tuple[int, int, bool, bool, int, str]:
        order = places.get(table.phase, -1)
        games = sum(row.played or 0 for row in table.rows)
        return table.season or 0, order, not table.partial, League(table).is_verified, games, table.scraped_at or ""

    return max(own, key=merit)


def _add_results(report: Report, feed: str) -> None:
    league = report.league
    results = results_of(league, consensus_matches(read_matches(feed)))
    if results is None:
        raise ArgumentError(f"{feed}: no match is of this table's competition, season and clubs")
    if league.table.partial or league.table.repeats_a_club or not league.is_football:
        report.remarks.append(f"{feed}: not used, since it takes a full football table with each club once")
    else:
        report.results = results


def _can_work_out_earlier_tables(report: Report) -> bool:
    league, results = report.league, report.results
    if results is None or not results.is_dated:
        return False
    if league.is_grouped or league.win != WIN:
        return False
    return all(map(results.has_every_score_of, league.rows))


def _add_remembered_changes(report: Report, memory: str, since: date | None) -> None:
    from brasileirao._memory import past_tables

    report.changes = changes_by_memory(report.league, past_tables(memory), since)
    if not report.changes:
        when = f" from before {since}" if since else ""
        report.remarks.append(
            f"{memory}: has no earlier, different table of this season{when}, so no changes are shown"
        )
