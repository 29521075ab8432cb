"""Cut a piece of text into tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.game import state_in
from brasileirao._matches.tokens import AT, Kind, Token, is_capitalised, is_name
from brasileirao._matches.when import CUT, spelled_round, take_when
from brasileirao._text import count_letters

_MAX_TEXT = 140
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
_EDGES = " ,;|•·*»«›‹()[]"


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
    if (spelled := spelled_round(text)) is not None:
        return (Token(Kind.ROUND, text, (spelled,)),)
    return _mixed(text, is_line)


def _mixed(text: str, is_line: bool) -> tuple[Token, ...]:
    """Read a text that may hold several things."""
    if is_line:  # "Santos 2 x 0 Bahia, no Morumbi"
        text = re.sub(r"(?<=[^\W\d]), [a-z]{2,3} \D*$", "", text)
    has_digits = any(map(str.isdigit, text))
    facts, rest = take_when(_in_usual_form(text)) if has_digits else ([], text)
    sides = _TWO_SIDES.fullmatch(rest.strip(CUT + " ")) if has_digits else None
    if sides and (is_line or sides[3]) and is_name(sides[1]) and is_name(sides[4]):
        score = Token(Kind.SCORE, AT if sides[3] == f" {AT}" else "", (int(sides[2]), int(sides[5])))
        return (*facts, _word(sides[1].strip()), score, _word(sides[4].strip()))
    if any(state_in(aside) == "postponed" for aside in _ASIDE.findall(rest)):  # "[abandoned in 60']"
        facts.append(Token(Kind.STATE, "postponed"))
    tokens = [token for piece in " ".join(_ASIDE.sub(" ", rest).split()).split(CUT) for token in _sides(piece)]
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
    return bool(texts) and not (is_game and all(is_capitalised(text.split()) for text in texts))


def _sides(text: str) -> Iterator[Token]:
    start = 0
    for score in _SCORE.finditer(text):
        yield from _separated(text[start : score.start()].rstrip(" :-–"))
        yield Token(Kind.SCORE, numbers=(int(score[1]), int(score[2])))
        start = score.end()
    yield from _separated(text[start:])


def _separated(text: str) -> Iterator[Token]:
    pieces = _SEPARATOR.split(_STATE_SUFFIX.sub(CUT, text))
    for index, piece in enumerate(pieces):
        if index % 2:
            yield Token(Kind.DASH if piece in "-–—:" else Kind.VERSUS, AT if piece == AT else "")
        elif piece := _trimmed(piece.replace(CUT, " - ")):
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
