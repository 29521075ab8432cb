"""Make Team items, each with its club where that is certain."""

from functools import lru_cache

from brasileirao._knowledge.clubs import Club, Registry
from brasileirao._knowledge.lineups import Lineup
from brasileirao.items import Team


def with_state(name: str, state: str | None) -> str:
    """Give the name to look a club up by, when the page gives its state in a field or a column of its own.

    >>> with_state("Atlético", "GO"), with_state("Atlético", None)
    ('Atlético (GO)', 'Atlético')
    """
    return f"{name} ({state})" if state else name


def team_named(name: str, company: tuple[str, ...], registry: Registry, state: str | None = None) -> Team:
    """Make the Team of a printed name. ``company`` has all the names of its table, each made by ``with_state``."""
    club = _resolve(registry, company).get(with_state(name, state))
    if club is None:
        return Team(name)
    return Team(name, club.id, club.name, club.state)


@lru_cache(maxsize=8)
def _resolve(registry: Registry, names: tuple[str, ...]) -> dict[str, Club]:
    """Rows come one at a time, each with all the names of its table."""
    return Lineup(registry, names).clubs
