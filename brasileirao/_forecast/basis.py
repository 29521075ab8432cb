"""What a forecast starts from: one whole list of results, checked against its table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from brasileirao._knowledge.zones import Format, format_of, last_known_season
from brasileirao._season.faults import open_scores
from brasileirao._season.ledger import Ledger
from brasileirao._season.proof import DO_NOT_ADD_UP, gap_in_words, ledgers_of, prove
from brasileirao._season.stages import Stage, described, stages_of
from brasileirao._season.table import DRAW, WIN, team_key
from brasileirao._season.views import rounds_in_words
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Standing

#: No national league has more clubs. The simulation's memory grows with the square of their number.
MAX_CLUBS = 40
_FEWEST_CLUBS = 3
#: Postponements seldom leave a club more games than this behind another. A larger gap means lost results.
_GAMES_IN_HAND = 3
_ASK_FOR_TABLE = "if they were postponed, give the portal's table with --table"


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
    basis = Basis(_only_league(matches))
    _find_format(basis)
    if tables:
        _settle_with_table(basis, _ledger(basis.stage, tables))
    else:
        _require_whole_list(basis.stage)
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


def _find_format(basis: Basis) -> None:
    """A season that is newer than any known is taken to be played as the last known one."""
    competition, season = basis.stage.matches[0].competition, basis.stage.matches[0].season
    last_known = last_known_season(competition)
    if last_known and season and season > last_known:
        basis.remarks.append(f"the zones of {season} are not known, so those of {last_known} are used")
        season = last_known
    basis.format = format_of(competition, season)
    clubs = len(basis.stage.clubs)
    if basis.format is None:
        basis.remarks.append(f"the zones of {basis.stage.name} are not known; it is taken for a double round-robin")
    elif basis.format.clubs != clubs:
        raise ArgumentError(f"{basis.stage.name} has {basis.format.clubs} clubs, and the feed's games have {clubs}")


def _require_whole_list(stage: Stage) -> None:
    """Without a table, only the feed itself can show that it lacks results."""
    for match in stage.finished:
        gaps = [problem for problem in match.problems if DO_NOT_ADD_UP in problem]
        if gaps:
            raise ArgumentError(f"the results are incomplete or wrong: by the portal's table, {gaps[0]}")
        if match.status == "inconsistent":
            raise ArgumentError(f"{described(match)} is marked inconsistent: {'; '.join(match.problems)}")
    if any(match.status == "verified" for match in stage.finished):
        return  # The crawl has compared the list with the portal's table.
    short = stage.short_rounds()
    if short:
        raise ArgumentError(
            f"the results are incomplete: games of {rounds_in_words(short)} are missing; {_ASK_FOR_TABLE}"
        )
    played = Counter(dict.fromkeys(stage.clubs, 0))
    played.update(team_key(team) for match in stage.finished for team in (match.home, match.away))
    has_every_game = len(stage.matches) >= len(stage.clubs) * (len(stage.clubs) - 1)
    (most, most_games), *_, (fewest, fewest_games) = played.most_common()
    if most_games - fewest_games > _GAMES_IN_HAND and not has_every_game:
        raise ArgumentError(
            f"the results are incomplete: {most} has {most_games} games and {fewest} {fewest_games}; {_ASK_FOR_TABLE}"
        )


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
    basis.stage = Stage(matches)


def _require_same_points(ledger: Ledger, club: int) -> None:
    row = ledger.rows[club]
    total = sum((entry.figures_for(club, entry.score) for entry in ledger.counted_of(club)), Counter[str]())
    points = WIN * total["wins"] + DRAW * total["draws"] + (row.points_adjustment or 0)
    if row.points not in (None, points):
        raise ArgumentError(
            f"the results contradict the table: they give {row.team.name} {points} points, and it has {row.points}"
        )
