"""The words by which a portal leads from one part of its list of games to another."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class PagingWords(files.Section):
    """The lists of ``paging.toml``, where each is explained."""

    previous_signs: str
    next_signs: str
    previous: Phrases
    next: Phrases
    more: Phrases
    left: Phrases
    right: Phrases
    whole: Phrases
    beside: Phrases
    games: Phrases
    service: Phrases
    libraries: Phrases
    cursor: Phrases
    counts: dict[str, list[str]]


@cache
def paging_words() -> PagingWords:
    return files.read(files.shipped("paging.toml"), PagingWords)
