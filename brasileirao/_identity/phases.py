"""Find the phase and the group that a label names: "Segunda fase", "Taça Rio", "Grupo A"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from brasileirao._knowledge.phases import PhaseMeaning, phase_meanings, phase_words
from brasileirao._page.context import Label, Source
from brasileirao._text import fold

_WORD = re.compile(r"(?:[^\W_]|°)+")
#: What sets apart the parts of a heading: "Série C - 2ª fase (em andamento)".
_SEPARATOR = re.compile(r"\s[-–—/]\s|[–—|·•»›>:,;()\[\]]")
_LETTER_OR_NUMBER = re.compile(r"[A-Za-z]|[A-Z]?\d{1,2}|[IVX]{2,4}")
#: No known phase has a longer name.
_PHASE_WORDS = 4
#: "Eastern Conference" and "Grupo Centro-Oeste" are names. More words are a sentence.
_GROUP_WORDS = 3
#: "Taça Cidade de Belém" is a name. More words are a sentence.
_TROPHY_WORDS = 5
#: Plain text that is longer is a remark or a legend, which may speak of any phase.
_TITLE_WORDS = 7


@dataclass(frozen=True)
class Phase:
    """A phase of a competition."""

    #: As printed, without remarks.
    name: str
    #: The same for every way to write it: "2ª fase" and "Segunda fase".
    key: str
    #: Later phases have higher numbers. It is ``None`` for a name that does not tell.
    order: float | None = None
    #: "1º turno" is a phase in a state championship, and only half of the season in a league of one phase.
    is_turn: bool = False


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
    for part in _SEPARATOR.split(text):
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
    >>> group_in("Group stage"), group_in("Zona de rebaixamento")
    (None, None)
    """
    words = phase_words()
    if not words.group.find(text):
        return None
    for word, name in pairwise(_WORD.findall(text)):
        if word in words.group and _LETTER_OR_NUMBER.fullmatch(name):
            return f"{word} {name}"
    for part in _SEPARATOR.split(text):
        if _is_group_name(part):
            return part.strip()
    return None


def phase_among(labels: Iterable[Label], *, turns: bool = True) -> Phase | None:
    """Give the phase that the nearest label names. Pass ``turns=False`` for a league of one phase."""
    for label in _titles(labels):
        phase = phase_in(label.text)
        if phase and (turns or not phase.is_turn):
            return phase
    return None


def group_among(labels: Iterable[Label]) -> str | None:
    """Give the group that the nearest label names."""
    for label in _titles(labels):
        if group := group_in(label.text):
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
            meaning = phase_meanings().get(" ".join(plain[start:end]))
            if meaning and _may_name(meaning, plain[:start] + plain[end:]):
                name = part[words[start].start() : words[end - 1].end()]
                return Phase(name, meaning.key, meaning.order, meaning.is_turn)
    return None


def _may_name(meaning: PhaseMeaning, other_words: list[str]) -> bool:
    """A common word such as "Final" names a phase only with no other word beside it."""
    return not (meaning.stands_alone and other_words)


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
    if not 1 < len(words) <= _GROUP_WORDS or known.not_a_group.find(part) or phase_in(part):
        return False
    return words[0] in known.group or words[-1] in known.group
