"""Words in a link that tell whether it leads to the wanted table."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class LinkHints(files.Section):
    """The lists of ``links.toml``, where each is explained."""

    away: Phrases
    past: Phrases
    whole: Phrases
    archive: list[str]
    decade: Phrases
    in_period: Phrases


@cache
def link_hints() -> LinkHints:
    return files.read(files.shipped("links.toml"), LinkHints)


@cache
def archive_words() -> Phrases:
    """Give the words of a link to a list of seasons, or to the season before."""
    return Phrases(link_hints().archive)
