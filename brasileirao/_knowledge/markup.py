"""Words in a page's markup and data that no reader sees."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class MarkupWords(files.Section):
    """The lists of ``markup.toml``, where each is explained."""

    hidden_class: Phrases
    ordinal_marks: frozenset[str]
    hiding_classes: frozenset[str]
    chosen_class: Phrases
    panel_class: Phrases
    boilerplate_names: frozenset[str]
    aside_names: frozenset[str]


@cache
def markup_words() -> MarkupWords:
    return files.read(files.shipped("markup.toml"), MarkupWords)
