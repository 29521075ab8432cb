"""The registry of Brazilian clubs, and of who played in which division."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

from brasileirao._knowledge import files
from brasileirao._knowledge.club_names import STATE_SEPARATOR, NameParts
from brasileirao._text import fold


class _ClubEntry(files.Section):
    name: str | None = None
    state: str | None = None
    aliases: list[str] = []
    shared: list[str] = []
    famous: list[str] = []
    women: bool = False


class _ClubsFile(files.Section):
    clubs: dict[str, _ClubEntry] = {}
    divisions: dict[str, dict[str, list[str]]] = {}
    last_days: list[date] = []
    states: list[str] = []
    state_names: dict[str, str] = {}
    affixes: list[str] = []
    joints: list[str] = []
    country: list[str] = []


@dataclass(frozen=True)
class Club:
    """A club of the registry."""

    id: str
    name: str
    state: str | None
    #: Known for its women's side alone, so its presence tells which league a table is.
    women: bool = False


@dataclass(frozen=True)
class Roster:
    """The ids of the clubs of one season of one division."""

    competition: str
    season: int
    clubs: frozenset[str]


class Candidates(NamedTuple):
    """The clubs that a printed name may mean."""

    ids: frozenset[str] = frozenset()
    #: The name is these clubs' own, or has their state beside it.
    is_own: bool = False
    #: Those and their small namesakes, which it may mean in their own state: Vasco in Acre.
    namesakes: frozenset[str] = frozenset()
    #: The club that made the name famous, if the name is bare.
    famous: str | None = None
    #: The state that is written beside the name.
    state: str | None = None


class Registry:
    """The clubs and rosters of the shipped files and of the user's."""

    def __init__(self) -> None:
        self.clubs: dict[str, Club] = {}
        #: The states' codes, in lower case.
        self.states: set[str] = set()
        #: The last day of each season that ran into the next year.
        self.last_days: list[date] = []
        self.name_parts = NameParts()
        self._rosters: dict[tuple[str, int], Roster] = {}
        self._own: dict[str, set[str]] = {}
        self._shared: dict[str, set[str]] = {}
        self._famous: dict[str, str] = {}

    @property
    def rosters(self) -> Iterable[Roster]:
        """Every season of every division that is known."""
        return self._rosters.values()

    def roster(self, competition: str | None, season: int | None) -> Roster | None:
        """Give one season of one division, if it is known."""
        if competition is None or season is None:
            return None
        return self._rosters.get((competition, season))

    def add(self, file: Traversable, replaceable: Collection[str] = ()) -> None:
        """Read a file of clubs and rosters. A new club of it may take the place of a ``replaceable`` one."""
        data = files.read(file, _ClubsFile)
        self._add_name_parts(data)
        self.last_days += data.last_days
        for key, entry in data.clubs.items():
            if replaceable and key not in self.clubs:
                self._make_room_for(entry, replaceable)
            self._add_club(file, key, entry)
        for competition, seasons in data.divisions.items():
            for season, ids in seasons.items():
                self._add_roster(file, competition, season, ids)

    def _add_name_parts(self, data: _ClubsFile) -> None:
        state_names = {code: code for code in data.states} | data.state_names
        for code, name in state_names.items():
            self.states.add(fold(code))
            self.name_parts.add_state(code, name, data.joints)
        self.name_parts.add_affixes(data.affixes)
        self.name_parts.add_country(data.country)

    def _add_club(self, file: Traversable, key: str, entry: _ClubEntry) -> None:
        old = self.clubs.get(key, Club(key, "", None))
        club = Club(key, entry.name or old.name, entry.state or old.state, entry.women or old.women)
        if not club.name:
            raise files.mistake(file, f"clubs.{key}", "a new club needs a name")
        if club.state and fold(club.state) not in self.states:
            raise files.mistake(file, f"clubs.{key}.state", f"{club.state!r} is not a state's code, such as SP")
        self.clubs[key] = club
        shared = set(map(fold, entry.shared))
        for name in shared:
            self._shared.setdefault(name, set()).add(key)
        for name in _own_names(entry) - shared:
            self._own.setdefault(name, set()).add(key)
        for name in entry.famous:
            self._famous[fold(name)] = key

    def _add_roster(self, file: Traversable, competition: str, season: str, ids: list[str]) -> None:
        where = f"divisions.{competition}.{season}"
        if not season.isdecimal():
            raise files.mistake(file, where, "the key must be a year")
        for key in ids:
            if key not in self.clubs:
                raise files.mistake(file, where, f"no club has the id {key!r}")
        self._rosters[competition, int(season)] = Roster(competition, int(season), frozenset(ids))

    def _make_room_for(self, entry: _ClubEntry, replaceable: Collection[str]) -> None:
        """Forget the names of the shipped club that a user's new one repeats.

        Otherwise each club that a release adds would make the user's own copy of it ambiguous.
        """
        names = _own_names(entry) | set(map(fold, entry.shared))
        for key in {key for name in names for key in self._bearers(name) if key in replaceable}:
            if entry.state is None or self._is_from(key, entry.state):
                for ids in (*self._own.values(), *self._shared.values()):
                    ids.discard(key)

    @lru_cache(maxsize=4096)  # noqa: B019 (there are a few of these objects, which live as long as the process)
    def candidates(self, name: str) -> Candidates:
        """Give the clubs that a name may mean.

        >>> registry = load_registry(())
        >>> [sorted(registry.candidates(name).ids) for name in ("Vasco da Gama S.a.f.", "Vasco-AC", "Bragantino")]
        [['vasco'], ['vasco-ac'], ['bragantino', 'bragantino-pa']]
        """
        name, _, state_field = name.partition(STATE_SEPARATOR)
        found = self._with_written_state(name) or self._with_country(name) or self._by_stem(name)
        state = self.name_parts.state_named(state_field)
        if state and not found.state:
            return self._in_state(found, state)
        return found

    @lru_cache(maxsize=4096)  # noqa: B019 (as above)
    def seasons_of(self, ids: frozenset[str]) -> list[tuple[str, int]]:
        """List each division and season in which one of these clubs played."""
        return [key for key, roster in self._rosters.items() if not ids.isdisjoint(roster.clubs)]

    def _with_written_state(self, name: str) -> Candidates | None:
        """Read a name that ends in a state, such as "Botafogo-PB"."""
        for rest, state in self.name_parts.split_state(name):
            local = self._in_state(self._by_stem(f"{rest} {state}"), state)
            if not local.ids:
                local = self._in_state(self._by_stem(rest), state)
            if local.ids:
                return local
            is_other_name = fold(name) in self._own or self.name_parts.may_be_affix(state, name)
            if local.is_own and not is_other_name:
                return local
        return None

    def _with_country(self, name: str) -> Candidates | None:
        """Read a name that is marked as Brazilian, which in an international table is the famous club's."""
        rest = self.name_parts.without_country(name)
        if not rest or fold(name) in self._own:
            return None
        found = self._by_stem(rest)
        if found.famous:
            return Candidates(frozenset([found.famous]), is_own=True, namesakes=frozenset([found.famous]))
        return found if found.ids else None

    def _by_stem(self, name: str) -> Candidates:
        """Read a name by the longest part of it that some club bears."""
        stems = self.name_parts.stems(name)
        namesakes = frozenset(key for stem in stems for key in self._bearers(stem))
        for stem in stems:
            own, shared = self._own.get(stem), self._shared.get(stem)
            if own or shared:
                return Candidates(frozenset(own or shared or ()), bool(own), namesakes, self._famous.get(stem))
        return Candidates()

    def _in_state(self, found: Candidates, state: str) -> Candidates:
        """Keep the clubs of one state. A namesake counts only if the name's usual clubs are from elsewhere."""
        local = frozenset(key for key in found.ids if self._is_from(key, state))
        if not local:
            local = frozenset(key for key in found.namesakes if self._is_from(key, state))
        return Candidates(local, is_own=bool(found.ids), namesakes=local, state=state)

    def _is_from(self, key: str, state: str) -> bool:
        return fold(self.clubs[key].state or "") == fold(state)

    def _bearers(self, name: str) -> set[str]:
        return self._own.get(name, set()) | self._shared.get(name, set())


def _own_names(entry: _ClubEntry) -> set[str]:
    return {fold(name) for name in (entry.name, *entry.aliases) if name}


def load_registry(user_files: Sequence[str]) -> Registry:
    """Load the shipped clubs and rosters, and then the user's."""
    registry = Registry()
    registry.add(files.shipped("clubs.toml"))
    national = set(registry.clubs)
    registry.add(files.shipped("state_clubs.toml"))
    registry.add(files.shipped("divisions.toml"))
    local = set(registry.clubs) - national
    for name in user_files:
        registry.add(Path(name).expanduser(), replaceable=local)
    return registry
