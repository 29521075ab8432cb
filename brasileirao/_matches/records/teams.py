"""The name of a record's side: under its own keys, or by its id in a list of teams elsewhere in the data."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._layouts.flatten import Record
from brasileirao._matches.parts import is_code
from brasileirao._matches.records.fields import (
    Field,
    fields_of,
    has_phrase,
    is_only,
    is_teams_key,
    other_words,
    text_in,
    words_in,
)
from brasileirao._matches.tokens import is_name
from brasileirao._page.page import Page
from brasileirao._page.places import Place
from brasileirao._text import fold

#: "Team:12", "sr:competitor:1963", "t5981" and hashes refer to a team, and are not its name.
_REFERENCE = re.compile(r"\S+:\S+|[a-z_$-]*\d[\w-]*")


class Team(NamedTuple):
    """One side, as a record names it."""

    name: str
    #: The code of its state, if that has a field of its own.
    state: str | None = None
    #: Its key says that it is a team's name. Otherwise it is only a text that looks like one.
    is_keyed: bool = True


class _Name(NamedTuple):
    """One of a side's names. The least, field by field, is the best."""

    #: A code such as "FLA", under a key that does not call it the common name.
    is_mere_code: bool
    #: It has no capitals, as a slug has none.
    is_lower_case: bool
    key_rank: int
    depth: int
    text: str


class Teams:
    """Reads the sides of a page's records."""

    def __init__(self, page: Page, knowledge: Knowledge) -> None:
        self._page = page
        self._knowledge = knowledge

    def team_in(self, fields: list[Field]) -> Team | None:
        """Name the side that has these fields: by a key for a name, by an id, or by its only text that may be one."""
        own = self._keyed_team(fields)
        if own:
            return self.by_id.get(own.name, own)  # What stands for its name may be an id.
        for field in fields:
            if _is_reference_key(field.words) and str(field.value) in self.by_id:
                return self.by_id[str(field.value)]
        return self._unkeyed_team(fields)

    def _unkeyed_team(self, fields: list[Field]) -> Team | None:
        """Take a side's only text that looks like a name, and is no code."""
        texts = {field.text for field in fields if not field.has(game_keys().names.not_name)}
        names = [text for text in texts if text and is_name(text)]
        whole_names = [name for name in names if not is_code(name)]
        if len(whole_names) != 1:
            return None
        return Team(whole_names[0], self._state_in(fields), is_keyed=False)

    def _keyed_team(self, fields: list[Field]) -> Team | None:
        """Take the best of the texts under a side's keys for a name."""
        names = []
        for field in fields:
            if not isinstance(field.value, str):
                continue
            rank = self._rank(field.words)
            if rank is None:
                continue
            text = field.text
            if text and _may_be_name(text):
                is_mere_code = is_code(text) and not field.has(game_keys().names.common)
                names.append(_Name(is_mere_code, text.islower(), rank, len(field.path), text))
        if not names:
            return None
        best = min(names)
        if best.is_mere_code:
            return Team(_country_with_code(best.text, fields) or best.text, self._state_in(fields))
        return Team(best.text, self._state_in(fields))

    def _rank(self, words: str) -> int | None:
        """Rank a key as that of a name. The sport's own titles for a team's column count too, with a late rank."""
        rank = _name_rank(words)
        if rank is not None:
            return rank
        names = game_keys().names
        is_team_title = self._knowledge.sport.titles.rank(words, TEAM) is not None
        if is_team_title and not has_phrase(words, names.not_name):
            return len(names.other)
        return None

    def _state_in(self, fields: list[Field]) -> str | None:
        """Give the code of the state that a side's own field names."""
        for field in fields:
            if field.has(game_keys().names.state) and isinstance(field.value, str):
                state = self._knowledge.clubs.name_parts.state_named(field.value)
                if state:
                    return state
        return None

    @cached_property
    def by_id(self) -> dict[str, Team]:
        """The teams that the data lists. An id that two lists give to different teams names neither."""
        teams: dict[str, Team] = {}
        disputed = set()
        for place in self._page.places:
            for team_id, team in self._listed_at(place):
                first = teams.setdefault(team_id, team)
                is_same_team = first.name in team.name or team.name in first.name
                if not is_same_team:
                    disputed.add(team_id)
        return {team_id: team for team_id, team in teams.items() if team_id not in disputed}

    def _listed_at(self, place: Place) -> list[tuple[str, Team]]:
        """List the teams that the object at a place gives ids to, each after its id."""
        if not isinstance(place.value, dict):
            return []
        listed = []
        if is_teams_key(place.key):
            listed += _names_by_id(place.value)
        if _is_listed_team(place):
            fields = fields_of(place.value)
            team = self._keyed_team(fields)
            if team:
                listed += [(team_id, team) for team_id in _ids_of(place.key, fields)]
        return listed


def _country_with_code(code: str, fields: list[Field]) -> str | None:
    """Give a side's country if the side's code is that country's, as a national team's is."""
    for field in fields:
        is_country = is_only(field.words, game_keys().names.country, record_words().team_key)
        if is_country and field.text and fold(field.text).startswith(fold(code)):
            return field.text
    return None


def _names_by_id(record: Record) -> list[tuple[str, Team]]:
    """Read an object such as ``{"12": "Bahia"}``. A key for a name is no id."""
    listed = []
    for key, value in record.items():
        name = text_in(value)
        if name and _name_rank(words_in(key)) is None:
            listed.append((key, Team(name)))
    return listed


def _is_listed_team(place: Place) -> bool:
    """Tell whether a place is in a list of teams, has a team's type, or is filed by that type and an id: "Team:12"."""
    kind, colon, _ = place.key.partition(":")
    if colon and is_teams_key(kind):
        return True
    own_kind = place.value.get("type") if isinstance(place.value, dict) else None
    if isinstance(own_kind, str) and is_teams_key(own_kind):
        return True
    return place.parent is not None and is_teams_key(place.parent.key)


def _ids_of(key: str, fields: list[Field]) -> list[str]:
    """List what may refer to a team: the key that it is filed under, and the value of its plainest key for an id."""
    ids = []
    if key:
        ids.append(key)
    id_fields = [field for field in fields if field.has(record_words().id_key) and _is_reference_key(field.words)]
    if id_fields:
        plainest = min(id_fields, key=lambda field: len(field.words))
        ids.append(str(plainest.value))
    return ids


@lru_cache(maxsize=4096)
def _name_rank(words: str) -> int | None:
    """Rank a side's key as that of its name, the common one first. ``None`` means that it holds something else.

    >>> [_name_rank(words) for words in ("nome popular", "str team", "short name", "manager name")]
    [0, 1, 5, None]
    """
    keys = game_keys()
    names = keys.names
    if other_words(words, record_words().team_key, keys.sides.pair_key, names.name, names.common, *names.other):
        return None
    if has_phrase(words, names.common):
        return 0
    ranks = [rank for rank, kind in enumerate(names.other, start=2) if has_phrase(words, kind)]
    return max(ranks, default=1)


def _may_be_name(text: str) -> bool:
    """Refuse an id, and the texts of a site's interface: "Casa", "Away"."""
    columns = load_match_words().columns
    is_interface_text = text in columns.home or text in columns.away
    return not is_interface_text and not _REFERENCE.fullmatch(text)


def _is_reference_key(words: str) -> bool:
    """Tell whether a side's key may hold the id of a team: it has no other words than those for a team and an id."""
    known = record_words()
    return not other_words(words, known.team_key, known.id_key, game_keys().sides.pair_key)
