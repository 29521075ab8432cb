"""A record's plain values, each with the words of the keys that lead to it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from w3lib.html import replace_tags

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.phases import phase_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Path, Record, flatten
from brasileirao._page.keys import key_words
from brasileirao._text import Phrases, count_letters, tidy, unescaped

HOME, AWAY = 0, 1
_OTHER_SIDE: dict[int | None, int] = {HOME: AWAY, AWAY: HOME}
_SIDE_KEYS = ("home", "away")
_DIGITS_OR_LETTERS = re.compile(r"\d+|\D+")
#: No name of a team, a ground or a state is this long.
_MAX_TEXT = 80
#: Longer markup is a part of a page, and no cell.
_MAX_CELL = 400
#: The lists that hold a game's sides or scores are within this many levels of its record.
_LIST_DEPTH = 3
#: A list of each side's score in each period has no more entries.
_MAX_SIDED_ENTRIES = 14


class Field(NamedTuple):
    """One plain value of a record."""

    path: Path
    #: The path as words, without the one that names a side: "placar oficial".
    words: str
    value: object

    def has(self, phrases: Phrases) -> bool:
        """Tell whether its keys have one of some phrases."""
        return has_phrase(self.words, phrases)

    @property
    def text(self) -> str | None:
        """Its value, if that is a short text and no address."""
        return text_in(self.value)


@lru_cache(maxsize=32768)
def has_phrase(words: str, phrases: Phrases) -> bool:
    """Look for phrases in a key's words. The records of a list repeat their keys, so the answer is kept."""
    return phrases.find(words) is not None


@lru_cache(maxsize=8192)
def words_in(*path: str) -> str:
    """Give the words of some keys.

    >>> words_in("intHomeScore"), words_in("team1", "NOME_POPULAR"), words_in("FTHG")
    ('int home score', 'team 1 nome popular', 'ft home goals')
    """
    words = [part for key in path for word in key_words(key) for part in _DIGITS_OR_LETTERS.findall(word)]
    return " ".join(game_keys().contractions.get(word, word) for word in words)


@lru_cache(maxsize=16384)
def other_words(words: str, *known: Phrases) -> tuple[str, ...]:
    """List the words of a key that are neither known nor fillers."""
    explained = {word for phrases in known for phrase in phrases.every(words) for word in phrase.split()}
    return tuple(word for word in words.split() if word not in explained and word not in game_keys().filler)


def is_only(words: str, phrases: Phrases, *beside: Phrases) -> bool:
    """Tell whether a key has one of some phrases, and no other words than those that may stand beside it."""
    return has_phrase(words, phrases) and not other_words(words, phrases, *beside)


def text_in(value: object) -> str | None:
    """Give a value that may be a name.

    >>> text_in(" Gr&ecirc;mio "), text_in("/times/gremio"), text_in(7)
    ('Grêmio', None, None)
    """
    if not isinstance(value, str) or len(value) >= _MAX_TEXT:
        return None
    return _name_in(value)


@lru_cache(maxsize=8192)
def _name_in(text: str) -> str | None:
    """Tidy a text, unless it is an address or a single letter. A list repeats its texts, so the answer is kept."""
    if text.startswith(("http", "/", "#")) or count_letters(text) <= 1:
        return None
    return tidy(unescaped(text))


def fields_of(record: Record) -> list[Field]:
    """List a record's values. Those in a list of its two sides come under "home" and "away", or "0" and "1"."""
    flat = flatten(_without_lists(record, _LIST_DEPTH))
    return [Field(path, words_in(*path), _without_tags(value)) for path, value in flat.items()]


def _without_tags(value: object) -> object:
    """Give the text of a value that is a cell's markup, as the feed of a table's widget has it."""
    if isinstance(value, str) and value.startswith("<") and len(value) <= _MAX_CELL:
        return tidy(replace_tags(value, " "))
    return value


def is_teams_key(key: str) -> bool:
    """Tell whether a key speaks of teams and of nothing else."""
    words = words_in(key)
    return is_only(words, record_words().team_key) or is_only(words, game_keys().sides.pair_key)


def is_pair_of_sides(key: str, value: object) -> bool:
    """Tell whether a value is a list of two teams, by its key or by the marks of its entries."""
    if not isinstance(value, list) or len(value) != len(_SIDE_KEYS):
        return False
    return is_teams_key(key) or bool(_marks_of(value))


def _without_lists(record: Record, depth: int) -> Record:
    """Make objects of the lists of sides in a record, and leave out its lists of events."""
    lists = [value for value in record.values() if isinstance(value, list)]
    has_visitors_first = any(_marks_of(entries) == [AWAY, HOME] for entries in lists)
    plain = dict(record)
    for key, value in record.items():
        if isinstance(value, list):
            plain[key] = _list_by_side(key, value, has_visitors_first)
        elif isinstance(value, dict) and depth:
            plain[key] = _without_lists(value, depth - 1)
    return plain


def _list_by_side(key: str, entries: list[Any], has_visitors_first: bool) -> object:
    """File a list's entries under their sides, if it has an entry for each. Give any other list as it is."""
    if _is_events(entries) and not is_teams_key(key):
        return []  # ``None`` under "goals" would be the empty score of an unplayed game.
    marks = _marks_of(entries)
    if len(marks) == len(_SIDE_KEYS):
        return {_SIDE_KEYS[side]: entry for side, entry in zip(marks, entries, strict=True)}
    if marks:
        return {f"{_SIDE_KEYS[side]} {_kind_of(entry)}": entry for side, entry in zip(marks, entries, strict=True)}
    if len(entries) != len(_SIDE_KEYS):
        return entries
    is_plain = not any(isinstance(entry, dict | list) for entry in entries)
    if is_plain and has_visitors_first:
        return None  # Beside a list that has the visitors first, a bare pair of counts may be in either order.
    if is_plain or is_teams_key(key):
        return {"0": entries[0], "1": entries[1]}
    return entries


def _is_events(entries: list[Any]) -> bool:
    """Tell whether a list holds a game's goals or cards, by a key such as a minute or a player in its first entry."""
    if not entries or not isinstance(entries[0], dict):
        return False
    plain_keys = [key for key, value in entries[0].items() if not isinstance(value, list)]
    return any(has_phrase(words_in(key), game_keys().goals.event) for key in plain_keys)


def _kind_of(entry: Record) -> str:
    """Give the texts that tell an entry from the same side's others: "1ST_HALF", "CURRENT"."""
    texts = [value for value in entry.values() if text_in(value)]
    return " ".join(text for text in texts if _side_named(text) is None)


def _marks_of(entries: list[Any]) -> list[int]:
    """Give the side that each entry of a list says it is, if the list has both sides."""
    if not 1 < len(entries) <= _MAX_SIDED_ENTRIES:
        return []
    if not all(isinstance(entry, dict) for entry in entries):
        return []
    if len(entries) > len(_SIDE_KEYS) and _own_side(entries[0]) is None:
        return []  # Most lists are of something else, and their other entries need not be read.
    said = [_own_side(entry) for entry in entries]
    if said == [None, None]:
        return _marks_by_letters(*entries)
    # Of two entries, one may leave out the flag that the other has.
    if said in ([HOME, None], [None, AWAY]):
        return [HOME, AWAY]
    if said in ([AWAY, None], [None, HOME]):
        return [AWAY, HOME]
    if set(said) != {HOME, AWAY}:
        return []
    return [side for side in said if side is not None]


def _marks_by_letters(first: Record, second: Record) -> list[int]:
    """Read the marks of two entries that have, under any one key, the two letters that stand for the sides.

    >>> _marks_by_letters({"k": "A"}, {"k": "H"}), _marks_by_letters({"k": "A"}, {"k": "B"})
    ([1, 0], [])
    """
    letters = game_keys().sides.letters
    for key, value in first.items():
        if phase_words().group.find(" ".join(key_words(key))):  # Groups have letters too.
            continue
        if (value, second.get(key)) in letters:
            return [HOME, AWAY]
        if (second.get(key), value) in letters:
            return [AWAY, HOME]
    return []


def _own_side(entry: Record) -> int | None:
    """Read the mark of an entry, or of an object in it.

    >>> _own_side({"homeAway": "away"}), _own_side({"isHome": True}), _own_side({"meta": {"location": "home"}})
    (1, 0, 0)
    """
    inner = [value for value in entry.values() if isinstance(value, dict)]
    for record in [entry, *inner]:
        for key, value in record.items():
            if not isinstance(value, str | bool):
                continue
            side = _marked_side(key, value)
            if side is not None:
                return side
    return None


@lru_cache(maxsize=4096)
def _marked_side(key: str, value: str | bool) -> int | None:
    """Read one key and value as the mark of a side: a flag such as "isHome", or a text such as "away"."""
    if value in (True, "true"):
        return _side_of_flag(key)
    if value in (False, "false"):
        return _OTHER_SIDE.get(_side_of_flag(key))
    return _side_in_text(key, str(value))


def _side_of_flag(key: str) -> int | None:
    """Give the side that a flag stands for when it is set."""
    return _side_named(words_in(key).removeprefix("is "))


def _side_in_text(key: str, text: str) -> int | None:
    """Give the side that a value names. A single letter names one only under a key that speaks of sides."""
    if len(text) == 1 and not has_phrase(words_in(key), game_keys().sides.mark_key):
        return None
    return _side_named(text)


def _side_named(mark: str) -> int | None:
    """Give the side that a whole text stands for."""
    if mark in game_keys().sides.home_mark:
        return HOME
    if mark in game_keys().sides.away_mark:
        return AWAY
    return None
