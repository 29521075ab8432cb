"""Cut a piece of text into the things that a game is made of: names, a score, a date, a round."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.dates import TIME, Day, clock, find_day
from brasileirao._matches.game import state_in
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
    #: "HT" or "Agg": a score after it may not be the game's.
    is_caveat: bool = False


#: The text of a separator or a score that has the visitors before it.
AT = "@"
_MAX_TEXT = 140
_MAX_NAME_WORDS = 7
_CUT = "\0"
_ASIDE = re.compile(r"[(\[](?=[^()\[\]]*\d)[^()\[\]]{0,30}[)\]]|\[[a-z. ]{1,8}\]|\([a-z.]{1,6}\)")
#: "2 (4 x 3) 1", "(2) x (1)", "02 x 01" and "A [2-1] B", each with its two goal counts as the groups.
_ODD_SCORES = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?<!\S)(\d\d?) ?\(\d\d? ?[-xX×] ?\d\d?\) ?(\d\d?)(?!\S)",
        r"(?<=[^\W\d] )\((\d\d?)\) ?[xX×] ?\((\d\d?)\)(?= [^\W\d])",
        r"(?<!\S)0?(\d\d?) ?[xX×] ?0?(\d\d?)(?!\S)",
        r"(?<=[^\W\d] )\[(\d\d?)[-–:](\d\d?)\](?= [A-ZÀ-Ý]\D*$)",
    )
)
_SCORE = re.compile(r"(?<![\w.,:/+-])(0|[1-9]\d{0,2})\s{0,2}[-–—−:xX×]\s{0,2}(0|[1-9]\d{0,2})(?![\d/%]|[.,:-]\d)")
_LINKED = re.compile(r"(?<=[^\W\d] \d )[a-z](?= \d [A-ZÀ-Ý])")
_AFTER_SCORE = re.compile(r"(?<=\d) ([a-z][a-zV.]{1,6})(?!\S)")
_MINUTE = re.compile(r"\d{1,3}(?:\+\d\d?)?['’]")
_DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])\.(00|15|30|45)")
_SEPARATOR = re.compile(r"(?<!\S)(x|X|×|@|vs?\.?|VS\.?|[-–—:])(?!\S)")
_STATE_SUFFIX = re.compile(r" [-–] (?=[A-Z]{2}(?!\S))")
_TWO_SIDES = re.compile(r"(\D{3,}) (\d\d?)(,| [-–xX×@])? (\D{3,}) (\d\d?)")
_NUMBERING = re.compile(
    r"(?:([^\W\d]+) \d{1,3} ?[-–:]|\d{1,3}(?:\)|\.(?! [A-Z]{2,3} ))) (?=\D+\d ?[-–xX×] ?\d|.* [xX×] )"
)
_SHORT_ROUND = re.compile(r"(?:R|J|MD|GW) ?(\d\d?)")
_NOT_IN_NAME = re.compile(r"[:;!?%$=@|,\"]|\d\d?\D+\d\d?\D+\d|\d \d|\d[.,]\d|^0 |\bW\.O\b")
_EDGES = " ,;|•·*»«›‹()[]"


@cache
def _round_pattern() -> re.Pattern[str]:
    word = "|".join(sorted(load_match_words().rounds, key=len, reverse=True))
    return re.compile(
        rf"\b(?:(\d\d?) ?(?:\.?[ao°]|\.|st|nd|rd|th|e|re|ere|eme)?\.? ?(?:{word})\b"
        rf"|(?:{word})[.:]? ?(?:#|n\.?[o°]\.? ?)?(\d\d?)(?![\d/]))"
    )


def round_in(text: str) -> int | None:
    found = _round_pattern().search(plain(text))
    return int(found[1] or found[2]) if found else None


@lru_cache(maxsize=8192)
def tokenize(text: str, is_line: bool = False) -> tuple[Token, ...]:
    """``is_line`` is for a typed line, where more forms are read because it cannot be a card's caption."""
    if len(text) > _MAX_TEXT:
        return (Token(Kind.TEXT),)
    if text.isdecimal():
        return (Token(Kind.NUMBER, numbers=(int(text),)),) if len(text) <= 3 else (Token(Kind.TEXT, text),)
    if short := _SHORT_ROUND.fullmatch(text):
        return (Token(Kind.ROUND, text, (int(short[1]),)),)
    if is_line and (dotted := _DOTTED_TIME.fullmatch(text)):
        return (Token(Kind.TIME, f"{dotted[1]:0>2}:{dotted[2]}"),)
    if _MINUTE.fullmatch(text):
        return (Token(Kind.MINUTE),)
    if (spelled := _spelled_round(text)) is not None:
        return (Token(Kind.ROUND, text, (spelled,)),)
    return _mixed(text, is_line)


def _mixed(text: str, is_line: bool) -> tuple[Token, ...]:
    """Read a text that may hold several things."""
    if is_line:  # "Santos 2 x 0 Bahia, no Morumbi"
        text = re.sub(r"(?<=[^\W\d]), [a-z]{2,3} \D*$", "", text)
    has_digits = any(map(str.isdigit, text))
    facts, rest = _facts(_in_usual_form(text)) if has_digits else ([], text)
    sides = _TWO_SIDES.fullmatch(rest.strip(_CUT + " ")) if has_digits else None
    if sides and (is_line or sides[3]) and is_name(sides[1]) and is_name(sides[4]):
        score = Token(Kind.SCORE, AT if sides[3] == f" {AT}" else "", (int(sides[2]), int(sides[5])))
        return (*facts, _word(sides[1].strip()), score, _word(sides[4].strip()))
    if any(state_in(aside) == "postponed" for aside in _ASIDE.findall(rest)):  # "[abandoned in 60']"
        facts.append(Token(Kind.STATE, "postponed"))
    tokens = [token for piece in " ".join(_ASIDE.sub(" ", rest).split()).split(_CUT) for token in _sides(piece)]
    if _is_sentence(tokens):
        tokens = [Token(Kind.TEXT, text), *(token for token in tokens if token.kind is Kind.STATE)]
    return (*facts, *tokens)


def _in_usual_form(text: str) -> str:
    """Write a score as "2 x 1", and leave out the game's number before it."""
    words = load_match_words()
    if (number := _NUMBERING.match(text)) and (not number[1] or number[1] in words.numbering):
        text = text[number.end() :]
    for pattern in _ODD_SCORES:
        text = pattern.sub(r"\1 x \2", text)
    text = _LINKED.sub(lambda found: "x" if found[0] in words.score_link else found[0], text)
    return _AFTER_SCORE.sub(lambda found: "" if found[1].replace(".", "") in words.period_note else found[0], text)


def _is_sentence(tokens: list[Token]) -> bool:
    """Words around a score make it part of a sentence or a headline. A day or a place set off by dashes does not."""
    shape = "".join(token.kind for token in tokens)
    texts = [token.text for token in tokens if token.kind is Kind.TEXT and count_letters(token.text) > 5]
    is_game = re.fullmatch("(?:[Nt]d?)*N(?:[SV]N|[dV]NS)(?:[dV]?[Nt])*|N?Vt", shape) is not None
    return bool(texts) and not (is_game and all(_is_capitalised(text.split()) for text in texts))


def _spelled_round(text: str) -> int | None:
    words = load_match_words()
    *ordinals, last = fold(text).split() or [""]
    if ordinals and last in words.rounds and all(word in words.ordinals for word in ordinals):
        return sum(words.ordinals[word] for word in ordinals)
    return None


def _facts(text: str) -> tuple[list[Token], str]:
    """Take the round, the date and the time out of a text."""
    facts = []
    lowered = "".join(plain(char)[:1] or " " for char in text)
    if (found := _round_pattern().search(lowered)) and not _is_captioned_date(text, found):
        facts.append(Token(Kind.ROUND, text, (int(found[1] or found[2]),)))
        text = f"{text[: found.start()]}{_CUT}{text[found.end() :]}"
    day = find_day(text)
    if day and load_match_words().stamp.find(text[: day[1]]):
        return [Token(Kind.TEXT, day=day[0])], ""  # It still tells the year.
    if day and (days := _range_around(text, day[1], day[2])):
        last = find_day(text[day[2] : days[1]]) or day
        facts.append(Token(Kind.UNDECIDED, day=last[0]))
        text = f"{text[: days[0]]}{_CUT}{text[days[1] :]}"
    elif day and not _is_side(text, *day):
        facts.append(Token(Kind.DATE, day=day[0]))
        text = f"{text[: day[1]]}{_CUT}{text[day[2] :]}"
    elif (month := re.fullmatch(r"(\w+)(?: de |[ /])((?:19|20)\d\d)", text)) and (
        number := load_match_words().months.get(fold(month[1]))
    ):
        return [Token(Kind.MONTH, day=Day(1, number, int(month[2])))], ""
    if time := TIME.search(text):
        facts.append(Token(Kind.TIME, clock(time)))
        text = f"{text[: time.start()]}{_CUT}{text[time.end() :]}"
    # Brackets that held a date or a time are no part of a name: "Santos (Maracanã, 16h)", "15/04 (sábado)".
    text = re.sub(rf"\(([^()]*{_CUT}[^()]*)\)", rf"{_CUT}\1{_CUT}", text)
    text = (
        re.sub(r"\(([^\W\d]+)(?:-feira)?\)", lambda day: "" if _is_weekday(day[1]) else day[0], text) if facts else text
    )
    return facts, re.sub(f"[-–:, ]*{_CUT}[-–:, ]*", _CUT, text)


def _is_captioned_date(text: str, round_: re.Match[str]) -> bool:
    """The Spanish "fecha" is both a round and a date: "Fecha: 06-12-2023"."""
    day = find_day(text) if round_[2] and load_match_words().date_key.find(round_[0]) else None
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


def _is_weekday(text: str) -> bool:
    return fold(text) in load_match_words().weekdays


def _sides(text: str) -> Iterator[Token]:
    start = 0
    for score in _SCORE.finditer(text):
        yield from _separated(text[start : score.start()].rstrip(" :-–"))
        yield Token(Kind.SCORE, numbers=(int(score[1]), int(score[2])))
        start = score.end()
    yield from _separated(text[start:])


def _separated(text: str) -> Iterator[Token]:
    pieces = _SEPARATOR.split(_STATE_SUFFIX.sub(_CUT, text))
    for index, piece in enumerate(pieces):
        if index % 2:
            yield Token(Kind.DASH if piece in "-–—:" else Kind.VERSUS, AT if piece == AT else "")
        elif piece := _trimmed(piece.replace(_CUT, " - ")):
            yield from _visiting(piece) or [_word(piece)]


def _visiting(text: str) -> list[Token]:
    """Read "Bahia at Santos". It is no more than a dash, since "Bahia at Fonte Nova" has the same form."""
    parts = text.split()
    at = next((at for at, part in enumerate(parts) if part.islower() and part in load_match_words().away_at), None)
    if at is None:
        return []
    before, after = ([_word(" ".join(side))] if side else [] for side in (parts[:at], parts[at + 1 :]))
    return [*before, Token(Kind.DASH, AT), *after]


def _trimmed(text: str) -> str:
    bare = text.strip(_EDGES)
    return text.strip(_EDGES[:-4]) if bare.count("(") != bare.count(")") else bare


def _word(text: str) -> Token:
    words = load_match_words()
    if text.isdecimal() and len(text) <= 3:
        return Token(Kind.NUMBER, numbers=(int(text),))
    if text in words.versus and text != "V":  # That is a win, in a run of results.
        return Token(Kind.VERSUS)
    if words.undecided.find(text):
        return Token(Kind.UNDECIDED)
    if (state := state_in(text)) and len(text.split()) <= 5:
        return Token(Kind.STATE, state, is_caveat=text in words.side_score)
    if text in words.side_score:
        return Token(Kind.TEXT, is_caveat=True)
    return Token(Kind.NAME if is_name(text) else Kind.TEXT, text)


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
    return _is_capitalised(parts)


def _is_name_anyway(folded: list[str]) -> bool:
    return any(" ".join(folded[:size]) in load_match_words().names_anyway for size in (1, 2))


def _is_capitalised(parts: list[str]) -> bool:
    connectors = load_match_words().connectors
    return not parts[0][0].islower() and all(not part.islower() or part in connectors for part in parts)
