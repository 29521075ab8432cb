"""Follow the ids in records to what the page's data says of them elsewhere: the teams' names, and their groups."""

from collections.abc import Iterator
from functools import cached_property

from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Record
from brasileirao._layouts.record_labels import group_word
from brasileirao._page.keys import key_words
from brasileirao._page.places import Place

#: A record, with the key that it is filed under. That is empty in a list.
Entry = tuple[str, Record]
#: No page has more lists of teams. Trying each, for each list of records, would be quadratic.
_MAX_TEAM_LISTS = 100


class TeamLists:
    """A page's lists of teams. Only keys that speak of teams are followed, since players and games have ids too."""

    def __init__(self, places: list[Place]) -> None:
        self._places = places

    def teams_of(self, place: Place, entries: list[Entry]) -> list[Record] | None:
        """Give each record's team, if one list has them all and no other list disagrees."""
        for ids in _team_ids(place, entries):
            if len(set(ids)) < len(ids):
                continue
            answers = [
                [teams[team_id] for team_id in ids]
                for source, teams in self._teams_by_id
                if source is not place and teams.keys() >= set(ids)
            ]
            if answers and all(answer == answers[0] for answer in answers):
                return answers[0]
        return None

    @cached_property
    def _teams_by_id(self) -> list[tuple[Place, dict[str, Record]]]:
        lists = [(place, _by_id(place.value)) for place in self._places if _is_about_teams(place.key)]
        return [(place, teams) for place, teams in lists if len(teams) > 1][:_MAX_TEAM_LISTS]


def groups_of(place: Place, entries: list[Entry]) -> dict[str, list[int]]:
    """Give the indexes of each group's records, where an object beside them lists the ids of each group."""
    owner = next(place.owners(), None)
    index_by_id = {_id_of(entry): index for index, entry in enumerate(entries)}
    if not isinstance(owner, dict) or len(index_by_id) < len(entries):
        return {}
    for key, groups in owner.items():
        word = group_word(key) if isinstance(groups, dict) and len(groups) > 1 else None
        if word is None or not all(isinstance(ids, list) for ids in groups.values()):
            continue
        listed = [str(team_id) for ids in groups.values() for team_id in ids]
        if sorted(listed) == sorted(index_by_id):
            return {
                name if group_word(name) else f"{word} {name}": [index_by_id[str(team_id)] for team_id in ids]
                for name, ids in groups.items()
            }
    return {}


def _by_id(teams: object) -> dict[str, Record]:
    """Index a list of teams, or an object that maps ids to teams or to their names."""
    if isinstance(teams, list):
        return {_id_of(("", team)): team for team in teams if isinstance(team, dict)}
    if not isinstance(teams, dict):
        return {}
    if all(isinstance(team, dict) for team in teams.values()):
        return teams
    if all(isinstance(name, str) for name in teams.values()):
        return {team_id: {"name": name} for team_id, name in teams.items()}
    return {}


def _id_of(entry: Entry) -> str:
    """Give the key that a record is filed under, or else its own id."""
    key, record = entry
    if key:
        return key
    id_keys = [name for name in record if " ".join(key_words(name)) in record_words().id_key]
    id_keys += [name for name in record if _is_about_teams(name) and len(key_words(name)) > 1]
    return str(record[id_keys[0]]) if id_keys else ""


def _team_ids(place: Place, entries: list[Entry]) -> Iterator[list[str]]:
    """Give each list of values that may be the ids of the records' teams."""
    _, first = entries[0]
    for key in filter(_is_about_teams, first):
        yield [_reference(record.get(key)) for _, record in entries]
    if _is_about_teams(place.key):
        yield list(map(_id_of, entries))


def _reference(value: object) -> str:
    return _id_of(("", value)) if isinstance(value, dict) else str(value)


def _is_about_teams(key: str) -> bool:
    """Tell whether a key names teams, or their ids, and nothing else.

    >>> _is_about_teams("clube_id"), _is_about_teams("TeamRef"), _is_about_teams("nextTeamId")
    (True, True, False)
    """
    known = record_words()
    words = [word for word in key_words(key) if word not in known.id_key]
    return len(words) == 1 and words[0] in known.team_key
