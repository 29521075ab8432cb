"""Take the round, the date and the time out of a text."""

import re

from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import TIME, Day, clock, find_day
from brasileirao._matches.tokens import Kind, Token, is_name, round_pattern
from brasileirao._text import fold, plain

#: Stands where something was taken out.
CUT = "\0"


def spelled_round(text: str) -> int | None:
    words = load_match_words()
    *ordinals, last = fold(text).split() or [""]
    if ordinals and last in words.rounds and all(word in words.ordinals for word in ordinals):
        return sum(words.ordinals[word] for word in ordinals)
    return None


def take_when(text: str) -> tuple[list[Token], str]:
    """Give their tokens, and the text that is left."""
    facts = []
    lowered = "".join(plain(char)[:1] or " " for char in text)
    if (found := round_pattern().search(lowered)) and not _is_captioned_date(text, found):
        facts.append(Token(Kind.ROUND, text, (int(found[1] or found[2]),)))
        text = f"{text[: found.start()]}{CUT}{text[found.end() :]}"
    day = find_day(text)
    if day and load_match_words().stamp.find(text[: day[1]]):
        return [Token(Kind.TEXT, day=day[0])], ""  # It still tells the year.
    if day and (days := _range_around(text, day[1], day[2])):
        last = find_day(text[day[2] : days[1]]) or day
        facts.append(Token(Kind.UNDECIDED, day=last[0]))
        text = f"{text[: days[0]]}{CUT}{text[days[1] :]}"
    elif day and not _is_side(text, *day):
        facts.append(Token(Kind.DATE, day=day[0]))
        text = f"{text[: day[1]]}{CUT}{text[day[2] :]}"
    elif (month := re.fullmatch(r"(\w+)(?: de |[ /])((?:19|20)\d\d)", text)) and (
        number := load_match_words().months.get(fold(month[1]))
    ):
        return [Token(Kind.MONTH, day=Day(1, number, int(month[2])))], ""
    if time := TIME.search(text):
        facts.append(Token(Kind.TIME, clock(time)))
        text = f"{text[: time.start()]}{CUT}{text[time.end() :]}"
    # Brackets that held a date or a time are no part of a name: "Santos (Maracanã, 16h)", "15/04 (sábado)".
    text = re.sub(rf"\(([^()]*{CUT}[^()]*)\)", rf"{CUT}\1{CUT}", text)
    if facts:
        text = re.sub(r"\(([^\W\d]+)(?:-\w+)?\)", _without_weekday, text)
    return facts, re.sub(f"[-–:, ]*{CUT}[-–:, ]*", CUT, text)


def _is_captioned_date(text: str, round_: re.Match[str]) -> bool:
    """The Spanish "fecha" is both a round and a date: "Fecha: 06-12-2023"."""
    day = find_day(text) if round_[2] and game_keys().date_key.find(round_[0]) else None
    return day is not None and day[1] == round_.start(2)


def _range_around(text: str, start: int, end: int) -> tuple[int, int] | None:
    """Widen a date to the range that it is one end of: "5 e 6 de dezembro", "05/12 a 07/12"."""
    links = load_match_words().range_link
    before = re.search(r"(?<![\w:/])\d\d?(?: (\w+) |[-–])$", text[:start])
    if before and (not before[1] or before[1] in links):
        return before.start(), end
    link = re.match(r" ?[-–] ?| (\w+) ", text[end:])
    other = find_day(text[end + link.end() :]) if link and (not link[1] or link[1] in links) else None
    return (start, end + link.end() + other[2]) if link and other and not other[1] else None


def _is_side(text: str, day: Day, start: int, end: int) -> bool:
    """Clubs are named after days: "4 de Julho 1 x 0 Treze"."""
    is_home = not start and re.match(r" \d\d? ?[-–xX×] ?\d\d? [^\W\d]", text[end:])
    is_away = end == len(text) and re.fullmatch(r"\D+ \d\d? ?[-–xX×] ?\d\d? ", text[:start])
    return bool(is_home or is_away) and not day.year and is_name(text[start:end])


def _without_weekday(found: re.Match[str]) -> str:
    return "" if fold(found[1]) in load_match_words().weekdays else found[0]
