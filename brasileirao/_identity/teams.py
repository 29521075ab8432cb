"""Make Team items, each with its club where that is certain."""

from functools import lru_cache

from brasileirao._knowledge.club_names import STATE_SEPARATOR
from brasileirao._knowledge.clubs import Club, Registry
from brasileirao._knowledge.lineups import Lineup
from brasileirao.items import Team


def with_state(name: str, state: str | None) -> str:
    """Give the name to look a club up by, when the page gives its state in a field or a column of its own."""
    if not state:
        return name
    return f"{name}{STATE_SEPARATOR}{state}"


def team_named(
    name: str,
    company: tuple[str, ...],
    registry: Registry,
    state: str | None = None,
    competition: str | None = None,
    season: int | None = None,
) -> Team:
    """Make the Team of a printed name. ``company`` has all the names of its table, each made by ``with_state``."""
    club = _clubs_of(registry, company, competition, season).get(with_state(name, state))
    if club is None:
        return Team(name)
    return Team(name, club.id, club.name, club.state)


@lru_cache(maxsize=8)
def _clubs_of(
    registry: Registry, names: tuple[str, ...], competition: str | None, season: int | None
) -> dict[str, Club]:
    """Resolve a table's names once, although its rows come one at a time."""
    return Lineup(registry, names, competition, season).clubs
