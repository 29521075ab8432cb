"""Read what the texts around a table or a game say it is, and how much each deserves to be believed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from brasileirao._identity.model import Evidence, Value
from brasileirao._identity.texts import season_in, url_text
from brasileirao._knowledge.competitions import Competitions, Mention, clauses_of
from brasileirao._knowledge.naming import naming_words
from brasileirao._page.context import Label, Source
from brasileirao._page.page import Page
from brasileirao._text import fold, unaccented, words_of

#: The page's structure ties a caption, a tab, a heading or a key to this very table.
_TIED_LABEL = 5.0
#: A menu's choice, an attribute or a line of text is only near it.
_NEAR_LABEL = 3.5
_NEAR_SOURCES = (Source.CHOICE, Source.ATTRIBUTE, Source.PROSE)
#: These speak of the whole page, which may also show other tables. Titles and addresses go stale.
_HEADLINE = 2.5
_TITLE = 2.0
_ADDRESS = 1.5
_LINK = 1.0
#: The most that a sentence weighs, wherever it stands. It may name a competition in passing.
_SENTENCE = 1.75
#: Each text counts this share of what it would without a nearer one, so the nearest outweighs all the rest.
_FARTHER = 0.4
#: A title may have a sponsor's or a country's name beside the competition's. A sentence has more words.
_SPARE_WORDS = 2
#: A plain line with up to this many other words may introduce what follows: "Ontem, pela Copa do Brasil".
_INTRODUCTION_WORDS = 3
#: A season in two digits, "15/16". Up to 12 it could be a day and a month.
_SHORT_SPAN = re.compile(r"(?<![\d/])(1[3-9]|[23]\d)/(\d\d)(?![\d/])")


@dataclass(frozen=True)
class Statement:
    """What one text says."""

    #: Where the text stands: "heading", "title".
    origin: str
    text: str
    weight: float
    mention: Mention
    season: int | None
    #: What is named in the clause that has the year: in "Série A: os times da Libertadores 2024", the cup.
    season_of: Mention
    #: It is about an earlier season than the page's: "Ano passado".
    is_earlier: bool
    is_title: bool
    #: It is a sentence that only stands near: a legend, a scorer's line, a link elsewhere.
    is_loose: bool
    #: It labels the table itself, and not the whole page.
    is_label: bool = False

    @property
    def names_competition(self) -> bool:
        """Tell whether it names a competition, and not only a year or a variant."""
        return bool(self.mention.names)

    def supports(self, value: Value) -> Evidence[Value]:
        """Make it evidence for a competition, a variant or a season."""
        return Evidence(self.origin, value, self.weight, f'the {self.origin} says "{self.text}"')


def statements_about(labels: Sequence[Label], page: Page, via: str, competitions: Competitions) -> list[Statement]:
    """Read a subject's labels, nearest first, then the page's own texts and the link that led to it."""
    statements = label_statements([label for label in labels if label.text != page.headline], competitions)
    page_wide = [
        ("headline", page.headline, _HEADLINE),
        ("title", page.title, _TITLE),
        ("address", url_text(page.url), _ADDRESS),
        ("link", via, _LINK),
    ]
    statements += [_read(origin, text, weight, competitions) for origin, text, weight in page_wide if text.strip()]
    firm = [statement for statement in statements if not statement.is_loose]
    if any(statement.names_competition for statement in firm):
        return firm
    return firm + [statement for statement in statements if statement.is_loose and statement.names_competition]


def is_about(mention: Mention, competition: str | None, competitions: Competitions) -> bool:
    """Tell whether a year or a variant is this competition's: its text names that one alone, or none."""
    if competition is None or not mention.names:
        return True
    if competition in competitions.by_id:
        return mention.other is None
    return mention.other == competition


def label_statements(labels: Iterable[Label], competitions: Competitions) -> list[Statement]:
    """Read labels, each with the weight of its source."""
    statements = []
    for label in labels:
        weight = _NEAR_LABEL if label.source in _NEAR_SOURCES else _TIED_LABEL
        statements.append(replace(_read(label.source.value, label.text, weight, competitions), is_label=True))
    return statements


def by_distance(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Lessen the weight of each statement for every one that comes before it."""
    for nearer, statement in enumerate(statements):
        yield replace(statement, weight=statement.weight * _FARTHER**nearer)


@lru_cache(maxsize=1024)
def _read(origin: str, text: str, weight: float, competitions: Competitions) -> Statement:
    own_part = about_itself(text)
    mention = competitions.mention(own_part)
    season = season_in(own_part) or _short_season(own_part, mention)
    mention = replace(mention, variant=_variant_of(text, mention, competitions))
    is_title = bool(mention or season) and _is_title(text, origin, competitions)
    if not is_title:
        weight = min(weight, _SENTENCE)
    is_earlier = naming_words().earlier.find(text) is not None
    is_loose = origin == Source.PROSE.value and not (is_title or is_earlier or _introduces(text, mention, competitions))
    return Statement(
        origin=origin,
        text=text,
        weight=weight,
        mention=mention,
        season=season,
        season_of=_owner_of(season, own_part, competitions),
        is_earlier=is_earlier,
        is_title=is_title,
        is_loose=is_loose,
    )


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


def _short_season(text: str, mention: Mention) -> int | None:
    """Read the season of "Premier League 15/16"."""
    span = _SHORT_SPAN.search(text)
    if mention and span and int(span[2]) == int(span[1]) + 1:
        return 2000 + int(span[1])
    return None


def _owner_of(season: int | None, text: str, competitions: Competitions) -> Mention:
    """Give what the clause with the year names or, if that is nothing, what the whole text does."""
    for clause in clauses_of(text):
        mention = competitions.mention(clause)
        if str(season) in clause and mention.names:
            return mention
    return competitions.mention(text)


def _variant_of(text: str, mention: Mention, competitions: Competitions) -> str | None:
    """Give the variant that a text gives its competition. "Técnico do sub-20 assume; veja a Série A" gives none."""
    variant = mention.variant or competitions.variant_in(text)
    if not variant or naming_words().pointers.find(text):
        return None
    clauses = [clause for clause in clauses_of(text) if fold(variant) in fold(clause)]
    is_nickname = variant in naming_words().nicknames
    if not clauses or not (mention.names or is_nickname):
        return variant
    spare_words = 0 if is_nickname else 1
    for clause in clauses:
        if competitions.mention(clause).names or competitions.is_title(clause, spare_words):
            return variant
    return None


def _is_title(text: str, origin: str, competitions: Competitions) -> bool:
    """Tell a name from a sentence. A plain line has nothing but its words to make it a title."""
    if origin == Source.PROSE.value:
        return competitions.is_title(text) and not _is_scorer(text)
    own_clauses = [clause for clause in clauses_of(about_itself(text)) if competitions.mention(clause)]
    return any(competitions.is_title(clause, _SPARE_WORDS) for clause in own_clauses or [text])


def _introduces(text: str, mention: Mention, competitions: Competitions) -> bool:
    """Tell whether a short sentence names a competition by more than a word that may be a player's name."""
    if not mention.names or naming_words().legend.find(text):
        return False
    without_nicknames = " ".join(word for word in words_of(text) if word not in naming_words().nicknames)
    is_named = bool(competitions.mention(without_nicknames).names) or naming_words().before_name.find(text) is not None
    return is_named and competitions.is_title(text, _INTRODUCTION_WORDS)


def _is_scorer(text: str) -> bool:
    """Tell "Alemão 45", a player and a minute, from "Paulista 2024".

    >>> _is_scorer("[Alemão 45', Júnior 88']"), _is_scorer("Paulista 2024"), _is_scorer("Carioca")
    (True, False, False)
    """
    names = [word for word in words_of(text) if not word[0].isdigit()]
    has_minute = any(word.isdecimal() and len(word) <= len("90") for word in words_of(text))
    return has_minute and all(word in naming_words().nicknames for word in names)
