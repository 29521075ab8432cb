"""What the searches from one start have learned of its archive: which page links to which season."""

from copy import copy
from dataclasses import replace

from brasileirao._identity.texts import season_in, url_text
from brasileirao._knowledge.links import archive_words
from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import Offer
from brasileirao._search.ranking import Ranker, own_part
from brasileirao._search.state import Search
from brasileirao._search.wanted import Bearing, Wanted

#: A link that names the wanted season comes before any that has only a table's words.
_NAMES_THE_SEASON = 10
#: Until there is such a link, so does one to the list of seasons. The menu's "Classificação" is this year's table.
_LEADS_TO_THE_LIST = 5


class Archive:
    """The seasons of one competition that a portal links to."""

    def __init__(self) -> None:
        #: For each season, the first page that linked to it, or that has it in its title.
        self.indexes: dict[int, Lead] = {}
        #: The seasons that links name.
        self.linked: set[int] = set()
        #: The seasons whose links are surely to this competition. A bare year may be a blog's, for instance.
        self.sure: set[int] = set()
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
            is_headline = offer.excess and not _is_title(search.wanted, offer.text)
            if link_bearing is not Bearing.NEUTRAL and not is_headline:
                self.sure.add(season)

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
