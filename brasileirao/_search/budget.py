"""The wrapper paper's sensitivity: how much longer than a rule's head word a link's text may be."""

import re
from collections.abc import Iterable

from brasileirao._text import plain

#: A word this long is safely found inside another ("Superesportes"). "Sport" is not ("transporte").
_LONG_WORD = 7


class Budget:
    """One link rule's words, and what a text costs under it."""

    def __init__(self, head: str, synonyms: Iterable[str] = ()) -> None:
        self.head = head
        self._head_length = len(plain(head))
        self.synonyms = tuple(sorted({plain(word) for word in (head, *synonyms)}))
        self._pattern = re.compile("|".join(_pattern(synonym) for synonym in self.synonyms))

    def finds(self, plain_text: str) -> bool:
        """Tell whether a text, already without case or accents, has a synonym."""
        return self._pattern.search(plain_text) is not None

    def cost(self, text: str) -> int | None:
        """Give the sensitivity that a text needs to pass, or ``None`` if it has no synonym.

        >>> budget = Budget("futebol", ["soccer"])
        >>> budget.cost("Futebol de areia"), budget.cost("Soccer"), budget.cost("Vôlei")
        (9, 0, None)
        """
        text = plain(text)
        if not self.finds(text):
            return None
        if text in self.synonyms:
            return 0
        return max(0, len(text) - self._head_length)


def _pattern(synonym: str) -> str:
    """Look for a long word anywhere, and for a short one or a phrase only as whole words."""
    if len(synonym) >= _LONG_WORD and " " not in synonym:
        return re.escape(synonym)
    return rf"\b{re.escape(synonym)}\b"
