"""The registry of Brazilian clubs, and of who played in which division."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from brasileirao._knowledge import files
from brasileirao._text import fold

#: A table is Brazilian, a division's, or a state's when this share of its names says so.
MAJORITY = 0.5
_NEARLY_ALL = 0.8
#: A few Brazilian clubs beside a foreign namesake may be a group of an international cup. This many are a league.
_LEAGUE = 10


class _ClubEntry(files.Section):
    name: str | None = None
    state: str | None = None
    aliases: list[str] = []
    shared: list[str] = []
    women: bool = False


class _ClubsFile(files.Section):
    clubs: dict[str, _ClubEntry] = {}
    divisions: dict[str, dict[str, list[str]]] = {}
    states: list[str] = []
    affixes: list[str] = []


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    state: str | None
    #: Known for its women's side alone, so its presence tells which league a table is.
    women: bool = False


@dataclass(frozen=True)
class Roster:
    competition: str
    season: int
    clubs: frozenset[str]


class Registry:
    def __init__(self) -> None:
        self.clubs: dict[str, Club] = {}
        self.states: set[str] = set()
        self._rosters: dict[tuple[str, int], Roster] = {}
        self._affixes: set[str] = set()
        self._own: dict[str, set[str]] = {}
        self._shared: dict[str, set[str]] = {}

    @property
    def rosters(self) -> Iterable[Roster]:
        return self._rosters.values()

    def add(self, file: Traversable) -> None:
        data = files.read(file, _ClubsFile)
        self.states.update(map(fold, data.states))
        self._affixes.update(map(fold, data.affixes))
        for key, entry in data.clubs.items():
            self._add_club(file, key, entry)
        for competition, seasons in data.divisions.items():
            for season, ids in seasons.items():
                where = f"divisions.{competition}.{season}"
                if not season.isdecimal():
                    raise files.mistake(file, where, "the key must be a year")
                if unknown := [key for key in ids if key not in self.clubs]:
                    raise files.mistake(file, where, f"no club has the id {unknown[0]!r}")
                self._rosters[competition, int(season)] = Roster(competition, int(season), frozenset(ids))

    def _add_club(self, file: Traversable, key: str, entry: _ClubEntry) -> None:
        old = self.clubs.get(key) or Club(key, "", None)
        club = Club(key, entry.name or old.name, entry.state or old.state, entry.women or old.women)
        if not club.name:
            raise files.mistake(file, f"clubs.{key}", "a new club needs a name")
        if club.state and fold(club.state) not in self.states:
            raise files.mistake(file, f"clubs.{key}.state", f"{club.state!r} is not a state's code, such as SP")
        self.clubs[key] = club
        shared = set(map(fold, entry.shared))
        for name in shared:
            self._shared.setdefault(name, set()).add(key)
        for name in set(map(fold, [entry.name or "", *entry.aliases])) - shared - {""}:
            self._own.setdefault(name, set()).add(key)

    def candidates(self, name: str) -> tuple[set[str], bool]:
        """Give the clubs that a name may mean, and whether it can mean no club outside the registry."""
        words = fold(name).split()
        core = self._without_affixes(words)
        if ids := self._own.get(" ".join(words)):
            return ids, True
        if len(words) > 1 and words[-1] in self.states:
            stems = " ".join(words[:-1]), " ".join(self._without_affixes(words[:-1]))
            ids = {key for stem in stems for index in (self._own, self._shared) for key in index.get(stem, ())}
            local = {key for key in ids if fold(self.clubs[key].state or "") == words[-1]}
            if local or words[-1] not in self._affixes:  # "SC" is a state, and also "Sport Club".
                return local, True
        if ids := self._own.get(" ".join(core)):
            return ids, True
        return self._shared.get(" ".join(words)) or self._shared.get(" ".join(core), set()), False

    def _without_affixes(self, words: list[str]) -> list[str]:
        start, end = 0, len(words)
        while start < end - 1 and words[start] in self._affixes:
            start += 1
        while start < end - 1 and words[end - 1] in self._affixes:
            end -= 1
        return words[start:end]

    def fits(self, names: Sequence[str]) -> list[tuple[float, Roster]]:
        """Give each roster with the share of the names that it can account for, best and newest first."""
        options = [self.candidates(name)[0] for name in names]
        shares = [
            (sum(not ids.isdisjoint(roster.clubs) for ids in options) / len(names), roster) for roster in self.rosters
        ]
        return sorted(shares, key=lambda fit: (-fit[0], -fit[1].season))

    def share_known(self, names: Sequence[str]) -> float:
        return sum(bool(self.candidates(name)[0]) for name in names) / len(names)

    def home_state(self, names: Sequence[str]) -> str | None:
        """Give the state that nearly all the known clubs are from, as in a state championship."""
        options = [{self.clubs[key].state for key in self.candidates(name)[0]} for name in names]
        known = [states for states in options if states]
        counts = Counter(state for states in known for state in states if state)
        state, count = counts.most_common(1)[0] if counts else (None, 0)
        return state if count >= max(3, _NEARLY_ALL * len(known)) else None

    def resolve(self, names: Sequence[str]) -> dict[str, Club]:
        """Identify the names of one table. A name that several clubs bear is settled by the rest, or left out."""
        options = {name: self.candidates(name) for name in names}
        sure = {name: next(iter(ids)) for name, (ids, own) in options.items() if own and len(ids) == 1}
        company = self._company(names) if len(sure) < len(options) else set()
        taken = set(sure.values())
        for name, (ids, _) in options.items():
            if name not in sure and len(left := (ids & company) - taken) == 1:
                sure[name] = left.pop()
        counts = Counter(sure[name] for name in names if name in sure)
        return {name: self.clubs[key] for name, key in sure.items() if counts[key] == 1}

    def _company(self, names: Sequence[str]) -> set[str]:
        """Give the clubs that are to be expected beside these."""
        state = self.home_state(names)
        neighbours = {key for key, club in self.clubs.items() if state and club.state == state}
        fits = self.fits(names)
        best, roster = fits[0]
        if best == 1:
            return neighbours | {key for share, other in fits if share == 1 for key in other.clubs}
        if state or best <= MAJORITY or len(names) < _LEAGUE or self.share_known(names) < _NEARLY_ALL:
            return neighbours
        # A season that the registry lacks: anyone who has played in that division.
        return {key for other in self.rosters if other.competition == roster.competition for key in other.clubs}


def load_registry(user_files: Sequence[str]) -> Registry:
    registry = Registry()
    for file in (files.shipped("clubs.toml"), files.shipped("divisions.toml")):
        registry.add(file)
    for name in user_files:
        registry.add(Path(name).expanduser())
    return registry
