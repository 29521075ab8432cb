"""Weigh the evidence that a record with two sides is a game. Flights, transfers and talk shows have two sides too."""

from dataclasses import dataclass

from brasileirao._matches.game import Game
from brasileirao._matches.records.entries import Entry
from brasileirao._matches.records.goals import Result
from brasileirao._matches.weights import Evidence

#: A record is a game when its evidence adds up to this.
_ENOUGH = 4


@dataclass(frozen=True)
class Candidate:
    """A record, the game that it would be, and what its list is like."""

    entry: Entry
    game: Game
    result: Result
    has_known_clubs: bool
    #: Some records of its list have goals.
    is_among_results: bool
    #: Some records of its list have a date.
    is_among_dated: bool
    #: No team of its list is twice in a round or on a day.
    is_in_schedule: bool


def _has_side_keys(one: Candidate) -> bool:
    return one.entry.has_side_keys


def _has_goal_keys(one: Candidate) -> bool:
    return one.result.is_keyed


def _has_goals(one: Candidate) -> bool:
    return one.result.goals is not None or one.is_among_results


def _has_date(one: Candidate) -> bool:
    return bool(one.game.day or one.game.timestamp)


def _has_round(one: Candidate) -> bool:
    return one.game.round is not None


def _has_known_clubs(one: Candidate) -> bool:
    return one.has_known_clubs


def _is_inferred(one: Candidate) -> bool:
    return one.entry.is_inferred


def _is_unscheduled(one: Candidate) -> bool:
    return one.entry.is_inferred and not one.is_in_schedule


def _is_bare_pair(one: Candidate) -> bool:
    has_state = one.game.state != "scheduled"
    return not any([has_state, one.is_among_dated, _has_goals(one), _has_goal_keys(one), _has_round(one)])


EVIDENCE = (
    Evidence(_has_side_keys, 2, "its keys name a home side and its visitors"),
    Evidence(_has_goal_keys, 2, "it has keys for the goals, filled or not"),
    Evidence(_has_goals, 3, "it has a score, or others in its list have"),
    Evidence(_has_date, 2, "it has a date"),
    Evidence(_has_round, 2, "it has a round"),
    Evidence(_has_known_clubs, 2, "both sides are known clubs"),
    Evidence(_is_inferred, -1, "no key says that its two names are sides"),
    Evidence(_is_unscheduled, -4, "without such keys, a list in which teams do not take turns may be of anything"),
    Evidence(_is_bare_pair, -4, "two names with no score, date, round or state are also a menu or a search"),
)


def is_game(candidate: Candidate) -> bool:
    """Tell whether a record has enough evidence."""
    return sum(evidence.weight for evidence in EVIDENCE if evidence.holds(candidate)) >= _ENOUGH
