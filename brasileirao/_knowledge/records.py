"""Keys in JSON and XML records."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class RecordWords(files.Section):
    """The lists of ``records.toml``, where each is explained."""

    label_key: Phrases
    label_filler: Phrases
    state_flag: Phrases
    affix: Phrases
    name_key: list[str]
    value_key: list[str]
    text_key: frozenset[str]
    cell_key: list[str]
    language_key: Phrases
    languages: list[str]
    team_key: Phrases
    id_key: Phrases
    name_word: Phrases


@cache
def record_words() -> RecordWords:
    """Load the shipped file, once."""
    return files.read(files.shipped("records.toml"), RecordWords)
