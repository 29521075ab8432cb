"""Tell which side of a game each key of a record is about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._layouts.flatten import Path, Record
from brasileirao._matches.records.fields import AWAY, HOME, Field, is_pair_of_sides, words_in

#: For each key that is one side's: that side, and the key's other words.
Sides = Mapping[Path, tuple[int, str]]


@dataclass
class Divided:
    """The fields of a record, by whose they are."""

    home: list[Field]
    away: list[Field]
    common: list[Field]

    def twins(self) -> Iterator[tuple[Field, Field]]:
        """Give each of the home side's fields with the visitors' field that has the same words."""
        away = {field.words: field for field in reversed(self.away)}
        return ((field, away[field.words]) for field in self.home if field.words in away)

    def extend(self, other: "Divided") -> None:
        """Add the fields of another part of the same game."""
        self.home += other.home
        self.away += other.away
        self.common += other.common


def divide(fields: list[Field], sides: Sides | None = None) -> Divided:
    """Share out fields by the words of their keys, unless their ``sides`` are known in another way."""
    if sides is None:
        sides = sides_of(tuple(field.path for field in fields))
    divided = Divided([], [], [])
    for field in fields:
        if field.path not in sides:
            divided.common.append(field)
            continue
        side, words = sides[field.path]
        if side == HOME:
            divided.home.append(Field(field.path, words, field.value))
        else:
            divided.away.append(Field(field.path, words, field.value))
    return divided


def side_keys(record: Record) -> set[str]:
    """Give a record's own keys that hold its sides, without reading what lies deeper."""
    keys = set(_keys_of_both_sides(tuple(record)))
    keys.update(key for key, value in record.items() if isinstance(value, list) and is_pair_of_sides(key, value))
    return keys


@lru_cache(maxsize=2048)
def _keys_of_both_sides(keys: tuple[str, ...]) -> list[str]:
    """List the keys that are one side's, provided that each side has some."""
    sides = sides_of(tuple((key,) for key in keys))
    if {side for side, _ in sides.values()} != {HOME, AWAY}:
        return []
    return [path[0] for path in sides]


@lru_cache(maxsize=512)
def sides_of(paths: tuple[Path, ...]) -> Sides:
    """Find the keys of each side: by a word such as "home", or by the marks of two keys that are otherwise the same.

    >>> sides_of((("mandante",), ("visitante",), ("local",), ("golsm",), ("golsv",)))
    {('mandante',): (0, ''), ('visitante',): (1, ''), ('golsm',): (0, 'gols'), ('golsv',): (1, 'gols')}
    """
    sides = {}
    for path in paths:
        named = _named_side(words_in(*path))
        if named:
            sides[path] = named
    named_at_home = {words for side, words in sides.values() if side == HOME}
    by_words = {words_in(*path): path for path in paths}
    for words, path in by_words.items():
        if path in sides:
            continue
        for twin in _twins_of(words):
            is_pair = twin.words in by_words and twin.successor not in by_words
            if is_pair and twin.rest not in named_at_home:
                sides[path] = HOME, twin.rest
                sides.setdefault(by_words[twin.words], (AWAY, twin.rest))
                break
    return sides


@lru_cache(maxsize=8192)
def _named_side(words: str) -> tuple[int, str] | None:
    """Give the side that a key names first, and its other words."""
    known, parts = game_keys().sides, words.split()
    for index, word in enumerate(parts):
        for side, names in ((HOME, known.home), (AWAY, known.away)):
            if word in names:
                return side, " ".join(parts[:index] + parts[index + 1 :])
    return None


@dataclass(frozen=True)
class _Twin:
    """The key that the visitors would have, if some key were the home side's."""

    words: str
    #: The words that the two share.
    rest: str
    #: The key that would come third, if the marks only number things.
    successor: str | None


@lru_cache(maxsize=8192)
def _twins_of(words: str) -> list[_Twin]:
    """List the twins that a key may have, for each mark that is a word of it or is glued to one."""
    known, parts = game_keys().sides, words.split()
    twins = []
    for index, word in enumerate(parts):
        for home_mark, away_mark in [marks for marks in known.twins if marks[0] in word]:
            for start, end in _around(word, home_mark):
                before = " ".join([*parts[:index], start])
                after = " ".join([end, *parts[index + 1 :]])
                twins.append(_twin(before, away_mark, after))
    return twins


def _twin(before: str, away_mark: str, after: str) -> _Twin:
    """Put the visitors' mark between the texts that stood around the home side's.

    >>> _twin("team ", "2", " name")
    _Twin(words='team 2 name', rest='team name', successor='team 3 name')
    """
    next_mark = game_keys().sides.successors.get(away_mark)
    successor = before + next_mark + after if next_mark else None
    return _Twin(before + away_mark + after, " ".join((before + after).split()), successor)


def _around(word: str, mark: str) -> Iterator[tuple[str, str]]:
    """Give what stands before and after a mark at either end of a word. A longer number holds no mark."""
    if word == mark:
        yield "", ""
    elif not word.isdecimal():
        if word.startswith(mark):
            yield "", word.removeprefix(mark)
        if word.endswith(mark):
            yield word.removesuffix(mark), ""
