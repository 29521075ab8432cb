"""Compare the names of groups."""

import re

from brasileirao._knowledge.phases import phase_words
from brasileirao._text import words_of

#: A group's letter, or its number after the letter that its whole set has: "B", "3", "A7".
_SERIAL = re.compile(r"(?P<set>[a-z]?)(?P<number>\d{1,2})|(?P<letter>[a-z])")
_ROMAN = re.compile(r"[ivx]{2,4}")


def group_key(group: str) -> str:
    """Give what two ways to write one group have in common.

    >>> group_key("GRUPO A"), group_key("Chave A"), group_key("Grupo 01"), group_key("Zona Norte")
    ('a', 'a', '1', 'norte')
    """
    return " ".join(word.lstrip("0") for word in words_of(group) if word not in phase_words().group)


def serial_of(group: str) -> int | None:
    """Give a group's place in its set, if it has a letter or a number.

    >>> serial_of("Grupo C"), serial_of("Grupo A7"), serial_of("Zona Norte")
    (3, 7, None)
    """
    serial = _SERIAL.fullmatch(group_key(group))
    if serial is None:
        return None
    if serial["number"]:
        return int(serial["number"])
    return ord(serial["letter"]) - ord("a") + 1


def style_of(group: str) -> str:
    """Tell which style of name a group has, since one phase names all its groups alike.

    >>> [style_of(group) for group in ("Grupo B", "Módulo II", "Grupo A7", "Grupo Globo", "Eastern Conference")]
    ['lettered', 'lettered', 'numbered a', 'grupo *', '* conference']
    """
    key = group_key(group)
    serial = _SERIAL.fullmatch(key)
    if serial and serial["number"]:
        return f"numbered {serial['set']}"
    if serial or _ROMAN.fullmatch(key):
        return "lettered"
    return " ".join(word if word in phase_words().group else "*" for word in words_of(group))
