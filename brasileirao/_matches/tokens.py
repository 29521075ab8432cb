"""The things that a game is made of: names, a score, a date, a round."""

import re
from datetime import datetime, tzinfo
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from brasileirao._knowledge.matches import load_grounds, load_match_words
from brasileirao._matches.dates import Day
from brasileirao._text import count_letters, plain, words_of


class Kind(StrEnum):
    """One letter each, so that a game's shape is a regular expression."""

    NAME = "N"
    #: A name that is not printed, such as a crest's alternative text.
    HINT = "H"
    NUMBER = "n"
    SCORE = "S"
    #: "x" or "vs".
    VERSUS = "V"
    #: A dash or a colon, which may stand between anything.
    DASH = "d"
    #: One or two figures that are not the game's goals, such as those in brackets.
    ASIDE = "A"
    #: Words that say what a score beside them is: "Pênaltis", "Agregado".
    CAPTION = "C"
    #: A bracket whose other half is in another element.
    OPEN = "("
    CLOSE = ")"
    TIME = "T"
    ZONE = "Z"
    DATE = "D"
    #: "November 2019"
    MONTH = "M"
    #: "A definir", or a range of days.
    UNDECIDED = "U"
    ROUND = "R"
    STATE = "F"
    #: Of a goal, or of a game that is being played.
    MINUTE = "m"
    #: A text that its caption, its column or its markup calls a ground.
    VENUE = "G"
    #: A heading in typed text. Its number is its rank.
    HEADING = "h"
    TEXT = "t"


class Meaning(StrEnum):
    """What a score is, when it is not the game's goals."""

    SHOOTOUT = "shoot-out"
    HALF_TIME = "half-time"
    #: An aggregate, or an earlier meeting's score.
    OTHER_GAME = "other game"
    SECOND_LEG = "second leg"
    PREDICTION = "prediction"


class Token(NamedTuple):
    """A piece of a page's text. Which fields it has depends on its kind."""

    kind: Kind
    text: str = ""
    numbers: tuple[int, ...] = ()
    day: Day | None = None
    #: Of an aside, or of the score after a caption. "Intervalo" is a state and also a caption.
    meaning: Meaning | None = None
    state: str | None = None
    timestamp: datetime | None = None
    zone: tzinfo | None = None
    #: It comes from an attribute, and no reader sees it.
    is_markup: bool = False


#: The text of a separator or a score that has the visitors before it.
AT = "@"
#: Stands in a text where something was taken out.
CUT = "\0"
_MAX_NAME_WORDS = 7
_NOT_IN_NAME = re.compile(r"[:;!?%$=@|,\"]|\d\d?\D+\d\d?\D+\d|\d \d|\d[.,]\d|^0 |\d['’′]")
#: A team's last results, as letters.
_RECENT_FORM = re.compile("[WDL]{4,6}|[VED]{5,6}")
#: The ends of 'Tenerife "B"' and "Estrela, S.A.D.", whose quotes and comma are no sentence's.
_SQUAD_OR_COMPANY = re.compile(r'(?:, S\.? ?A\.? ?[DF]\.?)?(?: ?"[A-Z]")?$')
#: The names with one letter. "B04" is a club, "U20" an age group, and an ideograph is a whole word.
_SHORTEST_NAME = re.compile(r"(?![SU][12])[A-Z]\d\d|[\u4e00-\u9fff]")
_AFTER_GROUND = re.compile(r",| \(| [-–/] ")


def kinds_of(tokens: list[Token]) -> str:
    """Give the kind of each token, as a letter."""
    return "".join([token.kind for token in tokens])


@cache
def round_pattern() -> re.Pattern[str]:
    """Match a round in plain text. Its number is the first group or the second."""
    word = "|".join(sorted(load_match_words().round_words, key=len, reverse=True))
    ordinal = r"\.?[ao°]|[.^]|st|nd|rd|th|e|re|ere|eme|[rdtmvn]a|de|ste|-и|η"
    total = r"(?:1[3-9]|[2-4]\d)"  # "7/38" is one round of all, and "7/12" may be a day.
    return re.compile(
        rf"\b(?:(?<!\d/)(\d\d?)(?:/{total})? ?(?:{ordinal})?\.? ?(?:{word})\b"
        rf"|(?:{word})[.:]? ?(?:#|n\.?[o°]\.? ?|- (?=\d\d?$))?(\d\d?)(?:/{total})?(?![\d/]))"
    )


def round_in(text: str) -> int | None:
    """Give the round that a text names.

    >>> round_in("12ª rodada"), round_in("Spieltag 3"), round_in("Rodadas")
    (12, 3, None)
    """
    found = round_pattern().search(plain(text))
    return int(found[1] or found[2]) if found else None


def lowered(text: str) -> str:
    """Drop case and accents, and keep each character in its place."""
    whole = plain(text)
    if len(whole) == len(text):
        return whole
    return "".join(plain(char)[:1] or " " for char in text)


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    """Tell whether a text may be a team's name.

    >>> [is_name(text) for text in ("Vasco da Gama", "B04", "Veja os gols", "Domingo", "Casa", "Casa Pia")]
    [True, True, False, False, False, True]
    """
    if "," in text or '"' in text:
        text = _SQUAD_OR_COMPANY.sub("", text)
    parts = text.split()
    if not 0 < len(parts) <= _MAX_NAME_WORDS:
        return False
    if not is_capitalised(parts) or _NOT_IN_NAME.search(text) or _RECENT_FORM.fullmatch(text):
        return False
    if count_letters(text) < 2:
        return _SHORTEST_NAME.fullmatch(text) is not None
    words = words_of(text)
    if not words or load_match_words().names.channels.find(text):
        return False
    return not is_calendar_word(words) and not _is_interface_word(words)


def is_capitalised(parts: list[str]) -> bool:
    """Tell whether words have capitals as those of a name do."""
    names = load_match_words().names
    if parts[0][0].islower():
        return len(parts) > 1 and parts[0] in names.initials and is_capitalised(parts[1:])
    return all(not part.islower() or part in names.connectors for part in parts)


def is_calendar_word(words: tuple[str, ...]) -> bool:
    """Tell whether some words are only a weekday, a month or the word for a round."""
    known = load_match_words()
    if words[1:] not in ((), ("feira",)):
        return False
    return any(words[0] in names for names in (known.weekdays, known.months, known.round_words))


def _is_interface_word(words: tuple[str, ...]) -> bool:
    names = load_match_words().names
    starts = words[0], " ".join(words[:2])
    if not any(start in names.not_a_name for start in starts):
        return False
    return len(words) == 1 or not any(start in names.names_anyway for start in starts)


def without_town(text: str) -> str:
    """Give a ground's name without what follows it."""
    return _AFTER_GROUND.split(text)[0]


@lru_cache(maxsize=4096)
def ground_in(text: str) -> str | None:
    """Give the ground that a text names, without its town.

    >>> ground_in("Maracanã, Rio de Janeiro"), ground_in("Ligga Arena"), ground_in("Bragança Paulista")
    ('Maracanã', 'Ligga Arena', None)
    """
    grounds = load_grounds()
    name = without_town(text)
    words = words_of(name)
    if name in grounds.known:
        return name
    if len(words) < 2:
        return None
    if words[0] in grounds.kinds or words[-1] in grounds.kinds:
        return name
    return None
