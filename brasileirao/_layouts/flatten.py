"""Give the plain values of a JSON or XML record, each under the path of keys that leads to it."""

import re
from typing import Any

from brasileirao._knowledge.records import record_words
from brasileirao._knowledge.views import view_words
from brasileirao._layouts.cells import value_cell
from brasileirao._page.keys import key_words, naming_keys
from brasileirao._page.limits import MAX_COLUMNS
from brasileirao._text import has_letter

Record = dict[str, Any]
Path = tuple[str, ...]
Flat = dict[Path, object]

#: What lies deeper in a record belongs to something else, such as a team's last game.
_MAX_DEPTH = 5
#: A list of this many numbers, bare or each with a name, may be a row's figures.
_MIN_FIGURES = 5
#: A list of views has no more entries: overall, home, away and recent form.
_MAX_VIEWS = 4
_LANGUAGE = re.compile(r"(default|[a-z]{2})(?:[-_]?[A-Z]{2}|[-_][A-Za-z]{2,4})?")


def flatten(record: Record) -> Flat:
    """Give a record's plain values by path, without what only wraps them.

    >>> flatten({"team": [{"pt-BR": "Bahia", "en": "Bahia FC"}], "stats": [{"name": "wins", "value": 12}]})
    {('team',): 'Bahia', ('stats', 'wins'): 12}
    >>> flatten({"points": {"value": 44}, "score": [2, 1]})
    {('points',): 44, ('score', '[0]'): 2, ('score', '[1]'): 1}
    """
    flat: Flat = {}
    for key, value in record.items():
        _add(flat, (key,), value)
    return flat


def _add(flat: Flat, path: Path, value: object) -> None:
    if isinstance(value, (dict, list)):
        value = unwrapped(value)
    if not isinstance(value, dict):
        flat[path] = value
    elif len(path) < _MAX_DEPTH:
        for key, inner in value.items():
            is_own_value = _is_value_key(key, value) and not isinstance(inner, (dict, list))
            _add(flat, path if is_own_value else (*path, key), inner)


def _is_value_key(key: str, owner: Record) -> bool:
    """Tell whether a key only says that a value follows. One that stands alone may add its type: "stringValue"."""
    if key in record_words().text_key:
        return True
    if len(owner) == 1:
        return " ".join(key_words(key)[-1:]) in record_words().value_key
    return key in record_words().value_key


def unwrapped(value: object) -> object:
    """Give a list as one value or as an object, which is empty if it is neither. Of translations, give one."""
    if isinstance(value, list):
        value = _from_list(value)
    if isinstance(value, dict):
        return _translation(value) or value
    return value


def _translation(texts: Record) -> str | None:
    """Give the text in the preferred language, if all the keys are languages.

    >>> _translation({"en": "Germany", "pt_BR": "Alemanha"}), _translation({"pt": "44", "de": "9"})
    ('Alemanha', None)
    """
    by_language: dict[str, str] = {}
    for key, text in texts.items():
        language = _LANGUAGE.fullmatch(key)
        if language is None or not isinstance(text, str):
            return None
        if has_letter(text):
            by_language.setdefault(language[1], text)
    return next((by_language[language] for language in record_words().languages if language in by_language), None)


def _from_list(items: list[Any]) -> object:
    if not 0 < len(items) <= MAX_COLUMNS * _MAX_VIEWS:
        return {}
    if all(isinstance(item, dict) for item in items):
        return _by_language(items) or _named_values(items) or _by_view(items)
    if len(items) == 1 and not isinstance(items[0], list):
        return items[0]
    is_pair = len(items) == 2 and all(isinstance(item, int) for item in items)
    if is_pair or _is_row_of_figures(items):
        return {f"[{index}]": item for index, item in enumerate(items)}
    return {}


def _is_row_of_figures(items: list[object]) -> bool:
    if not _MIN_FIGURES <= len(items) <= MAX_COLUMNS:
        return False
    return sum(value_cell(item).figure is not None for item in items) * 2 > len(items)


def _by_language(entries: list[Record]) -> Record:
    """Make ``{"en-GB": "Brazil"}`` of ``[{"Locale": "en-GB", "Description": "Brazil"}]``."""
    if len(entries[0]) != 2:
        return {}
    for language, text in (tuple(entries[0]), tuple(reversed(entries[0]))):
        if language in record_words().language_key:
            return {str(entry.get(language)): entry.get(text) for entry in entries}
    return {}


def _named_values(entries: list[Record]) -> Record:
    """Make ``{"wins": 12}`` of ``[{"name": "wins", "value": 12}]``. Where a name repeats, its first value stands."""
    value_key = _value_key(entries)
    if value_key is None:
        return {}
    other_keys = [key for key in entries[0] if key != value_key]
    names = _names(entries, other_keys)
    if not names:
        return {}
    view_key = _view_key(entries, other_keys) if len(set(names)) < len(names) else None
    values: Record = {}
    for name, entry in zip(names, entries, strict=True):
        key = name if view_key is None else f"{entry[view_key]} {name}"
        values.setdefault(key, entry.get(value_key))
    return values


def _value_key(entries: list[Record]) -> str | None:
    """Find the key of the values: by its words or, in many entries of just two keys, as the one with figures."""
    by_words = {" ".join(key_words(key)): key for key in entries[0]}
    for known in record_words().value_key:
        if known in by_words:
            return by_words[known]
    if len(entries) >= _MIN_FIGURES and len(entries[0]) == 2:
        numeric = [key for key in entries[0] if _is_row_of_figures([entry.get(key) for entry in entries])]
        if len(numeric) == 1:
            return numeric[0]
    return None


def _names(entries: list[Record], keys: list[str]) -> list[str]:
    """Give each entry's name, from the best key that tells entries apart. A name may be an object's, or a code."""
    for key in keys if len(keys) == 1 else naming_keys(keys):
        names = [_name_in(entry.get(key)) for entry in entries]
        if all(names) and len(set(names)) >= min(2, len(entries)):
            return names
    return []


def _name_in(value: object) -> str:
    """Give a name that is a text, a number or an object's own, or ""."""
    if isinstance(value, dict):
        value = next((value[key] for key in naming_keys(value)), None)
    return str(value) if isinstance(value, str | int) else ""


def _by_view(entries: list[Record]) -> Record:
    """File a few entries under what each says that it is: home and away, or the halves of a game."""
    if len(entries) == 1:
        return entries[0]
    if len(entries) > _MAX_VIEWS:
        return {}
    key = _view_key(entries, list(entries[0]))
    if key is None:
        key = next((key for key in entries[0] if key.endswith(("Name", "type", "Type"))), None)
    if key is None or not all(isinstance(entry.get(key), str) for entry in entries):
        return {}
    return {entry[key]: entry for entry in entries}


def _view_key(entries: list[Record], keys: list[str]) -> str | None:
    """Find the key that says of each entry whether it is the home, the away or the overall one."""
    for key in keys:
        values = [entry.get(key) for entry in entries]
        if all(map(_is_view, values)) and len(set(values)) > 1:
            return key
    return None


def _is_view(value: object) -> bool:
    return isinstance(value, str) and (value in view_words().venue or value in view_words().overall)
