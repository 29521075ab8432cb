"""Recognise the name of a group: "Grupo A", "Eastern Conference"."""

import re
from itertools import pairwise

from brasileirao.knowledge.words import Words

_TOKEN = re.compile(r"[^\W_]+")
_LETTER_OR_NUMBER = re.compile(r"[A-Za-z]|[A-Z]?\d{1,2}|[IVX]{2,4}")
_MAX_WORDS = 3


def group_in(label: str, words: Words) -> str | None:
    """Give the part of a label that names a group."""
    if re.fullmatch("[A-P]", label):
        return label
    if not words.group.find(label):
        return None
    tokens = _TOKEN.findall(label)
    for word, name in pairwise(tokens):
        if word in words.group and _LETTER_OR_NUMBER.fullmatch(name):
            return f"{word} {name}"
    is_name = 1 < len(tokens) <= _MAX_WORDS and not words.badge.find(label)
    return label if is_name and (tokens[0] in words.group or tokens[-1] in words.group) else None
