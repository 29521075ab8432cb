"""Find the phase and the group that a label names: "Segunda fase", "Taça Rio", "Grupo A"."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from brasileirao._knowledge.phases import Phase, common_words, known_phases, phase_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source
from brasileirao._text import fold, words_of

__all__ = [
    "Phase",
    "group_among",
    "group_in",
    "group_key",
    "parts_of",
    "phase_among",
    "phase_in",
    "phase_key",
    "serial_of",
    "style_of",
]

_WORD = re.compile(r"(?:[^\W_]|°)+")
#: What sets apart the parts of a heading: "Série C - 2ª fase (em andamento)".
_SEPARATOR = re.compile(r"\s[-–—/]\s|[–—|·•»›>:,;()\[\]]")
_LETTER_OR_NUMBER = re.compile(r"[A-Za-z]|[A-Z]?\d{1,2}|[IVX]{2,4}")
#: A group's letter, or its number after the letter that its whole set has: "B", "3", "A7".
_SERIAL = re.compile(r"(?P<set>[a-z]?)(?P<number>\d{1,2})|(?P<letter>[a-z])")
_ROMAN = re.compile(r"[ivx]{2,4}")
#: No known phase has a longer name.
_PHASE_WORDS = 4
#: "Eastern Conference" and "Grupo Centro-Oeste" are names. More words are a sentence.
_GROUP_WORDS = 3
#: "Taça Cidade de Belém" is a name. More words are a sentence.
_TROPHY_WORDS = 5
#: Plain text that is longer is a remark or a legend, which may speak of any phase.
_TITLE_WORDS = 7


def parts_of(text: str) -> list[str]:
    """Split a heading at its punctuation.

    >>> parts_of("Série C - 2ª fase (em andamento)")
    ['Série C', '2ª fase', 'em andamento']
    """
    return [part.strip() for part in _SEPARATOR.split(text) if part.strip()]


@lru_cache(maxsize=1024)
def phase_in(text: str) -> Phase | None:
    """Give the phase that a text names. A name of its own outranks a turn's number.

    >>> phase_in("Série C 2024 - 2ª Fase (em andamento)").name
    '2ª Fase'
    >>> phase_in("1º turno: Taça Piratini").name
    'Taça Piratini'
    >>> phase_in("Final - jogo de ida").name
    'Final'
    >>> phase_in("Classificação final"), phase_in("Classificados para a segunda fase")
    (None, None)
    """
    turn = None
    for part in parts_of(text):
        phase = _known_phase(part) or _trophy(part)
        if phase and not phase.is_turn:
            return phase
        turn = turn or phase
    return turn


def phase_key(name: str) -> str:
    """Give what two names of one phase have in common, also for a name that is not known.

    >>> phase_key("2ª fase") == phase_key("SEGUNDA FASE")
    True
    >>> phase_key("Copa Integração")
    'copa integracao'
    """
    phase = phase_in(name)
    return phase.key if phase else fold(name)


@lru_cache(maxsize=1024)
def group_in(text: str) -> str | None:
    """Give the part of a text that names a group.

    >>> group_in("Segunda fase - Grupo B"), group_in("Eastern Conference")
    ('Grupo B', 'Eastern Conference')
    >>> group_in("Group stage"), group_in("Zona de rebaixamento"), group_in("GRUPO ÚNICO")
    (None, None, None)
    """
    words = phase_words()
    if not words.group.find(text):
        return None
    for word, name in pairwise(_WORD.findall(text)):
        if word in words.group and _LETTER_OR_NUMBER.fullmatch(name):
            return f"{word} {name}"
    for part in parts_of(text):
        if _is_group_name(part):
            return part
    return None


def group_key(group: str) -> str:
    """Give what two ways to write one group have in common.

    >>> group_key("GRUPO A"), group_key("Chave A"), group_key("Grupo 01"), group_key("Zona Norte")
    ('a', 'a', '1', 'norte')
    """
    return " ".join(word.lstrip("0") for word in words_of(group) if word not in phase_words().group)


def serial_of(group: str) -> int | None:
    """Give a group's place in its set, if it has a letter or a number.

    >>> serial_of("Grupo C"), serial_of("Grupo A7"), serial_of("Zona Norte")
    (3, 7, None)
    """
    serial = _SERIAL.fullmatch(group_key(group))
    if serial is None:
        return None
    if serial["number"]:
        return int(serial["number"])
    return ord(serial["letter"]) - ord("a") + 1


def style_of(group: str) -> str:
    """Tell which style of name a group has, since one phase names all its groups alike.

    >>> [style_of(group) for group in ("Grupo B", "Módulo II", "Grupo A7", "Grupo Globo", "Eastern Conference")]
    ['lettered', 'lettered', 'numbered a', 'grupo *', '* conference']
    """
    key = group_key(group)
    serial = _SERIAL.fullmatch(key)
    if serial and serial["number"]:
        return f"numbered {serial['set']}"
    if serial or _ROMAN.fullmatch(key):
        return "lettered"
    return " ".join(word if word in phase_words().group else "*" for word in words_of(group))


def phase_among(labels: Iterable[Label], *, turns: bool = True) -> Phase | None:
    """Give the phase that the nearest label names. Pass ``turns=False`` for a league of one phase."""
    for label in _titles(labels):
        phase = phase_in(label.text)
        if phase is None:
            continue
        if turns or not phase.is_turn:
            return phase
    return None


def group_among(labels: Iterable[Label]) -> str | None:
    """Give the group that the nearest label names."""
    for label in _titles(labels):
        group = group_in(label.text)
        if group:
            return group
    return None


def _titles(labels: Iterable[Label]) -> list[Label]:
    """Leave out the sentences that merely stand nearby."""
    return [label for label in labels if label.source is not Source.PROSE or len(label.text.split()) <= _TITLE_WORDS]


def _known_phase(part: str) -> Phase | None:
    """Find the first known name in one part of a heading, taking the longest."""
    words = list(_WORD.finditer(part))
    plain = [fold(word[0].replace("°", "º")) for word in words]
    for start in range(len(words)):
        if plain[start] in phase_words().leads_to:
            return None
        for end in range(min(start + _PHASE_WORDS, len(words)), start, -1):
            phase = known_phases().get(" ".join(plain[start:end]))
            if phase is None:
                continue
            if not _may_name(phase, plain[:start], plain[end:]):
                return None
            return replace(phase, name=_readable(part[words[start].start() : words[end - 1].end()], part))
    return None


def _may_name(phase: Phase, before: list[str], after: list[str]) -> bool:
    """A common word such as "Final" names a phase only alone, and an entry of a list names none."""
    if phase.name in common_words():
        return not before and not after
    return not any(word in view_words().conjunctions for word in before[-1:] + after[:1])


def _readable(name: str, part: str) -> str:
    """Write a name that comes from an address or a key as a heading would have it.

    >>> _readable("segunda-fase", "segunda-fase-2025"), _readable("Mata-mata", "Mata-mata")
    ('Segunda fase', 'Mata-mata')
    """
    is_slug = name.islower() and " " not in part
    if is_slug or "_" in name:
        return " ".join(_WORD.findall(name)).capitalize()
    return name


def _trophy(part: str) -> Phase | None:
    """Read a part that is the name of a trophy, and leave out its year."""
    words = [word for word in part.split() if not word.isdecimal()]
    if not 1 < len(words) <= _TROPHY_WORDS or words[0] not in phase_words().trophy:
        return None
    if phase_words().not_a_phase.find(part) or not words[-1][0].isupper():
        return None
    name = " ".join(words)
    return Phase(name, fold(name))


def _is_group_name(part: str) -> bool:
    """A group may have a name in place of a letter, with the word for a group at either end."""
    known, words = phase_words(), _WORD.findall(part)
    if not 1 < len(words) <= _GROUP_WORDS:
        return False
    if known.not_a_group.find(part) or phase_in(part):
        return False
    if all(word in known.group or word in view_words().table for word in words):
        return False
    return words[0] in known.group or words[-1] in known.group
