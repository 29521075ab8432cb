"""Words that stand around a competition's name or a season's year."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class NamingWords(files.Section):
    """The lists of ``naming.toml``, where each is explained."""

    legend: Phrases
    pointers: Phrases
    not_names: Phrases
    nicknames: Phrases
    before_name: Phrases
    numbered_variants: list[str]
    variants_after_name: Phrases
    variants_in_name: Phrases
    breadcrumbs: list[str]
    ages: list[str]
    women: Phrases
    women_marks: list[str]
    season: Phrases
    id_keys: Phrases
    filler: Phrases


@cache
def naming_words() -> NamingWords:
    """Load ``naming.toml``."""
    return files.read(files.shipped("naming.toml"), NamingWords)
