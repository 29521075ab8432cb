"""Words that stand around a competition's name or a season's year."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class NamingWords(files.Section):
    """The lists of ``naming.toml``, where each is explained."""

    legend: Phrases
    season: Phrases
    filler: Phrases


@cache
def naming_words() -> NamingWords:
    return files.read(files.shipped("naming.toml"), NamingWords)
