"""Score a link by how likely it is to lead to the wanted table."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import takewhile
from operator import eq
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
_IN_URL = 0.5
_BEARING = {Bearing.NAMES_IT: 5, Bearing.SUGGESTS_IT: 2, Bearing.NEUTRAL: 0, Bearing.NAMES_ANOTHER: -12}
#: A link that names no competition is about that of its menu or its page, with this much certainty.
_INHERITED = 0.4
_AWAY = -7
_WHOLE = 2
_RIGHT_SEASON = 5
_WRONG_SEASON = -12
_NEWEST_SEASON = 1
#: An address with a headline in it, or a text that is one, leads to an article.
_ARTICLE = -4
_HEADLINE_WORDS = 7
#: At this score a link may leave the start's domain: a table's word with the competition's, or the like.
STRONG = 6
#: The rest of a longer address is an advertiser's data.
_LONGEST_URL = 500

_SLUG = re.compile(rf"/(?:[^-_+ /]*+[-_+ ]){{{_HEADLINE_WORDS}}}")
_DATED_PATH = re.compile(r"/\d{4}/\d\d/")


class Rank(NamedTuple):
    score: float
    reasons: tuple[str, ...]
    #: It names another competition or season, or more speaks against it than for it.
    astray: bool


class Ranker:
    def __init__(self, wanted: Wanted, rules: Sequence[LinkWords], by_page_type: bool = False) -> None:
        self.by_page_type = by_page_type
        self.wanted = wanted
        self._weights = [rule.weight for rule in rules]
        self._rules_of: dict[str, list[int]] = {}
        for at, rule in enumerate(rules):
            for word in (rule.head, *rule.synonyms):
                self._rules_of.setdefault(fold(word), []).append(at)
        self._any_rule = Phrases(self._rules_of)
        weights = sorted(self._weights, reverse=True)
        strong = {weight for at, weight in enumerate(weights) if _combined(weights[at:]) >= SPECIFIC}
        #: A text that weighs ``SPECIFIC`` or more has one of these.
        self.specific_words = tuple(
            word for rule in rules if rule.weight in strong for word in (rule.head, *rule.synonyms)
        )

    def for_wanted(self, wanted: Wanted) -> "Ranker":
        other = copy(self)
        other.wanted = wanted
        return other

    def weight(self, text: str) -> float:
        """Give the weight of the best rule that a text has words of, and a little for each other."""
        if not (phrases := self._any_rule.every(text)):
            return 0
        rules = {at for phrase in phrases for at in self._rules_of[phrase]}
        return _combined(sorted([self._weights[at] for at in rules], reverse=True))

    def rank(self, text: str, address: str, context: Bearing, newest: int | None) -> Rank:
        """``address`` is from ``own_part``. ``newest`` is the newest season that the portal is known to offer."""
        terms = list(self._terms(text, address, context, newest))
        score, worst = sum([points for _, points in terms]), min([points for _, points in terms])
        reasons = tuple([f"{why} {points:+g}" for why, points in terms if points])
        return Rank(score, reasons, score < 0 or worst <= _WRONG_SEASON)

    def _terms(self, text: str, address: str, context: Bearing, newest: int | None) -> Iterator[tuple[str, float]]:
        knowledge = self.wanted.knowledge
        yield "text", self.weight(text)
        yield "address", self.weight(address) * _IN_URL
        bearings = self.wanted.bearing(text), self.wanted.bearing(address)
        if Bearing.NAMES_ANOTHER in bearings and bearings[0] is not Bearing.NAMES_IT:
            yield Bearing.NAMES_ANOTHER.value, _BEARING[Bearing.NAMES_ANOTHER]
        elif bearings != (Bearing.NEUTRAL, Bearing.NEUTRAL):
            yield f"text {bearings[0].value}", _BEARING[bearings[0]]
            yield f"address {bearings[1].value}", _BEARING[bearings[1]] * _IN_URL
        else:
            yield f"its place {context.value}", _BEARING[context] * _INHERITED
        for away in (knowledge.sport.away, link_hints().away):
            if (word := away.find(f"{text} | {address}")) and not self.wanted.has_word(word):
                yield repr(word), _AWAY
        if link_hints().whole.find(text):
            yield "the whole table", _WHOLE
        if len(text.split()) > _HEADLINE_WORDS or _SLUG.search(address) or _DATED_PATH.search(address):
            yield "looks like an article", _ARTICLE
        yield from self._season_terms(text, address, newest)

    def _season_terms(self, text: str, address: str, newest: int | None) -> Iterator[tuple[str, float]]:
        season = season_in(text) or season_in(address)
        if season and self.wanted.season:
            yield str(season), _RIGHT_SEASON if season == self.wanted.season else _WRONG_SEASON
        elif season:
            # Until a table proves the newer season, the one before it may be the newest that has one.
            behind = (newest or season) - season
            yield str(season), _NEWEST_SEASON if behind <= 0 else _AWAY / 2 if behind == 1 else _WRONG_SEASON
        elif word := link_hints().past.find(f"{text} | {address}"):
            yield repr(word), _NEWEST_SEASON if self.wanted.season else _AWAY


def _combined(weights: Sequence[float]) -> float:
    return weights[0] + sum(weights[1:]) / 4 if weights else 0


def own_part(url: str, start_url: str) -> str:
    """Give the part of an address that is not just the start's own host and folder."""
    parts, start = urlsplit(url[:_LONGEST_URL]), urlsplit(start_url)
    if parts.netloc != start.netloc:
        labels = [label for label in host_of(url).split(".") if label not in host_of(start_url).split(".")]
        return unquote(f"{'.'.join(labels)}{parts.path} {parts.query}")
    path, folders = parts.path.split("/"), start.path.split("/")[:-1]
    shared = len(list(takewhile(bool, map(eq, path, folders))))
    return unquote(f"/{'/'.join(path[shared:])} {parts.query}")
