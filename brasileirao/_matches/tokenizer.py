"""Cut a piece of text into tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache

from brasileirao._identity.phases import group_in, phase_in
from brasileirao._knowledge.matches import load_grounds, load_match_words
from brasileirao._matches.game import state_in
from brasileirao._matches.remarks import (
    MINUTE,
    SCORE,
    bare_state,
    caption,
    has_game,
    split_state,
    take_brackets,
    take_shootout,
)
from brasileirao._matches.spelling import in_usual_form, without_pictograms
from brasileirao._matches.tokens import AT, CUT, Kind, Meaning, Token, ground_in, is_capitalised, is_name
from brasileirao._matches.when import spelled_round, take_when, tidy_cuts
from brasileirao._text import count_letters, fold, has_digit

#: A longer text is a paragraph, unless most of it is a remark in brackets, such as a list of scorers.
_MAX_TEXT = 140
_MAX_TEXT_WITH_REMARKS = 400
#: No count of goals has more digits.
_MAX_DIGITS = 3
#: A word of more letters, beside a score, makes the two part of a sentence.
_SHORT_WORD = 5
_DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])\.(00|15|30|45)")
_SEPARATOR = re.compile(r"(?<!\S)(x|X|×|✕|@|[vV]s\.?|v\.?|VS\.?|[-–—:])(?!\S)")
#: Two capitals before another word start a name: "Utrecht - FC Porto".
_STATE_SUFFIX = re.compile(r" [-–] (?=(?:[A-Z]{2}|B)(?!\S)(?! (?!VS\b)[A-ZÀ-Ý]\w))")
_TWO_SIDES = re.compile(r"(\D{3,}) (\d\d?)(,| [-–xX×@])? (\D{3,}) (\d\d?)")
_SHORT_ROUND = re.compile(r"(?:R|J|MD|GW) ?([0-9]{1,2})")
_LEADING_CAPTION = re.compile(r"([^:(\[]{3,24}): ?(.+)")
_REMARK_DASH = re.compile(r"(?<=[^\W\d]) [-–—] (?![A-Z]{2}\b)")
_TRAILING_PLACE = re.compile(r"(?<=[^\W\d]), [a-z]{2,3} (\D*)$")
_TRAILING_MINUTE = re.compile(rf"(?<=\S) (?:[-–] )?({MINUTE.pattern})$")
_GAME_AMONG_TEXTS = re.compile("(?:[Nt]d?)*N(?:[SV]N|[dV]NS)(?:[dV]?[Nt])*|N?Vt")
#: A name, and as its opponent a text of this many words at most, which its list may show to be a name too.
_ODD_SIDE, _ODD_SIDE_WORDS = re.compile("(?:t[dVS]N|N[dVS]t)S?"), 2
#: Most texts are this, and have no date, score or remark to take out.
_ONLY_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'’/&-])*")
_VIDEO_LENGTH = re.compile(r"[►▶]\W{0,2}\d\d?:\d\d")
#: A cited story's title: «Bahia 2 x 1 Santos».
_QUOTED_TITLE = re.compile(r"[«“]\S[^»”]*\d[^»”]*\S[»”]\.?")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{4})\.$")
_EDGES = " ,;|•·*»«›‹"


@lru_cache(maxsize=16384)
def tokenize(text: str, is_line: bool = False) -> tuple[Token, ...]:
    """Cut up a tidy text. ``is_line`` is for a typed line, where more forms are read since it is no card's caption.

    >>> "".join(token.kind for token in tokenize("15/04 16h Bahia 1 (4) x (3) 1 Santos"))
    'DTAANSN'
    """
    if len(text) > (_MAX_TEXT_WITH_REMARKS if text.endswith((")", "]")) else _MAX_TEXT):
        return (Token(Kind.TEXT),)
    if _VIDEO_LENGTH.fullmatch(text) or _QUOTED_TITLE.fullmatch(text):
        return (Token(Kind.TEXT),)
    text = without_pictograms(text)
    if not text:
        return ()
    token = _one_thing(text, is_line) or _captioned(text)
    if token:
        return (token,)
    if _ONLY_WORDS.fullmatch(text) and not _has_sign_or_state(text):
        return (_word(text),)
    return tuple(token for piece in _apart_from_remarks(text) for token in _several_things(piece, is_line))


def _has_sign_or_state(text: str) -> bool:
    words = load_match_words()
    return bool(_SEPARATOR.search(text) or words.state_phrases.find(text) or words.scores.away_at.find(text))


def _apart_from_remarks(text: str) -> list[str]:
    """Part a game from a caption before it, and from a remark after it that says how it stands.

    >>> _apart_from_remarks("Volta: Bahia 1 x 0 Santos - acompanhe em tempo real")
    ['Volta', 'Bahia 1 x 0 Santos', 'acompanhe em tempo real']
    """
    if not has_game(text):
        return [text]
    words = load_match_words()
    text = _FULL_STOP.sub("", text)
    found = _LEADING_CAPTION.fullmatch(text)
    if found and (caption(found[1]) or phase_in(found[1]) or found[1] in words.columns.second_leg):
        return [found[1], *_apart_from_remarks(found[2])]
    for dash in _REMARK_DASH.finditer(text):
        game, remark = text[: dash.start()], text[dash.end() :]
        speaks_of_it = state_in(remark) or words.shootout.find(remark) or words.scores.other_game.find(remark)
        if has_game(game) and speaks_of_it:
            return [game, remark]
    return [text]


def _one_thing(text: str, is_line: bool) -> Token | None:
    """Read a text that is wholly a number, a round, a time or a minute."""
    if not has_digit(text):
        spelled = spelled_round(text)
        return Token(Kind.ROUND, text, (spelled,)) if spelled else None
    if text.isdecimal():
        return _word(text)
    if MINUTE.fullmatch(text):
        return Token(Kind.MINUTE, text)
    if fold(text) in load_match_words().state_of and not text.endswith("h"):
        return caption(text) or Token(Kind.STATE, text, state=load_match_words().state_of[fold(text)])
    short = _SHORT_ROUND.fullmatch(text)
    if short:
        return Token(Kind.ROUND, text, (int(short[1]),))
    dotted = _DOTTED_TIME.fullmatch(text)
    if dotted and is_line:
        return Token(Kind.TIME, f"{dotted[1]:0>2}:{dotted[2]}")
    return None


def _captioned(text: str) -> Token | None:
    """Read "Local: Maracanã", "Palpite: Bahia 2 x 1 Santos" and "Pênaltis: Bahia 4 x 3 Santos"."""
    found = _LEADING_CAPTION.fullmatch(text)
    if not found:
        return None
    if found[1] in load_grounds().labels and not has_digit(found[2]):
        return Token(Kind.VENUE, found[2])
    said = caption(found[1])
    if said and said.meaning is Meaning.PREDICTION:
        return Token(Kind.TEXT, text)
    score = SCORE.search(found[2])
    if said and said.meaning is Meaning.SHOOTOUT and score and score[1] != score[2] and not has_game(found[1]):
        return Token(Kind.ASIDE, found[2], (int(score[1]), int(score[2])), meaning=Meaning.SHOOTOUT)
    return None


def _several_things(text: str, is_line: bool) -> list[Token]:
    """Take the dates and the remarks out of a text, and read sides and scores in what is left."""
    facts: list[Token] = []
    rest = in_usual_form(text)
    if has_digit(rest):
        facts, rest = _take_figures(rest, is_line)
    if "(" in rest or "[" in rest:
        remarks, rest = take_brackets(rest)
        facts += remarks
    if len(rest) > _MAX_TEXT:
        return [Token(Kind.TEXT)]
    tokens = [token for piece in tidy_cuts(rest).split(CUT) for token in _piece(piece.strip(), is_line)]
    is_dated = any(fact.kind is Kind.DATE for fact in facts)
    if _is_sentence(tokens, is_dated):
        tokens = [Token(Kind.TEXT, text)]
    is_clock = not is_dated and load_match_words().states.periods.find(text)
    return [fact for fact in facts if not (is_clock and fact.kind is Kind.TIME)] + tokens


def _take_figures(text: str, is_line: bool) -> tuple[list[Token], str]:
    """Take out all that has digits and is not the game's score."""
    shootout, text = take_shootout(text)
    when, text = take_when(text)
    tokens = [*when, *shootout]
    if SCORE.search(text):
        minute = _TRAILING_MINUTE.search(text)
        place = _TRAILING_PLACE.search(text)
        if minute:
            return [*tokens, Token(Kind.MINUTE, minute[1])], text[: minute.start()]
        if place and (is_line or when or ground_in(place[1])):  # "Santos 2 x 0 Bahia, no Morumbi"
            return [*tokens, Token(Kind.TEXT, place[1])], text[: place.start()]
    return tokens, text


def _is_sentence(tokens: list[Token], is_dated: bool) -> bool:
    """Words around a score make it part of a sentence or a headline. A day or a place set off by dashes does not."""
    texts = [token.text for token in tokens if token.kind is Kind.TEXT and count_letters(token.text) > _SHORT_WORD]
    shape = "".join(token.kind for token in tokens if token.kind not in (Kind.STATE, Kind.CAPTION))
    if not texts or shape == Kind.TEXT:
        return False
    if _ODD_SIDE.fullmatch(shape) and len(texts[0].split()) <= _ODD_SIDE_WORDS and texts[0][0].isupper():
        return False
    if not _GAME_AMONG_TEXTS.fullmatch(shape):
        return True
    return not is_dated and not all(map(_is_heading_like, texts))


def _is_heading_like(text: str) -> bool:
    return is_capitalised(text.split()) or bool(phase_in(text) or ground_in(text))


def _piece(text: str, is_line: bool) -> list[Token]:
    """Read a text from which dates and brackets are gone."""
    if not text:
        return []
    state = split_state(text)
    if state:
        before, token, after = state
        return [*_piece(before, is_line), token, *_piece(after, is_line)]
    if text[0] == "(" and ")" not in text:
        return [Token(Kind.OPEN), *_piece(text[1:].strip(), is_line)]
    if text[-1] == "(":
        return [*_piece(text[:-1].strip(), is_line), Token(Kind.OPEN)]
    if text[0] == ")":
        return [Token(Kind.CLOSE), *_piece(text[1:].strip(), is_line)]
    if text[-1] == ")" and "(" not in text:
        return [*_piece(text[:-1].strip(), is_line), Token(Kind.CLOSE)]
    sides = _TWO_SIDES.fullmatch(text)
    if sides and (is_line or sides[3]) and is_name(sides[1]) and is_name(sides[4]):  # "Bahia 2, Santos 1"
        score = Token(Kind.SCORE, AT if sides[3] == f" {AT}" else "", (int(sides[2]), int(sides[5])))
        return [_word(sides[1].strip()), score, _word(sides[4].strip())]
    return list(_around_scores(text))


def _around_scores(text: str) -> Iterator[Token]:
    start = 0
    for score in SCORE.finditer(text):
        yield from _around_separators(text[start : score.start()].rstrip(" :-–"))
        yield Token(Kind.SCORE, score[0], (int(score[1]), int(score[2])))
        start = score.end()
    yield from _around_separators(text[start:])


def _around_separators(text: str) -> Iterator[Token]:
    """The dash before a club's state is part of its name: "Bahia - BA"."""
    pieces = _SEPARATOR.split(_STATE_SUFFIX.sub(CUT, text))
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
    return [_word(text)] if text else []


def _trimmed(text: str) -> str:
    """Drop the punctuation at a text's ends, and brackets that are around all of it."""
    text = text.strip(_EDGES)
    if text.startswith(("(", "[")) and text.endswith((")", "]")):
        return text[1:-1].strip()
    return text


def _word(text: str) -> Token:
    """Read a text that is one thing."""
    scores = load_match_words().scores
    if text.isdecimal():
        return Token(Kind.NUMBER, text, (int(text),)) if len(text) <= _MAX_DIGITS else Token(Kind.TEXT, text)
    if text in scores.versus and text != "V":  # That is a win, in a run of results.
        return Token(Kind.VERSUS, text)
    if scores.undecided.find(text):
        return Token(Kind.UNDECIDED, text)
    said = _captioned(text) or caption(text)
    if said:
        return said
    if bare_state(text) == "awarded":  # "WO x 0"
        return Token(Kind.STATE, text, state="awarded")
    is_team = is_name(text) and not (phase_in(text) or group_in(text) or text in load_match_words().columns.second_leg)
    return Token(Kind.NAME if is_team else Kind.TEXT, text)
