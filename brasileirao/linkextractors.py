"""Link extractors for the spiders' ``Rule``s.

Scrapy's own reads only a link's text content, keeps one link for each address, and is several times slower.
"""

from collections.abc import Iterable
from typing import Any

from scrapy.http import Response
from scrapy.link import Link

from brasileirao._download.pages import links_of
from brasileirao._identity.texts import season_in
from brasileirao._knowledge.naming import naming_words
from brasileirao._search.anchors import Anchor
from brasileirao._search.budget import Budget
from brasileirao._search.links import Offer
from brasileirao._search.paging.links import paging_links
from brasileirao._text import fold

__all__ = ["PagingLinkExtractor", "SeasonLinkExtractor", "SynonymLinkExtractor"]

_SHORT_LINK = 24


class OfferedLink(Link):
    """A link, with what the search needs in order to rank it."""

    __slots__ = ("offer",)

    def __init__(self, offer: Offer) -> None:
        super().__init__(offer.url, offer.text)
        self.offer = offer


def offers_of(response: Response, extractors: Iterable[Any]) -> list[Offer]:
    """Run link extractors in order. A link that passes several belongs to the first that it fits best."""
    offers: dict[tuple[str, str], Offer] = {}
    for extractor in extractors:
        for link in extractor.extract_links(response):
            offer = _offer_of(link)
            key = (offer.url, offer.text)
            if key in offers and offer.excess < offers[key].excess:
                del offers[key]
            offers.setdefault(key, offer)
    return list(offers.values())


def _offer_of(link: Link) -> Offer:
    """Give what the search needs of a link. One from a stock extractor has only its address and its text."""
    if isinstance(link, OfferedLink):
        return link.offer
    return Offer(link.url, link.text, "rule")


class _TextLinkExtractor:
    """An extractor that goes by a link's text."""

    def matches(self, url: str) -> bool:
        """Accept any address, since only the text counts. ``scrapy parse --rules`` asks this."""
        return True


class SynonymLinkExtractor(_TextLinkExtractor):
    """Extracts links whose text is a synonym, or holds one and is at most ``sensitivity`` longer than ``head``."""

    def __init__(self, head: str, synonyms: Iterable[str] = (), sensitivity: int = 10, soft: bool = False) -> None:
        """With ``soft``, longer links are extracted too, each marked with its excess."""
        self.budget = Budget(head, synonyms)
        self.sensitivity = sensitivity
        self.soft = soft

    def extract_links(self, response: Response) -> list[Link]:
        """List the links that pass this rule."""
        return [OfferedLink(offer) for offer in self.offers(response) if self.soft or not offer.excess]

    def offers(self, response: Response) -> list[Offer]:
        """List the links that have a synonym, however long."""
        offers = []
        for anchor in links_of(response):
            if not any(self.budget.finds(text) for text in anchor.plain_texts) or not anchor.url:
                continue
            cost, text = self._cheapest_text(anchor)
            excess = max(0, cost - self.sensitivity)
            offers.append(Offer(anchor.url, text, self.budget.head, excess, anchor.menu))
        return offers

    def _cheapest_text(self, anchor: Anchor) -> tuple[int, str]:
        """Give the text of a link that needs the least sensitivity, after its cost."""
        costs = [(self.budget.cost(text), text) for text in anchor.texts]
        return min(((cost, text) for cost, text in costs if cost is not None), key=lambda pair: pair[0])


class SeasonLinkExtractor(_TextLinkExtractor):
    """Extracts links that say only which season they lead to: "2024", "Temporada 2024"."""

    def extract_links(self, response: Response) -> list[Link]:
        return [
            OfferedLink(Offer(anchor.url, anchor.texts[0], None))
            for anchor in links_of(response)
            if anchor.texts and _is_season(anchor.texts[0]) and anchor.url
        ]


def _is_season(text: str) -> bool:
    """Tell whether a text is a year, with at most a word for a season.

    >>> _is_season("Temporada 2024"), _is_season("Gols de 2024")
    (True, False)
    """
    if len(text) > _SHORT_LINK or not season_in(text):
        return False
    return all(word.isdigit() or word in naming_words().season for word in fold(text).split())


class PagingLinkExtractor(_TextLinkExtractor):
    """Extracts links to another round, day, month, phase or page of a list: "Rodada 7", "Próxima", "2", "»"."""

    def extract_links(self, response: Response) -> list[Link]:
        return [OfferedLink(offer) for offer in paging_links(links_of(response), response.url)]
