"""The matches that belong to a table, and whether they add up to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from brasileirao._report.league import League
from brasileirao._report.portuguese import in_brasilia
from brasileirao._season.faults import open_scores
from brasileirao._season.freshness import freshness_by_results
from brasileirao._season.ledger import Entry, Gap, Ledger
from brasileirao._season.proof import ledgers_of
from brasileirao._season.table import Result, campaigns_of, compute_standings, team_key
from brasileirao.items import Freshness, Match, Standing, Team


@dataclass(frozen=True)
class Difference:
    """A row that its club's results do not add up to."""

    row: Standing
    gap: Gap

    @property
    def lacks_games(self) -> bool:
        """Matches that the feed lacks would account for it."""
        return "played" in self.gap and min(self.gap.values()) > 0


class Results:
    """A table's matches, oldest first, with the table's own teams as their sides."""

    def __init__(self, league: League, ledger: Ledger) -> None:
        self.league = league
        self._ledger = ledger
        matches = {entry: self._as_reported(entry) for entry in ledger.entries}
        self.matches = list(matches.values())
        self.finished = [match for match in self.matches if match.state == "finished"]
        #: The results that the table counts. It may be behind the others.
        self.counted = [
            match for entry, match in matches.items() if match.state == "finished" and entry not in ledger.uncounted
        ]
        self.is_dated = all(match.date for match in self.finished)
        self.is_numbered = all(match.round for match in self.finished)
        self.has_live_game = any(match.state == "live" for match in self.matches)
        self._campaigns = campaigns_of(self.counted)

    def _as_reported(self, entry: Entry) -> Match:
        """Name the sides as the table does, and give a zoned time in Brasília's, where it may be another day."""
        match = replace(entry.match, home=self.league.rows[entry.home].team, away=self.league.rows[entry.away].team)
        if match.kickoff:
            kickoff = in_brasilia(match.kickoff)
            match.date, match.time = f"{kickoff:%Y-%m-%d}", f"{kickoff:%H:%M}"
        return match

    def of(self, team: Team) -> list[Result]:
        """List a club's results that the table counts."""
        campaign = self._campaigns.get(team_key(team))
        return campaign.results if campaign else []

    def table_of(self, games: list[Match], adjustments: dict[str, int] | None = None) -> list[Standing]:
        """Give the table that some of the results make, with a row also for each club that has none of them."""
        fixtures = [Match(home=row.team, away=row.team) for row in self.league.rows]
        return compute_standings([*games, *fixtures], adjustments)

    def has_every_score_of(self, row: Standing) -> bool:
        """Tell whether a club's results are all there, with their scores, and add up to its row."""
        has_gap = any(self.league.rows[club] is row for club in self._ledger.gaps)
        return not has_gap and len(self.of(row.team)) == row.played

    def knows_form_of(self, row: Standing) -> bool:
        """Tell whether a club's last results are known, which takes all its results and their order."""
        is_in_order = self.is_dated or self.is_numbered
        return is_in_order and self.has_every_score_of(row)

    @cached_property
    def differences(self) -> list[Difference]:
        """The rows that differ, but for those that a walkover or a game under way accounts for."""
        accounted_for = {club for scores in open_scores(self._ledger) for club in scores.clubs}
        gaps = self._ledger.gaps
        return [Difference(self.league.rows[club], gaps[club]) for club in gaps if club not in accounted_for]

    @property
    def contradictions(self) -> list[Difference]:
        return [difference for difference in self.differences if not difference.lacks_games]

    @property
    def agree(self) -> bool:
        """The table counts exactly these results."""
        if self.differences or not self.league.has("played"):
            return False
        return len(self.counted) == len(self.finished)

    @property
    def are_whole(self) -> bool:
        """No club has fewer games here than in the table."""
        if not self.counted or not self.league.has("played"):
            return False
        return all(gap.get("played", 0) <= 0 for gap in self._ledger.gaps.values())

    @property
    def are_of_the_season(self) -> bool:
        """They add up to the table, or name its season. A few matches that do neither may be any year's."""
        if not self.differences:
            return True
        return self.league.table.season is not None and all(match.season for match in self.matches)

    @cached_property
    def freshness(self) -> Freshness | None:
        return freshness_by_results(self.league.rows, self.matches)


def outcome(result: Result) -> str:
    """Give the press's letter for a win, a draw or a loss."""
    if result.scored == result.conceded:
        return "E"
    return "V" if result.scored > result.conceded else "D"


def is_in_doubt(match: Match) -> bool:
    """Tell whether a result is no score from the pitch that a text can rely on."""
    return match.awarded or match.status == "inconsistent" or None in (match.home_goals, match.away_goals)


def results_of(league: League, matches: Sequence[Match]) -> Results | None:
    """Find a table's matches in a list that has each game once, but may hold other seasons and phases."""
    ledgers = ledgers_of(league.rows, matches)
    return Results(league, ledgers[0]) if ledgers else None
