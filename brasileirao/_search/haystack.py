"""Search many short texts as one, so that only the few with a word of interest need be read one by one."""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, digits

from brasileirao._text import unaccented

_BETWEEN = "\0"
_IGNORED = bytes(set(range(256)) - set(f"{ascii_lowercase}{digits}{_BETWEEN}".encode()))


class Haystack:
    """It sees only Latin letters and digits, without case or accents: it may give a text too many, never too few."""

    def __init__(self, texts: Iterable[str]) -> None:
        #: Each text ends with a zero.
        self._letters = _letters([*texts, ""])

    def containing(self, pieces: tuple[str, ...]) -> set[int]:
        """Give the places of the texts that may have any of the pieces."""
        places, letters = set(), self._letters
        for needle in _needles(pieces):
            place = end = 0
            while 0 <= (at := letters.find(needle, end)) < len(letters):
                places.add(place := place + letters.count(0, end, at))
                place, end = place + 1, letters.index(0, at) + 1
        return places


def _letters(texts: Iterable[str]) -> bytes:
    text = _BETWEEN.join([text if text.isascii() else unaccented(text) for text in texts])
    return text.encode("ascii", "ignore").lower().translate(None, _IGNORED)


@cache
def _needles(pieces: tuple[str, ...]) -> list[bytes]:
    """A piece that holds another need not be looked for."""
    needles = {_letters([piece]) for piece in pieces}
    return [needle for needle in needles if not any(other in needle for other in needles - {needle})]
