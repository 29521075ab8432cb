"""Read the keys of JSON and XML records as words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from brasileirao._knowledge.records import record_words
from brasileirao._text import fold, words_of

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


@lru_cache(maxsize=4096)
def key_words(key: str) -> tuple[str, ...]:
    """Split a key into plain words, whatever its case.

    >>> key_words("intGoalsFor"), key_words("QTD_VITÓRIAS"), key_words("PTSTotal")
    (('int', 'goals', 'for'), ('qtd', 'vitorias'), ('pts', 'total'))
    """
    return words_of(_WORD_START.sub(" ", key))


def naming_keys(keys: Iterable[str]) -> list[str]:
    """List the keys that may give an entry its name, the likeliest first.

    >>> naming_keys(["id", "value", "displayName", "name"])
    ['name', 'displayName', 'id']
    """
    naming = [key for key in keys if _naming_rank(key) is not None]
    return sorted(naming, key=lambda key: (_naming_rank(key), len(key), key))


@lru_cache(maxsize=4096)
def _naming_rank(key: str) -> int | None:
    for rank, name in enumerate(record_words().name_key):
        if key_words(key)[-1:] == (fold(name),):
            return rank
    return None
