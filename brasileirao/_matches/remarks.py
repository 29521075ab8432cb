"""Take the remarks out of a text: a shoot-out, what stands in brackets, and the words for a game's state."""

import re
from functools import cache

from brasileirao._knowledge.matches import load_match_words
from brasileirao._matches.game import state_in
from brasileirao._matches.tokens import CUT, Kind, Meaning, Token, ground_in, is_name, lowered
from brasileirao._text import Phrases, fold, has_digit, words_of

SCORE = re.compile(r"(?<![\w.,:/+-])(0|[1-9]\d{0,2})\s{0,2}[-–—−:xX×]\s{0,2}(0|[1-9]\d{0,2})(?![\d/%]|[.,:-]\d)")
MINUTE = re.compile(r"\d{1,3}(?:['’′]? ?\+ ?\d\d?)? ?(?:['’′´`]|(?i:min)\b\.?)\+?|(?:45|90)['’′]? ?\+ ?\d?\d?")
_PAIR = r"(?<![\d/])(?P<first>[0-9]{1,2}) ?(?:[-–—:xX×]| a ) ?(?P<second>[0-9]{1,2})(?![\d/])"
_PAIR_PATTERN = re.compile(_PAIR)
_VERSUS = re.compile(r" (?:[xX×]|vs?\.?|VS\.?) ")
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]|(?<= )\[([^\[\]]*)$|^\[([^\[\]]{12,})$")
_ONE_OR_TWO_CAPITALS = re.compile(r"[A-Z][A-Z.]?")
#: Where a space is missing in "4-3pen".
_AFTER_FIGURE = re.compile(r"(?<=\d)(?=[a-z])")
#: A state is said in this many words at most: "Acompanhe o jogo em tempo real". More are a sentence.
_STATE_WORDS = 7


def caption(text: str) -> Token | None:
    """Read a text that says what the score beside it is.

    >>> caption("Pên.").meaning, caption("Agregado").meaning, caption("Bahia")
    (<Meaning.SHOOTOUT: 'shoot-out'>, <Meaning.OTHER_GAME: 'other game'>, None)
    """
    words = load_match_words()
    if text in words.scores.half_time:
        state = state_in(text)
        return Token(Kind.STATE if state else Kind.CAPTION, text, meaning=Meaning.HALF_TIME, state=state)
    if text in words.scores.other_game:
        return Token(Kind.CAPTION, text, meaning=Meaning.OTHER_GAME)
    if words.scores.prediction.find(text):
        return Token(Kind.CAPTION, text, meaning=Meaning.PREDICTION)
    # A "P" alone is half of "P-P", and "GP" is a column's title.
    is_abbreviation = text in words.shootout and not _ONE_OR_TWO_CAPITALS.fullmatch(text)
    if is_abbreviation or _long_shootout_words().find(text):
        return Token(Kind.CAPTION, text, meaning=Meaning.SHOOTOUT)
    return None


@cache
def _long_shootout_words() -> Phrases:
    return Phrases(load_match_words().scores.shootout)


def _alternatives(phrases: list[str]) -> str:
    """Match any of some phrases in lowered text, with any punctuation between their words."""
    longest_first = sorted(map(words_of, phrases), key=lambda words: -len(" ".join(words)))
    return "|".join(r"[-–. /°:]{1,3}".join(words) for words in longest_first)


@cache
def _shootout_patterns() -> list[re.Pattern[str]]:
    scores = load_match_words().scores
    word = rf"(?:{_alternatives([*scores.shootout, *scores.shootout_alone])})\b\.?"
    small_word = r"(?:[a-z]{2,3} )?"
    return [
        re.compile(rf"\b{small_word}{word}[: ]{{0,2}}{small_word}{_PAIR}"),
        re.compile(rf"{_PAIR} ?{small_word}[(\[]?{word}[)\]]?(?! ?[^\W_])"),
    ]


def take_shootout(text: str) -> tuple[list[Token], str]:
    """Take out a score that words call a shoot-out's. A draw is never one.

    >>> tokens, rest = take_shootout("Bahia 1 x 1 Santos, 4 a 3 nos pênaltis")
    >>> tokens[0].numbers, rest
    ((4, 3), 'Bahia 1 x 1 Santos, \\x00')
    """
    if not _speaks_of_shootout(text):
        return [], text
    decided = [pair for pair in _PAIR_PATTERN.finditer(text) if pair["first"] != pair["second"]]
    if decided and _is_shootout_sentence(text):
        return [_shootout(decided[0], text)], ""
    for pattern in _shootout_patterns():
        for found in pattern.finditer(lowered(text)):
            if found["first"] != found["second"] and not _in_longer_remark(text, found):
                return [_shootout(found)], f"{text[: found.start()]}{CUT}{text[found.end() :]}"
    return [], text


def _speaks_of_shootout(text: str) -> bool:
    return load_match_words().shootout.find(_AFTER_FIGURE.sub(" ", text)) is not None


def _is_shootout_sentence(text: str) -> bool:
    """Tell whether a text's one score is a shoot-out's, and stands between no two sides.

    >>> _is_shootout_sentence("Vasco vence nos pênaltis por 5 a 4")
    True
    """
    if len(_PAIR_PATTERN.findall(text)) != 1 or not _long_shootout_words().find(text):
        return False
    before, *_, after = _PAIR_PATTERN.split(text)
    next_word = after.strip(" ()").partition(" ")[0]
    if next_word in load_match_words().shootout:
        return True
    return not (is_name(before.strip()) and is_name(next_word))


def _in_longer_remark(text: str, found: re.Match[str]) -> bool:
    """Brackets are read whole, since they may name the winner: "(Santos won 4-3 on penalties)"."""
    return any(remark.start() < found.start() and found.end() <= remark.end() for remark in _BRACKETS.finditer(text))


def _shootout(pair: re.Match[str], sentence: str = "") -> Token:
    return Token(Kind.ASIDE, sentence, (int(pair["first"]), int(pair["second"])), meaning=Meaning.SHOOTOUT)


def take_brackets(text: str) -> tuple[list[Token], str]:
    """Read what stands in brackets, and give the text without it. What is part of a name stays: "Botafogo (SP)"."""
    tokens: list[Token] = []

    def take(found: re.Match[str]) -> str:
        remarks = _remarks(found[found.lastindex or 0].strip())
        if remarks is None:
            return found[0]
        tokens.extend(remarks)
        return " "

    rest = _BRACKETS.sub(take, text)
    return tokens, " ".join(rest.split())


def _remarks(text: str) -> list[Token] | None:
    """Read the inside of a pair of brackets. ``None`` means that it is no remark."""
    words = load_match_words()
    pairs = list(_PAIR_PATTERN.finditer(text))
    if re.fullmatch(r"[0-9]{1,2}", text):
        return [Token(Kind.ASIDE, numbers=(int(text),))]
    if MINUTE.fullmatch(text):
        return [Token(Kind.MINUTE, text)]
    if pairs and _speaks_of_shootout(text):
        return [_shootout(pairs[-1], text)]
    if _PAIR_PATTERN.fullmatch(text):
        return [Token(Kind.ASIDE, numbers=(int(pairs[0]["first"]), int(pairs[0]["second"])))]
    if text in words.shootout and not text.isupper():
        return [Token(Kind.CAPTION, text, meaning=Meaning.SHOOTOUT)]
    state = _remark_state(text, pairs)
    if state:
        return [state]
    if ground_in(text):
        return [Token(Kind.VENUE, text)]
    if is_name(text) and not has_digit(text):
        return None
    return [Token(Kind.TEXT, f"({text})")]


def _remark_state(text: str, pairs: list[re.Match[str]]) -> Token | None:
    """A remark keeps its score, which may be the one that was awarded or the one at which play stopped."""
    states = load_match_words().states
    state = state_in(text)
    numbers = tuple(int(number) for pair in pairs[:1] for number in pair.groups())
    if states.played_later.find(text) and state != "awarded":
        return None
    if state in ("postponed", "awarded") and not _only_ambiguous_words(text):
        return Token(Kind.STATE, text, numbers, state=state)
    if text in states.endings:  # "(prorrogação)" after a score says how the game ended.
        return None
    if load_match_words().state_of.get(fold(text)) == "live":
        return Token(Kind.STATE, text, state="live")
    return None


def _only_ambiguous_words(text: str) -> bool:
    """Tell whether a text's words for a state are all of the kind that counts only alone, and are not alone."""
    words = load_match_words()
    phrases = words.state_phrases.find_all(text)
    return all(phrase in words.states.alone for phrase in phrases) and not bare_state(text)


def bare_state(text: str) -> str | None:
    """Give the state that a text names if it says nothing else.

    >>> bare_state("Jogos em andamento"), bare_state("Resultados ao vivo"), bare_state("Quartas de final")
    ('live', None, None)
    """
    words = load_match_words()
    phrases = words.state_phrases.find_all(text)
    if not phrases:
        return None
    rest = f" {fold(text)} "
    for phrase in phrases:
        rest = rest.replace(f" {phrase} ", " ", 1)
    if all(word in words.states.around for word in rest.split()):
        return state_in(text)
    return None


@cache
def _state_pattern() -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{_alternatives(list(load_match_words().state_of))})(?![^\W_])\.?")


def split_state(text: str) -> tuple[str, Token, str] | None:
    """Find the words for a state in a text. Give what stands before and after them, if that is part of a game.

    >>> before, token, after = split_state("Bahia P-P Santos")
    >>> before, token.state, after
    ('Bahia', 'postponed', 'Santos')
    """
    words = load_match_words()
    if not words.state_phrases.find(text) or words.states.played_later.find(text):
        return None
    whole = _state_token(text)
    if bare_state(text):
        return "", whole, ""
    for found in _state_pattern().finditer(lowered(text)):
        before, after = text[: found.start()].rstrip(" -–—:,"), text[found.end() :].lstrip(" -–—:,")
        phrase = text[found.start() : found.end()]
        if _stands_beside_game(phrase, before, after):
            return before, _state_token(phrase), after
    if len(text.split()) > _STATE_WORDS or has_game(text):
        return None
    if _only_ambiguous_words(text) or _tells_of_a_goal(text):
        return None
    return "", whole, ""


def _state_token(text: str) -> Token:
    return caption(text) or Token(Kind.STATE, text, state=state_in(text))


def _tells_of_a_goal(text: str) -> bool:
    """Tell whether a text has a half of the game beside a minute and a player's name.

    >>> _tells_of_a_goal("Gols: Biel, 35'/2ºT"), _tells_of_a_goal("Segundo tempo 35'")
    (True, False)
    """
    if not load_match_words().states.periods.find(text):
        return False
    rest = _state_pattern().sub(lambda found: " " * len(found[0]), lowered(text))
    other_words = [text[found.start() : found.end()] for found in re.finditer("[a-z]{4,}", rest)]
    return has_digit(rest) and any(map(is_name, other_words))


def _stands_beside_game(phrase: str, before: str, after: str) -> bool:
    """Tell whether the words for a state stand beside a whole game, or between two sides in place of the score."""
    states = load_match_words().states
    is_ambiguous = phrase in states.alone
    if has_game(before) or has_game(after):
        return not (is_ambiguous and after[:1].isalpha())
    if not is_name(before) or not is_name(after):
        return False
    if is_ambiguous:
        return phrase in states.between_sides
    return state_in(phrase) in ("postponed", "awarded")


def has_game(text: str) -> bool:
    """Tell whether a text has a score, or an "x" between words."""
    return bool(SCORE.search(text) or _VERSUS.search(text))
