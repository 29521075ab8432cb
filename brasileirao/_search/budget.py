"""The wrapper paper's sensitivity: how much longer than a rule's head word a link's text may be."""

import re
from collections.abc import Iterable

from brasileirao._text import plain


class Budget:
    def __init__(self, head: str, synonyms: Iterable[str] = ()) -> None:
        self.head = head
        self._head_length = len(plain(head))
        self.synonyms = tuple(sorted(set(map(plain, (head, *synonyms)))))
        self._pattern = re.compile("|".join(map(_pattern, self.synonyms)))

    def cost(self, text: str) -> int | None:
        """Give the sensitivity that a text needs to pass, or ``None`` if it has no synonym."""
        if not self._pattern.search(text := plain(text)):
            return None
        return 0 if text in self.synonyms else max(0, len(text) - self._head_length)


#: A word this long is safely found inside another ("Superesportes"). "Sport" is not ("transporte").
_LONG_WORD = 7


def _pattern(synonym: str) -> str:
    if len(synonym) >= _LONG_WORD and " " not in synonym:
        return re.escape(synonym)
    return rf"\b{re.escape(synonym)}\b"
