"""Read how a game stands from its record: by words, codes, flags or a running minute."""

import re
from collections.abc import Iterator

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.game import Score, state_in
from brasileirao._matches.records.fields import Field, has_phrase, words_in
from brasileirao._matches.records.goals import count_in
from brasileirao._text import fold

#: "67'" and "45+2".
_RUNNING_MINUTE = re.compile(r"[1-9]\d{0,2}(?:\s*['′’]|['′’]?\s*\+\s*\d\d?['′’]?)")
#: A bare minute from this one on may be the length of a game that is over.
_FULL_TIME = 90
_LONGEST_STATUS = 60
#: Where a record says several things, the first of these is believed. A game that is called off is often also marked
#: as over, and one that is over keeps its last period and minute.
_PRECEDENCE = ("awarded", "postponed", "finished", "live", "scheduled")


def state_said(fields: list[Field], goals: Score | None) -> str | None:
    """Give the state that a record says its game is in: one of a match's, or "awarded"."""
    own = [field for field in fields if not field.has(game_keys().status.other)]
    flags = dict(flag for field in own for flag in _flags_in(field))
    said = {_keyed_state(field) for field in own} - {None}
    if not said:
        said = {_bare_state(field) for field in own if not field.has(game_keys().goals.key)}
    said.update(state for state in _PRECEDENCE if flags.get(state))
    has_scored = goals not in (None, (0, 0))
    if flags.get("started") is False and not has_scored:
        said -= {"live", "finished"}
        said.add("scheduled")
    if flags.get("finished") is False:
        said.discard("finished")
        said.add("live" if flags.get("started") or has_scored else "scheduled")
    if "scheduled" not in said and any(map(_is_running_minute, own)):
        said.add("live")
    return next((state for state in _PRECEDENCE if state in said), None)


def _flags_in(field: Field) -> Iterator[tuple[str, bool]]:
    """Give what a flag is about, a state or "started", and whether it is set."""
    known = game_keys().status
    if field.value not in (True, False, "true", "false", "TRUE", "FALSE") or field.has(known.broadcast):
        return
    words = words_in(field.path[-1])
    is_set = field.value in (True, "true", "TRUE")
    for name, phrases in (("started", known.started), ("finished", known.over), ("live", known.live)):
        if has_phrase(words, phrases) and words.removeprefix("not ") == words:
            yield name, is_set
    state = state_in(words)
    if is_set and state in ("postponed", "awarded"):
        yield state, True


def _keyed_state(field: Field) -> str | None:
    """Read the value of a status, or a word in the place of the score: "Adiado", "W.O."."""
    keys = game_keys()
    if not isinstance(field.value, str) or len(field.value) > _LONGEST_STATUS:
        return None
    words = words_in(field.value)
    if field.has(keys.status.key):
        codes = (state for state, phrases in keys.status.codes.items() if words in phrases)
        return next(codes, None) or state_in(words) or state_in(field.value)
    if field.has(keys.goals.key) and not field.has(keys.goals.other):
        state = state_in(words)
        return state if state in ("postponed", "awarded") else None
    return None


def _bare_state(field: Field) -> str | None:
    """Read a value under any key that is wholly the name of a state, unless it is also a common word or a code."""
    words = load_match_words()
    if not isinstance(field.value, str) or not len("FT") < len(field.value) <= _LONGEST_STATUS:
        return None
    if field.value in words.states.alone or field.value in words.states.periods:
        return None
    return words.state_of.get(fold(field.value))


def _is_running_minute(field: Field) -> bool:
    """Tell whether a field is the game's clock. That of a goal or a card is not."""
    known = game_keys()
    if field.has(known.goals.key):
        return False
    if isinstance(field.value, str) and _RUNNING_MINUTE.fullmatch(field.value):
        return True
    return field.has(known.status.minute) and 0 < (count_in(field.value) or 0) < _FULL_TIME
