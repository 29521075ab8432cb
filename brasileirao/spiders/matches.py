"""``scrapy crawl matches``"""

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from brasileirao._download.failures import RobotsTxtError
from brasileirao._download.rendering import CHROMIUM
from brasileirao._download.rendering.controls import OPERATING_SECONDS, ControlOperator
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.sports import LinkWords
from brasileirao._search import clock
from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.sites import Site, site_of
from brasileirao._search.paging.views import Views
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._text import tidy
from brasileirao.linkextractors import PagingLinkExtractor
from brasileirao.spiders._history import HistorySpider
from brasileirao.rules._games import VIEWS

__all__ = ["MatchesSpider"]

logger = logging.getLogger(__name__)

#: Above "classificação", which leads to the table, and "tabela", which in Brazil may be either.
_RESULTS_WEIGHT = 6


class MatchesSpider(HistorySpider):
    """Finds a portal's results and fixtures, and follows its rounds until the season is whole."""

    name = "matches"
    _callback_name = "parse_games"
    _reading_rules = "brasileirao.rules._games"

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Sort the starts by site, since the rounds of one site make one list."""
        super().prepare(settings, arguments)
        self._sites: dict[str, Site] = {}
        for start in self.arguments.starts:
            site = self._sites.setdefault(site_of(start.url), Site())
            site.starts.add(page_key(start.url))
            site.waiting.add(page_key(start.url))

    def parse_games(self, response: Response) -> Iterator[Any]:
        """Detect the games on a page, by the production rules. Give the search's next request, or the season."""
        return self.run_productions(response)

    def link_words(self) -> list[LinkWords]:
        """Add a link rule for results and fixtures."""
        head, *synonyms = load_match_words().links
        return [*super().link_words(), LinkWords(head=head, synonyms=synonyms, weight=_RESULTS_WEIGHT)]

    def link_extractors(self, link_words: list[LinkWords]) -> Iterator[Any]:
        """Add the links that page a list. They come last, so that "Todos os jogos" is an ordinary link too."""
        yield from super().link_extractors(link_words)
        yield PagingLinkExtractor()

    def begin(self, start: Start) -> Search:
        """Make the search for a start. One from a queue shares nothing, since it must be exported by itself."""
        search = SeasonSearch(start, self.arguments, self.ranker)
        site = self._sites.get(site_of(start.url))
        if site and len(site.starts) > 1:
            search.join(site)
        return search

    def request_for(self, search: Search, lead: Lead) -> Request:
        """Ask for a part as the page's own script would, and have Chromium operate a page's round control."""
        request = super().request_for(search, lead)
        assert isinstance(search, SeasonSearch)
        if CHROMIUM in request.meta:
            self._add_operator(request, search, lead)
        elif search.part and search.part.is_scripted:
            request.headers.update(search.part.headers or {"X-Requested-With": "XMLHttpRequest"})
        return request

    def report(self, search: Search) -> None:
        """Say also where the games and the table disagree."""
        super().report(search)
        assert isinstance(search, SeasonSearch)
        for remark in search.remarks:
            logger.warning(tidy(remark))

    def results_of(self, search: Search) -> Iterable[object]:
        """Give a search's games. The last search of a site also gives the lists that the others left."""
        assert isinstance(search, SeasonSearch)
        rows = list(super().results_of(search))
        if self._stop_reason:
            search.site.waiting.clear()
        for other in search.site.take_left_over():
            assert isinstance(other, SeasonSearch)
            other.conclude()
            self.report(other)
            rows += super().results_of(other)
        return rows

    def _add_operator(self, request: Request, search: SeasonSearch, lead: Lead) -> None:
        """Give a render the time to operate the control, within half of what the search has left."""
        options = request.meta[CHROMIUM]
        seconds = min(OPERATING_SECONDS, (search.deadline - clock.now()) / 2)
        views = request.meta[VIEWS] = Views(search, lead)
        options["operator"] = ControlOperator(views.take, options["wait"], seconds)
        options["timeout"] += seconds
        search.operated.add(lead.url)

    def _on_failure(self, failure: Failure) -> Iterator[Any]:
        """Keep a browser from fetching what robots.txt has just forbidden."""
        search = failure.request.meta["search"]  # type: ignore[attr-defined]  # Scrapy adds it.
        if search.part and isinstance(failure.value, RobotsTxtError):
            search.plan.forbid(search.part)
        return super()._on_failure(failure)
