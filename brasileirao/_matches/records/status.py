"""Read how a game stands from its record: by words, codes, flags or a running minute."""

import re

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.game import Score, state_in
from brasileirao._matches.records.counts import count_in
from brasileirao._matches.records.fields import Field, has_phrase, words_in
from brasileirao._text import fold

#: "67'" and "45+2".
_RUNNING_MINUTE = re.compile(r"[1-9]\d{0,2}(?:\s*['′’]|['′’]?\s*\+\s*\d\d?['′’]?)")
_LATE_MINUTE = re.compile(r"(?:9|1[0-3])\d\s*['′’+]")
#: A bare minute from this one on may be the length of a game that is over.
_FULL_TIME = 90
#: A longer text is a sentence, and no status.
_LONGEST_STATUS = 60
#: A text this short, such as "FT", is a state only under a key for a status.
_LONGEST_CODE = 2
#: The values of flags. Those written as 1 and 0 are equal to the first of each.
_SET, _UNSET = (True, "true", "TRUE"), (False, "false", "FALSE")
#: The states of a game that was not played to its end.
_NOT_PLAYED = ("postponed", "awarded")
#: Where a record says several things, the first of these is believed. A game that is called off is often also marked
#: as over, and one that is over keeps its last period and minute.
_PRECEDENCE = ("awarded", "postponed", "finished", "live", "scheduled")


def state_said(fields: list[Field], goals: Score | None, keeps_last_minute: bool) -> str | None:
    """Give the state that a record says its game is in: one of a match's, or "awarded".

    With ``keeps_last_minute``, its list is known to show the minute at which each game ended.
    """
    own = [field for field in fields if not field.has(game_keys().status.other)]
    states = _with_flags(_written_states(own), _flags_in(own), has_scored=goals not in (None, (0, 0)))
    has_ended = keeps_last_minute and has_late_minute(own)
    if "scheduled" not in states and not has_ended and any(map(_is_running_minute, own)):
        states.add("live")
    for state in _PRECEDENCE:
        if state in states:
            return state
    return None


def has_late_minute(fields: list[Field]) -> bool:
    """Tell whether a record has a minute from the 90th on: "98'", "90+4"."""
    return any(isinstance(field.value, str) and _LATE_MINUTE.match(field.value) for field in fields)


def _written_states(fields: list[Field]) -> set[str | None]:
    """Give the states under keys for a status or a score or, if there are none, those under any other key."""
    keyed = {_keyed_state(field) for field in fields}
    if any(keyed):
        return keyed
    return {_bare_state(field) for field in fields if not field.has(game_keys().goals.key)}


def _with_flags(written: set[str | None], flags: dict[str, bool], has_scored: bool) -> set[str | None]:
    """Add the states whose flags are set, and correct them by the flags that say "not started" or "not finished"."""
    states = written | {state for state in _PRECEDENCE if flags.get(state)}
    if flags.get("started") is False and not has_scored:
        states -= {"live", "finished"}
        states.add("scheduled")
    if flags.get("finished") is False:
        states.discard("finished")
        if flags.get("started") or has_scored:
            states.add("live")
        else:
            states.add("scheduled")
    return states


def _flags_in(fields: list[Field]) -> dict[str, bool]:
    """Tell of each flag in a record whether it is set, by what it is about: a state or "started"."""
    known = game_keys().status
    flags = {}
    for field in fields:
        if field.value not in _SET + _UNSET or field.has(known.broadcast):
            continue
        words = words_in(field.path[-1])
        is_set = field.value in _SET
        if not is_set and has_phrase(words, known.passing):
            continue
        for name, phrases in (("started", known.started), ("finished", known.over), ("live", known.live)):
            if has_phrase(words, phrases) and not words.startswith("not "):
                flags[name] = is_set
        state = state_in(words)
        if is_set and state in _NOT_PLAYED:
            flags[state] = True
    return flags


def _keyed_state(field: Field) -> str | None:
    """Read the value of a status, or a word in the place of the score: "Adiado", "W.O."."""
    keys = game_keys()
    if not isinstance(field.value, str) or len(field.value) > _LONGEST_STATUS:
        return None
    if field.has(keys.status.key):
        return _status_in(field.value)
    if not field.has(keys.goals.key) or field.has(keys.goals.other):
        return None
    state = state_in(words_in(field.value))
    return state if state in _NOT_PLAYED else None


def _status_in(text: str) -> str | None:
    """Read a status that is a code, an identifier or plain words.

    >>> _status_in("pre"), _status_in("STATUS_POSTPONED"), _status_in("Encerrado")
    ('scheduled', 'postponed', 'finished')
    """
    words = words_in(text)
    for state, codes in game_keys().status.codes.items():
        if words in codes:
            return state
    return state_in(words) or state_in(text)


def _bare_state(field: Field) -> str | None:
    """Read a value under any key that is wholly the name of a state, unless it is also a common word or a code."""
    words = load_match_words()
    if not isinstance(field.value, str) or not _LONGEST_CODE < len(field.value) <= _LONGEST_STATUS:
        return None
    if field.value in words.states.alone or field.value in words.states.periods:
        return None
    return words.state_of.get(fold(field.value))


def _is_running_minute(field: Field) -> bool:
    """Tell whether a field is the game's clock, and not the minute of a goal."""
    known = game_keys()
    if field.has(known.goals.key):
        return False
    if isinstance(field.value, str) and _RUNNING_MINUTE.fullmatch(field.value):
        return True
    return field.has(known.status.minute) and count_in(field.value) in range(1, _FULL_TIME)
