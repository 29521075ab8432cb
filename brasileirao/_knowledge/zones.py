"""How a season is played: its size, and the places that qualify, promote or relegate."""

from dataclasses import dataclass
from functools import cache

from brasileirao._knowledge import files


class Zone(files.Section):
    """Places that lead to one thing. ``zones.toml`` explains the fields."""

    name: str
    mark: str
    places: tuple[int, int]
    short: str
    term: str = ""
    ending: str = ""
    prize: str = ""
    note: str = ""
    #: The fields of a forecast that count its places.
    chances: list[str] = []


class _Seasons(files.Section):
    competition: str
    years: tuple[int, int]
    clubs: int
    relegated: int
    zones: list[str] = []


class _ZonesFile(files.Section):
    zones: dict[str, Zone]
    seasons: list[_Seasons]


@dataclass(frozen=True)
class Format:
    """A double round-robin, with its zones."""

    clubs: int
    #: From the first place down.
    top: list[Zone]
    relegation: Zone

    @property
    def rounds(self) -> int:
        return 2 * (self.clubs - 1)

    @property
    def zones(self) -> list[Zone]:
        return [*self.top, self.relegation]


def format_of(competition: str | None, season: int | None) -> Format | None:
    """Give a season's format, if it is known."""
    data = _shipped()
    for entry in data.seasons:
        first, last = entry.years
        if entry.competition == competition and season in range(first, last + 1):
            bottom = relegation_zone(entry.clubs, entry.relegated)
            return Format(entry.clubs, [data.zones[key] for key in entry.zones], bottom)
    return None


def relegation_zone(clubs: int, relegated: int) -> Zone:
    """Give the zone of the last places of a league."""
    places = clubs - relegated + 1, clubs
    return Zone(name="Rebaixamento", mark="R", short="Queda", places=places, chances=["relegation"])


def rules_season(competition: str | None, season: int | None) -> int | None:
    """Give the season whose format to use: its own or, if it is newer than any that is known, the last known one."""
    known = [entry.years[1] for entry in _shipped().seasons if entry.competition == competition]
    if season is None or not known:
        return season
    return min(season, max(known))


@cache
def _shipped() -> _ZonesFile:
    return files.read(files.shipped("zones.toml"), _ZonesFile)
