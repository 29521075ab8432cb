"""Keys in JSON records."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class RecordWords(files.Section):
    """The lists of ``records.toml``, where each is explained."""

    label_key: Phrases


@cache
def record_words() -> RecordWords:
    return files.read(files.shipped("records.toml"), RecordWords)
