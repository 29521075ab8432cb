"""Tell whether an address that a page gives may be a part of that page's list of games."""

from urllib.parse import urlsplit

from brasileirao._hosts import host_of
from brasileirao._identity.texts import page_texts, season_in, url_text
from brasileirao._knowledge.links import link_hints
from brasileirao._knowledge.paging import paging_words
from brasileirao._page.page import Page
from brasileirao._search.links import is_no_page
from brasileirao._search.paging.parts import Part
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit
from brasileirao._search.ranking import has_headline, own_part
from brasileirao._search.wanted import Bearing


def may_be_of_list(part: Part, search: SeasonSearch) -> bool:
    """Refuse an article, and an address of another site, competition, season or phase."""
    if not is_in_scope(part, search):
        return False
    objections = _names_another_competition, _is_of_another_section, _is_article, _is_other_phase, _names_another_season
    return not any(objection(part, search) for objection in objections)


def is_entry_to_list(part: Part, search: SeasonSearch) -> bool:
    """Tell an address, not yet fetched, that names the wanted competition and no other season."""
    if search.has_visited(part.url) or not may_be_of_list(part, search):
        return False
    return search.wanted.bearing(own_part(part.url, search.start.url)) is Bearing.NAMES_IT


def is_in_scope(part: Part, search: SeasonSearch) -> bool:
    """Keep to the site. The parts of a list that a frame or a link to another domain led to are still that one list."""
    if search.scope.forbids(part.url) or is_no_page(part.url):
        return False
    return search.scope.is_home(part.url) or host_of(part.url) == host_of(part.shown_url)


def promises_games(part: Part, page: Page) -> bool:
    """Tell whether an address is worth a request although the page that gives it has no games."""
    if part.unit is Unit.DAY and paging_words().games.find(" ".join(page_texts(page))):
        return True  # A page of games may be showing a day that has none.
    if part.unit in (Unit.PAGE, Unit.SEASON) and not part.is_scripted:
        # An index may list its rounds as bare numbers. So does the pager under a section's news.
        return part.text.isdecimal() and paging_words().games.find(url_text(part.url)) is not None
    return part.speaks_of_games


def _names_another_competition(part: Part, search: SeasonSearch) -> bool:
    return search.wanted.bearing(own_part(part.url, search.start.url)) is Bearing.NAMES_ANOTHER


def _is_of_another_section(part: Part, search: SeasonSearch) -> bool:
    """Tell an address with a word such as "blog". A blog may hold the list, and then its word is no objection."""
    address = own_part(part.url, search.start.url)
    if paging_words().games.find(address) or _section_of(part.url) == _section_of(part.shown_url):
        return False
    return bool(link_hints().away.find(address))


def _section_of(url: str) -> list[str]:
    return urlsplit(url).path.split("/")[:2]


def _is_article(part: Part, search: SeasonSearch) -> bool:
    return part.unit is not Unit.ROUND and has_headline("", urlsplit(part.url).path)


def _is_other_phase(part: Part, search: SeasonSearch) -> bool:
    """Tell a phase that is not asked for, or a cup in a menu, whose address lies elsewhere."""
    if part.unit is not Unit.PHASE:
        return False
    if part.phase and not search.selection.wants_phase(part.phase):
        return True
    folder = part.shown_url.partition("?")[0].rstrip("/").rpartition("/")[0]
    if part.url.startswith(folder) or part.speaks_of_games:
        return False
    return search.wanted.bearing(url_text(part.url)) is Bearing.NEUTRAL


def _names_another_season(part: Part, search: SeasonSearch) -> bool:
    """Tell a link with another year. In a script's address, or in the page's own, such a number may be an id."""
    season, year = search.year, season_in(f"{part.text} {url_text(part.url)}")
    if year is None or season is None:
        return False
    if part.is_scripted or str(year) in part.shown_url:
        return False
    if part.unit in (Unit.DAY, Unit.MONTH):
        return year not in (season, season + 1)
    return year != season
