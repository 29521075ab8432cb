"""Cut a piece of text into tokens."""

import re
from functools import lru_cache

from brasileirao._identity.phases import phase_in
from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.pieces import LEADING_CAPTION, SEPARATOR, captioned, names_a_stage, piece_tokens, word_token
from brasileirao._matches.remarks import (
    MINUTE,
    SCORE,
    caption,
    has_game,
    take_brackets,
    take_shootout,
)
from brasileirao._matches.spelling import in_usual_form, without_pictograms
from brasileirao._matches.tokens import CUT, Kind, Token, ground_in, is_capitalised, kinds_of
from brasileirao._matches.when import spelled_round, take_when, tidy_cuts
from brasileirao._text import count_letters, fold, has_digit

#: A longer text is a paragraph, unless most of it is a remark in brackets, such as a list of scorers.
_MAX_TEXT = 140
_MAX_TEXT_WITH_REMARKS = 400
#: A word of more letters, beside a score, makes the two part of a sentence.
_SHORT_WORD = 5
DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])\.(00|15|30|45)")
#: "R12", and a round as Japanese and Chinese write it.
_SHORT_ROUND = re.compile(r"(?:R|J|Jor|Jda|Rd|Rnd|MD|MW|GW)\.? ?([0-9]{1,2})|第 ?(\d\d?) ?[節轮輪](?:第\d日)?")
_REMARK_DASH = re.compile(r"(?<=[^\W\d]) [-–—] (?![A-Z]{2}\b)")
_TRAILING_PLACE = re.compile(r"(?<=[^\W\d]), [a-z]{2,3} (\D*)$")
_TRAILING_MINUTE = re.compile(rf"(?<=\S) (?:[-–] )?({MINUTE.pattern})$")
_GAME_AMONG_TEXTS = re.compile("(?:[Nt]d?)*N(?:[SV]N|[dV]NS)(?:[dV]?[Nt])*|N?Vt")
#: Most texts are this, and have no date, score or remark to take out.
_ONLY_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'’/&-])*")
#: A name, and as its opponent a text of a word or two, which its list may show to be a name too.
_ODD_SIDE, _TWO_WORDS = re.compile("(?:t[dVS]N|N[dVS]t)S?"), re.compile(r"[A-ZÀ-Ý]\S*(?: \S+)?")
#: A video's length, or the title of a cited story: «Bahia 2 x 1 Santos».
_NO_GAME = re.compile(r"[►▶]\W{0,2}\d\d?:\d\d|[«“]\S[^»”]*\d[^»”]*\S[»”]\.?")
#: Odds, an attendance or a percentage.
_DECIMAL = re.compile(r"[-+]?\d+(?:(?:[.,]\d+)?%|[.,]\d+)")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{4})\.$")


@lru_cache(maxsize=16384)
def tokenize(text: str, is_line: bool = False) -> tuple[Token, ...]:
    """Cut up a tidy text. ``is_line`` is for a typed line, where more forms are read since it is no card's caption.

    >>> "".join(token.kind for token in tokenize("15/04 16h Bahia 1 (4) x (3) 1 Santos"))
    'DTAANSN'
    """
    longest = _MAX_TEXT_WITH_REMARKS if text.endswith((")", "]")) else _MAX_TEXT
    if len(text) > longest or _NO_GAME.fullmatch(text):
        return (Token(Kind.TEXT),)
    if text.isdecimal():
        return (word_token(text),)
    text = without_pictograms(text)
    if not text:
        return ()
    token = _one_thing(text, is_line) or captioned(text)
    if token:
        return (token,)
    if _DECIMAL.fullmatch(text):
        return (Token(Kind.TEXT, text),)
    if _ONLY_WORDS.fullmatch(text) and not _has_sign_or_state(text):
        return (word_token(text),)
    return tuple(token for piece in _apart_from_remarks(text) for token in _several_things(piece, is_line))


def _has_sign_or_state(text: str) -> bool:
    words = load_match_words()
    return any(find(text) for find in (SEPARATOR.search, words.state_phrases.find, words.scores.away_at.find))


def _apart_from_remarks(text: str) -> list[str]:
    """Part a game from a caption before it, and from a remark after it that says how it stands.

    >>> _apart_from_remarks("Volta: Bahia 1 x 0 Santos - acompanhe em tempo real")
    ['Volta', 'Bahia 1 x 0 Santos', 'acompanhe em tempo real']
    """
    if not has_game(text):
        return [text]
    text = _FULL_STOP.sub("", text)
    found = LEADING_CAPTION.fullmatch(text)
    if found and (caption(found[1]) or names_a_stage(found[1])):
        return [found[1], *_apart_from_remarks(found[2])]
    for dash in _REMARK_DASH.finditer(text):
        game, remark = text[: dash.start()], text[dash.end() :]
        if has_game(game) and _says_how_it_stands(remark):
            return [game, remark]
    return [text]


def _says_how_it_stands(remark: str) -> bool:
    words = load_match_words()
    return any(phrases.find(remark) for phrases in (words.state_phrases, words.shootout, words.scores.other_game))


def _one_thing(text: str, is_line: bool) -> Token | None:
    """Read a text that is wholly a round, a time or a minute."""
    short = _SHORT_ROUND.fullmatch(text)
    if short:
        return Token(Kind.ROUND, text, (int(short[1] or short[2]),))
    if not has_digit(text):
        spelled = spelled_round(text)
        return Token(Kind.ROUND, text, (spelled,)) if spelled else None
    if MINUTE.fullmatch(text):
        return Token(Kind.MINUTE, text)
    if fold(text) in load_match_words().state_of and not text.endswith("h"):
        return caption(text) or Token(Kind.STATE, text, state=load_match_words().state_of[fold(text)])
    dotted = DOTTED_TIME.fullmatch(text)
    if dotted and is_line:
        return Token(Kind.TIME, f"{dotted[1]:0>2}:{dotted[2]}")
    return None


def _several_things(text: str, is_line: bool) -> list[Token]:
    """Take the dates and the remarks out of a text, and read sides and scores in what is left."""
    facts, rest = _take_figures(in_usual_form(text), is_line)
    remarks, rest = take_brackets(rest)
    facts += remarks
    if len(rest) > _MAX_TEXT:
        return [Token(Kind.TEXT)]
    tokens = [token for piece in tidy_cuts(rest).split(CUT) for token in piece_tokens(piece, is_line)]
    is_dated = Kind.DATE in kinds_of(facts)
    if _is_sentence(tokens, is_dated):
        tokens = [Token(Kind.TEXT, text)]
    if not is_dated and load_match_words().states.periods.find(text):  # "2ºT 22:10" is the game's clock.
        facts = [fact for fact in facts if fact.kind is not Kind.TIME]
    return facts + tokens


def _take_figures(text: str, is_line: bool) -> tuple[list[Token], str]:
    """Take out all that has digits and is not the game's score."""
    if not has_digit(text):
        return [], text
    shootout, text = take_shootout(text)
    when, text = take_when(text)
    tokens = [*when, *shootout]
    if not SCORE.search(text):
        return tokens, text
    minute = _TRAILING_MINUTE.search(text)
    if minute:
        return [*tokens, Token(Kind.MINUTE, minute[1])], text[: minute.start()]
    place = _TRAILING_PLACE.search(text)  # "Santos 2 x 0 Bahia, no Morumbi"
    if not place:
        return tokens, text
    is_list_entry = is_line or bool(when)
    if is_list_entry or ground_in(place[1]):
        return [*tokens, Token(Kind.TEXT, place[1])], text[: place.start()]
    return tokens, text


def _is_sentence(tokens: list[Token], is_dated: bool) -> bool:
    """Words around a score make it part of a sentence or a headline. A day or a place set off by dashes does not."""
    texts = [token.text for token in tokens if token.kind is Kind.TEXT and count_letters(token.text) > _SHORT_WORD]
    if not texts:
        return False
    shape = kinds_of([token for token in tokens if token.kind not in (Kind.STATE, Kind.CAPTION)])
    if shape == "St" and load_match_words().names.not_a_name.find(texts[0].split()[0]):  # "2 x 1 Detalhes"
        return False
    if _ODD_SIDE.fullmatch(shape) and _TWO_WORDS.fullmatch(texts[0]):
        return False
    if _GAME_AMONG_TEXTS.fullmatch(shape):
        return not is_dated and not all(map(_is_heading_like, texts))
    return shape != Kind.TEXT


def _is_heading_like(text: str) -> bool:
    if is_capitalised(text.split()):
        return True
    return bool(phase_in(text) or ground_in(text))
