"""The name of a record's side: under its own keys, or by its id in a list of teams elsewhere in the data."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._matches.parts import is_code
from brasileirao._matches.records.fields import (
    Field,
    fields_of,
    has_phrase,
    is_teams_key,
    other_words,
    text_in,
    words_in,
)
from brasileirao._matches.tokens import is_name
from brasileirao._page.page import Page
from brasileirao._page.places import Place

#: "Team:12", "sr:competitor:1963", "t5981" and hashes refer to a team, and are not its name.
_REFERENCE = re.compile(r"\S+:\S+|[a-z_$-]*\d[\w-]*")


class Team(NamedTuple):
    """One side, as a record names it."""

    name: str
    #: The code of its state, if that has a field of its own.
    state: str | None = None
    #: Its key says that it is a team's name. Otherwise it is only a text that looks like one.
    is_keyed: bool = True


class Teams:
    """Reads the sides of a page's records."""

    def __init__(self, page: Page, knowledge: Knowledge) -> None:
        self._page = page
        self._knowledge = knowledge

    def team_in(self, fields: list[Field]) -> Team | None:
        """Name the side that has these fields: by a key for a name, by an id, or by its only text that may be one."""
        own = self._keyed_team(fields)
        if own:
            return self.by_id.get(own.name) or own
        for field in fields:
            if _is_reference_key(field.words) and str(field.value) in self.by_id:
                return self.by_id[str(field.value)]
        texts = {field.text for field in fields if not field.has(game_keys().names.not_name)}
        names = sorted((text for text in texts if text and is_name(text)), key=is_code)
        if len([name for name in names if not is_code(name)]) == 1:
            return Team(names[0], self._state_in(fields), is_keyed=False)
        return None

    def _keyed_team(self, fields: list[Field]) -> Team | None:
        """Take the common one of a club's names. A code such as "FLA" comes last, unless it is said to be that."""
        options = []
        for field in fields:
            rank = self._rank(field.words) if isinstance(field.value, str) else None
            text = None if rank is None else field.text
            if text and _may_be_name(text):
                is_mere_code = is_code(text) and not field.has(game_keys().names.common)
                options.append((is_mere_code, text.islower(), rank, len(field.path), text))
        if not options:
            return None
        return Team(min(options)[-1], self._state_in(fields))

    def _rank(self, words: str) -> int | None:
        """Rank a key as that of a name. The sport's own titles for a team's column count too."""
        rank = _name_rank(words)
        if rank is None and self._knowledge.sport.titles.rank(words, TEAM) is not None:
            return None if has_phrase(words, game_keys().names.not_name) else len(game_keys().names.other)
        return rank

    def _state_in(self, fields: list[Field]) -> str | None:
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
                short, long = sorted((teams.setdefault(team_id, team).name, team.name), key=len)
                if short not in long:
                    disputed.add(team_id)
        return {team_id: team for team_id, team in teams.items() if team_id not in disputed}

    def _listed_at(self, place: Place) -> Iterator[tuple[str, Team]]:
        """Give the ids of the team at a place, or of the teams in an object that maps ids to names."""
        if not isinstance(place.value, dict):
            return
        if is_teams_key(place.key):
            named = {key: text_in(value) for key, value in place.value.items() if _name_rank(words_in(key)) is None}
            yield from ((key, Team(name)) for key, name in named.items() if name)
        # A normalised cache files each object under its type and id: "Team:12".
        is_filed_by_type = ":" in place.key and is_teams_key(place.key.partition(":")[0])
        is_listed = place.parent is not None and is_teams_key(place.parent.key)
        if not (is_filed_by_type or is_listed):
            return
        fields = fields_of(place.value)
        team = self._keyed_team(fields)
        if team is None:
            return
        ids = [field for field in fields if field.has(record_words().id_key) and _is_reference_key(field.words)]
        if place.key:
            yield place.key, team
        if ids:
            yield str(min(ids, key=lambda field: len(field.words)).value), team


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
    return not (_REFERENCE.fullmatch(text) or text in columns.home or text in columns.away)


def _is_reference_key(words: str) -> bool:
    """Tell whether a side's key may hold the id of a team: it has no other words than those for a team and an id."""
    known = record_words()
    return not other_words(words, known.team_key, known.id_key, game_keys().sides.pair_key)
