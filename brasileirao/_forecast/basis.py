"""What a forecast starts from: one whole list of results, checked against its table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from brasileirao._forecast.formats import format_for
from brasileirao._knowledge.zones import Format
from brasileirao._season.faults import open_scores
from brasileirao._season.ledger import Ledger
from brasileirao._season.missing import may_be_postponed, rounds_in_words, short_rounds, sign_of_lost_results
from brasileirao._season.proof import gap_in_words, ledgers_of, prove
from brasileirao._season.stages import Stage, described, stages_of
from brasileirao._season.table import DRAW, WIN, team_key
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Standing

#: No national league has more clubs. The simulation's memory grows with the square of their number.
MAX_CLUBS = 40
_FEWEST_CLUBS = 3
_ASK_FOR_TABLE = "if games were postponed, give the portal's table with --table"


@dataclass
class Basis:
    """A double round-robin under way."""

    stage: Stage
    #: The zones of the season, where they are known.
    format: Format | None = None
    #: Points given or taken, by ``team_key``.
    adjustments: dict[str, int] = field(default_factory=dict)
    #: What the user should know about what was assumed.
    remarks: list[str] = field(default_factory=list)


def basis_of(matches: Sequence[Match], tables: Sequence[Sequence[Standing]] = ()) -> Basis:
    """Raises ``ArgumentError`` with the reason if the results are incomplete or contradict their table."""
    stage = _only_league(matches)
    rules, remarks = format_for(stage, tables)
    basis = Basis(stage, rules, remarks=remarks)
    if tables:
        _settle_with_table(basis, _ledger(basis.stage, tables))
    else:
        _require_whole_list(basis)
        basis.remarks.append("no table was given with --table, so no points are deducted or awarded")
    for match in basis.stage.finished:
        if match.home_goals is None or match.away_goals is None:
            raise ArgumentError(f"{described(match)} is finished but has no score; type it in, or give --table")
    if any(match.state == "live" for match in basis.stage.matches):
        basis.remarks.append("games under way are simulated from their start")
    return basis


def _only_league(matches: Sequence[Match]) -> Stage:
    """Give the one double round-robin in a feed. Play-offs after it are passed over."""
    stages = [stage for stage in stages_of(matches) if not stage.is_knock_out]
    if len(stages) != 1:
        names = ", ".join(stage.name for stage in stages) or "only knock-out games"
        raise ArgumentError(f"a forecast is of one league, and the feed has {names}")
    stage = stages[0]
    if stage.matches[0].group:
        raise ArgumentError(f"a forecast is of a whole league, and the feed has one group: {stage.name}")
    if not _FEWEST_CLUBS <= len(stage.clubs) <= MAX_CLUBS:
        raise ArgumentError(f"a forecast takes {_FEWEST_CLUBS} to {MAX_CLUBS} clubs, not {len(stage.clubs)}")
    pairings = set()
    for match in stage.finished:
        pairing = team_key(match.home), team_key(match.away)
        if pairing in pairings or pairing[0] == pairing[1]:
            raise ArgumentError(f"{described(match)} does not fit a double round-robin: it is there twice")
        pairings.add(pairing)
    return stage


def _require_whole_list(basis: Basis) -> None:
    """Without a table, only the feed itself can show that it lacks results.

    Verified games do not show that none is lacking: a crawl may export one round or club, and a user may cut a feed.
    """
    stage = basis.stage
    short = short_rounds(stage)
    if short:
        missing = f"games of {rounds_in_words(list(short))} are missing"
        if not may_be_postponed(stage, short):
            raise ArgumentError(f"the results are incomplete: {missing}; {_ASK_FOR_TABLE}")
        basis.remarks.append(f"{missing}, and are taken to be postponed; if they were played, the chances are wrong")
    sign = sign_of_lost_results(stage)
    if sign:
        raise ArgumentError(f"the results are incomplete or wrong: {sign}; {_ASK_FOR_TABLE}")
    for match in stage.finished:
        if match.status == "inconsistent":
            raise ArgumentError(f"{described(match)} is marked inconsistent: {'; '.join(match.problems)}")


def _ledger(stage: Stage, tables: Sequence[Sequence[Standing]]) -> Ledger:
    """Set the games against the table that fits them best."""
    ledgers = [ledger for table in tables for ledger in ledgers_of(table, stage.matches)]
    if not ledgers:
        raise ArgumentError(f"--table: it is not a table of {stage.name}")
    ledger = min(ledgers, key=lambda ledger: (-len(ledger.entries), len(ledger.gaps), len(ledger.uncounted)))
    if len(ledger.entries) < len(stage.matches) or len(ledger.rows) != len(stage.clubs):
        raise ArgumentError("--table: its clubs are not the same as those of the games")
    return ledger


def _settle_with_table(basis: Basis, ledger: Ledger) -> None:
    """Take from the table the adjustments, and the scores of awarded games as it counts them."""
    implied = {entry: score for scores in open_scores(ledger) for entry, score in scores.implied.items()}
    open_clubs = {club for entry in implied for club in entry.clubs}
    for club in sorted(ledger.gaps.keys() - open_clubs):
        if ledger.gaps[club].get("played", 0) > 0:
            raise ArgumentError(f"the results are incomplete: {gap_in_words(ledger, club)}")
        reasons = prove(basis.stage.matches, [ledger.rows]).disagreements or [gap_in_words(ledger, club)]
        raise ArgumentError(f"the results contradict the table: {reasons[0]}")
    matches = []
    for entry in ledger.entries:
        match = entry.match
        if entry in implied and match.state == "finished":
            match = replace(match, home_goals=implied[entry][0], away_goals=implied[entry][1])
        matches.append(match)
        basis.adjustments[team_key(match.home)] = ledger.rows[entry.home].points_adjustment or 0
        basis.adjustments[team_key(match.away)] = ledger.rows[entry.away].points_adjustment or 0
    for club in range(len(ledger.rows)):
        if club not in open_clubs:
            _require_same_points(ledger, club)
    unknown = [row.team.name for row in ledger.rows if row.points is None and row.points_adjustment is None]
    if unknown:
        basis.remarks.append(f"the table gives no points for {', '.join(unknown)}, so none are deducted or awarded")
    basis.stage = Stage(matches)


def _require_same_points(ledger: Ledger, club: int) -> None:
    row = ledger.rows[club]
    total = sum((entry.figures_for(club, entry.score) for entry in ledger.counted_of(club)), Counter[str]())
    points = WIN * total["wins"] + DRAW * total["draws"] + (row.points_adjustment or 0)
    if row.points not in (None, points):
        raise ArgumentError(
            f"the results contradict the table: they give {row.team.name} {points} points, and it has {row.points}; "
            "a deduction belongs in its points_adjustment"
        )
