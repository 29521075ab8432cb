"""Take the round, the date and the time out of a text."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import TIME, Day, clock, find_day
from brasileirao._matches.tokens import CUT, Kind, Token, is_name, lowered, round_pattern
from brasileirao._text import fold

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = re.compile(f"(x{{0,3}})({'|'.join(_ROMAN_UNITS)})")
_MONTH_AND_YEAR = re.compile(r"(\w+)(?: de |[ /])((?:19|20)\d\d)")
_OFFSET = r"(?:UTC|GMT) ?([-−–+]) ?(0?\d|1[0-4])(?::00)?(?![\d:])"
_BRACKETS_AROUND_CUT = re.compile(rf"[(\[]([^()\[\]]*{CUT}[^()\[\]]*)[)\]]")
_SEPARATORS_AROUND_CUT = re.compile(f"[-–—:, ]*{CUT}[-–—:, {CUT}]*")
_WORD_IN_BRACKETS = re.compile(r"\(([^\W\d]+)(?:-\w+)?\)")
_FIRST_DAY_OF_RANGE = re.compile(r"(?<![\w:/])\d\d?(?: (\w+) |[-–/]|, )$")
_RANGE_LINK = re.compile(r" ?[-–] ?| (\w+) ")
#: After a day that was taken out, "16.00" is an hour, and no price.
_DOT_IN_HOUR = re.compile(rf"({CUT}[-–, ]*(?:[a-z.]{{2,3}} )?\d\d)\.(?=[0-5][05](?![\d.]))")
#: "1/8 de final" is a phase.
_FRACTION_OF_FINAL = re.compile(r"1/(?:2|4|8|16)[ -](?:\w\w )?final", re.IGNORECASE)
_BETWEEN_SIDES = r" (?:\d\d? ?[-–xX×] ?\d\d?|[xX×]|vs\.?) "
_SCORE_THEN_NAME = re.compile(rf"{_BETWEEN_SIDES}[^\W\d]")
_NAME_THEN_SCORE = re.compile(rf"\D+{_BETWEEN_SIDES}")


def spelled_round(text: str) -> int | None:
    """Read a round whose number is written out, in words or in Roman numerals.

    >>> spelled_round("Décima primeira rodada"), spelled_round("Fecha XIV"), spelled_round("Última rodada")
    (11, 14, None)
    """
    words = load_match_words()
    parts = fold(text).split()
    number = [part for part in parts if part not in words.round_words]
    if len(number) != len(parts) - 1 or not number:
        return None
    roman = _ROMAN.fullmatch(" ".join(number))
    if roman:
        return 10 * len(roman[1]) + _ROMAN_UNITS.index(roman[2])
    if parts[-1] not in words.round_words or not words.calendar.ordinals.keys() >= set(number):
        return None
    return sum(words.calendar.ordinals[word] for word in number)


def take_when(text: str) -> tuple[list[Token], str]:
    """Give the tokens that say when a game is, and the text that is left."""
    month = _month(text)
    if month:
        return [month], ""
    found = find_day(text)
    if found and load_match_words().calendar.stamp.find(text[: found[1]]):
        return [Token(Kind.TEXT, day=found[0])], ""  # The page's own date still tells the year.
    tokens = []
    for take in (_take_round, _take_day, _take_zone, _take_time):
        taken = take(text)
        if taken:
            token, start, end = taken
            tokens.append(token)
            text = f"{text[:start]}{CUT}{text[end:]}"
    if not tokens:
        return [], text
    # Brackets that held a date or a time are no part of a name: "Santos (Maracanã, 16h)", "15/04 (sábado)".
    text = _BRACKETS_AROUND_CUT.sub(rf"{CUT}\1{CUT}", text)
    return tokens, tidy_cuts(_WORD_IN_BRACKETS.sub(_without_weekday, text))


def tidy_cuts(text: str) -> str:
    """Drop the dashes and commas that set off what was taken out."""
    return _SEPARATORS_AROUND_CUT.sub(CUT, text)


#: A token, and where its text starts and ends.
_Taken = tuple[Token, int, int] | None


def _month(text: str) -> Token | None:
    found = _MONTH_AND_YEAR.fullmatch(text)
    if not found or fold(found[1]) not in load_match_words().months:
        return None
    return Token(Kind.MONTH, text, day=Day(1, load_match_words().months[fold(found[1])], int(found[2])))


def _take_round(text: str) -> _Taken:
    found = round_pattern().search(lowered(text))
    if not found:
        return None
    # The Spanish "fecha" is both a round and a date: "Fecha: 06-12-2023".
    if _has_full_date_at(text, found.start(2)):
        return None
    if found[0] in load_match_words().state_of:  # "2ª etapa" is the second half.
        return None
    return Token(Kind.ROUND, text, (int(found[1] or found[2]),)), found.start(), found.end()


def _has_full_date_at(text: str, place: int) -> bool:
    found = find_day(text)
    if not found:
        return False
    day, start, _ = found
    return start == place and day.year is not None


def _take_day(text: str) -> _Taken:
    found = find_day(text)
    if not found:
        return None
    day, start, end = found
    days = _range_around(text, start, end)
    if days:
        last = find_day(text[end : days[1]]) or found
        return Token(Kind.UNDECIDED, day=last[0]), *days
    if _is_side(text, day, start, end) or _FRACTION_OF_FINAL.match(text, start):
        return None
    if start == 0 and _is_like_name(day, text[:end]):  # A list of games may yet show that it is a club.
        return Token(Kind.DATE, text[:end], day=day), start, end
    return Token(Kind.DATE, day=day), start, end


def _is_like_name(day: Day, text: str) -> bool:
    return day.year is None and is_name(text)


def _range_around(text: str, start: int, end: int) -> tuple[int, int] | None:
    """Widen a date to the range that it is one end of: "5 e 6 de dezembro", "05/12 a 07/12", "13/04 a 14/04/2024"."""
    before = _FIRST_DAY_OF_RANGE.search(text[:start])
    if before and _links_days(before[1]):
        return before.start(), end
    for cut in range(max(0, start - len(" hasta ")), start):
        link = _RANGE_LINK.fullmatch(text[cut:start])
        if link and _links_days(link[1]):
            first = find_day(text[:cut])
            if first and first[2] == cut:
                return first[1], end
    link = _RANGE_LINK.match(text, end)
    if not link or not _links_days(link[1]):
        return None
    last = find_day(text[link.end() :])
    if last and last[1] == 0:
        return start, link.end() + last[2]
    return None


def _links_days(word: str | None) -> bool:
    """With no word between two days, there is a dash or a comma."""
    return word is None or word in load_match_words().calendar.range_link


def _is_side(text: str, day: Day, start: int, end: int) -> bool:
    """Clubs are named after days: "4 de Julho 1 x 0 Treze"."""
    if not _is_like_name(day, text[start:end]):
        return False
    if start == 0:
        return _SCORE_THEN_NAME.match(text, end) is not None
    return end == len(text) and _NAME_THEN_SCORE.fullmatch(text[:start]) is not None


@cache
def _zone_pattern() -> re.Pattern[str]:
    names = "|".join(sorted(load_match_words().calendar.zones, key=len, reverse=True))
    return re.compile(rf"\b(?:{_OFFSET}|({names})\b)")


def _take_zone(text: str) -> _Taken:
    found = _zone_pattern().search(text)
    if not found:
        return None
    sign, hours, name = found.groups()
    zone: tzinfo
    if name:
        if not TIME.search(text[: found.start()]):  # "Estádio Nacional de Brasília"
            return None
        zone = ZoneInfo(load_match_words().calendar.zones[name])
    else:
        zone = timezone(timedelta(hours=int(hours) if sign == "+" else -int(hours)))
    return Token(Kind.ZONE, zone=zone), found.start(), found.end()


def _take_time(text: str) -> _Taken:
    found = TIME.search(_DOT_IN_HOUR.sub(r"\1:", text))
    if not found:
        return None
    before = text[: found.start()]
    for word in load_match_words().calendar.before_hour:
        if f" {before}".endswith((f" {word} ", f"{CUT}{word} ")):
            before = before[: -len(word) - 1]
    return Token(Kind.TIME, clock(found)), len(before), found.end()


def _without_weekday(found: re.Match[str]) -> str:
    return "" if fold(found[1]) in load_match_words().weekdays else found[0]
