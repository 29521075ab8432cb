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


def divide(fields: list[Field], sides: Sides | None = None) -> Divided:
    """Share out fields by the words of their keys, unless their ``sides`` are known in another way."""
    if sides is None:
        sides = sides_of(tuple(field.path for field in fields))
    divided = Divided([], [], [])
    for field in fields:
        if field.path in sides:
            side, words = sides[field.path]
            (divided.home, divided.away)[side].append(Field(field.path, words, field.value))
        else:
            divided.common.append(field)
    return divided


def side_keys(record: Record) -> set[str]:
    """Give a record's own keys that hold its sides. Most objects have none, which this tells cheaply."""
    keys = set(_keys_of_both_sides(tuple(record)))
    keys.update(key for key, value in record.items() if isinstance(value, list) and is_pair_of_sides(key, value))
    return keys


@lru_cache(maxsize=2048)
def _keys_of_both_sides(keys: tuple[str, ...]) -> list[str]:
    sides = sides_of(tuple((key,) for key in keys))
    has_both = {side for side, _ in sides.values()} == {HOME, AWAY}
    return [key for (key,) in sides] if has_both else []


@lru_cache(maxsize=512)
def sides_of(paths: tuple[Path, ...]) -> Sides:
    """Find the keys of each side: by a word such as "home", or by the marks of two keys that are otherwise the same.

    >>> sides_of((("mandante",), ("visitante",), ("local",), ("golsm",), ("golsv",)))
    {('mandante',): (0, ''), ('visitante',): (1, ''), ('golsm',): (0, 'gols'), ('golsv',): (1, 'gols')}
    """
    by_words = {words_in(*path): path for path in paths}
    sides = {path: named for path in paths if (named := _named_side(words_in(*path)))}
    taken = set(sides.values())
    for words, path in by_words.items():
        for twin in _twins_of(words):
            if path in sides or twin.words not in by_words or (HOME, twin.rest) in taken:
                continue
            if twin.successor not in by_words:
                sides[path] = HOME, twin.rest
                sides.setdefault(by_words[twin.words], (AWAY, twin.rest))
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
        before, after = parts[:index], parts[index + 1 :]
        for home, away in known.twins:
            for start, end in _around(word, home):
                form = " ".join([*before, f"{start}{{}}{end}", *after])
                successor = form.format(known.successors[away]) if away in known.successors else None
                twins.append(_Twin(form.format(away), " ".join(form.format("").split()), successor))
    return twins


def _around(word: str, mark: str) -> Iterator[tuple[str, str]]:
    """Give what stands before and after a mark at either end of a word. A longer number holds no mark."""
    if word == mark:
        yield "", ""
    elif not word.isdecimal():
        if word.startswith(mark):
            yield "", word.removeprefix(mark)
        if word.endswith(mark):
            yield word.removesuffix(mark), ""
