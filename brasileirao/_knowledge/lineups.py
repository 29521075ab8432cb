"""Tell from the names of one table which clubs they are, and which division."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from propcache import cached_property

from brasileirao._knowledge.clubs import Club, Registry, Roster

#: A table is Brazilian, a division's, or a state's when this share of its names says so.
MAJORITY = 0.5
_NEARLY_ALL = 0.8
#: A few Brazilian clubs beside a foreign namesake may be a group of an international cup. This many are a league.
_LEAGUE = 10


class Lineup:
    """The names of one table or list of games."""

    def __init__(self, registry: Registry, names: Sequence[str]) -> None:
        self._registry = registry
        self.names = names
        self._candidates = list(map(registry.candidates, names))
        self._options = [ids for ids, _ in self._candidates]
        self.share_known = sum(map(bool, self._options)) / len(names) if names else 0

    @cached_property
    def fits(self) -> list[tuple[float, Roster]]:
        """Each roster with the share of the names that it can account for, best and newest first."""
        return self._registry.shares(self._options)

    @cached_property
    def home_state(self) -> str | None:
        """The state that nearly all the known clubs are from, as in a state championship."""
        clubs = self._registry.clubs
        known = [{clubs[key].state for key in ids} for ids in self._options if ids]
        states = [state for own in known for state in own if state]
        state = max(dict.fromkeys(states), key=states.count, default=None)
        return state if state and states.count(state) >= max(3, _NEARLY_ALL * len(known)) else None

    @property
    def has_women(self) -> bool:
        return any(self._registry.clubs[key].women for key in chain.from_iterable(self._options))

    @cached_property
    def clubs(self) -> dict[str, Club]:
        """The club of each name. A name that several clubs bear is settled by the rest, or left out."""
        options = dict(zip(self.names, self._candidates, strict=True))
        sure = {name: next(iter(ids)) for name, (ids, own) in options.items() if own and len(ids) == 1}
        if unsure := {name: ids for name, (ids, _) in options.items() if ids and name not in sure}:
            free = self._company() - set(sure.values())
            sure |= {name: left.pop() for name, ids in unsure.items() if len(left := ids & free) == 1}
        counts = Counter(map(sure.get, self.names))
        return {name: self._registry.clubs[key] for name, key in sure.items() if counts[key] == 1}

    def _company(self) -> set[str]:
        """Give the clubs that are to be expected beside these."""
        state = self.home_state
        neighbours = {key for key, club in self._registry.clubs.items() if club.state == state} if state else set()
        best, roster = self.fits[0]
        if best == 1:
            return neighbours.union(*(other.clubs for share, other in self.fits if share == 1))
        if state or best <= MAJORITY or len(self.names) < _LEAGUE or self.share_known < _NEARLY_ALL:
            return neighbours
        # A season that the registry lacks: anyone who has played in that division.
        return set().union(*(other.clubs for _, other in self.fits if other.competition == roster.competition))
