"""``scrapy crawl matches``

Scrapy imports every spider, so this one imports the readers of games only when it runs.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from brasileirao._download.cache import TRUSTED_FOR, UNASKED, UNCHANGED
from brasileirao._download.failures import RobotsTxtError
from brasileirao._download.rendering import CHROMIUM
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.sports import LinkWords
from brasileirao._search.leads import Lead
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._text import tidy
from brasileirao.linkextractors import PagingLinkExtractor
from brasileirao.rules._engine import Engine
from brasileirao.rules._facts import Visit
from brasileirao.spiders._remembering import RememberingSpider, going_on_without_memory

if TYPE_CHECKING:
    from brasileirao._search.paging.polling import PollingSearch

__all__ = ["MatchesSpider"]

logger = logging.getLogger(__name__)

#: Above "classificação", which leads to the table, and "tabela", which in Brazil may be either.
_RESULTS_WEIGHT = 6
#: Many servers give a fragment or data only to a request that says that a script has made it.
_AS_A_SCRIPT = {"X-Requested-With": "XMLHttpRequest"}


class MatchesSpider(RememberingSpider):
    """Finds a portal's results and fixtures, and follows its rounds until the season is whole."""

    name = "matches"
    _callback_name = "parse_games"
    _reading_rules = "brasileirao.rules._games"

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Find the starts that are on one site, since their rounds make one list."""
        from brasileirao._search.paging.sites import shared_sites

        super().prepare(settings, arguments)
        self._sites = shared_sites(self.arguments.starts)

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
        """Make the search for a start. Those for one of several seasons or competitions each keep to themselves."""
        from brasileirao._search.paging.polling import PollingSearch

        search = PollingSearch(start, self.arguments, self.ranker)
        if start.url in self._sites and not start.edition:
            search.join(self._sites.pop(start.url))
        self._file(search, min(search.site.starts, default=start.url))
        if self.memory and not search.site.starts:  # A list that several starts make has no one route.
            with going_on_without_memory("The search begins at the start"):
                notes = self.memory.season_notes(self._keys[search])
                if notes:
                    search.recall(notes, may_go_straight=self._uses_routes(search))
        return search

    def request_for(self, search: Search, lead: Lead) -> Request:
        """Ask for a part as the page's own script would, and have Chromium operate a page's round control."""
        from brasileirao._download.rendering.controls import operate_controls

        request = super().request_for(search, lead)
        part = _of_season(search).part
        if CHROMIUM in request.meta:
            operate_controls(request.meta, _of_season(search), lead)
        elif part and part.is_scripted:
            request.headers.update(part.headers or _AS_A_SCRIPT)
        if part and self.memory:
            request.meta[TRUSTED_FOR] = _of_season(search).trusted_for
        return request

    def apply_rules(self, search: Search, visit: Visit) -> Engine:
        """Fire the production rules, and note what the page gave, for the next run."""
        polling, flags = _of_season(search), visit.response.flags
        tables = list(polling.season.tables)
        engine = super().apply_rules(search, visit)
        is_unasked = UNASKED in flags
        polling.note_tables(tables, visit.url, is_unasked=is_unasked)
        polling.note_page(visit.lead, visit.url, visit.time, is_unchanged=UNCHANGED in flags, is_unasked=is_unasked)
        return engine

    def report(self, search: Search) -> None:
        """Say also what the table has proved, and remember the season."""
        super().report(search)
        polling = _of_season(search)
        for remark in polling.remarks:
            logger.warning(tidy(remark))
        if polling.conclusion:
            logger.info(tidy(polling.conclusion))
        if self.memory and search.best and not polling.site.starts:
            with going_on_without_memory("Nothing was learned, but the games are exported"):
                self.memory.learn_season(self._keys[search], polling.notes_for_next_run())

    def results_of(self, search: Search) -> Iterable[object]:
        """Give a search's games. The last search of a site also gives the lists that the others have left."""
        rows = list(super().results_of(search))
        site = _of_season(search).site
        if self._stop_reason:
            site.waiting.clear()
        for other in site.take_left_over():
            _of_season(other).conclude()
            self.report(other)
            rows += super().results_of(other)
        return rows

    def _on_failure(self, failure: Failure) -> Any:
        """Keep a browser from fetching what robots.txt has just forbidden."""
        search = _of_season(cast(Any, failure).request.meta["search"])
        if search.part and isinstance(failure.value, RobotsTxtError):
            search.plan.forbid(search.part)
        return super()._on_failure(failure)


def _of_season(search: Search) -> "PollingSearch":
    """Every search of this spider is one that ``begin`` has made."""
    return cast("PollingSearch", search)
