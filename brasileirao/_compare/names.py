"""Tell which teams of different portals are one club."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from brasileirao._text import fold
from brasileirao.items import Team

_Portal = TypeVar("_Portal")


def borrowed_ids(teams: Mapping[_Portal, Sequence[Team]]) -> dict[_Portal, dict[str, str]]:
    """Give, for each portal, the ids of the names that it left without one.

    A name takes the one id that other portals give it, unless its own portal has that club under another name.
    """
    ids_by_name: defaultdict[str, set[str]] = defaultdict(set)
    for own in teams.values():
        for team in own:
            if team.id:
                ids_by_name[fold(team.name)].add(team.id)
    borrowed: dict[_Portal, dict[str, str]] = {}
    for portal, own in teams.items():
        taken = {team.id for team in own}
        borrowed[portal] = {}
        for team in own:
            ids = ids_by_name[fold(team.name)]
            if len(ids) == 1 and ids.isdisjoint(taken):
                borrowed[portal][team.name] = min(ids)
    return borrowed


def club_key(team: Team, borrowed: Mapping[str, str]) -> str:
    """Give what a club is known by on every portal."""
    return team.id or borrowed.get(team.name) or fold(team.name)


def best_known(teams: Iterable[Team]) -> Team:
    """Give the first of a club's spellings that has an id, or else the first."""
    return min(teams, key=lambda team: team.id is None)
