"""Tell a table's plain title from a piece of news, a list of contents or a denial."""

import re
from collections.abc import Iterator, Sequence

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._page.page import Page
from brasileirao._page.tree import text_of
from brasileirao._text import Phrases, fold, has_digit, tidy, uncamel, words_of

#: A title has at most this many words beside those of its competition and its table.
_SPARE_WORDS = 2
#: What is imagined is named within this many words: "a zona de rebaixamento".
_SUBJECT_WORDS = 4
#: A shorter text is a cell or a button, and a longer one a paragraph of news.
_SHORT_TEXT = range(6, 240)
#: All that is inside one of these is one text. Any other element may be a box around many.
_ONE_TEXT_TAGS = ("p", "h2", "h3", "h4", "h5", "h6")


def short_texts(page: Page, tags: Sequence[str], phrases: Phrases) -> Iterator[str]:
    """List the short texts with one of the phrases. Those of links are left out, since they speak of other pages."""
    for element in page.root.iter(*tags):
        text = element.text
        if element.tag in _ONE_TEXT_TAGS and element.find(".//a") is None:
            text = text_of(element)
        if text is None or len(text.strip()) not in _SHORT_TEXT:
            continue
        if phrases.find(text) and next(element.iterancestors("a"), None) is None:
            yield tidy(text)


def is_plain_title(text: str, knowledge: Knowledge, spare: int = 0) -> bool:
    """Tell whether a text has only the words that any table's title may have, but for ``spare`` words."""
    known = view_words()
    lists = known.table, known.plain, known.overall, known.official, known.rounds, known.games
    rest = [word for word in words_of(uncamel(text)) if not any(word in words for words in lists)]
    return knowledge.competitions.is_title(" ".join(rest), spare)


def is_usual_title(text: str, knowledge: Knowledge) -> bool:
    """Tell whether a title is plain, and does not even tie its table to a year, a round or the end of a season."""
    if has_digit(text) or view_words().final.find(text):
        return False
    return is_plain_title(text, knowledge)


def is_title(text: str, knowledge: Knowledge) -> bool:
    """Tell a text that names a table, or has few words, from a piece of news."""
    return view_words().table.find(text) is not None or is_plain_title(text, knowledge, _SPARE_WORDS)


def says(phrases: Phrases, text: str) -> bool:
    """Tell whether a text has one of the phrases, with no "not" before it.

    >>> says(view_words().live, "Com jogos em andamento"), says(view_words().live, "Não inclui jogos em andamento")
    (True, False)
    """
    phrase = phrases.find(text)
    if phrase is None:
        return False
    before, _, _ = f" {fold(text)} ".partition(f" {phrase} ")
    return not view_words().negations.find(before)


def begins_with(phrases: Phrases, words: Sequence[str]) -> bool:
    """Tell whether some plain words begin with one of the phrases."""
    text = " ".join(words)
    return any(f"{text} ".startswith(f"{phrase} ") for phrase in phrases.find_all(text))


def is_imagined(text: str, knowledge: Knowledge) -> bool:
    """Tell "E se não houvesse VAR?" and "Tabela se a trave fosse gol" from "Vence e se isola"."""
    known, words = view_words(), words_of(text)
    if says(known.imagined, text):
        return not _imagines_only_a_band(text)
    if known.today.find(text):
        return False
    if begins_with(known.supposing, words[:-1]):
        return True
    for place, word in enumerate(words):
        if word in known.conditions and is_plain_title(" ".join(words[:place]), knowledge):
            return any(re.fullmatch(known.subjunctive, later) for later in words[place:])
    return False


def _imagines_only_a_band(text: str) -> bool:
    """Tell news of what one result would do to a few places from a table of altered results.

    >>> _imagines_only_a_band("Veja como ficaria o G4"), _imagines_only_a_band("Como ficaria o G4 sem os pênaltis")
    (True, False)
    """
    known = view_words()
    phrase, *others = known.imagined.find_all(text)
    alters_results = known.conditions.find(text) or known.negations.find(text)
    if others or alters_results:
        return False
    _, _, after = fold(text).partition(phrase)
    subject = " ".join(after.split()[:_SUBJECT_WORDS])
    return known.bands.find(subject) is not None and not known.table.find(subject)


def last_subject(text: str) -> str:
    """Cut a list of what a page has before its table, since those are other things.

    >>> last_subject("Palpites da rodada e tabela do Brasileirão"), last_subject("Palpites para a tabela")
    ('tabela do Brasileirão', 'Palpites para a tabela')
    """
    words = text.split()
    for place, word in enumerate(words):
        if word in view_words().table:
            before = [earlier for earlier in words[:place] if earlier not in view_words().articles]
            if before and before[-1] in view_words().conjunctions:
                return " ".join(words[place:])
            break
    return text


def first_subject(text: str) -> str:
    """Cut a list of what a page has after its table, since the rest are other things.

    >>> first_subject("Tabela, jogos e simulador"), first_subject("Como seria a tabela sem o VAR")
    ('Tabela', 'Como seria a tabela sem o VAR')
    """
    words = text.split()
    for place, word in enumerate(words):
        if not view_words().table.find(" ".join(words[: place + 1])):
            continue
        if word in view_words().conjunctions:
            return " ".join(words[:place])
        if word.endswith(",") and view_words().conjunctions.find(" ".join(words[place + 1 :])):
            return " ".join(words[: place + 1]).rstrip(",")
    return text
