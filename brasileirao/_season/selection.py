"""The part of a season that ``round``, ``team`` and ``phase`` ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from brasileirao._identity.phases import phase_key
from brasileirao._knowledge.clubs import Registry
from brasileirao._season.gathering import Gathering, only_round
from brasileirao._season.shape import as_ranges, phase_order, rounds_in_words
from brasileirao._season.table import team_key
from brasileirao._text import fold
from brasileirao.items import Match

_STARTED = ("live", "finished")
#: The share of its games from which a round counts as being played, and not as having a game or two moved forward.
_MOST_OF_A_ROUND = 0.5


@dataclass
class Selection:
    """Which games are asked for. With no field set, all are."""

    registry: Registry
    rounds: range | Literal["current"] | None = None
    #: An id or a name.
    team: str | None = None
    phase: str | None = None

    @property
    def is_everything(self) -> bool:
        return not any([self.rounds, self.team, self.phase])

    def wants_round(self, number: int | None) -> bool:
        """Until the current round is known, any round may be it."""
        return not isinstance(self.rounds, range) or number in self.rounds

    def wants_phase(self, name: str | None) -> bool:
        return self.phase is None or phase_key(name or "") == phase_key(self.phase)

    def of(self, matches: Sequence[Match]) -> list[Match]:
        """Keep the games that are asked for."""
        chosen = [match for match in matches if self.wants_phase(match.phase)]
        if self.rounds == "current":
            chosen = _current_round(chosen)
        elif self.rounds:
            chosen = [match for match in chosen if match.round in self.rounds]
        if self.team:
            clubs = self._clubs_named(matches, self.team)
            if len(clubs) != 1:
                return []
            chosen = [match for match in chosen if clubs & {team_key(match.home), team_key(match.away)}]
        return chosen

    def may_name_team(self, name: str) -> bool:
        """Tell whether a text, such as a link's, may be the name of the team that is asked for."""
        if not self.team:
            return False
        ids = self.registry.candidates(self.team).ids | {self.team}
        return fold(name) == fold(self.team) or not ids.isdisjoint(self.registry.candidates(name).ids)

    def gap_in(self, gathering: Gathering) -> str | None:
        """Say what is missing from the games that are asked for, if anything is."""
        shape = gathering.shape
        if shape.is_whole:
            return None
        chosen = self.of(gathering.matches)
        if isinstance(self.rounds, range):
            return self._gap_in_rounds(self.rounds, gathering, chosen)
        if self.rounds == "current":
            return None if _is_under_way(chosen, gathering) else "a later round may be the current one"
        if self.team and shape.league:
            expected = 2 * (shape.league - 1)
            return f"the club has {expected} games in the season" if len(chosen) < expected else None
        if self.phase and chosen:
            shape = gathering.shape_of(chosen)
        if shape.is_whole:
            return None
        return f"the season is not whole, {'; '.join(shape.gaps)}"

    def why_none(self, matches: Sequence[Match]) -> str:
        """Say why none of a list's games is one that is asked for."""
        if self.team:
            clubs = self._clubs_named(matches, self.team)
            if not clubs:
                return f"none of {self.team}"
            if len(clubs) > 1:
                return f"{self.team} may be any of {', '.join(sorted(clubs))}"
        if not any(self.wants_phase(match.phase) for match in matches):
            seen = ", ".join(dict.fromkeys(match.phase for match in matches if match.phase))
            return f"none of the phase {self.phase} (it names {seen or 'no phase'})"
        rounds = sorted({match.round for match in matches if match.round})
        return f"none of the round asked for (it has {as_ranges(rounds) or 'no round numbers'})"

    def _gap_in_rounds(self, rounds: range, gathering: Gathering, chosen: list[Match]) -> str | None:
        """A round is there when it is full or, if one game of it is wanted or its size is unknown, when a game is."""
        last = gathering.shape.last_round
        held = {match.round for match in chosen}
        if last and not self.team:
            held = set(gathering.full_rounds)
        missing = [number for number in rounds if number not in held and not gathering.shape.is_after_league(number)]
        if missing:
            return f"games are missing from {rounds_in_words(missing)}"
        return None

    def _clubs_named(self, matches: Sequence[Match], name: str) -> set[str]:
        """Find the list's clubs that a name may mean. An id or a printed name outranks a name that is shared."""
        teams = [team for match in matches for team in (match.home, match.away)]
        exact = {team_key(team) for team in teams if fold(name) in (fold(team.id or ""), fold(team.name))}
        ids = self.registry.candidates(name).ids
        return exact or {team_key(team) for team in teams if team.id in ids}


def _current_round(matches: list[Match]) -> list[Match]:
    """Give the last round to have begun or, before any has, the first.

    A game that is played early does not make its round the current one: most of the round before must have begun too.
    """
    by_round: dict[tuple[float, int], list[Match]] = {}
    for match in matches:
        if match.round or match.phase:
            by_round.setdefault((phase_order(match.phase), match.round or 0), []).append(match)
    rounds = [by_round[key] for key in sorted(by_round)]
    if not rounds:
        return []
    current = rounds[0]
    for before, games in pairwise(rounds):
        if _share_started(games) > 0 and max(_share_started(before), _share_started(games)) >= _MOST_OF_A_ROUND:
            current = games
    return current


def _share_started(games: list[Match]) -> float:
    return sum(game.state in _STARTED for game in games) / len(games)


def _is_under_way(games: list[Match], gathering: Gathering) -> bool:
    """Tell whether a round is surely the current one: it has a game to finish, or the next round has not begun."""
    number = only_round(games)
    if number is None or number not in gathering.full_rounds:
        return False
    states = {game.state for game in games}
    if "live" in states:
        return True
    return "finished" in states and number + 1 in gathering.full_rounds
