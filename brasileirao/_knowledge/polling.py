"""The words by which a page says when it was updated, and by which an address shows that it will be left behind."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class PollingWords(files.Section):
    """The lists of ``polling.toml``, where each is explained."""

    updated: list[str]
    month_first: Phrases
    before_date: frozenset[str]
    other_subjects: Phrases
    utc: frozenset[str]
    updated_key: frozenset[str]
    key_filler: frozenset[str]
    about_key: Phrases
    passing: Phrases


@cache
def polling_words() -> PollingWords:
    """Load the shipped words."""
    return files.read(files.shipped("polling.toml"), PollingWords)
