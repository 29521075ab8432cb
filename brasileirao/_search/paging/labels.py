"""What the words on a link, a button or an option say that it leads to."""

import re

from brasileirao._identity.phases import group_in, phase_in
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.paging import paging_words
from brasileirao._matches.tokens import round_in
from brasileirao._page.tree import Element
from brasileirao._search.paging.templates import Unit
from brasileirao._text import uncamel, words_of

#: "Ir para a próxima rodada" and "Mostrar jogos anteriores" are labels. A longer text is a headline.
LONGEST_LABEL = 32
_MONTH_IN_FIGURES = re.compile(r"\d\d?/\d{4}|\d{4}-\d\d|[^\W\d]{3}/\d\d")
_YEAR = re.compile(r"\d{4}")
_PAGE_NUMBER = re.compile(r"(?:\w{1,7}\.? )?\d\d?[ªº]?")


def unit_of_label(text: str) -> Unit | None:
    """Tell which part of a list of games a label leads to, if any.

    >>> [unit_of_label(text).name for text in ("7ª rodada", "Maio", "Segunda fase", "« Anterior", "Todos os jogos")]
    ['ROUND', 'MONTH', 'PHASE', 'PAGE', 'SEASON']
    >>> unit_of_label("Temporada anterior"), unit_of_label("Mais lidas")
    (None, None)
    """
    if not text or len(text) > LONGEST_LABEL:
        return None
    if round_in(text):
        return Unit.ROUND
    if phase_in(text) or group_in(text):
        return Unit.PHASE
    if _is_month(words_of(text)) or _MONTH_IN_FIGURES.fullmatch(text):
        return Unit.MONTH
    if turns_page(text) or _is_page_number(text):
        return Unit.PAGE
    own_words = _own_words(text)
    if own_words and all(word in paging_words().whole for word in own_words):
        return Unit.SEASON
    return None


def turns_page(text: str) -> bool:
    """Tell whether a label says only "previous", "next" or "more".

    >>> turns_page("Ver mais jogos"), turns_page("»"), turns_page("Próximo adversário")
    (True, True, False)
    """
    vocabulary = paging_words()
    if not words_of(text):
        return any(sign in text for sign in vocabulary.previous_signs + vocabulary.next_signs)
    words = _own_words(text)
    kinds = vocabulary.previous, vocabulary.next, vocabulary.more
    return bool(words) and all(any(word in kind for kind in kinds) for word in words)


def _own_words(text: str) -> list[str]:
    """Leave out the words that any control may have, such as "ver" and "jogos"."""
    return [word for word in words_of(text) if word not in paging_words().beside]


def turn_in_markup(element: Element) -> str | None:
    """Give the word for "previous" or "next" that marks a control, or its icon, when it shows no such text."""
    vocabulary = paging_words()
    marked = [element, *element[:1]]
    names = uncamel(" ".join(one.get(name, "") for one in marked for name in ("rel", "class", "id")))
    for words in (vocabulary.previous, vocabulary.next, vocabulary.left, vocabulary.right):
        word = words.find(names)
        if word:
            return word
    return None


def _is_month(words: tuple[str, ...]) -> bool:
    """Tell a month's name, alone or with its year."""
    if not words or words[0] not in load_match_words().months:
        return False
    return all(_YEAR.fullmatch(word) for word in words[1:] if word not in paging_words().beside)


def _is_page_number(text: str) -> bool:
    """Tell "2", "2ª" and "Página 2"."""
    if not _PAGE_NUMBER.fullmatch(text):
        return False
    return all(word in paging_words().counts["page"] for word in words_of(text)[:-1])
