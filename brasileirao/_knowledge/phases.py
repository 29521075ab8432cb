"""Words that name the phases and the groups of a competition."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases, fold


class NamedPhase(files.Section):
    """A phase with a name of its own, such as the quarter-finals."""

    order: float
    names: list[str]
    alone: list[str] = []


class PhaseWords(files.Section):
    """The lists of ``phases.toml``, where each is explained."""

    ordinals: list[list[str]]
    numerals: list[list[str]]
    phase_nouns: list[str]
    turn_nouns: list[str]
    turns: list[list[str]]
    trophy: Phrases
    not_a_phase: Phrases
    leads_to: Phrases
    group: Phrases
    not_a_group: Phrases
    phases: list[NamedPhase]


@dataclass(frozen=True)
class PhaseMeaning:
    """What a phase's name means, however it is spelt."""

    #: The same for "2ª fase" and "Segunda fase".
    key: str
    #: Later phases have higher numbers.
    order: float
    is_turn: bool = False
    #: The name is a common word, which names the phase only as a whole heading.
    stands_alone: bool = False


@cache
def phase_words() -> PhaseWords:
    """Load the shipped words."""
    return files.read(files.shipped("phases.toml"), PhaseWords)


@cache
def phase_meanings() -> dict[str, PhaseMeaning]:
    """Give the meaning of every known name of a phase, by its plain words."""
    return {fold(name): meaning for name, meaning in _spellings(phase_words())}


def _spellings(words: PhaseWords) -> Iterator[tuple[str, PhaseMeaning]]:
    for number, (ordinals, numerals) in enumerate(zip(words.ordinals, words.numerals, strict=True), 1):
        for name in _numbered(words.phase_nouns, ordinals, numerals):
            yield name, PhaseMeaning(f"phase {number}", number)
        for name in _numbered(words.turn_nouns, ordinals, numerals):
            yield name, PhaseMeaning(f"turn {number}", number, is_turn=True)
    for number, names in enumerate(words.turns, 1):
        for name in names:
            yield name, PhaseMeaning(f"turn {number}", number, is_turn=True)
    for phase in words.phases:
        key = fold(phase.names[0])
        for name in phase.names:
            yield name, PhaseMeaning(key, phase.order)
        for name in phase.alone:
            yield name, PhaseMeaning(key, phase.order, stands_alone=True)


def _numbered(nouns: list[str], ordinals: list[str], numerals: list[str]) -> Iterator[str]:
    for noun in nouns:
        yield from (f"{ordinal} {noun}" for ordinal in ordinals)
        yield from (f"{noun} {numeral}" for numeral in numerals)
