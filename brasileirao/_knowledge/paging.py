"""The words by which a portal leads from one part of its list of games to another."""

import tomllib
from functools import cache

from brasileirao._knowledge import files
from brasileirao._knowledge.matches import load_match_words
from brasileirao._text import Phrases, fold


class PagingWords(files.Section):
    """The lists of ``paging.toml``, where each is explained."""

    previous_signs: str
    next_signs: str
    previous: Phrases
    next: Phrases
    more: Phrases
    left: Phrases
    right: Phrases
    disabled: Phrases
    whole: Phrases
    beside: Phrases
    games: Phrases
    service: Phrases
    libraries: Phrases
    cursor: Phrases
    page_size: list[str]
    counts: dict[str, list[str]]


@cache
def paging_words() -> PagingWords:
    return files.read(files.shipped("paging.toml"), PagingWords)


@cache
def words_for_browser() -> dict[str, object]:
    """Give the same words as plain lists, without case or accents, for the script that finds a page's control."""
    data = tomllib.loads(files.shipped("paging.toml").read_text("utf-8"))
    lists = {name: [fold(word) for word in words] for name, words in data.items() if isinstance(words, list)}
    months = list(load_match_words().months)
    return data | lists | {"round": data["counts"]["round"], "months": months}
