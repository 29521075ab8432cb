"""Find the records whose keys name two sides, and how far each game's record reaches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Record
from brasileirao._matches.records.fields import Field, fields_of, has_phrase, is_teams_key, words_in
from brasileirao._matches.records.moments import has_date
from brasileirao._matches.records.sides import Divided, divide, side_keys
from brasileirao._matches.records.teams import Team, Teams
from brasileirao._matches.tokens import is_name
from brasileirao._page.places import Place

#: A game's date and score stand at most this many lists and objects above its sides.
_MAX_WRAPPERS = 3
#: An object that only wraps the parts of one game has no more keys.
_ENVELOPE_KEYS = 6
_TITLE_PART = re.compile(r" [-–|] |[:,(]")


@dataclass
class Entry:
    """A record with two sides, which may be a game."""

    place: Place
    home: Team
    away: Team
    fields: Divided
    #: Its keys say that the two are a home side and its visitors.
    has_side_keys: bool = False
    #: No key tells the sides, which were found by comparing the records of its list.
    is_inferred: bool = False
    #: What a user should know of how it was read.
    problem: str | None = None


def entries_in(places: list[Place], teams: Teams) -> list[Entry]:
    """List the records that name two sides, in page order. Those inside such a record are its details."""
    entries = []
    inside: set[int] = set()
    for place in places:
        if id(place.parent) in inside:
            inside.add(id(place))
            continue
        entry = _entry_at(place, teams)
        if entry:
            inside.add(id(place))
            entries.append(entry)
    pairings: dict[int, set[tuple[str, str]]] = defaultdict(set)
    for entry in entries:
        for outer in entry.place.ancestors():
            pairings[id(outer)].add((entry.home.name, entry.away.name))
    for entry in entries:
        _widen(entry, pairings)
    return entries


def _entry_at(place: Place, teams: Teams) -> Entry | None:
    if not isinstance(place.value, dict):
        return None
    record = _with_titled_sides(place.value)
    keys = side_keys(record)
    if not keys or words_in(place.key) in game_keys().names.not_name:
        return None
    fields = divide(fields_of(record))
    home = teams.team_in([field for field in fields.home if field.path[0] in keys])
    away = teams.team_in([field for field in fields.away if field.path[0] in keys])
    if home is None or away is None or home == away:
        return None
    has_side_keys = home.is_keyed and away.is_keyed and any(map(_is_side_key, [place.key, *keys]))
    return Entry(place, home, away, fields, has_side_keys)


def _is_side_key(key: str) -> bool:
    """Tell whether a key can only be a game's: "homeTeam" and "time1" are, and "host" or a bare "a" need not be."""
    sides, words = game_keys().sides, words_in(key)
    if has_phrase(words, record_words().team_key) or is_teams_key(key):
        return True
    return has_phrase(words, sides.away) and not has_phrase(words, sides.vague)


def _with_titled_sides(record: Record) -> Record:
    """Give its sides to a schema.org event that has them only in its name.

    >>> _with_titled_sides({"@type": "SportsEvent", "name": "Bahia x Sport - Rodada 3"})["awayTeam"]
    'Sport'
    """
    kind, name = record.get("@type"), record.get("name")
    if not isinstance(kind, str) or kind not in game_keys().sides.event_type or not isinstance(name, str):
        return record
    if side_keys(record):
        return record
    for part in _TITLE_PART.split(name):
        words = part.split()
        for index, word in enumerate(words):
            home, away = " ".join(words[:index]), " ".join(words[index + 1 :])
            if word in load_match_words().scores.versus and _is_bare_name(home) and _is_bare_name(away):
                return {**record, "homeTeam": home, "awayTeam": away}
    return record


def _is_bare_name(text: str) -> bool:
    """A figure beside the "x" may be a score."""
    return is_name(text) and not any(word.isdecimal() for word in text.split())


def _widen(entry: Entry, pairings: dict[int, set[tuple[str, str]]]) -> None:
    """Add the fields of the objects around a record, while they hold the rest of its game and no other game."""
    for inner, outer in _wrappers(entry.place):
        if not isinstance(outer.value, dict):
            if len(pairings[id(outer)]) > 1 or _is_long_list(outer.value):
                return
            continue
        is_alone = len(pairings[id(outer)]) == 1
        is_incomplete = not has_date(entry.fields.common) or _is_envelope(outer.value, entry.fields)
        if not is_teams_key(inner.key) and not (is_alone and is_incomplete):
            return
        if len(outer.value) == 1:
            continue
        around = divide(fields_of({key: value for key, value in outer.value.items() if key != inner.key}))
        entry.fields.home += around.home
        entry.fields.away += around.away
        entry.fields.common += around.common
        entry.place = outer


def _wrappers(place: Place) -> Iterator[tuple[Place, Place]]:
    """Give a place with the one around it, then that one with the next, up to a key such as "nextMatch"."""
    for _ in range(_MAX_WRAPPERS):
        words = words_in(place.key)
        is_apart = has_phrase(words, game_keys().sides.apart) or has_phrase(words, load_match_words().scores.prediction)
        if place.parent is None or is_apart:
            return
        yield place, place.parent
        place = place.parent


def _is_long_list(value: object) -> bool:
    return isinstance(value, list) and len(value) > 1


def _is_envelope(record: Record, fields: Divided) -> bool:
    """Tell whether a small object may hold the score that a record lacks, as a part beside it."""
    has_score = any(map(_is_score, [*fields.home, *fields.common]))
    return len(record) <= _ENVELOPE_KEYS and not has_score


def _is_score(field: Field) -> bool:
    return field.has(game_keys().goals.key)
