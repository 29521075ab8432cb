"""Read the names, the signs and the scores in a text from which dates and remarks are gone."""

import re
from collections.abc import Iterator

from brasileirao._identity.phases import group_in, phase_in
from brasileirao._knowledge.matches import load_grounds, load_match_words
from brasileirao._matches.remarks import (
    SCORE,
    bare_state,
    caption,
    has_game,
    split_state,
)
from brasileirao._matches.tokens import AT, CUT, Kind, Meaning, Token, is_name
from brasileirao._text import has_digit

#: No count of goals has more digits.
_MAX_DIGITS = 3
SEPARATOR = re.compile(r"(?<!\S)(x|X|×|✕|@|[vV]s\.?|v\.?|VS\.?|[-–—:])(?!\S)")
#: Two capitals before another word start a name: "Utrecht - FC Porto".
_STATE_SUFFIX = re.compile(r" [-–] (?=(?:[A-Z]{2}|B)(?!\S)(?! (?!VS\b)[A-ZÀ-Ý]\w))")
_TWO_SIDES = re.compile(r"(\D{3,}) (\d\d?)(,| [-–xX×@])? (\D{3,}) (\d\d?)")
LEADING_CAPTION = re.compile(r"([^:(\[]{3,24}): ?(.+)")
_EDGES = " ,;|•·*»«›‹"


def piece_tokens(text: str, is_line: bool) -> list[Token]:
    """Read such a text. ``is_line`` is for a typed line."""
    text = text.strip()
    if not text:
        return []
    split = split_state(text) or _split_at_bracket(text)
    if split:
        before, token, after = split
        return [*piece_tokens(before, is_line), token, *piece_tokens(after, is_line)]
    return _sides_with_goals(text, is_line) or list(_around_scores(text))


def _split_at_bracket(text: str) -> tuple[str, Token, str] | None:
    """Find a bracket at a text's start or end whose other half is in another element."""
    if text[0] == "(" and ")" not in text:
        return "", Token(Kind.OPEN), text[1:]
    if text[-1] == "(":
        return text[:-1], Token(Kind.OPEN), ""
    if text[0] == ")":
        return "", Token(Kind.CLOSE), text[1:]
    if text[-1] == ")" and "(" not in text:
        return text[:-1], Token(Kind.CLOSE), ""
    return None


def _sides_with_goals(text: str, is_line: bool) -> list[Token]:
    """Read "Bahia 2, Santos 1". Only a typed line may leave out the sign between the sides."""
    found = _TWO_SIDES.fullmatch(text)
    if not found:
        return []
    home, home_goals, sign, away, away_goals = found.groups("")
    if not sign and not is_line:
        return []
    if not is_name(home) or not is_name(away):
        return []
    score = Token(Kind.SCORE, sign.strip(), (int(home_goals), int(away_goals)))
    return [word_token(home.strip()), score, word_token(away.strip())]


def _around_scores(text: str) -> Iterator[Token]:
    start = 0
    for score in SCORE.finditer(text):
        yield from _around_separators(text[start : score.start()].rstrip(" :-–"))
        yield Token(Kind.SCORE, score[0], (int(score[1]), int(score[2])))
        start = score.end()
    yield from _around_separators(text[start:])


def _around_separators(text: str) -> Iterator[Token]:
    """The dash before a club's state is part of its name: "Bahia - BA"."""
    pieces = SEPARATOR.split(_STATE_SUFFIX.sub(CUT, text))
    for index, piece in enumerate(pieces):
        if index % 2:
            yield Token(Kind.DASH if piece in "-–—:" else Kind.VERSUS, piece)
        else:
            yield from _around_at(_trimmed(piece.replace(CUT, " - ")))


def _around_at(text: str) -> list[Token]:
    """Read "Bahia at Santos". It is no more than a dash, since "Bahia at Fonte Nova" has the same form."""
    parts = text.split()
    for index, part in enumerate(parts):
        if part.islower() and part in load_match_words().scores.away_at:
            before, after = " ".join(parts[:index]), " ".join(parts[index + 1 :])
            return [*_around_at(before), Token(Kind.DASH, AT), *_around_at(after)]
    return [word_token(text)] if text else []


def _trimmed(text: str) -> str:
    """Drop the punctuation at a text's ends, and brackets that are around all of it."""
    text = text.strip(_EDGES)
    if text.startswith(("(", "[")) and text.endswith((")", "]")):
        return text[1:-1].strip()
    return text


def word_token(text: str) -> Token:
    """Read a text that is one thing."""
    scores = load_match_words().scores
    if text.isdecimal():
        return Token(Kind.NUMBER, text, (int(text),)) if len(text) <= _MAX_DIGITS else Token(Kind.TEXT, text)
    if text in scores.versus and text != "V":  # That is a win, in a run of results.
        return Token(Kind.VERSUS, text)
    if scores.undecided.find(text):
        return Token(Kind.UNDECIDED, text)
    said = captioned(text) or caption(text)
    if said:
        return said
    if bare_state(text) == "awarded":  # "WO x 0"
        return Token(Kind.STATE, text, state="awarded")
    if not is_name(text):
        return Token(Kind.TEXT, text)
    is_title = names_a_stage(text) or group_in(text)
    return Token(Kind.TEXT if is_title else Kind.NAME, text)


def names_a_stage(text: str) -> bool:
    """Tell whether a text names a phase, or the second leg of a tie."""
    return phase_in(text) is not None or text in load_match_words().columns.second_leg


def captioned(text: str) -> Token | None:
    """Read "Local: Maracanã", "Palpite: Bahia 2 x 1 Santos" and "Pênaltis: Bahia 4 x 3 Santos"."""
    found = LEADING_CAPTION.fullmatch(text)
    if not found:
        return None
    label, rest = found.groups()
    if label in load_grounds().labels and not has_digit(rest):
        return Token(Kind.VENUE, rest)
    said = caption(label)
    if said is None:
        return None
    if said.meaning is Meaning.PREDICTION:
        return Token(Kind.TEXT, text)
    if said.meaning is not Meaning.SHOOTOUT or has_game(label):
        return None
    score = SCORE.search(rest)
    if score and score[1] != score[2]:
        return Token(Kind.ASIDE, rest, (int(score[1]), int(score[2])), meaning=Meaning.SHOOTOUT)
    return None
