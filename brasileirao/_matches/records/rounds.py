"""Find the round of a list's games: in each record, in a column that has the shape of rounds, or around the list."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import islice

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Path, Record
from brasileirao._matches.records.entries import Entry
from brasileirao._matches.records.fields import Field, has_phrase, words_in
from brasileirao._matches.records.goals import count_in
from brasileirao._matches.tokens import round_in
from brasileirao._page.places import Place
from brasileirao._text import Phrases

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
    around = None if _is_several_rounds(entries) else _round_around(entries[0].place)
    return [around] * len(entries)


def plays_once(entries: list[Entry], occasions: Sequence[Hashable]) -> bool:
    """Tell whether no team is twice in one round or day, although those hold several games."""
    turns = [(team, when) for entry, when in zip(entries, occasions, strict=True) for team in (entry.home, entry.away)]
    return len(set(turns)) == len(turns) and len(set(occasions)) * 2 <= len(entries)


def round_column(entries: list[Entry]) -> Path | None:
    """Find the only key whose values are consecutive numbers, in each of which most teams play, and play once."""
    teams = {team for entry in entries for team in (entry.home, entry.away)}
    paths = []
    for field in entries[0].fields.common:
        if not count_in(field.value) or _is_other_number(field):
            continue
        numbers = [count_in(_value_at(entry, field.path)) or 0 for entry in entries]
        distinct = sorted(set(numbers))
        is_run = len(distinct) > 1 and distinct == list(range(max(distinct[0], 1), distinct[-1] + 1))
        is_full = 2 * len(entries) >= _PLAYING * len(teams) * len(distinct)
        if is_run and is_full and distinct[-1] <= _MAX_ROUND and plays_once(entries, numbers):
            paths.append(field.path)
    return paths[0] if len(paths) == 1 else None


def _value_at(entry: Entry, path: Path) -> object:
    return next((field.value for field in entry.fields.common if field.path == path), None)


def _is_several_rounds(entries: list[Entry]) -> bool:
    """Tell whether most teams meet more than one opponent. A few do in one round, when a late game is listed in it."""
    opponents = defaultdict(set)
    for entry in entries:
        opponents[entry.home].add(entry.away)
        opponents[entry.away].add(entry.home)
    busy = [team for team, met in opponents.items() if len(met) > 1]
    is_one_clubs_list = any(len(met) == len(opponents) - 1 > 1 for met in opponents.values())
    return len(busy) * 2 > len(opponents) or is_one_clubs_list


@cache
def _round_keys() -> Phrases:
    return Phrases(load_match_words().rounds)


def _is_other_number(field: Field) -> bool:
    return field.has(record_words().id_key) or field.has(game_keys().moments.other)


def _round_in(fields: list[Field]) -> int | None:
    """Read the number under a key for a round, or else a short text that names one. A knock-out has only a name."""
    own = [field for field in fields if not _is_other_number(field)]
    keyed = [field for field in own if field.has(_round_keys())]
    phases = [phase_in(field.text) for field in keyed if field.text and not round_in(field.text)]
    if any(phase.is_knockout for phase in phases if phase):
        return None
    numbers = [_number_in(field.value) for field in keyed]
    numbers += [round_in(field.text) for field in own if field.text and len(field.text) <= _LONGEST_TITLE]
    return next((number for number in numbers if number and number <= _MAX_ROUND), None)


def _number_in(value: object) -> int | None:
    found = _NUMBER.fullmatch(str(value))
    return int(found[1]) if found else None


def _round_around(record: Place) -> int | None:
    """Find the round in the objects around a record, or in the keys that it is filed under."""
    for place in record.ancestors():
        if isinstance(place.value, dict):
            number = _round_in(list(_near_fields(place.value)))
            if number:
                return number
        number = round_in(words_in(place.key)) or _filed_round(place)
        if number:
            return number
    return None


def _near_fields(record: Record) -> Iterator[Field]:
    """Give an object's plain values, and those under a key for a round in the objects just inside it."""
    for key, value in islice(record.items(), _NEAR_KEYS):
        if isinstance(value, str | int):
            yield Field((key,), words_in(key), value)
        elif isinstance(value, dict) and not key.isdecimal():
            inner = [Field((key, name), words_in(key, name), value[name]) for name in islice(value, _NEAR_KEYS)]
            yield from (field for field in inner if isinstance(field.value, str | int) and field.has(_round_keys()))


def _filed_round(place: Place) -> int | None:
    """Read the key of a list in ``{"rodadas": {"7": [...]}}``."""
    if place.parent is None or not place.key.isdecimal():
        return None
    singular = " ".join(word.removesuffix("s") for word in words_in(place.parent.key).split())
    return _number_in(place.key) if has_phrase(singular, _round_keys()) else None
