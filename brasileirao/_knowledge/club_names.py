"""Take a club's name apart: its legal affixes, and the state or country after it."""

import re
from collections.abc import Iterable, Iterator

from brasileirao._text import fold, words_of

#: It joins a printed name to a state that the page gives in a field of its own. No printed name holds one.
STATE_SEPARATOR = "\t"
#: A state's code set off by punctuation, which no legal suffix is: "Vasco-AC", "Vasco/AC", "Vasco (AC)".
_SET_OFF = re.compile(r"[-‐‑–—/(]\s*(\w\w)\b")
#: A longer text is no club's name, and taking it apart would be slow.
_MAX_WORDS = 12

Words = tuple[str, ...]


class NameParts:
    """The words that may stand around the name itself."""

    def __init__(self) -> None:
        self._affixes: set[Words] = set()
        #: The code of the state that each ending names: "pa", "para", "do para".
        self._states: dict[Words, str] = {}
        self._country: set[Words] = set()

    def add_affixes(self, affixes: Iterable[str]) -> None:
        """Learn each affix and, for initials, their spelling with dots or spaces."""
        for affix in affixes:
            self._affixes.add(words_of(affix))
            if affix.isupper():
                self._affixes.add(words_of(" ".join(affix)))

    def add_state(self, code: str, name: str, joints: Iterable[str]) -> None:
        """Learn the ways to write a state after a name."""
        for ending in (code, name, *(f"{joint} {name}" for joint in joints)):
            self._states[words_of(ending)] = code.upper()

    def add_country(self, marks: Iterable[str]) -> None:
        """Learn the ways to write Brazil after a name."""
        self._country.update(map(words_of, marks))

    def state_named(self, text: str) -> str | None:
        """Give the code of the state that a whole text names."""
        return self._states.get(words_of(text))

    def stems(self, name: str) -> list[str]:
        """List what is left of a name as its affixes come off, longest first.

        >>> parts = NameParts()
        >>> parts.add_affixes(["FC", "SAF"])
        >>> parts.stems("Coritiba F.C. S.a.f.")
        ['coritiba f c s a f', 'coritiba f c', 'coritiba']
        """
        stems = [words_of(name)]
        if len(stems[0]) > _MAX_WORDS:
            return []
        for stem in stems:  # The list grows as it is read.
            for head, tail in _splits(stem):
                if tail in self._affixes and head not in stems:
                    stems.append(head)
                if head in self._affixes and tail not in stems:
                    stems.append(tail)
        return sorted((" ".join(stem) for stem in stems), key=len, reverse=True)

    def split_state(self, name: str) -> Iterator[tuple[str, str]]:
        """Give each way to read a name as a club and a state: "Atlético-MG SAF" is "atletico" in MG."""
        for stem in self.stems(name):
            for head, tail in _splits(words_of(stem)):
                if tail in self._states:
                    yield " ".join(head), self._states[tail]

    def may_be_affix(self, state: str, name: str) -> bool:
        """Tell "Ceará SC", which is a Sporting Club, from "Ceará-SC", which would be in Santa Catarina."""
        is_set_off = fold(state) in map(fold, _SET_OFF.findall(name))
        return words_of(state) in self._affixes and fold(state) in words_of(name) and not is_set_off

    def without_country(self, name: str) -> str | None:
        """Give the rest of a name that is marked as Brazilian: "Santos (BRA)"."""
        for head, tail in _splits(words_of(name)[:_MAX_WORDS]):
            if tail in self._country:
                return " ".join(head)
        return None


def _splits(words: Words) -> Iterator[tuple[Words, Words]]:
    """Give each way to cut words in two."""
    for at in range(1, len(words)):
        yield words[:at], words[at:]
