"""Find the teams of JSON records that hold only an id, in a list of teams elsewhere in the page's data."""

from collections.abc import Iterator

from propcache import cached_property

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._page.places import Place
from brasileirao._text import uncamel, words_of

Record = dict[str, object]
_ID = "id"


class TeamLists:
    """Only keys that speak of teams are followed: players and games have ids too, and often the same ones."""

    def __init__(self, places: list[Place]) -> None:
        self._places = places

    def teams_of(self, place: Place, records: list[tuple[str, Record]]) -> list[Record] | None:
        """Give each record's team, if one list has them all and no other disagrees."""
        for ids in _ids(place, records):
            if len(set(ids)) == len(ids):
                lists = (teams for own, teams in self._by_id if own is not place.value)
                found = [[teams[key] for key in ids] for teams in lists if all(key in teams for key in ids)]
                if found and all(other == found[0] for other in found):
                    return found[0]
        return None

    @cached_property
    def _by_id(self) -> list[tuple[object, dict[str, Record]]]:
        named = (place.value for place in self._places if place.key and place.key in game_keys().teams_key)
        return [(value, _index(value)) for value in named]


def _index(teams: object) -> dict[str, Record]:
    if isinstance(teams, dict):
        return {key: team if isinstance(team, dict) else {"name": team} for key, team in teams.items()}
    return {str(team.get(_ID)): team for team in teams if isinstance(team, dict)} if isinstance(teams, list) else {}


def _ids(place: Place, records: list[tuple[str, Record]]) -> Iterator[list[str]]:
    for key in filter(_speaks_of_teams, records[0][1]):
        yield [str(record.get(key)) for _, record in records]
    if _speaks_of_teams(place.key):
        yield [key or str(record.get(_ID)) for key, record in records]


def _speaks_of_teams(key: str) -> bool:
    words = words_of(uncamel(key))
    is_own = all(word in game_keys().reference_key or word in game_keys().teams_key for word in words)
    return is_own and any(word in game_keys().teams_key or f"{word}s" in game_keys().teams_key for word in words)
