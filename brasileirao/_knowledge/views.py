"""Words that say which games a table counts, and which group it is."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class ViewWords(files.Section):
    """The lists of ``views.toml``, where each is explained."""

    overall: Phrases
    venue: Phrases
    period: Phrases
    form: Phrases
    forecast: Phrases
    group: Phrases


@cache
def view_words() -> ViewWords:
    return files.read(files.shipped("views.toml"), ViewWords)
