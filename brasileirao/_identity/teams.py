"""Make Team items, each with its club where that is certain."""

from functools import lru_cache

from brasileirao._knowledge.clubs import Club, Registry
from brasileirao._knowledge.lineups import Lineup
from brasileirao.items import Team


def team_named(name: str, company: tuple[str, ...], registry: Registry) -> Team:
    return _team(name, _resolve(registry, company))


def _team(name: str, clubs: dict[str, Club]) -> Team:
    club = clubs.get(name)
    return Team(name, club.id, club.name, club.state) if club else Team(name)


@lru_cache(maxsize=8)
def _resolve(registry: Registry, names: tuple[str, ...]) -> dict[str, Club]:
    """Rows come one at a time, each with all the names of its table."""
    return Lineup(registry, names).clubs
