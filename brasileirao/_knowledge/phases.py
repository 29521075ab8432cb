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
    knockout: bool = False
    in_either_order: bool = False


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
    groups: Phrases
    other_group: Phrases
    not_a_group: Phrases
    phases: list[NamedPhase]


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
    #: It has games, and as a rule no table.
    is_knockout: bool = False
    #: ``order`` is only the usual one: in some countries a year has its Clausura first.
    in_either_order: bool = False

    @property
    def has_fixed_order(self) -> bool:
        """Whether its name says for certain where it stands among the others."""
        return self.order is not None and not self.in_either_order


@cache
def phase_words() -> PhaseWords:
    """Load the shipped words."""
    return files.read(files.shipped("phases.toml"), PhaseWords)


@cache
def known_phases() -> dict[str, Phase]:
    """Give the phase that each known name means, by the name's plain words."""
    return {fold(phase.name): phase for phase in _spellings(phase_words())}


@cache
def common_words() -> Phrases:
    """Give the names that are also common words, such as "final"."""
    return Phrases(name for phase in phase_words().phases for name in phase.alone)


def _spellings(words: PhaseWords) -> Iterator[Phase]:
    """List each phase once for each way to write it."""
    for number, (ordinals, numerals) in enumerate(zip(words.ordinals, words.numerals, strict=True), 1):
        for name in _numbered(words.phase_nouns, ordinals, numerals):
            yield Phase(name, f"phase {number}", number)
        for name in _numbered(words.turn_nouns, ordinals, numerals):
            yield Phase(name, f"turn {number}", number, is_turn=True)
    for number, names in enumerate(words.turns, 1):
        for name in names:
            yield Phase(name, f"turn {number}", number, is_turn=True)
    for phase in words.phases:
        key = fold(phase.names[0])
        for name in (*phase.names, *phase.alone):
            yield Phase(name, key, phase.order, is_knockout=phase.knockout, in_either_order=phase.in_either_order)


def _numbered(nouns: list[str], ordinals: list[str], numerals: list[str]) -> Iterator[str]:
    """List "segunda fase", "fase 2" and the like."""
    for noun in nouns:
        yield from (f"{ordinal} {noun}" for ordinal in ordinals)
        yield from (f"{noun} {numeral}" for numeral in numerals)
