"""Decide, for each link that passes a rule, whether the search may take it and how soon."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from brasileirao._identity.texts import season_in
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.ranking import STRONG, own_part
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing
from brasileirao._text import plain

OVER_BUDGET = "over the sensitivity budget"
SECOND_HOP = "a second hop away from the start's domain"
OFF_SITE = "on another domain, and not a strong link"
_NOT_A_PAGE = re.compile(r"\.(?:pdf|jpe?g|png|gif|webp|svg|ico|mp[34]|avi|mov|zip|rar|exe|apk|css|docx?|xlsx?|ics)$")
#: Among links over the budget, each character more costs this much score.
_PER_CHARACTER = 0.05
#: As much as naming the competition.
_LEARNED = 5
#: A portal page's link and an article's are as far apart as "Futebol" and "Tabela".
_PAGE_TYPE = 1


class Offer(NamedTuple):
    """A link that has the words of a link rule."""

    url: str
    text: str
    #: The head word of the rule, or ``None`` for a link that is only a season's year.
    rule: str | None
    #: How many characters it is over the budget.
    excess: int = 0
    #: The title of the menu that it is in.
    menu: str = ""
    #: It leads to another round, or to the next page of a list.
    paging: bool = False


class Verdict(NamedTuple):
    offer: Offer
    lead: Lead | None = None
    refusal: str | None = None


def judge_links(
    search: Search, came_by: Lead, offers: list[Offer], context: Bearing, page_type: Callable[[], float] = float
) -> list[Verdict]:
    """``context`` is how the page bears on the wanted competition.

    ``page_type`` gives from 1, a portal, to -1, an article. It is asked only for a link that is worth taking.
    """
    on_topic = context in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT)
    offers = [offer for offer in offers if not offer.paging and (offer.rule or (on_topic and not search.is_paper))]
    note_seasons(search, offers, on_topic)
    return [_judge(search, came_by, offer, context, page_type) for offer in offers]


def note_seasons(search: Search, offers: list[Offer], on_topic: bool) -> None:
    """Learn from a page's links which seasons the portal offers."""
    ranker, scope = search.ranker, search.scope
    for offer in offers:
        # A headline's address has the year of the news, not of a table.
        address = "" if offer.excess else own_part(offer.url, search.start.url)
        season = season_in(offer.text) or season_in(address)
        if not season or season <= (search.newest or 0):
            continue
        if offer.paging or not scope.is_home(offer.url) or scope.forbids(offer.url):
            continue
        named = search.wanted.bearing(f"{offer.text} | {address}") is not Bearing.NEUTRAL
        implied = not offer.excess and (ranker.weight(offer.text) >= SPECIFIC if offer.rule else on_topic)
        if (named or implied) and not ranker.rank(offer.text, address, Bearing.NEUTRAL, None).astray:
            search.offer_season(season)


def _judge(search: Search, came_by: Lead, offer: Offer, context: Bearing, page_type: Callable[[], float]) -> Verdict:
    if offer.excess and not search.arguments.soft:
        return Verdict(offer, refusal=OVER_BUDGET)
    if refusal := refuse(search, offer.url):
        return Verdict(offer, refusal=refusal)
    menu = search.wanted.bearing(offer.menu)
    address = own_part(offer.url, search.start.url)
    rank = search.ranker.rank(offer.text, address, context if menu is Bearing.NEUTRAL else menu, search.newest)
    score = rank.score - offer.excess * _PER_CHARACTER
    if hops := not search.scope.is_home(offer.url):
        if came_by.hopped:
            return Verdict(offer, refusal=SECOND_HOP)
        if rank.astray or score < STRONG or not offer.rule:
            return Verdict(offer, refusal=OFF_SITE)
    learned = bool(search.learned_links) and plain(offer.text) in search.learned_links
    tier = Tier.RESERVE if offer.excess and not learned else Tier.USUAL
    if rank.astray and not search.is_paper:
        tier = Tier.ASTRAY
    by_type = 0 if tier is Tier.ASTRAY else round(_PAGE_TYPE * page_type(), 1)
    extra = {"led to the table before": _LEARNED * learned, "type of its page": by_type}
    reasons = (*rank.reasons, *(f"{why} {points:+g}" for why, points in extra.items() if points))
    score, path = score + sum(extra.values()), (*came_by.path, offer.text)
    return Verdict(offer, Lead(offer.url, "link", offer.text, tier, score, reasons, hopped=hops, path=path))


def refuse(search: Search, url: str) -> str | None:
    """Give the reason not to fetch an address, whichever way the page points to it."""
    if _NOT_A_PAGE.search(urlsplit(url).path.lower()):
        return "not a page"
    return search.scope.forbids(url) or ("already visited" if search.has_visited(url) else None)
