"""The table after any round, at home, away, in either half of the season, or over the last five games."""

from typing import Literal

from brasileirao._season.missing import rounds_in_half, rounds_in_words, short_rounds, sign_of_lost_results
from brasileirao._season.stages import Stage, described
from brasileirao._season.table import Result, campaigns_of, ranked, team_key
from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Standing

View = Literal["home", "away", "first-half", "second-half", "last-5"]
_LAST_GAMES = 5


def table_view(stage: Stage, last_round: int | None = None, view: View | None = None) -> list[Standing]:
    """Give a stage's table. A view is ``partial``, and so is a table that lacks results, which its rows then name."""
    results = _oldest_first(_results_up_to(stage, last_round), is_needed=view == "last-5")
    if view in ("first-half", "second-half"):
        first_half = _first_half(stage)
        results = [match for match in results if (id(match) in first_half) == (view == "first-half")]
    counted = campaigns_of(results)
    campaigns = campaigns_of(stage.matches)
    for key, campaign in campaigns.items():
        campaign.results = _in_view(counted[key].results, view) if key in counted else []
    rows = ranked(campaigns, stage.matches)
    lacks = _what_is_lacking(stage, last_round)
    lacks_a_score = any(map(_has_no_score, results))
    first = stage.matches[0]
    for row in rows:
        own = [match for match in results if team_key(row.team) in (team_key(match.home), team_key(match.away))]
        row.phase, row.group = first.phase, first.group
        row.partial = any([view, lacks, lacks_a_score])
        row.problems += lacks + _doubts(own)
    return rows


def _results_up_to(stage: Stage, last_round: int | None) -> list[Match]:
    """A game that was played late counts in its own round."""
    if last_round is None:
        return stage.finished
    for match in stage.finished:
        if match.round is None:
            raise ArgumentError(f"--round: {described(match)} has no round in the feed")
    latest = max((match.round or 0 for match in stage.finished), default=0)
    if last_round > latest:
        raise ArgumentError(f"--round: {stage.name} has no result after round {latest}")
    return [match for match in stage.finished if (match.round or 0) <= last_round]


def _oldest_first(results: list[Match], is_needed: bool) -> list[Match]:
    if all(match.date for match in results):
        return sorted(results, key=lambda match: (match.date, match.time or ""))
    if all(match.round for match in results):
        return sorted(results, key=lambda match: match.round or 0)
    if is_needed:
        raise ArgumentError("--view: some results have neither a date nor a round, so their order is not known")
    return results


def _first_half(stage: Stage) -> set[int]:
    """Give the ``id`` of each result of the first half: by its round, or else as the first meeting of its clubs."""
    if all(match.round for match in stage.finished):
        rounds = rounds_in_half(len(stage.clubs))
        return {id(match) for match in stage.finished if (match.round or 0) <= rounds}
    first_meetings: dict[frozenset[str], int] = {}
    for match in _oldest_first(stage.finished, is_needed=True):
        first_meetings.setdefault(frozenset((team_key(match.home), team_key(match.away))), id(match))
    return set(first_meetings.values())


def _in_view(results: list[Result], view: View | None) -> list[Result]:
    if view == "last-5":
        return results[-_LAST_GAMES:]
    if view in ("home", "away"):
        return [result for result in results if result.at_home == (view == "home")]
    return results


def _what_is_lacking(stage: Stage, last_round: int | None) -> list[str]:
    """Say why the whole table may lack results. Where rounds show which, those after ``last_round`` do not matter."""
    short = short_rounds(stage)
    counted = [number for number in short if last_round is None or number <= last_round]
    if counted:
        return [f"the feed lacks games of {rounds_in_words(counted)}"]
    sign = sign_of_lost_results(stage)
    if sign and not short:
        return [f"the results are incomplete or wrong: {sign}"]
    return []


def _has_no_score(match: Match) -> bool:
    return match.home_goals is None or match.away_goals is None


def _doubts(results: list[Match]) -> list[str]:
    """Say why a club's row may not be right."""
    doubts = []
    for match in results:
        if _has_no_score(match):
            doubts.append(f"{described(match)} has no score, and is not counted")
        elif match.status == "inconsistent":
            doubts.append(f"{described(match)} is counted, but is marked inconsistent")
    return doubts
