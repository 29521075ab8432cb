"""Read as one what markup has cut up, or set in a type of its own."""

import re

from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, Token, kinds_of
from brasileirao._page.tree import Element, text_of

#: The most tokens of one thing that markup has cut up: weekday, day, month, year, time.
CUT_UP = 5
#: A day and an hour that are each whole need no putting together.
_CUT_UP_SHAPE = re.compile("(?!DT$)(?=.*[tdDM])[ntdVDMT]{2,}")
#: No day with its hour is written longer.
_LONGEST = 60

#: What a text that was cut up may turn out to be.
WHOLE_KINDS = frozenset({Kind.DATE, Kind.MONTH, Kind.ROUND, Kind.TIME, Kind.STATE, Kind.MINUTE})

_FIGURES_IN_BRACKETS = re.compile(r"\(C?(?:n|S|n[Vd]n)C?$")


def superscript(text: str) -> list[Token]:
    """Raised figures beside the goals may be a shoot-out. Other raised text is a footnote's mark."""
    if text.startswith("["):
        return []
    return [token for token in tokenize(f"({text.strip('()')})") if token.kind is Kind.ASIDE]


def rejoined(tokens: list[Token], element: Element) -> list[Token]:
    """Put together what markup has cut up: "<b>November</b> 2019", "Rodada <b>7</b>", "<i>P</i><i>P</i>"."""
    if not _CUT_UP_SHAPE.fullmatch(kinds_of(tokens)) or any(token.is_markup for token in tokens):
        return tokens
    text = text_of(element)
    if len(text) > _LONGEST:
        return tokens
    whole = list(tokenize(text))
    if whole and all(token.kind in WHOLE_KINDS for token in whole):
        return whole
    return tokens


def set_brackets_aside(tokens: list[Token]) -> None:
    """At a closing bracket, mark the figures since the opening one as no goals: "2", "(4", "x", "5)", "1"."""
    found = _FIGURES_IN_BRACKETS.search(kinds_of(tokens[-CUT_UP - 1 :]))
    if not found:
        return
    for index in range(-len(found[0]), 0):
        if tokens[index].kind in (Kind.NUMBER, Kind.SCORE):
            tokens[index] = Token(Kind.ASIDE, numbers=tokens[index].numbers)
        elif tokens[index].kind is not Kind.CAPTION:
            tokens[index] = Token(Kind.TEXT)
