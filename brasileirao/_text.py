"""Ways to tidy and compare text that came from a page."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import unescape

#: A spreadsheet takes a text that starts with one of these for a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Controls, soft hyphens, zero-width and direction marks, icon-font glyphs and lone surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\uf8ff\ufe0e\ufe0f\ufeff\ufffe\uffff]"
)
_BEYOND_LATIN = re.compile("[^\x20-\x7e\xa1-\xac\xae-\u02ff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+")
_LETTERS = re.compile(r"[^\W\d_ºª]")
_YEAR = re.compile(r"(?:19|20)(?<![\d.,]..)\d\d(?!\d)")
_MAY_BE_DATE = re.compile(r"[/.-]\d\d?[/.-]\d| de \d", re.IGNORECASE)
_DATE = re.compile(
    r"(?<!\d)(?:\d\d?([/.-])\d\d?\1\d{4}|\d{4}([/-])\d\d\2\d\d)(?!\d)|\b\d\d?º? de \w+ de \d{4}",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """Give one line of printable text, with single spaces and composed accents."""
    text = " ".join(text.split())
    if (text.isascii() and text.isprintable()) or not _BEYOND_LATIN.search(text):
        return text
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


def unescaped(text: str) -> str:
    """Put characters for their entities."""
    try:
        return unescape(text)
    except ValueError:  # A number of thousands of digits.
        return text


def plain(text: str) -> str:
    """Drop case, accents and spare white space; keep punctuation."""
    return " ".join(unaccented(text).split())


def unaccented(text: str) -> str:
    """Drop case and accents."""
    if text.isascii():
        return text.lower()
    latin = text.encode("latin-1", "replace").translate(_UNACCENTED)
    return _decomposed(text) if b"?" in latin else latin.decode("latin-1")


def _decomposed(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


#: The same for Latin-1, five times as fast. A "?", real or standing for what this cannot do, means the slow way.
_UNACCENTED = b"".join(
    own.encode("latin-1", "replace") if len(own := _decomposed(chr(code))) == 1 else b"?" for code in range(256)
)


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Give the plain words of a text: "Atlético-MG" has "atletico" and "mg"."""
    text = unaccented(text)
    return tuple(text.split() if text.replace(" ", "").isalnum() else _WORD.findall(text))


def fold(text: str) -> str:
    """Give the plain words of a text, with a space between them."""
    return " ".join(words_of(text))


def uncamel(key: str) -> str:
    """Make "goals For" of "goalsFor"."""
    return _CAMEL.sub(" ", key)


has_digit = re.compile("[0-9]").search


def has_letter(text: str) -> bool:
    return _LETTERS.search(text) is not None


def count_letters(text: str) -> int:
    return len(_LETTERS.findall(text))


def years(text: str) -> list[int]:
    """List the years that may name a season. Those of full dates do not."""
    found = _YEAR.findall(text) if "20" in text or "19" in text else []
    return list(map(int, _YEAR.findall(_DATE.sub(" ", text)) if found and _MAY_BE_DATE.search(text) else found))


class Phrases:
    """A set of words and phrases, looked for as whole words, without case or accents."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._folded = frozenset(filter(None, map(fold, phrases)))
        #: The phrases that start with each word, as text and as words, longest first.
        self._starting: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        for phrase in sorted(self._folded, key=len, reverse=True):
            words = tuple(phrase.split())
            self._starting.setdefault(words[0], []).append((phrase, words))
        self._firsts = frozenset(self._starting)

    def __contains__(self, text: str) -> bool:
        """Tell whether the whole text is one of the phrases."""
        return " ".join(words_of(text)) in self._folded

    def every(self, text: str) -> list[str]:
        """List the phrases in a text, those that overlap too."""
        return [phrase for _, _, phrase in self._spans(words_of(text))]

    def find_all(self, text: str) -> list[str]:
        """List the phrases in a text, left to right, taking the longest at each place."""
        phrases, reached = [], 0
        for start, end, phrase in self._spans(words_of(text)):
            if start >= reached:
                phrases.append(phrase)
                reached = end
        return phrases

    def find(self, text: str) -> str | None:
        if self._firsts.isdisjoint(words := words_of(text)):
            return None
        return spans[0][2] if (spans := self._spans(words)) else None

    def _spans(self, words: tuple[str, ...]) -> Sequence[tuple[int, int, str]]:
        if self._firsts.isdisjoint(words):
            return ()
        return [
            (start, start + len(own), phrase)
            for start, word in enumerate(words)
            if word in self._starting
            for phrase, own in self._starting[word]
            if words[start : start + len(own)] == own
        ]
