"""Tell from a text, and from the number of games in a table, that the table counts only a stretch of the season."""

import re

from brasileirao._knowledge.views import view_words
from brasileirao._text import words_of

_NUMBER = re.compile(r"(\d{1,2})(?:[ao]|st|nd|rd|th)?")
_DASHED_RANGE = re.compile(r"\d\s*[ªº°]?\s*[-–—]\s*\d")
#: A postponed game puts a stretch's games this far from the number of its rounds.
_POSTPONED = 1
#: A table of the last days, weeks or months has at most this many games.
_GAMES_IN_WEEKS = 18


def names_last_games(text: str, played: int) -> bool:
    """Tell whether a text counts out as many last (or first) games as the table has.

    >>> names_last_games("Últimas 5 rodadas", 5), names_last_games("Os cinco últimos jogos", 5)
    (True, True)
    >>> names_last_games("Últimos 5 jogos", 25), names_last_games("Últimas 24 horas", 24)
    (False, False)
    """
    known, words = view_words(), words_of(text)
    for place, word in enumerate(words):
        count = _number(word)
        if count is None or not _has_few_games_word(" ".join(words[max(0, place - 1) : place + 3])):
            continue
        following = " ".join(words[place + 1 : place + 3])
        if known.calendar.find(following):
            return played <= _GAMES_IN_WEEKS
        counts_games = not following or known.rounds.find(following) or known.games.find(following)
        if counts_games and abs(played - count) <= _POSTPONED:
            return True
    return False


def names_range_of_rounds(text: str, played: int, teams: int) -> bool:
    """Tell whether a text gives a range of as many rounds as the table has games.

    >>> names_range_of_rounds("Da 20ª à 25ª rodada", 6, 20), names_range_of_rounds("Rounds 10-14", 5, 20)
    (True, True)
    >>> names_range_of_rounds("Rodada 19 de 38", 19, 20), names_range_of_rounds("Rodadas 1 a 38", 38, 20)
    (False, False)
    """
    known, words = view_words(), words_of(text)
    places = [place for place, word in enumerate(words) if _NUMBER.fullmatch(word)]
    if len(places) != 2 or not known.rounds.find(text):
        return False
    between = " ".join(words[places[0] + 1 : places[1]])
    if not known.until.find(between) and not _DASHED_RANGE.search(text):
        return False
    first, last = small_numbers(text)
    is_season_so_far = first == 1 and last >= teams - 1
    return not is_season_so_far and abs(played - (last - first + 1)) <= _POSTPONED


def names_much_later_round(text: str, played: int) -> bool:
    """Tell whether a text names a round by which the teams would have played at least twice as many games.

    >>> names_much_later_round("Classificação na 25ª rodada", 5), names_much_later_round("Tabela da rodada 2", 1)
    (True, False)
    """
    numbers = small_numbers(text)
    if len(numbers) != 1 or not view_words().rounds.find(text):
        return False
    return played > 0 and numbers[0] > 2 * (played + _POSTPONED)


def _has_few_games_word(text: str) -> bool:
    return bool(view_words().form.find(text) or view_words().few_games.find(text))


def small_numbers(text: str) -> list[int]:
    """List the small numbers that a text has in digits."""
    return [int(found[1]) for found in map(_NUMBER.fullmatch, words_of(text)) if found]


def _number(word: str) -> int | None:
    """Read a small number, in digits or spelt out."""
    if word.isascii() and word.isdecimal() and len(word) <= 2:
        return int(word)
    for number, spellings in enumerate(view_words().numbers, 2):
        if word in spellings:
            return number
    return None
