"""Part the matches of a feed into the stages that each have a table, with each game once."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from brasileirao._season.copies import PROGRESS, is_same_game
from brasileirao._season.table import team_key
from brasileirao.errors import ArgumentError
from brasileirao.items import Match


@dataclass
class Stage:
    """The games of one season's league, or of one phase or group of it."""

    matches: list[Match]

    @property
    def name(self) -> str:
        first = self.matches[0]
        parts = [str(part) for part in (first.competition, first.season, first.phase, first.group) if part]
        return " ".join(parts) or "the unnamed league"

    @cached_property
    def clubs(self) -> list[str]:
        """The ``team_key`` of each club, sorted."""
        return sorted({team_key(team) for match in self.matches for team in (match.home, match.away)})

    @property
    def finished(self) -> list[Match]:
        return [match for match in self.matches if match.state == "finished"]

    @property
    def is_knock_out(self) -> bool:
        """It is a named phase in which no club meets two opponents."""
        pairs = {frozenset((team_key(match.home), team_key(match.away))) for match in self.matches}
        is_phase = self.matches[0].phase is not None and self.matches[0].group is None
        return is_phase and len(pairs) * 2 == len(self.clubs)


def stages_of(matches: Iterable[Match]) -> list[Stage]:
    """Raises ``ArgumentError`` for two scores of one game, and for the score of a game that is yet to start."""
    by_stage: defaultdict[tuple[object, ...], list[Match]] = defaultdict(list)
    for match in matches:
        if match.state == "scheduled" and match.home_goals is not None:
            raise ArgumentError(f"{described(match)} has a score, but its state is scheduled; make it finished")
        by_stage[match.competition, match.season, match.phase, match.group].append(match)
    return [Stage(_each_once(own)) for own in by_stage.values()]


def described(match: Match) -> str:
    """Name a game in a message."""
    if match.home_goals is None:
        return f"{match.home.name} x {match.away.name}"
    return f"{match.home.name} {match.home_goals} x {match.away_goals} {match.away.name}"


def _each_once(matches: list[Match]) -> list[Match]:
    """A feed has a game again for each portal, and for each run that was appended to it."""
    games: list[Match] = []
    places_by_sides: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for match in matches:
        places = places_by_sides[team_key(match.home), team_key(match.away)]
        same = [place for place in places if _is_shown_again(games[place], match)]
        if same:
            games[same[0]] = _newer(games[same[0]], match)
        else:
            places.append(len(games))
            games.append(match)
    return games


def _is_shown_again(one: Match, other: Match) -> bool:
    """Tell the copies of one game. Between the runs of a feed, a game may also have been moved or corrected."""
    if is_same_game(one, other):
        return True
    if one.round and other.round:
        return one.round == other.round
    are_dated_results = all(match.state == "finished" and match.date for match in (one, other))
    return not are_dated_results


def _newer(one: Match, other: Match) -> Match:
    """Give the copy that is further along, or that one portal gave later."""
    older, newer = sorted((one, other), key=lambda match: (PROGRESS[match.state], match.scraped_at or ""))
    is_correction = older.start_url == newer.start_url and older.scraped_at != newer.scraped_at
    is_same_score = (older.home_goals, older.away_goals) == (newer.home_goals, newer.away_goals)
    if older.state == "finished" and not is_same_score and not is_correction:
        raise ArgumentError(f"the feed has both {described(older)} and {described(newer)}; remove one")
    return replace(newer, round=newer.round or older.round, date=newer.date or older.date)
