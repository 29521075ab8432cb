"""A record's values by their paths, and which side of a game each belongs to."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeGuard

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._layouts.flatten import Path, flatten
from brasileirao._text import Phrases, fold

HOME, AWAY = 0, 1
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")
#: A key deeper than this in a record belongs to something else, such as a team's last game.
_MAX_DEPTH = 5


@dataclass(frozen=True)
class Field:
    path: Path
    #: The path as words: "placar oficial mandante".
    words: str
    value: object

    def has(self, phrases: Phrases) -> bool:
        return _has(self.words, phrases)


@lru_cache(maxsize=16384)
def _has(words: str, phrases: Phrases) -> bool:
    return phrases.find(words) is not None


@lru_cache(maxsize=4096)
def words_of(*path: str) -> str:
    return fold(_WORD_START.sub(" ", " ".join(path)))


def fields_of(record: dict[str, object], depth: int = _MAX_DEPTH) -> list[Field]:
    sided = {key: _by_side(key, value, depth=1) for key, value in record.items()}
    return [Field(path, words_of(*path), value) for path, value in flatten(sided).items() if len(path) <= depth]


def is_pair_of_teams(value: object, key: str) -> TypeGuard[list[dict[str, object]]]:
    is_pair = isinstance(value, list) and len(value) == 2 and all(isinstance(entry, dict) for entry in value)
    return is_pair and words_of(key) in game_keys().teams_key


def _by_side(key: str, value: object, depth: int) -> object:
    """A list of two teams has the home side first, unless its entries say otherwise."""
    if is_pair_of_teams(value, key):
        first, second = value
        is_reversed = _own_side(first) == AWAY or _own_side(second) == HOME
        return {"home": second, "away": first} if is_reversed else {"home": first, "away": second}
    if isinstance(value, dict) and depth:
        return {name: _by_side(name, inner, depth - 1) for name, inner in value.items()}
    return value


def _own_side(team: dict[str, object]) -> int | None:
    """Read ``"isHome": true`` and ``"location": "away"``."""
    words = load_match_words()
    for path, value in flatten(team).items():
        for side, titles in enumerate((words.columns.home, words.columns.away)):
            if isinstance(value, str) and value in titles:
                return side
            if isinstance(value, bool) and titles.find(words_of(path[-1])):
                return side if value else 1 - side
    return None


@lru_cache(maxsize=8192)
def side_of(path: Path, naming: tuple[Phrases, Phrases]) -> int | None:
    """``naming`` has the words for the home side's keys and for the away side's."""
    home, away = (_has(words_of(*path), keys) for keys in naming)
    if home != away:
        return HOME if home else AWAY
    return None if home else {"[0]": HOME, "[1]": AWAY}.get(path[-1])
