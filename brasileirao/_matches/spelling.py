"""Write the many spellings of a score in one way."""

import re

from brasileirao._knowledge.matches import load_match_words
from brasileirao._text import has_digit

#: Scores as people write them, each with its usual form.
_ODD_SCORES = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"(?<=\d)\*+", ""),
        (r"(?<!\S)(\d\d?) ?\((\d\d?) ?[-–xX×] ?(\d\d?)\) ?(\d\d?)(?!\S)", r"\1 (\2) x (\3) \4"),
        (r"(?<=[^\W\d] )\((\d\d?)\) ?[xX×] ?\((\d\d?)\)(?= [^\W\d])", r"\1 x \2"),
        (r"(?<!\S)0?(\d\d?) ?[x×] ?0?(\d\d?)(?!\S)", r"\1 x \2"),
        (r"(?<!\S)0?(\d\d?) ?X ?0?(\d\d?)(?!\S)", r"\1 X \2"),
        (r"(?<=[^\W\d] )\[(\d\d?)[-–:](\d\d?)\](?= [A-ZÀ-Ý]\D*$)", r"\1 x \2"),
    )
]
#: "-:-", "- x -", "?-?" and the like, where a score is still to come.
_NO_SCORE = re.compile(r"(?<!\S)(?:[-–—_?*]{1,2} ?[:xX×] ?[-–—_?*]{1,2}|[_?*]{1,2} ?[-–] ?[_?*]{1,2})(?!\S)")
_LINKED = re.compile(r"(?:(?<=[^\W\d] \d )|(?<=^\d ))[a-z](?= \d(?: [A-ZÀ-Ý]|$))")
_AFTER_SCORE = re.compile(r"(?<=\d) ([a-z][a-zV.]{1,6}|(?<=[-–:x ]\d )[A-Z]{2}$)(?!\S)")
_CAPTIONED_SCORE = re.compile(r"(\w+): ?(\d.*)")
#: Each full-width form of a figure or a sign is this far from the plain one in Unicode.
_FULL_WIDTH = {ord(char) + 0xFEE0: char for char in "0123456789-:"}
_NUMBERING = re.compile(
    r"(?:([^\W\d]+) \d{1,3} ?[-–:]|\d{1,3}(?:\)|\.(?! [A-Z]{2,3} ))) (?=\D+\d\d? ?[-–xX×] ?\d|.* [xX×] )"
)
_PICTOGRAMS = re.compile("[\\u20e3\\u2600-\\u2714\\u2b00-\\u2bff\\U0001f000-\\U0001faff]")
_ODD_HYPHEN = re.compile(r"(?<![^\W\d])[‑‐‒](?![^\W\d])")


def without_pictograms(text: str) -> str:
    """Drop emoji, and make plain the full-width figures and a typographer's hyphen between figures."""
    if text.isascii():
        return text
    return " ".join(_ODD_HYPHEN.sub("-", _PICTOGRAMS.sub("", text)).translate(_FULL_WIDTH).split())


def in_usual_form(text: str) -> str:
    """Write a score as "2 x 1", and leave out its caption or the game's number before it.

    >>> in_usual_form("Jogo 7: Bahia 02x01 Santos"), in_usual_form("Bahia -:- Santos")
    ('Bahia 2 x 1 Santos', 'Bahia x Santos')
    """
    text = _NO_SCORE.sub("x", text)
    if not has_digit(text):
        return text
    words = load_match_words()
    captioned = _CAPTIONED_SCORE.fullmatch(text)
    if captioned and captioned[1] in words.columns.score:
        text = captioned[2]
    number = _NUMBERING.match(text)
    if number and (not number[1] or number[1] in words.names.numbering):
        text = text[number.end() :]
    for pattern, usual in _ODD_SCORES:
        text = pattern.sub(usual, text)
    text = _LINKED.sub(lambda found: "x" if found[0] in words.scores.link else found[0], text)
    return _AFTER_SCORE.sub(_without_period_note, text)


def _without_period_note(found: re.Match[str]) -> str:
    return "" if found[1].replace(".", "") in load_match_words().scores.period_note else found[0]
