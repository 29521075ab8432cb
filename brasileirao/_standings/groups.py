"""Recognise the name of a group: "Grupo A", "Eastern Conference", "Drivers"."""

import re
from itertools import pairwise

from brasileirao._knowledge.sports import Sport
from brasileirao._knowledge.views import view_words
from brasileirao._knowledge.words import Words
from brasileirao._text import Phrases

_TOKEN = re.compile(r"[^\W_]+")
_LETTER_OR_NUMBER = re.compile(r"[A-Za-z]|[A-Z]?\d{1,2}|[IVX]{2,4}")
_MAX_WORDS = 3
_NEAR_LABELS = 3


def group_in(label: str, words: Words) -> str | None:
    """Give the part of a label that names a group."""
    if len(label) == 1 and "A" <= label <= "P":
        return label
    if not view_words().group.find(label):
        return None
    tokens = _TOKEN.findall(label)
    for word, name in pairwise(tokens):
        if word in view_words().group and _LETTER_OR_NUMBER.fullmatch(name):
            return f"{word} {name}"
    is_name = 1 < len(tokens) <= _MAX_WORDS and not words.badge.find(label)
    return label if is_name and (tokens[0] in view_words().group or tokens[-1] in view_words().group) else None


def entrants_of(own_title: str, other_titles: list[str], labels: list[str], sport: Sport) -> str | None:
    """Tell which kind of entrant a table ranks, in a sport that has several: by its column's title, or its label."""
    if not sport.entrants:
        return None
    kinds = {name: Phrases(entrants.titles) for name, entrants in sport.entrants.items()}
    for text in (*own_title.split("."), *labels[:_NEAR_LABELS]):
        if len(named := [name for name, titles in kinds.items() if titles.find(text)]) == 1:
            return named[0]
    # The drivers' table is the one that also has a column of teams.
    beside = {name for name, titles in kinds.items() for title in other_titles if title in titles}
    return next((name for name in kinds if name not in beside), None) if beside else None
