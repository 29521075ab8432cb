"""The registry of Brazilian clubs, and of who played in which division."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from itertools import repeat
from operator import itemgetter
from pathlib import Path

from brasileirao._knowledge import files
from brasileirao._text import fold, words_of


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
        self._newest_first: list[Roster] = []
        #: One bit for each club, and the clubs of each roster in that list as their bits.
        self._bits: dict[str, int] = {}
        self._roster_bits: list[int] = []
        self._affixes: set[str] = set()
        self._own: dict[str, set[str]] = {}
        self._shared: dict[str, set[str]] = {}
        #: Every word of those names.
        self._words: set[str] = set()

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
        self._words = set(" ".join([*self._own, *self._shared]).split())
        self._newest_first = sorted(self.rosters, key=lambda roster: -roster.season)
        self._bits = {key: 1 << at for at, key in enumerate(self.clubs)}
        self._roster_bits = [sum(map(self._bits.__getitem__, roster.clubs)) for roster in self._newest_first]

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
        words = words_of(name)
        if ids := self._own.get(" ".join(words)):
            return ids, True
        if self._words.isdisjoint(words):
            return set(), False
        core = self._without_affixes(words)
        if len(words) > 1 and words[-1] in self.states:
            stems = " ".join(words[:-1]), " ".join(self._without_affixes(words[:-1]))
            ids = {key for stem in stems for index in (self._own, self._shared) for key in index.get(stem, ())}
            local = {key for key in ids if fold(self.clubs[key].state or "") == words[-1]}
            if local or words[-1] not in self._affixes:  # "SC" is a state, and also "Sport Club".
                return local, True
        if ids := self._own.get(" ".join(core)):
            return ids, True
        return self._shared.get(" ".join(words)) or self._shared.get(" ".join(core), set()), False

    def _without_affixes(self, words: Sequence[str]) -> Sequence[str]:
        start, end = 0, len(words)
        while start < end - 1 and words[start] in self._affixes:
            start += 1
        while start < end - 1 and words[end - 1] in self._affixes:
            end -= 1
        return words[start:end]

    def shares(self, options: Sequence[set[str]]) -> list[tuple[float, Roster]]:
        """Give each roster with the share of the options that it can account for, best and newest first."""
        # Most names mean one club that no other name means, and are counted all at once.
        known, others = 0, []
        for ids in filter(None, options):
            own = sum(map(self._bits.__getitem__, ids))
            if len(ids) > 1 or own & known:
                others.append(own)
            else:
                known |= own
        if not known and not others:
            return list(zip(repeat(0.0), self._newest_first))
        counts = [(known & clubs).bit_count() for clubs in self._roster_bits]
        for own in others:
            counts = [count + bool(own & clubs) for count, clubs in zip(counts, self._roster_bits, strict=True)]
        shares = zip([count / len(options) for count in counts], self._newest_first, strict=True)
        return sorted(shares, key=itemgetter(0), reverse=True)


def load_registry(user_files: Sequence[str]) -> Registry:
    registry = Registry()
    for file in (files.shipped("clubs.toml"), files.shipped("divisions.toml")):
        registry.add(file)
    for name in user_files:
        registry.add(Path(name).expanduser())
    return registry
