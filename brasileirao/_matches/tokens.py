"""The things that a game is made of: names, a score, a date, a round."""

import re
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import Day
from brasileirao._text import count_letters, fold, plain


class Kind(StrEnum):
    """One letter each, so that a game's shape is a regular expression."""

    NAME = "N"
    #: A crest's alternative text, or other text that is not printed.
    HINT = "H"
    NUMBER = "n"
    SCORE = "S"
    #: "x" or "vs".
    VERSUS = "V"
    #: A dash or a colon, which may stand between anything.
    DASH = "d"
    TIME = "T"
    DATE = "D"
    #: "November 2019"
    MONTH = "M"
    ROUND = "R"
    STATE = "F"
    #: Of a goal, or of a game that is being played.
    MINUTE = "m"
    #: "A definir"
    UNDECIDED = "U"
    TEXT = "t"


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str = ""
    numbers: tuple[int, ...] = ()
    day: Day | None = None
    timestamp: datetime | None = None
    #: "HT" or "Agg": a score after it may not be the game's.
    is_caveat: bool = False


#: The text of a separator or a score that has the visitors before it.
AT = "@"
_MAX_NAME_WORDS = 7
_NOT_IN_NAME = re.compile(r"[:;!?%$=@|,\"]|\d\d?\D+\d\d?\D+\d|\d \d|\d[.,]\d|^0 |\bW\.O\b")


@cache
def round_pattern() -> re.Pattern[str]:
    word = "|".join(sorted(load_match_words().rounds, key=len, reverse=True))
    return re.compile(
        rf"\b(?:(\d\d?) ?(?:\.?[ao°]|\.|st|nd|rd|th|e|re|ere|eme)?\.? ?(?:{word})\b"
        rf"|(?:{word})[.:]? ?(?:#|n\.?[o°]\.? ?)?(\d\d?)(?![\d/]))"
    )


def round_in(text: str) -> int | None:
    found = round_pattern().search(plain(text))
    return int(found[1] or found[2]) if found else None


def is_name(text: str) -> bool:
    words, parts = load_match_words(), text.split()
    if len(parts) > _MAX_NAME_WORDS or _NOT_IN_NAME.search(text):
        return False
    if count_letters(text) < 2 and not re.fullmatch(r"[A-Z]\d\d", text):
        return False
    folded = fold(text).split()
    if folded[0] in words.not_a_name and (len(folded) == 1 or not _is_name_anyway(folded)):
        return False
    if (
        len(folded) <= 2
        and (folded[0] in words.weekdays or fold(text) in words.months)
        and folded[-1] in (folded[0], "feira")
    ):
        return False
    return is_capitalised(parts)


def _is_name_anyway(folded: list[str]) -> bool:
    return any(" ".join(folded[:size]) in load_match_words().names_anyway for size in (1, 2))


def is_capitalised(parts: list[str]) -> bool:
    connectors = load_match_words().connectors
    return not parts[0][0].islower() and all(not part.islower() or part in connectors for part in parts)
