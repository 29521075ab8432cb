"""Score a link by how likely it is to lead to the wanted table."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from brasileirao._hosts import host_of
from brasileirao._identity.texts import season_in
from brasileirao._knowledge.links import link_hints
from brasileirao._knowledge.sports import SPECIFIC, LinkWords
from brasileirao._search.wanted import Bearing, Wanted
from brasileirao._text import Phrases, fold

# A link rule's own weight is from 1 to 5. These are on the same scale.
#: An address says less than a text: it is often shared by a whole section.
_ADDRESS_SHARE = 0.5
#: The words of a second rule add little: "Tabela de classificação" is no surer than "Classificação".
_FURTHER_RULE_SHARE = 0.25
#: A link that names no competition is about that of its menu or its page, with this much certainty.
_PLACE_SHARE = 0.4
#: No right words make up for another competition or season.
_RULED_OUT = -12
_BEARING = {Bearing.NAMES_IT: 5, Bearing.SUGGESTS_IT: 2, Bearing.NEUTRAL: 0, Bearing.NAMES_ANOTHER: _RULED_OUT}
#: More than any one rule's weight: "Tabela Fipe" is no league table.
_POINTS_AWAY = -7
#: "Tabela completa" goes before the "Tabela" of the same page.
_WHOLE_TABLE = 2
#: As much as naming the competition.
_WANTED_SEASON = 5
#: It only breaks a tie.
_LIKELY_SEASON = 1
#: Until a table proves the newest season, the one before it may be the newest that has one.
_SEASON_BEFORE = -3.5
#: An article about the table has its words, and not the table.
_ARTICLE = -4
#: A text or a part of an address with more words than this is a headline.
_HEADLINE_WORDS = 7
#: At this score a link may leave the start's domain: a table's word with the competition's, or the like.
STRONG = 6
#: The rest of a longer address is an advertiser's data.
_LONGEST_URL = 500

_HEADLINE_IN_PATH = re.compile(rf"/(?:[^-_+ /]*+[-_+ ]){{{_HEADLINE_WORDS}}}")
_DATE_IN_PATH = re.compile(r"/\d{4}/\d\d/")

#: One piece of evidence about a link: its reason and its weight.
_Term = tuple[str, float]


class Rank(NamedTuple):
    """How promising a link is, and why."""

    score: float
    reasons: tuple[str, ...]
    #: It names another competition or season, or more speaks against it than for it.
    astray: bool


class Ranker:
    """Weighs links for one competition and season."""

    def __init__(self, wanted: Wanted, rules: Sequence[LinkWords], by_page_type: bool = False) -> None:
        self.by_page_type = by_page_type
        self.wanted = wanted
        self._rules = rules
        #: For each word, the places of the rules that have it.
        self._rules_of: dict[str, list[int]] = {}
        for place, rule in enumerate(rules):
            for word in (rule.head, *rule.synonyms):
                self._rules_of.setdefault(fold(word), []).append(place)
        self._words = Phrases(self._rules_of)

    @property
    def specific_words(self) -> tuple[str, ...]:
        """The words that speak of a table, and not of a whole section of a portal."""
        return tuple(word for rule in self._rules if rule.weight >= SPECIFIC for word in (rule.head, *rule.synonyms))

    def for_wanted(self, wanted: Wanted) -> "Ranker":
        """Give a ranker with the same rules, for another competition."""
        other = copy(self)
        other.wanted = wanted
        return other

    def weight(self, text: str) -> float:
        """Give the weight of the best rule that a text has words of, and a little for each other."""
        places = {place for word in self._words.every(text) for place in self._rules_of[word]}
        if not places:
            return 0
        *others, best = sorted(self._rules[place].weight for place in places)
        return best + sum(others) * _FURTHER_RULE_SHARE

    def rank(self, text: str, address: str, context: Bearing, newest: int | None) -> Rank:
        """Add up the evidence about a link.

        ``address`` is from ``own_part``. ``newest`` is the newest season that the portal is known to offer.
        """
        terms = [
            ("text", self.weight(text)),
            ("address", self.weight(address) * _ADDRESS_SHARE),
            *self._competition_terms(text, address, context),
            *self._word_terms(text, address),
            *self._season_terms(text, address, newest),
        ]
        weights = [weight for _, weight in terms]
        reasons = tuple(f"{reason} {weight:+g}" for reason, weight in terms if weight)
        return Rank(sum(weights), reasons, astray=sum(weights) < 0 or min(weights) <= _RULED_OUT)

    def _competition_terms(self, text: str, address: str, context: Bearing) -> Iterator[_Term]:
        """Weigh the competition that a link names or, if it names none, that of its place."""
        by_text, by_address = self.wanted.bearing(text), self.wanted.bearing(address)
        if by_text is Bearing.NEUTRAL and by_address is Bearing.NEUTRAL:
            yield f"its place {context.value}", _BEARING[context] * _PLACE_SHARE
        elif by_text is not Bearing.NAMES_IT and Bearing.NAMES_ANOTHER in (by_text, by_address):
            yield Bearing.NAMES_ANOTHER.value, _RULED_OUT
        else:
            yield f"text {by_text.value}", _BEARING[by_text]
            yield f"address {by_address.value}", _BEARING[by_address] * _ADDRESS_SHARE

    def _word_terms(self, text: str, address: str) -> Iterator[_Term]:
        """Weigh the words that point away or to a whole table, and the look of an article."""
        for words in (self.wanted.knowledge.sport.away, link_hints().away):
            word = words.find(f"{text} | {address}")
            if word and not self.wanted.has_word(word):
                yield repr(word), _POINTS_AWAY
        if link_hints().whole.find(text):
            yield "the whole table", _WHOLE_TABLE
        if looks_like_article(text, address):
            yield "looks like an article", _ARTICLE

    def _season_terms(self, text: str, address: str, newest: int | None) -> Iterator[_Term]:
        """Weigh the year that a link names. An archive is of use only when a season was asked for."""
        season = season_in(text) or season_in(address)
        if season:
            yield str(season), self._season_weight(season, newest or season)
            return
        word = link_hints().past.find(f"{text} | {address}")
        if word:
            yield repr(word), _LIKELY_SEASON if self.wanted.season else _POINTS_AWAY

    def _season_weight(self, season: int, newest: int) -> float:
        """Favour the season that was asked for or, without one, the newest."""
        if self.wanted.season:
            return _WANTED_SEASON if season == self.wanted.season else _RULED_OUT
        if season >= newest:
            return _LIKELY_SEASON
        if season == newest - 1:
            return _SEASON_BEFORE
        return _RULED_OUT


def looks_like_article(text: str, address: str) -> bool:
    """Tell whether a link has a headline for its text or in its address, or is filed under a month.

    >>> looks_like_article("Tabela", "/2024/05/tabela"), looks_like_article("Tabela", "/serie-a/tabela")
    (True, False)
    """
    return has_headline(text, address) or _DATE_IN_PATH.search(address) is not None


def has_headline(text: str, address: str) -> bool:
    """Tell whether a link's text, or a part of its address, is as long as a sentence."""
    return len(text.split()) > _HEADLINE_WORDS or _HEADLINE_IN_PATH.search(address) is not None


def own_part(url: str, start_url: str) -> str:
    """Give the part of an address that is not just the start's own host and folder.

    >>> own_part("http://portal.test/futebol/tabela?ano=2024", "http://portal.test/futebol/")
    '/tabela ano=2024'
    >>> own_part("http://esporte.portal.test/tabela", "http://portal.test/")
    'esporte/tabela '
    """
    parts, start = urlsplit(url[:_LONGEST_URL]), urlsplit(start_url)
    if parts.netloc != start.netloc:
        labels = [label for label in host_of(url).split(".") if label not in host_of(start_url).split(".")]
        return unquote(f"{'.'.join(labels)}{parts.path} {parts.query}")
    path = parts.path.split("/")
    for folder in start.path.split("/")[:-1]:
        if path[:1] != [folder]:
            break
        del path[0]
    return unquote(f"/{'/'.join(path)} {parts.query}")
