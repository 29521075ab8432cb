"""Tell a title from a sentence, and which of a text's words are about the table under it."""

import re

from brasileirao._knowledge.competitions import Competitions, Mention, clauses_of
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.views import view_words
from brasileirao._text import fold, unaccented, words_of

#: A title may have a sponsor's or a country's name beside the competition's. A sentence has more words.
_SPARE_WORDS = 2
#: A plain line with up to this many other words may introduce what follows: "Ontem, pela Copa do Brasil".
_INTRODUCTION_WORDS = 3
#: A season in two digits, "15/16". Up to 12 it could be a day and a month.
_SHORT_SPAN = re.compile(r"(?<![\d/])(1[3-9]|[23]\d)/(\d\d)(?![\d/])")
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_SPELT_DATES = (
    re.compile(rf"\b{_DAY} (?P<month>\w+)\.?,? \d{{4}}\b"),
    re.compile(rf"\b(?P<month>\w+)\.? {_DAY},? \d{{4}}\b"),
)
_MINUTE = re.compile(r"(?<!\d)\d\d?(?![\dºª])")


def about_itself(text: str) -> str:
    """Drop the part of a text that is about another competition, page or time.

    >>> about_itself("Série A: quem vai à Libertadores 2024")
    'serie a: quem'
    >>> about_itself("Veja também a Série B")
    ''
    """
    words = naming_words()
    if words.pointers.find(text):
        return ""
    rest = unaccented(text)
    for phrase in words.not_names.find_all(text):
        rest = _pattern_of(phrase).sub(" ", rest)
    legend = words.legend.find(rest)
    if legend:
        rest = _pattern_of(legend).split(rest)[0]
    return rest.strip()


def _pattern_of(phrase: str) -> re.Pattern[str]:
    """Match a plain phrase as whole words, with any punctuation between them."""
    return re.compile(r"(?<![^\W_])" + r"[\W_]+".join(phrase.split()) + r"(?![^\W_])")


def without_dates(text: str) -> str:
    """Drop the full dates that spell their month, since a day's year need not be its season's.

    >>> [without_dates(text) for text in ("Games of February 22, 2020", "22. Februar 2020", "Round 22, 2020")]
    ['Games of ', '', 'Round 22, 2020']
    """
    for pattern in _SPELT_DATES:
        for found in pattern.finditer(text):
            if fold(found["month"]) in load_match_words().months:
                text = text.replace(found[0], "")
    return text


def short_season(text: str, mention: Mention) -> int | None:
    """Read a season in two digits, which only a competition's name beside it makes one.

    >>> short_season("Premier League 15/16", Mention(other="Premier League")), short_season("15/16", Mention())
    (2015, None)
    """
    if not mention:
        return None
    for first, second in _SHORT_SPAN.findall(text):
        if int(second) == int(first) + 1:
            return 2000 + int(first)
    return None


def owner_of(season: int | None, text: str, competitions: Competitions) -> Mention:
    """Give what the clause with the year names or, if that is nothing, what the whole text does."""
    for clause in clauses_of(text):
        mention = competitions.mention(clause)
        if str(season) in clause and mention.names:
            return mention
    return competitions.mention(text)


def variant_of(text: str, mention: Mention, competitions: Competitions) -> str | None:
    """Give the variant that a text gives its competition. "Técnico do sub-20 assume; veja a Série A" gives none."""
    variant = mention.variant or competitions.variant_in(text)
    if not variant or naming_words().pointers.find(text):
        return None
    clauses = [clause for clause in clauses_of(text) if fold(variant) in fold(clause)]
    is_nickname = variant in naming_words().nicknames
    may_be_about_another = mention.names or is_nickname
    if not clauses or not may_be_about_another:
        return variant
    spare_words = 0 if is_nickname else 1
    for clause in clauses:
        if competitions.mention(clause).names:
            return variant
        if _lists_subjects(clause) or _describes_someone(clause, text, variant):
            continue
        if competitions.is_title(clause, spare_words):
            return variant
    return None


def _describes_someone(clause: str, text: str, variant: str) -> bool:
    """Tell whether a clause is an aside between commas: "Endrick, do sub-20, estreia"."""
    return f", {clause}," in text and fold(clause) != fold(variant)


def _lists_subjects(clause: str) -> bool:
    """Tell whether a clause lists a site's subjects: "Futebol e eSports"."""
    return any(word in view_words().conjunctions for word in clause.split())


def has_title(text: str, competitions: Competitions) -> bool:
    """Tell whether a heading or a page's title is a name, or has a clause that is, and is not just a sentence."""
    clauses = [clause for clause in clauses_of(text) if competitions.mention(clause)]
    return any(competitions.is_title(clause, _SPARE_WORDS) for clause in clauses or [text])


def is_title_line(text: str, competitions: Competitions) -> bool:
    """Tell whether a plain line is a title. It has nothing but its words to make it one."""
    return competitions.is_title(text) and not _is_scorer(text)


def introduces(text: str, mention: Mention, competitions: Competitions) -> bool:
    """Tell whether a short sentence names a competition by more than a word that may be a player's name."""
    naming = naming_words()
    if not mention.names or naming.legend.find(text):
        return False
    if not competitions.is_title(text, _INTRODUCTION_WORDS):
        return False
    if naming.before_name.find(text):
        return True
    without_nicknames = " ".join(word for word in words_of(text) if word not in naming.nicknames)
    return bool(competitions.mention(without_nicknames).names)


def _is_scorer(text: str) -> bool:
    """Tell "Alemão 45", a player and a minute, from "Paulista 2024".

    >>> _is_scorer("[Alemão 45', Júnior 88']"), _is_scorer("Paulista 2024"), _is_scorer("Carioca")
    (True, False, False)
    """
    names = [word for word in words_of(text) if not word[0].isdigit()]
    if not names or not _MINUTE.search(text):
        return False
    return all(word in naming_words().nicknames for word in names)
