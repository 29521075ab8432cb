"""Search a start for several seasons or competitions: one search after another, over pages that are fetched once."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast
from weakref import WeakKeyDictionary

from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from brasileirao._download.pages import links_of
from brasileirao._download.shared_pages import SharedPages
from brasileirao._search.archive import Archive
from brasileirao._search.history import History
from brasileirao._search.leads import Lead
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._terminal.history import closing_line, progress_line
from brasileirao.rules._engine import Engine
from brasileirao.rules._facts import Visit
from brasileirao.spiders._failures import record_failure
from brasileirao.spiders._search import SearchSpider

logger = logging.getLogger(__name__)


@dataclass
class _Shared:
    """What the searches from one start have in common."""

    history: History
    pages: SharedPages = field(default_factory=SharedPages)


class HistorySpider(SearchSpider):
    """Gives ``season=2003-2025`` and ``competition=serie-a,serie-b`` their effect."""

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Begin with no start's history."""
        super().prepare(settings, arguments)
        #: By the search under way. A search for the only edition has no entry.
        self._shared: dict[Search, _Shared] = {}
        #: What a search for the only season has learned of the list of seasons.
        self._archives: WeakKeyDictionary[Search, Archive] = WeakKeyDictionary()

    def apply_rules(self, search: Search, visit: Visit) -> Engine:
        """Fire the production rules, and learn what the page says of the other seasons."""
        passed_over = len(search.passed_over)
        engine = super().apply_rules(search, visit)
        has_nothing = search.best is None and len(search.passed_over) == passed_over
        if search in self._shared:
            history = self._shared[search].history
            archive = history.archive
            archive.note_links(search, visit.lead, visit.offers(), visit.bearing)
            for title in (visit.page.headline, visit.page.title):
                archive.note_title(search, visit.lead, title)
            visit.leads = [archive.favour(search, lead) for lead in visit.leads]
            if search.best and search.best.url == visit.url:
                history.note_finding(visit.lead)
        elif has_nothing and self.arguments.season and not search.is_paper:
            archive = self._archives.setdefault(search, Archive())
            archive.note_links(search, visit.lead, visit.offers(), visit.bearing)
        else:
            return engine
        if has_nothing and self.arguments.seasons:
            visit.leads += archive.further_lists(search, visit.lead, links_of(visit.response), visit.url)
        return engine

    def report(self, search: Search) -> None:
        """Say how a search ended. Of many that found nothing, the advice of one is enough."""
        if search not in self._shared or search.best or search.error:
            super().report(search)
            return
        history = self._shared[search].history
        if history.edition is None and not history.found:
            super().report(search)

    def _open_search(self, start: Start) -> Search:
        """Begin the search for a start's first edition."""
        if not self.arguments.has_many_editions:
            return super()._open_search(start)
        return self._open_edition(_Shared(History(start, self.arguments)))

    def _open_edition(self, shared: _Shared) -> Search:
        """Begin the search for the edition whose turn it is."""
        search = super()._open_search(shared.history.next_start())
        search.waits_for_pages = False  # The pages of a user's rules come once, and not for each edition.
        search.add(shared.history.first_leads())
        self._shared[search] = shared
        return search

    def _end(self, search: Search) -> None:
        """End an edition's search, and show how far its start has come."""
        if search not in self._shared:
            super()._end(search)
            return
        history = self._shared[search].history
        search.is_counted = history.end_search(search)
        if not search.pages_read:  # The start cannot be read, for this edition or any other.
            self.outcomes.unsearched += history.give_up()
        super()._end(search)
        if search.is_counted:
            logger.info(progress_line(history, search))

    def _search_after(self, search: Search) -> Search | None:
        """Begin the search for the next edition. After the last, say which were found and which were not."""
        if search not in self._shared:
            return None
        shared = self._shared.pop(search)
        history = shared.history
        if self._stop_reason:
            self.outcomes.unsearched += history.give_up()
        if history.edition:
            return self._open_edition(shared)
        line = closing_line(history, self.wanted)
        if history.missing:
            self.outcomes.missing.append(line)
            logger.warning(line)
        else:
            logger.info(line)
        return None

    def _next_lead(self, search: Search) -> Lead | None:
        """Give the next page that must be fetched, after reading those before it that an earlier search fetched."""
        if search not in self._shared:
            return super()._next_lead(search)
        shared = self._shared[search]
        while lead := super()._next_lead(search):
            result = shared.pages.get(lead)
            if result is not None:
                self._read_again(result, search, lead)
            elif shared.history.spend_page(search):
                shared.history.archive.note_opened(lead.url)
                return lead
            else:
                search.pages -= 1
                search.ran_out_of_pages = True
                search.done = True
                if not search.pages_read:
                    search.failures.append((lead.url, "reached max_pages"))
        return None

    def _read(self, response: Response, search: Search, lead: Lead) -> list[object]:
        """Read a page that has just been fetched, and keep it for the other editions."""
        if search in self._shared:
            self._shared[search].pages.add(lead, response)
        return super()._read(response, search, lead)

    def _read_again(self, result: Response | Failure, search: Search, lead: Lead) -> None:
        """Read a page that was kept. What a user's production rules take from it has been exported already."""
        search.shared_pages += 1
        if isinstance(result, Failure):
            search.failures.append((lead.url, record_failure(result, search, lead, self.renderer)))
        else:
            super()._read(result, search, lead)

    def _on_failure(self, failure: Failure) -> Any:
        """Keep a failure for the other editions, unless it may be of this search's own time or visited pages."""
        meta = cast(Any, failure).request.meta
        search = meta["search"]
        if search in self._shared and not search.is_late and "redirect_urls" not in meta:
            self._shared[search].pages.add(meta["lead"], failure)
        return super()._on_failure(failure)
