"""Find the round of a list's games: in each record, in a column that has the shape of rounds, or around the list."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import islice

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Path, Record
from brasileirao._matches.records.counts import count_in
from brasileirao._matches.records.entries import Entry
from brasileirao._matches.records.fields import Field, has_phrase, words_in
from brasileirao._matches.tokens import round_in
from brasileirao._page.places import Place
from brasileirao._text import Phrases

#: No league has more rounds.
_MAX_ROUND = 60
#: "5", and "Regular Season - 5".
_NUMBER = re.compile(r"(?:.*\s-\s)?([0-9]{1,2})(?:[ªº°]|\.0)?")
#: A longer text is a story, which may speak of any round.
_LONGEST_TITLE = 60
#: In a round most teams play. Values that hold a smaller share of them are something else.
_PLAYING = 2 / 3
#: An object's round is among its first keys. Reading them all, for each list in it, would be quadratic.
_NEAR_KEYS = 40


def rounds_of(entries: list[Entry]) -> list[int | None]:
    """Give the round of each record of a list."""
    rounds = [_round_in(entry.fields.common) for entry in entries]
    if len(set(rounds)) == 1 and _is_several_rounds(entries):
        rounds = [None] * len(entries)  # The number is a stage's, or that of the round being played today.
    if any(rounds):
        return rounds
    path = round_column(entries)
    if path:
        return [count_in(_value_at(entry, path)) for entry in entries]
    if _is_several_rounds(entries):
        return [None] * len(entries)
    return [_round_around(entries[0].place)] * len(entries)


def plays_once(entries: list[Entry], occasions: Sequence[Hashable]) -> bool:
    """Tell whether no team is twice on one occasion, a round or a day, and those have two games or more on average."""
    if len(entries) < 2 * len(set(occasions)):
        return False
    turns = [(team, when) for entry, when in zip(entries, occasions, strict=True) for team in (entry.home, entry.away)]
    return len(set(turns)) == len(turns)


def round_column(entries: list[Entry]) -> Path | None:
    """Find the only key of a list whose values have the shape of rounds."""
    paths = []
    for field in entries[0].fields.common:
        if not count_in(field.value) or _is_other_number(field):
            continue
        numbers = [count_in(_value_at(entry, field.path)) or 0 for entry in entries]
        if _are_rounds(numbers, entries):
            paths.append(field.path)
    return paths[0] if len(paths) == 1 else None


def _are_rounds(numbers: list[int], entries: list[Entry]) -> bool:
    """Tell whether the numbers of some games are consecutive, and under each number most teams play, and play once."""
    first, last = min(numbers), max(numbers)
    if not 1 <= first < last <= _MAX_ROUND:
        return False
    rounds = set(numbers)
    if rounds != set(range(first, last + 1)):
        return False
    teams = {team for entry in entries for team in (entry.home, entry.away)}
    do_most_play = 2 * len(entries) >= _PLAYING * len(teams) * len(rounds)
    return do_most_play and plays_once(entries, numbers)


def _value_at(entry: Entry, path: Path) -> object:
    """Give a record's value under a key of neither side."""
    for field in entry.fields.common:
        if field.path == path:
            return field.value
    return None


def _is_several_rounds(entries: list[Entry]) -> bool:
    """Tell whether most teams meet several opponents, or one club meets all the others.

    A few teams meet two opponents in one round, when a late game is listed in it.
    """
    opponents = defaultdict(set)
    for entry in entries:
        opponents[entry.home].add(entry.away)
        opponents[entry.away].add(entry.home)
    busy = [team for team, met in opponents.items() if len(met) > 1]
    is_one_clubs_list = any(len(opponents[team]) == len(opponents) - 1 for team in busy)
    return is_one_clubs_list or len(busy) > len(opponents) / 2


@cache
def _round_keys() -> Phrases:
    return Phrases(load_match_words().rounds)


def _is_other_number(field: Field) -> bool:
    """Tell whether a field's keys speak of an id, or of another round than the game's: the last, the next."""
    return field.has(record_words().id_key) or field.has(game_keys().moments.other)


def _round_in(fields: list[Field]) -> int | None:
    """Read the number under a key for a round, or else a short text that names one. A knock-out game has none."""
    own = [field for field in fields if not _is_other_number(field)]
    keyed = [field for field in own if field.has(_round_keys())]
    if any(_is_knockout(field.text) for field in keyed):
        return None
    texts = [field.text for field in own]
    titles = [text for text in texts if text and len(text) <= _LONGEST_TITLE]
    numbers = [_number_in(field.value) for field in keyed] + [round_in(title) for title in titles]
    for number in numbers:
        if number and number <= _MAX_ROUND:
            return number
    return None


def _is_knockout(text: str | None) -> bool:
    """Tell whether a text names a knock-out phase, and no round."""
    if not text or round_in(text):
        return False
    phase = phase_in(text)
    return phase is not None and phase.is_knockout


def _number_in(value: object) -> int | None:
    """Read a value that is a round's number, bare or after the name of its phase."""
    found = _NUMBER.fullmatch(str(value))
    return int(found[1]) if found else None


def _round_around(record: Place) -> int | None:
    """Find the round in the objects around a record, or in the keys that it is filed under."""
    for place in record.ancestors():
        if isinstance(place.value, dict):
            number = _round_in(_near_fields(place.value))
            if number:
                return number
        number = round_in(words_in(place.key)) or _filed_round(place) or _own_number(place)
        if number:
            return number
    return None


def _near_fields(record: Record) -> list[Field]:
    """List an object's plain values, and those under a key for a round in the objects just inside it."""
    fields = []
    for key, value in islice(record.items(), _NEAR_KEYS):
        if isinstance(value, str | int):
            fields.append(Field((key,), words_in(key), value))
        elif isinstance(value, dict) and not key.isdecimal():
            fields += _round_fields(key, value)
    return fields


def _round_fields(key: str, record: Record) -> list[Field]:
    """List the plain values of the object under a key, where that key or their own speaks of a round."""
    fields = [Field((key, name), words_in(key, name), record[name]) for name in islice(record, _NEAR_KEYS)]
    return [field for field in fields if isinstance(field.value, str | int) and field.has(_round_keys())]


def _filed_round(place: Place) -> int | None:
    """Read the key of a list in ``{"rodadas": {"7": [...]}}``."""
    if place.parent is None or not place.key.isdecimal() or not _holds_rounds(place.parent.key):
        return None
    return _number_in(place.key)


def _own_number(place: Place) -> int | None:
    """Read the number of an object that is a round: ``{"rodadas": [{"numero": 7, "jogos": [...]}]}``."""
    if place.parent is None or not isinstance(place.value, dict):
        return None
    if not _holds_rounds(place.key or place.parent.key):
        return None
    for key, value in islice(place.value.items(), _NEAR_KEYS):
        if words_in(key) in game_keys().labels.number:
            return _number_in(value)
    return None


def _holds_rounds(key: str) -> bool:
    singular = " ".join(word.removesuffix("s") for word in words_in(key).split())
    return has_phrase(singular, _round_keys())
