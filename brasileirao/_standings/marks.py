"""Take footnote marks, badges and remarks in brackets off team names."""

import re
from collections import Counter

from brasileirao._knowledge.words import Words

_SYMBOL = "[*†‡#¹²³⁰⁴-⁹>»›=•←-⇿■-➿⬀-⯿\U0001f000-\U0001faff]"
#: Symbols, "[a]" and "(-3 pts)".
_TRAILING = re.compile(rf"(?: ?(?:{_SYMBOL}|\[[^\[\]]{{1,40}}\]|\([-+−]?\d{{1,2}}\.?(?: ?pts?)?\))){{1,6}}$")
#: Symbols, and the "x - " of a North American team that has clinched a place.
_LEADING = re.compile(rf"^(?:(?!=\S){_SYMBOL} ?|[xyze] ?[-–] |[a-z][a-z]? [-–] )+")
#: The same after the name. Two letters alone may be a state.
_CLINCHED = re.compile(r" [-–] ?[a-z]{1,2}$")
_ONE_LETTER = re.compile(r" [-–] ?[a-z]$")
_BRACKET = re.compile(r" ?\(([^()]{1,60})\)$")
#: A town's initials, such as "(LP)" or "(SdE)". Two capitals may also be a Brazilian state.
_INITIALS = re.compile(r"(?![A-Z]{2}$).{1,3}")
#: The mark of the champion, who stands first.
_CHAMPION = "C"


def is_badge(text: str, words: Words) -> bool:
    """Tell a badge such as "Subiu 2 posições", or a mark such as "(C)" in an element of its own."""
    tokens = re.findall(r"[^\W\d_]+", text)
    if text in words.badge or text in words.live or all(token in words.badge for token in tokens):
        return True
    return all(token in words.mark for token in tokens) and not re.search(r"[\d.]", text)


def without_marks(names: list[str], words: Words) -> list[str]:
    """Clean a column of names. What is in brackets stays where it tells two clubs apart."""
    if any(map(_ONE_LETTER.search, names)):
        names = [_CLINCHED.sub("", name) for name in names]
    names = [_LEADING.sub("", _TRAILING.sub("", name)).strip() for name in names]
    brackets = {row: found[1] for row, found in enumerate(map(_BRACKET.search, names)) if found}
    remarks = {row: text for row, text in brackets.items() if _is_remark(text, words)}
    has_towns = any(_INITIALS.fullmatch(text) for row, text in brackets.items() if row not in remarks)
    bare = [_BRACKET.sub("", name) for name in names]
    counts = Counter(bare)
    for row, text in remarks.items():
        if text.upper() == _CHAMPION:
            if row > 0:
                continue
        elif has_towns and len(text) == 1:  # Clubs are told apart by their towns' initials, as in Argentina.
            continue
        if counts[bare[row]] == 1:
            names[row] = _TRAILING.sub("", bare[row])
    return names


def without_affiliations(names: list[str]) -> list[str]:
    """Take off the team or the country that follows every person's name in brackets.

    >>> without_affiliations(["Lando Norris (McLaren)", "Max Verstappen (Red Bull)"])
    ['Lando Norris', 'Max Verstappen']
    """
    bare = [_BRACKET.sub("", name) for name in names]
    if all(map(_BRACKET.search, names)) and len(set(bare)) == len(names):
        return bare
    return names


def _is_remark(text: str, words: Words) -> bool:
    """Tell "(C)", "(rebaixado)" and "(perdeu 3 pontos)" from "(RJ)" and "(Ribeirão Preto)"."""
    return is_badge(text, words) or any(phrases.find(text) for phrases in (words.badge, words.sanction))
