"""Tell from a text, and from the number of games in a table, that the table counts only a stretch of the season."""

import re
from collections.abc import Sequence
from functools import cache

from brasileirao._choice.plain_titles import begins_with, short_texts
from brasileirao._choice.progress import FULL_LEAGUE, most_played
from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.page import Page
from brasileirao._standings.table import Table
from brasileirao._text import Phrases, plain, words_of

_NUMBER = re.compile(r"(\d{1,2})(?:[ao]|st|nd|rd|th)?")
_DIGITS = re.compile("[0-9]{1,2}")
#: Where a key or an address joins a word to its number: "last6".
_BEFORE_NUMBER = re.compile(r"(?<=[a-z]{4})(?=\d)")
_DASHED_RANGE = re.compile(r"\d\s*[ªº°]?\s*[-–—]\s*\d")
#: Rounds need no noun when they are feminine ordinals: "25ª-30ª".
_ORDINAL_RANGE = re.compile(r"(\d\d?)ª\s*(?:[-–—]|[aà]\s)\s*(\d\d?)ª")
#: A day and its month, in figures or in words: "10/09", "10 de setembro".
_DAY = re.compile(r"\b(\d\d?)(?:[/.](\d\d?)\b(?:[/.]\d{2,4})?|o? (?:de )?([a-z]{3,}))")
_DAYS_IN_MONTH = 30
_MONTHS = 12
#: No team plays more often than this, so a shorter period is that of one round's games.
_DAYS_BETWEEN_GAMES = 2.5
#: A postponed game puts a stretch's games this far from the number of its rounds.
_POSTPONED = 1
#: A table of the last days, weeks or months has at most this many games.
_GAMES_IN_WEEKS = 18
#: Notes are looked for only beside a table of up to this many games, and only in these elements.
_NOTED_GAMES = 15
_NOTE_TAGS = ("p", "small", "figcaption", "td", "div", "span", "em", "i", "li")
#: A shorter text is a cell or a button, and a longer one a paragraph of news.
_NOTE_WORDS = range(3, 30)


def is_counted_stretch(text: str, table: Table) -> bool:
    """Tell whether a text gives the very number of games that a table has. Such a text needs no other support."""
    played = most_played(table)
    if not played:
        return False
    if names_last_games(text, played):
        return True
    if names_range_of_rounds(text, played, len(table.rows)):
        return True
    # A smaller competition may well fit between two dates.
    return len(table.rows) >= FULL_LEAGUE and names_range_of_days(text, played)


def notes_beside(tables: Sequence[Table], page: Page) -> list[str]:
    """List the short texts in which a page may say, anywhere, how many games its tables count."""
    if not any(0 < most_played(table) <= _NOTED_GAMES for table in tables):
        return []
    texts = [element.get("content", "") for element in page.root.iterfind(".//meta[@name='description']")]
    texts += short_texts(page, _NOTE_TAGS, _games_words())
    notes = [text for text in dict.fromkeys(texts) if len(text.split()) in _NOTE_WORDS]
    return [note for note in notes if _games_words().find(note)]


def is_note_on(note: str, table: Table) -> bool:
    """Tell whether a note says which games a table's rows count, and is not the legend of its recent results."""
    known = view_words()
    if not is_counted_stretch(note, table):
        return False
    if known.counts_only.find(note):
        return True
    has_form_column = any(known.form.find(title) for title, _ in table.header)
    return known.rounds.find(note) is not None and not has_form_column


def names_last_games(text: str, played: int) -> bool:
    """Tell whether a text counts out as many last (or first) games as the table has.

    >>> names_last_games("Últimas 5 rodadas", 5), names_last_games("Os cinco últimos jogos", 5)
    (True, True)
    >>> names_last_games("Últimos 5 jogos", 25), names_last_games("Últimas 24 horas", 24)
    (False, False)
    """
    words = words_of(_BEFORE_NUMBER.sub(" ", text))
    for place, word in enumerate(words):
        count = _number(word)
        if count is None:
            continue
        around, following = " ".join(words[max(0, place - 1) : place + 3]), " ".join(words[place + 1 : place + 3])
        has_a_start = begins_with(view_words().since, words[place + 2 :])  # "Seis rodadas após a pausa"
        if not has_a_start and not _few_games_words().find(around):
            continue
        if view_words().calendar.find(following):
            return played <= _GAMES_IN_WEEKS
        if following and not _games_words().find(following):
            continue
        if count - _POSTPONED <= played <= count:
            return True
    return False


def names_range_of_rounds(text: str, played: int, teams: int) -> bool:
    """Tell whether a text gives a range of as many rounds as the table has games.

    >>> names_range_of_rounds("Da 20ª à 25ª rodada", 6, 20), names_range_of_rounds("Rounds 10-14", 5, 20)
    (True, True)
    >>> names_range_of_rounds("Rodada 19 de 38", 19, 20), names_range_of_rounds("Rodadas 1 a 38", 38, 20)
    (False, False)
    """
    ends = _ends_of_range(text)
    if not ends:
        return False
    first, last = ends
    is_season_so_far = first == 1 and last >= teams - 1
    return not is_season_so_far and abs(played - (last - first + 1)) <= _POSTPONED


def _ends_of_range(text: str) -> list[int]:
    """Give the first and the last round of a range, if a text has one."""
    known, words = view_words(), words_of(text)
    ordinals = _ORDINAL_RANGE.search(text)
    if ordinals and _games_words().find(text):
        return [int(ordinals[1]), int(ordinals[2])]
    places = [place for place, word in enumerate(words) if _NUMBER.fullmatch(word)]
    if len(places) != 2 or not known.rounds.find(text):
        return []
    between = " ".join(words[places[0] + 1 : places[1]])
    if known.until.find(between) or _DASHED_RANGE.search(text):
        return small_numbers(text)
    return []


def names_range_of_days(text: str, played: int) -> bool:
    """Tell whether a text limits a table to some weeks, in which its games could have been played.

    >>> names_range_of_days("Tabela entre 10/09 e 05/10", 6), names_range_of_days("Tabela e jogos de 10/09 a 12/09", 6)
    (True, False)
    """
    known = view_words()
    if not 1 < played <= _GAMES_IN_WEEKS or len(_DIGITS.findall(text)) < 2:
        return False
    if known.overall.find(text) or phase_in(text):
        return False
    if not known.table.find(text) and not known.counts_only.find(text):
        return False
    return _days_in_range(plain(text)) >= _DAYS_BETWEEN_GAMES * (played - 1)


def _days_in_range(text: str) -> int:
    """Count roughly the days from one date of a plain text to the other, or give 0 if they make no range."""
    days = [day for day in _DAY.finditer(text) if _month_of(day)]
    if len(days) != 2:
        return 0
    first, last = days
    between = text[first.end() : last.start()].strip()
    if between not in view_words().until and between not in ("-", "–", "—"):
        return 0
    months = (_month_of(last) - _month_of(first)) % _MONTHS
    return months * _DAYS_IN_MONTH + int(last[1]) - int(first[1])


def _month_of(day: re.Match[str]) -> int:
    """Give the month of a date, or 0 if its word is no month's name."""
    if day[2]:
        return int(day[2])
    return load_match_words().months.get(day[3], 0)


def names_much_later_round(text: str, played: int) -> bool:
    """Tell whether a text names a round by which the teams would have played at least twice as many games.

    >>> names_much_later_round("Classificação na 25ª rodada", 5), names_much_later_round("Tabela da rodada 2", 1)
    (True, False)
    """
    numbers = small_numbers(text)
    if len(numbers) != 1 or not view_words().rounds.find(text):
        return False
    return played > 0 and numbers[0] > 2 * (played + _POSTPONED)


@cache
def _games_words() -> Phrases:
    """Give the words for what a stretch is counted in."""
    return Phrases([*view_words().rounds, *view_words().games])


@cache
def _few_games_words() -> Phrases:
    """Give the words that make a number of games the last or the first ones."""
    return Phrases([*view_words().form, *view_words().few_games])


@cache
def _spelt_numbers() -> dict[str, int]:
    """Give the number that each word spells."""
    return {word: number for number, words in enumerate(view_words().numbers, 2) for word in words}


def small_numbers(text: str) -> list[int]:
    """List the small numbers that a text has in digits."""
    return [int(found[1]) for found in map(_NUMBER.fullmatch, words_of(text)) if found]


def _number(word: str) -> int | None:
    """Read a small number, in digits or spelt out."""
    if _DIGITS.fullmatch(word):
        return int(word)
    return _spelt_numbers().get(word)
