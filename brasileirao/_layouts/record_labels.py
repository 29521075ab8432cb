"""Find what the data around a list of records says that it is: its competition, season, phase, group and state."""

import re
from collections.abc import Iterator
from itertools import islice

from brasileirao._knowledge.phases import phase_words
from brasileirao._knowledge.records import record_words
from brasileirao._layouts.flatten import Record, unwrapped
from brasileirao._page.context import MAX_LABEL
from brasileirao._page.keys import key_words
from brasileirao._page.places import Place
from brasileirao._text import tidy, uncamel, years

#: An object's names are among its first keys. Reading all the keys, for each list in it, would be quadratic.
_NEAR_KEYS = 200
_GROUP_NUMBER = re.compile(r"[A-Z]?[1-9]\d?")


def labels_at(place: Place, own: bool = False) -> list[str]:
    """List the keys that lead to a value, and the names that stand beside them, nearest first.

    With ``own``, the names inside the value count too.

    >>> phase = Place({"nome_da_fase": "Segunda fase", "edicao": {"id": 7, "ano": 2023}, "isLive": True})
    >>> labels_at(Place([], "classificacao", phase))
    ['classificacao', 'Segunda fase', '2023', 'is Live']
    """
    labels: list[str] = []
    for at in (place, *place.ancestors()):
        if isinstance(at.value, dict) and (own or at is not place):
            labels += _names_in(at.value, _listed_under(at))
            if at is place.parent:
                labels += _states_in(at.value)
        labels.append(uncamel(at.key))
    return [label for label in dict.fromkeys(map(tidy, labels)) if 0 < len(label) <= MAX_LABEL]


def group_word(key: str) -> str | None:
    """Give the word of a key that means a group, as a title would have it.

    >>> group_word("nome_grupo"), group_word("groups"), group_word("stage")
    ('Grupo', 'Group', None)
    """
    for word in key_words(key):
        singular = word.removesuffix("s")
        if singular in phase_words().group:
            return singular.title()
    return None


def _listed_under(place: Place) -> str | None:
    """Give the key of the list in which an object is one of several."""
    parent = place.parent
    if parent is not None and isinstance(parent.value, list) and len(parent.value) > 1:
        return parent.key
    return None


def _names_in(record: Record, list_key: str | None) -> Iterator[str]:
    """Give an object's names and years. A bare number is a label only as the name of one group among several."""
    for key, text in _label_values(record):
        group = None if list_key is None else group_word(f"{key} {list_key}")
        if group and _GROUP_NUMBER.fullmatch(text):
            yield f"{group} {text}"
        elif not text.isdecimal() or years(text):
            yield text


def _label_values(record: Record) -> Iterator[tuple[str, str]]:
    """Give the values under the keys that speak of a name, in an object and in the objects under such keys."""
    for key, wrapped in islice(record.items(), _NEAR_KEYS):
        if not _is_label_key(key) or _is_filler(key):
            continue
        value = unwrapped(wrapped)
        if not isinstance(value, dict):
            values = [value]
        elif isinstance(wrapped, dict):
            values = [unwrapped(inner) for inner_key, inner in value.items() if _is_inner_label_key(inner_key)]
        else:
            continue  # A list of seasons or phases names the others too.
        yield from ((key, str(value)) for value in values if type(value) in (str, int))


def _is_label_key(key: str) -> bool:
    known = record_words()
    return all(word in known.label_key or word in known.label_filler for word in key_words(key))


def _is_inner_label_key(key: str) -> bool:
    return _is_label_key(key) or key in record_words().value_key


def _is_filler(key: str) -> bool:
    return all(word in record_words().label_filler for word in key_words(key))


def _states_in(record: Record) -> Iterator[str]:
    """Give the keys that are switched on to say that a table is live or simulated."""
    for key, value in islice(record.items(), _NEAR_KEYS):
        words = key_words(key)
        if value in (True, "true") and " ".join(words).removeprefix("is ") in record_words().state_flag:
            yield uncamel(key).replace("_", " ")
