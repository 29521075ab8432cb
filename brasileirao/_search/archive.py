"""What the searches from one start have learned of its archive: which page links to which season."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

from brasileirao._identity.texts import season_in, url_text
from brasileirao._knowledge.links import archive_words
from brasileirao._search.addresses import page_key
from brasileirao._search.anchors import Anchor
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import Offer, refuse
from brasileirao._search.ranking import Ranker, own_part
from brasileirao._search.season_lists import page_links, period_links
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing, Wanted

#: A link that names the wanted season comes before any that has only a table's words.
_NAMES_THE_SEASON = 10
#: Until there is such a link, so does one to the list of seasons. The menu's "Classificação" is this year's table.
_LEADS_TO_THE_LIST = 5
#: A page that is the first to link to this many seasons is a list of them, and its "Próxima" leads to more.
_SEASONS_IN_A_LIST = 3


class Archive:
    """The seasons of one competition that a portal links to."""

    def __init__(self) -> None:
        #: For each season, the first page that linked to it, or that has it in its title.
        self.indexes: dict[int, Lead] = {}
        #: The seasons that links name.
        self.linked: set[int] = set()
        #: The seasons whose links are surely to this competition. A bare year may be a blog's, for instance.
        self._sure: set[int] = set()
        #: For each season, the addresses of its links without their numbers.
        self._patterns: defaultdict[int, set[str]] = defaultdict(set)
        #: The pages that a list's "Próxima" or "2" led to. They are lists too, however few their seasons.
        self._further_pages: set[str] = set()
        #: The pages with a link such as "Temporadas anteriores" that no search has followed, by where it leads.
        self.unopened: dict[str, Lead] = {}
        self._opened: set[str] = set()

    def note_links(self, search: Search, lead: Lead, offers: list[Offer], bearing: Bearing) -> None:
        """Learn from a page's links. ``lead`` led to the page, and ``bearing`` is how it bears on the competition."""
        self.note_opened(lead.url)
        ranker = _for_any_season(search.ranker)
        for offer in offers:
            if offer.paging or not search.scope.is_home(offer.url) or search.scope.forbids(offer.url):
                continue
            # A headline's address has the year of the news, not of a table.
            address = "" if offer.excess else own_part(offer.url, search.start.url)
            season = season_in(offer.text) or season_in(address)
            if season is None:
                self._note_list_link(lead, offer)
                continue
            link_bearing = _link_bearing(search.wanted, offer, address, bearing)
            if link_bearing is Bearing.NAMES_ANOTHER or ranker.rank(offer.text, address, link_bearing, None).astray:
                continue
            self.indexes.setdefault(season, lead)
            self.linked.add(season)
            self._patterns[season].add(re.sub(r"\d+", "", offer.url))
            is_headline = offer.excess and not _is_title(search.wanted, offer.text)
            if link_bearing is not Bearing.NEUTRAL and not is_headline:
                self._sure.add(season)

    def is_sure(self, season: int, found: Iterable[int]) -> bool:
        """Tell whether a season's link is to this competition: it says so, or is like that of a season ``found``."""
        return season in self._sure or any(self._patterns[season] & self._patterns[other] for other in found)

    def further_lists(self, search: Search, lead: Lead, anchors: Sequence[Anchor], url: str) -> list[Lead]:
        """Note a page's links to other parts of the list of seasons, and give those that the search needs.

        Call it after ``note_links``, for a page that has neither a table nor games: their pages are not the list's.
        """
        season = search.wanted.season
        periods = period_links(anchors)
        offers = [*periods, *self._pages_of_list(lead, anchors, url)]
        leads = []
        for offer in offers:
            if not search.scope.is_home(offer.url) or refuse(search, offer.url):
                continue
            if page_key(offer.url) not in self._opened:
                self.unopened.setdefault(page_key(offer.url), lead)
            if season is None:
                is_needed = not self.indexes
            else:
                is_needed = season not in self.indexes and season in periods.get(offer, [season])
            if is_needed:
                path = (*lead.path, offer.text)
                leads.append(Lead(offer.url, "link", offer.text, score=_LEADS_TO_THE_LIST, path=path))
        return leads

    def note_title(self, search: Search, lead: Lead, title: str) -> None:
        """Learn which season a page is about, since the link to it may have said only "Ver tabela"."""
        season = season_in(title)
        if season and search.wanted.bearing(title) in (Bearing.NAMES_IT, Bearing.SUGGESTS_IT):
            self.indexes.setdefault(season, lead)

    def note_opened(self, url: str) -> None:
        """Note that a search has asked for a page."""
        self._opened.add(page_key(url))
        self.unopened.pop(page_key(url), None)

    def favour(self, search: Search, lead: Lead) -> Lead:
        """Raise the score of a link that leads towards the season that a search wants."""
        season = search.wanted.season
        if season is None or lead.kind != "link" or lead.tier is Tier.ASTRAY:
            return lead
        if season in (season_in(lead.text), season_in(url_text(lead.url))):
            if _is_title(search.wanted, lead.text):
                lead = replace(lead, tier=min(lead.tier, Tier.USUAL))
            return replace(lead, score=lead.score + _NAMES_THE_SEASON)
        is_lost = season not in self.indexes and search.best is None
        if is_lost and archive_words().find(lead.text):
            return replace(lead, score=lead.score + _LEADS_TO_THE_LIST)
        return lead

    def _pages_of_list(self, lead: Lead, anchors: Sequence[Anchor], url: str) -> list[Offer]:
        """Give a page's links to its next and previous pages, if it is a list of seasons."""
        first_linked_here = sum(index.url == lead.url for index in self.indexes.values())
        is_further_page = page_key(lead.url) in self._further_pages
        if first_linked_here < (1 if is_further_page else _SEASONS_IN_A_LIST):
            return []
        offers = page_links(anchors, url)
        self._further_pages.update(page_key(offer.url) for offer in offers)
        return offers

    def _note_list_link(self, lead: Lead, offer: Offer) -> None:
        """Remember a link to more seasons, if it is one and no search has followed it."""
        key = page_key(offer.url)
        if not offer.excess and archive_words().find(offer.text) and key not in self._opened:
            self.unopened.setdefault(key, lead)


def _for_any_season(ranker: Ranker) -> Ranker:
    """Give a ranker that holds no link's year against it."""
    wanted = copy(ranker.wanted)
    wanted.season = None
    return ranker.for_wanted(wanted)


def _link_bearing(wanted: Wanted, offer: Offer, address: str, page: Bearing) -> Bearing:
    """Tell how a link bears on the competition: by its own words, or else its menu's title, or else its page."""
    for text in (f"{offer.text} | {address}", offer.menu):
        bearing = wanted.bearing(text)
        if bearing is not Bearing.NEUTRAL:
            return bearing
    return page


def _is_title(wanted: Wanted, text: str) -> bool:
    """Tell a long link that only names an edition, as "Campeonato Brasileiro Série A de 2005", from a headline."""
    return wanted.knowledge.competitions.is_title(text)
