"""Tell from the names of one table which clubs they are, and which rosters they fit."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from brasileirao._knowledge.clubs import Candidates, Club, Registry, Roster
from brasileirao._knowledge.eligibility import countries_by_club, eligibility

#: A table is Brazilian, a division's, or a country's when this share of its names says so.
MAJORITY = 0.5
_NEARLY_ALL = 0.8
#: A division keeps 12 to 16 of its 20 clubs from one season to the next.
LIKELY = 0.6
#: A few Brazilian clubs beside a foreign namesake may be a group of an international cup. This many are a league.
LEAGUE_CLUBS = 10
#: Two clubs of one state meet in any competition. Three begin to suggest the state's own.
_FEWEST_NEIGHBOURS = 3
#: A few clubs from one state may lead any table. This many are a state's own competition.
STATE_CLUBS = 6
#: Among this many names or more, of which at most this share is known, "Palmeiras" is a village's.
_VILLAGE_CLUBS = 6
_VILLAGE_SHARE = 1 / 3


class Fit(NamedTuple):
    """How well the names of a table fit a roster."""

    roster: Roster
    #: How many of the names may be clubs of the roster, and their share of all the names.
    inside: int
    share: float
    #: How many of the names are known clubs that are not in it.
    outside: int


class Lineup:
    """The names of one table or list of games. Its competition and season, once known, settle more of them."""

    def __init__(
        self, registry: Registry, names: Sequence[str], competition: str | None = None, season: int | None = None
    ) -> None:
        self._registry = registry
        self.names = names
        self._competition = competition
        self._season = season
        self._candidates = {name: registry.candidates(name) for name in names}
        self._known = [found for found in map(self._candidates.__getitem__, names) if found.ids]

    @property
    def share_known(self) -> float:
        """The share of the names that some Brazilian club bears."""
        return len(self._known) / max(len(self.names), 1)

    @property
    def share_certain(self) -> float:
        """The share of the names that no foreign club bears."""
        return sum(found.is_own for found in self._known) / max(len(self.names), 1)

    @cached_property
    def fits(self) -> list[Fit]:
        """The fit of each roster, best and newest first."""
        counts = Counter(key for found in self._known for key in self._registry.seasons_of(found.ids))
        fits = []
        for roster in self._registry.rosters:
            inside = counts[roster.competition, roster.season]
            fits.append(Fit(roster, inside, inside / max(len(self.names), 1), len(self._known) - inside))
        return sorted(fits, key=lambda fit: (fit.inside, fit.roster.season), reverse=True)

    @property
    def is_within_a_roster(self) -> bool:
        """Tell whether all the clubs have played in one season of one division."""
        return self.share_known == 1 and self.fits[0].share == 1

    def is_exactly(self, fit: Fit) -> bool:
        """Tell whether it has a roster's clubs and no others."""
        return fit.share == 1 and self.covers(fit.roster)

    @property
    def cannot_be_foreign(self) -> bool:
        """Tell whether the clubs are Brazilian, and not foreign namesakes: Santos and América are also Mexican."""
        if self.share_certain > MAJORITY:
            return True
        return self.is_within_a_roster and not all(map(self._countries_of, self.names))

    def names_in(self, roster: Roster) -> set[str]:
        """Give the names that may mean a club of a roster."""
        return {name for name, found in self._candidates.items() if found.ids & roster.clubs}

    def covers(self, roster: Roster) -> bool:
        """Tell whether every club of a roster is here."""
        return roster.clubs <= self.possible_ids and len(self.names) >= len(roster.clubs)

    @cached_property
    def possible_ids(self) -> frozenset[str]:
        """Every club that some name may mean."""
        return frozenset(key for found in self._known for key in found.ids)

    @cached_property
    def states(self) -> Counter[str]:
        """Count, for each state, the names that may mean a club of it."""
        counts: Counter[str] = Counter()
        for found in self._candidates.values():
            states = {self._registry.clubs[key].state for key in found.namesakes} | {found.state}
            counts.update(state for state in states if state)
        return counts

    def share_outside(self, state: str) -> float:
        """Give the share of the names that can only mean clubs of other states."""
        placed = sum(bool(found.ids or found.state) for found in self._candidates.values())
        return (placed - self.states[state]) / max(len(self.names), 1)

    @cached_property
    def home_state(self) -> str | None:
        """The state that nearly all the known clubs are from, as in a state championship."""
        fewest = max(_FEWEST_NEIGHBOURS, _NEARLY_ALL * len(self._known), _VILLAGE_SHARE * len(self.names))
        most = max(self.states.values(), default=0)
        leaders = [state for state, count in self.states.items() if count == most]
        if most >= fewest and len(leaders) == 1:
            return leaders[0]
        return None

    @property
    def has_women(self) -> bool:
        """Tell whether one of the clubs is known for its women's side alone."""
        return any(self._registry.clubs[key].women for key in self.possible_ids)

    @property
    def has_foreign_club(self) -> bool:
        """Tell whether one of the names is a listed foreign club's, and no Brazilian one's."""
        return any(self._countries_of(name) for name, found in self._candidates.items() if not found.ids)

    @cached_property
    def clubs(self) -> dict[str, Club]:
        """The club of each name. A name that several clubs bear is settled by the rest, or left out."""
        options = {name: self._options(found) for name, found in self._candidates.items()}
        settled = {name: min(ids) for name, ids in options.items() if len(ids) == 1}
        taken = set(settled.values())
        for name, ids in options.items():
            if len(ids) > 1 and len(ids - taken) == 1:
                settled[name] = min(ids - taken)
        # A list of games may spell a club in two ways, but a shared name beside its club's own is some other club.
        uses = Counter(settled.get(name) for name in self.names)
        return {
            name: self._registry.clubs[key]
            for name, key in settled.items()
            if uses[key] == 1 or (self._candidates[name].is_own and self.names.count(name) == 1)
        }

    def _options(self, found: Candidates) -> frozenset[str]:
        """Narrow a name's clubs down to those that are to be expected in this company."""
        if found.state:
            return found.ids
        if self._only_state:
            return found.namesakes & self._clubs_of(self._only_state)
        region = eligibility().region_of(self._competition)
        if region:
            return self._in_region(found, region)
        if found.famous and self._is_village_league:
            return frozenset()
        if found.is_own:
            return found.ids
        if eligibility().is_foreign(self._competition):
            return frozenset()
        if found.famous and self._is_international:
            return frozenset([found.famous])
        if found.namesakes == {found.famous} and self._is_brazilian:
            return found.namesakes
        return found.ids & self._expected

    def _in_region(self, found: Candidates, states: list[str]) -> frozenset[str]:
        """Narrow a name's clubs down to a region's. Its famous club is the one that plays in the region's cup."""
        local = frozenset(key for key in found.namesakes if self._registry.clubs[key].state in states)
        if found.famous in local:
            return local & {found.famous}
        if found.is_own:
            return local or found.ids  # A guest from another region.
        return local

    @property
    def _is_brazilian(self) -> bool:
        """Tell whether the company is all Brazilian, so that a name shared only with foreign clubs is not theirs."""
        return self.share_known == 1 and self.share_certain >= MAJORITY

    @cached_property
    def _only_state(self) -> str | None:
        """The state whose own competition this is."""
        named = eligibility().state_of(self._competition)
        if named:
            return named
        if len(self.names) >= STATE_CLUBS and not self.is_within_a_roster:
            return self.home_state
        return None

    @cached_property
    def _expected(self) -> frozenset[str]:
        """The clubs that a shared name may mean here."""
        roster = self._registry.roster(self._competition, self._season)
        if roster:
            return roster.clubs
        rosters = [fit.roster for fit in self.fits if fit.share == 1]
        # A season that the registry lacks: anyone who has played in that division.
        if not rosters and self._is_national_league:
            division = self.fits[0].roster.competition
            rosters = [roster for roster in self._registry.rosters if roster.competition == division]
        if self._competition in {roster.competition for roster in rosters}:
            return frozenset(key for one in rosters if one.competition == self._competition for key in one.clubs)
        return self._clubs_of(self.home_state).union(*(roster.clubs for roster in rosters))

    @property
    def _is_national_league(self) -> bool:
        """Tell whether this is a season of a division, although no roster has all its clubs."""
        if self.home_state or len(self.names) < LEAGUE_CLUBS:
            return False
        return self.fits[0].share > MAJORITY and self.share_known >= _NEARLY_ALL

    @cached_property
    def _is_international(self) -> bool:
        """Tell whether Brazilian clubs are among foreign ones, which are not simply another country's league."""
        if eligibility().is_international(self._competition):
            return True
        if not self.has_foreign_club:
            return False
        countries = {name: self._countries_of(name) for name in self.names}
        # Santos among clubs that are all Mexican is the Mexican one.
        famous = [countries[name] for name in self.names if self._candidates[name].famous]
        common = set.intersection(*(own for own in countries.values() if own))
        return not (famous and all(own & common for own in famous))

    def _countries_of(self, name: str) -> set[str]:
        """Give the countries that have a listed club of this name."""
        stems = self._registry.name_parts.stems(name.partition("(")[0])
        return {country for stem in stems for country in countries_by_club().get(stem, ())}

    @cached_property
    def _is_village_league(self) -> bool:
        """Tell whether the company is too unknown for a famous name to be the famous club's."""
        if self._competition:
            return False
        if len(self.names) < _VILLAGE_CLUBS or self.share_certain > _VILLAGE_SHARE:
            return False
        return self.fits[0].share < MAJORITY and not self._is_international

    def _clubs_of(self, state: str | None) -> frozenset[str]:
        if state is None:
            return frozenset()
        return frozenset(key for key, club in self._registry.clubs.items() if club.state == state)
