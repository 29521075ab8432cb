"""Decide, for each link that passes a rule, whether the search may take it and how soon."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from brasileirao._identity.texts import season_in
from brasileirao._knowledge.sports import SPECIFIC
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.ranking import STRONG, Rank, own_part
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
    """What became of a link: a lead, or the reason for refusing it."""

    offer: Offer
    lead: Lead | None = None
    refusal: str | None = None


def judge_links(
    search: Search, came_by: Lead, offers: list[Offer], context: Bearing, page_type: Callable[[], float] = float
) -> list[Verdict]:
    """Judge a page's links. ``context`` is how the page bears on the wanted competition.

    ``page_type`` gives from 1, a portal, to -1, an article. It is asked only for a link that is worth taking.
    """
    on_topic = context in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT)
    offers = [offer for offer in offers if not offer.paging]
    if search.is_paper or context is Bearing.NAMES_ANOTHER:
        offers = [offer for offer in offers if offer.rule]
    elif not on_topic:  # A list of seasons may not name its competition, so the year that was asked for is tried.
        offers = [offer for offer in offers if offer.rule or season_in(offer.text) == search.wanted.season]
    note_seasons(search, offers, on_topic)
    return [_judge(search, came_by, offer, context, page_type) for offer in offers]


def note_seasons(search: Search, offers: list[Offer], on_topic: bool) -> None:
    """Learn from a page's links which seasons the portal offers."""
    for offer in offers:
        # A headline's address has the year of the news, not of a table.
        address = "" if offer.excess else own_part(offer.url, search.start.url)
        season = season_in(offer.text) or season_in(address)
        is_newer = season is not None and season > (search.newest or 0)
        if is_newer and _leads_to_a_season(search, offer, address, on_topic):
            search.offer_season(season)


def _leads_to_a_season(search: Search, offer: Offer, address: str, on_topic: bool) -> bool:
    """Tell whether a link with a year in it is to that season of the wanted competition, on this portal."""
    if offer.paging or not search.scope.is_home(offer.url) or search.scope.forbids(offer.url):
        return False
    if search.ranker.rank(offer.text, address, Bearing.NEUTRAL, None).astray:
        return False
    if search.wanted.bearing(f"{offer.text} | {address}") is not Bearing.NEUTRAL:
        return True
    if offer.excess:
        return False
    if offer.rule:
        return search.ranker.weight(offer.text) >= SPECIFIC
    return on_topic


def _judge(search: Search, came_by: Lead, offer: Offer, context: Bearing, page_type: Callable[[], float]) -> Verdict:
    """Refuse a link, or make it a lead with its tier and its score."""
    if offer.excess and not search.arguments.soft:
        return Verdict(offer, refusal=OVER_BUDGET)
    refusal = refuse(search, offer.url)
    if refusal:
        return Verdict(offer, refusal=refusal)
    rank = _rank(search, offer, context)
    hops = not search.scope.is_home(offer.url)
    if hops and came_by.hopped:
        return Verdict(offer, refusal=SECOND_HOP)
    is_strong = offer.rule is not None and rank.score >= STRONG and not rank.astray
    if hops and not is_strong:
        return Verdict(offer, refusal=OFF_SITE)

    is_learned = plain(offer.text) in search.learned_links
    tier = _tier(search, offer, rank, is_learned)
    terms: dict[str, float] = {}
    if is_learned:
        terms["led to the table before"] = _LEARNED
    if tier is not Tier.ASTRAY:
        terms["type of its page"] = round(_PAGE_TYPE * page_type(), 1)
    score = rank.score + sum(terms.values())
    reasons = (*rank.reasons, *(f"{reason} {weight:+g}" for reason, weight in terms.items() if weight))
    path = (*came_by.path, offer.text)
    return Verdict(offer, Lead(offer.url, "link", offer.text, tier, score, reasons, hopped=hops, path=path))


def _rank(search: Search, offer: Offer, context: Bearing) -> Rank:
    """Rank a link in its place: its menu's title, if that names a competition, or else its page."""
    by_menu = search.wanted.bearing(offer.menu)
    if by_menu is not Bearing.NEUTRAL:
        context = by_menu
    rank = search.ranker.rank(offer.text, own_part(offer.url, search.start.url), context, search.newest)
    return rank._replace(score=rank.score - offer.excess * _PER_CHARACTER)


def _tier(search: Search, offer: Offer, rank: Rank, is_learned: bool) -> Tier:
    """Put off the links that are too long, and still more those that point away."""
    if rank.astray and not search.is_paper:
        return Tier.ASTRAY
    if offer.excess and not is_learned:
        return Tier.RESERVE
    return Tier.USUAL


def refuse(search: Search, url: str) -> str | None:
    """Give the reason not to fetch an address, whichever way the page points to it."""
    if is_no_page(url):
        return "not a page"
    forbidden = search.scope.forbids(url)
    if forbidden:
        return forbidden
    if search.has_visited(url):
        return "already visited"
    return None


def is_no_page(url: str) -> bool:
    """Tell an address of an image, a document or the like by its extension."""
    return _NOT_A_PAGE.search(urlsplit(url).path.lower()) is not None
