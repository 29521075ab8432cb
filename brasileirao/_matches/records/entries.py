"""Find the records whose keys name two sides, and how far each game's record reaches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Record
from brasileirao._matches.records.date_fields import has_date
from brasileirao._matches.records.fields import fields_of, has_phrase, is_teams_key, words_in
from brasileirao._matches.records.named_scores import scores_by_name
from brasileirao._matches.records.sides import Divided, divide, side_keys
from brasileirao._matches.records.teams import Team, Teams
from brasileirao._matches.tokens import is_name
from brasileirao._page.places import Place

#: A game's date and score stand at most this many lists and objects above its sides.
_MAX_WRAPPERS = 3
#: An object that only wraps the parts of one game has no more keys.
_ENVELOPE_KEYS = 6
#: What stands between the parts of an event's name: "Bahia x Sport - Rodada 3".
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
    shared = _places_with_several_games(entries)
    for entry in entries:
        _widen(entry, shared)
    return entries


def _entry_at(place: Place, teams: Teams) -> Entry | None:
    """Read the object at a place, if its keys name two different teams."""
    if not isinstance(place.value, dict):
        return None
    record = _with_titled_sides(place.value)
    keys = side_keys(record)
    if not keys:
        return None
    if words_in(place.key) in game_keys().names.not_name:
        return None  # Its two sides are kits, coaches or the like.
    fields = divide(fields_of(record))
    home = teams.team_in([field for field in fields.home if field.path[0] in keys])
    away = teams.team_in([field for field in fields.away if field.path[0] in keys])
    if home is None or away is None or home == away:
        return None
    named = scores_by_name(record, home.name, away.name)
    if named:
        fields = divide(fields_of(record | named))
    entry = Entry(place, home, away, fields)
    if home.is_keyed and away.is_keyed:
        entry.has_side_keys = any(map(_is_side_key, [place.key, *keys]))
    return entry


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
    is_event = isinstance(kind, str) and kind in game_keys().sides.event_type
    if not is_event or not isinstance(name, str) or side_keys(record):
        return record
    return record | _sides_in_title(name)


def _sides_in_title(title: str) -> Record:
    """Give the names on either side of an "x" in some part of a title, under the keys of schema.org."""
    for part in _TITLE_PART.split(title):
        words = part.split()
        for index, word in enumerate(words):
            if word not in load_match_words().scores.versus:
                continue
            home, away = " ".join(words[:index]), " ".join(words[index + 1 :])
            if _is_bare_name(home) and _is_bare_name(away):
                return {"homeTeam": home, "awayTeam": away}
    return {}


def _is_bare_name(text: str) -> bool:
    """Tell whether a text is a name with no figure, since a figure beside the "x" may be a score."""
    return is_name(text) and not any(word.isdecimal() for word in text.split())


def _places_with_several_games(entries: list[Entry]) -> set[int]:
    """Give the ``id`` of each place that holds, at any depth, more than one pair of teams."""
    pairs: dict[int, set[tuple[str, str]]] = defaultdict(set)
    for entry in entries:
        for outer in entry.place.ancestors():
            pairs[id(outer)].add((entry.home.name, entry.away.name))
    return {place_id for place_id, held in pairs.items() if len(held) > 1}


def _widen(entry: Entry, shared: set[int]) -> None:
    """Add the fields of the objects around a record, while they hold the rest of its game and no other game."""
    for inner, outer in _wrappers(entry.place):
        has_other_games = id(outer) in shared
        if not isinstance(outer.value, dict):
            if has_other_games or _has_several_members(outer.value):
                return
            continue
        may_hold_the_rest = not has_other_games and _may_complete(outer.value, entry.fields)
        # The object around a key such as "teams" is always the game's own.
        if not may_hold_the_rest and not is_teams_key(inner.key):
            return
        rest = {key: value for key, value in outer.value.items() if key != inner.key}
        if rest:
            entry.fields.extend(divide(fields_of(rest)))
            entry.place = outer


def _wrappers(place: Place) -> Iterator[tuple[Place, Place]]:
    """Give a place with the one around it, then that one with the next, and so on outwards."""
    for _ in range(_MAX_WRAPPERS):
        if place.parent is None or _stands_apart(place.key):
            return
        yield place, place.parent
        place = place.parent


def _stands_apart(key: str) -> bool:
    """Tell whether a key, such as "nextMatch" or "palpite", says that the values around it are not its game's."""
    words = words_in(key)
    return has_phrase(words, game_keys().sides.apart) or has_phrase(words, load_match_words().scores.prediction)


def _has_several_members(value: object) -> bool:
    return isinstance(value, list) and len(value) > 1


def _may_complete(wrapper: Record, fields: Divided) -> bool:
    """Tell whether an object may hold what a record in it lacks: the date or, if the object is small, the score."""
    if not has_date(fields.common):
        return True
    has_score = any(field.has(game_keys().goals.key) for field in fields.home + fields.common)
    return not has_score and len(wrapper) <= _ENVELOPE_KEYS
