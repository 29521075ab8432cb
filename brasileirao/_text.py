"""Ways to decode, tidy and compare text that came from a page or a file."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import unescape

from bs4.dammit import UnicodeDammit

#: A spreadsheet takes a text that starts with one of these for a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Controls, soft hyphens, zero-width and direction marks, keycaps, icon-font glyphs and lone surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3"
    "\ud800-\uf8ff\ufe0e\ufe0f\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+")
_DIGIT = re.compile("[0-9]")
#: The marks of ordinal numbers are no letters.
LETTER = r"[^\W\d_ºª]"
_LETTERS = re.compile(LETTER)
_YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?!\d)")
_DATE = re.compile(
    r"(?<!\d)(?:\d\d?([/.-])\d\d?\1\d{4}|\d{4}([/-])\d\d\2\d\d)(?!\d)|\b\d\d?º? de \w+ de \d{4}",
    re.IGNORECASE,
)


def decoded(content: bytes, declared: Iterable[str] = ()) -> str:
    """Turn bytes into text. UTF-8 comes before the ``declared`` encodings, as a saved page often keeps an old one.

    >>> decoded("Grêmio".encode("cp1252")), decoded("Grêmio".encode("utf-16"))
    ('Grêmio', 'Grêmio')
    """
    if not content:  # The library would log a warning.
        return ""
    return UnicodeDammit(content, user_encodings=["utf-8", *declared, "cp1252", "latin-1"]).unicode_markup or ""


def tidy(text: str) -> str:
    r"""Give one line of printable text, with single spaces and composed accents.

    >>> tidy(" Sa\u0303o\n  Pau\xadlo ")
    'São Paulo'
    """
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", line)).split())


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
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Give the plain words of a text.

    >>> words_of("Atlético-MG")
    ('atletico', 'mg')
    """
    return tuple(_WORD.findall(unaccented(text)))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Give the plain words of a text, with a space between them."""
    return " ".join(words_of(text))


def uncamel(key: str) -> str:
    """Make "goals For" of "goalsFor"."""
    return _CAMEL.sub(" ", key)


def has_digit(text: str) -> bool:
    return _DIGIT.search(text) is not None


def has_letter(text: str) -> bool:
    return _LETTERS.search(text) is not None


def count_letters(text: str) -> int:
    return len(_LETTERS.findall(text))


def years(text: str) -> list[int]:
    """List the years that may name a season. Those of full dates do not.

    >>> years("Série A 2020, atualizada em 26/02/2021")
    [2020]
    """
    if not _YEAR.search(text):
        return []
    return [int(year) for year in _YEAR.findall(_DATE.sub(" ", text))]


class Phrases:
    """A set of words and phrases, looked for as whole words, without case or accents.

    >>> divisions = Phrases(["Série A", "Série A2", "Brasileirão Série A"])
    >>> divisions.find("Tabela do BRASILEIRAO - Serie A")
    'brasileirao serie a'
    >>> "série a" in divisions, "Série A 2024" in divisions
    (True, False)
    """

    def __init__(self, phrases: Iterable[str]) -> None:
        self._folded = {fold(phrase) for phrase in phrases} - {""}
        #: The words of each phrase, by its first word, longest first.
        self._by_first_word: dict[str, list[tuple[str, ...]]] = {}
        for phrase in sorted(self._folded, key=len, reverse=True):
            words = tuple(phrase.split())
            self._by_first_word.setdefault(words[0], []).append(words)

    def __contains__(self, text: str) -> bool:
        """Tell whether the whole text is one of the phrases."""
        return fold(text) in self._folded

    def __iter__(self) -> Iterator[str]:
        """Give the plain words of each phrase."""
        return iter(self._folded)

    def every(self, text: str) -> list[str]:
        """List the phrases in a text, those that overlap too."""
        return [" ".join(phrase) for _, phrase in self._places(text)]

    def find_all(self, text: str) -> list[str]:
        """List the phrases in a text, left to right, taking the longest at each place."""
        phrases = []
        reached = 0
        for start, phrase in self._places(text):
            if start >= reached:
                phrases.append(" ".join(phrase))
                reached = start + len(phrase)
        return phrases

    def find(self, text: str) -> str | None:
        """Give the first phrase in a text."""
        for _, phrase in self._places(text):
            return " ".join(phrase)
        return None

    def _places(self, text: str) -> list[tuple[int, tuple[str, ...]]]:
        """List each phrase that the text holds, with the index of its first word. Most texts hold none."""
        words = words_of(text)
        if self._by_first_word.keys().isdisjoint(words):
            return []
        places = [(start, phrase) for start, word in enumerate(words) for phrase in self._by_first_word.get(word, ())]
        return [(start, phrase) for start, phrase in places if words[start : start + len(phrase)] == phrase]
