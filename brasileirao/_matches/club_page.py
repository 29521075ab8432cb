"""Tell which club a page is about."""

import re

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.tokens import is_name
from brasileirao._page.page import Page
from brasileirao._text import fold

_TITLE_PARTS = re.compile(r" [-–—] |[|:,»›]")
_YEARS = re.compile(r"\b(?:19|20)\d\d(?:[-/–]\d{2,4})?\b")


def club_of(page: Page, opponents: set[str], knowledge: Knowledge) -> str | None:
    """Take a known club from the headline or the title, or else a name that leads both. A title also names its site."""
    others = set(map(fold, opponents))
    headline, title = _names_in(page.headline, others), _names_in(page.title, others)
    for name in (*headline, *title):
        if knowledge.clubs.candidates(name).ids:
            return name
    if headline and title[:1] in ([], headline[:1]) and not knowledge.competitions.mention(headline[0]):
        return headline[0]
    return None


def _names_in(text: str, others: set[str]) -> list[str]:
    return [name for name in map(_bare, _TITLE_PARTS.split(text)) if is_name(name) and fold(name) not in others]


def _bare(text: str) -> str:
    """Drop the words around a club's name.

    >>> _bare("Jogos do Bahia em 2023")
    'Bahia'
    """
    parts = _YEARS.sub(" ", text).split()
    for edge in (0, -1):
        while parts and _stands_around(parts[edge]):
            del parts[edge]
    return " ".join(parts)


def _stands_around(word: str) -> bool:
    words = load_match_words()
    in_link = any(fold(word) in fold(link).split() for link in words.links)
    return in_link or word in words.opponents.club_page or not word[0].isupper()
