"""``scrapy crawl standings``"""

import logging
from collections.abc import Iterator
from typing import Any

from scrapy.http import Response

from brasileirao._memory.database import MemoryFileError
from brasileirao._memory.store import MemoryKey, Route
from brasileirao._search.leads import Kind, Lead, Tier
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao.spiders._history import HistorySpider

__all__ = ["StandingsSpider"]

logger = logging.getLogger(__name__)


class StandingsSpider(HistorySpider):
    """Finds a portal's league table. It yields ``TableRow``s, which the pipelines turn into items."""

    name = "standings"
    _callback_name = "parse_table"
    _reading_rules = "brasileirao.rules._tables"
    learns = True
    _unused_arguments = ("round", "team")

    def parse_table(self, response: Response) -> Iterator[Any]:
        """Detect the league table on a page, by the production rules. Give its rows, or the search's next request."""
        return self.run_productions(response)

    def begin(self, start: Start) -> Search:
        """Make the search, and give it what the memory has learned of this start."""
        search = super().begin(start)
        search.memory = self.memory
        if self.memory and not search.is_paper:  # The paper's search is the same every time.
            key = self._memory_key(search)
            search.learned_links = self.memory.links(key)
            search.route = self.memory.route(key)
            if search.route:
                self._go_straight(search, search.route)
        return search

    def report(self, search: Search) -> None:
        """Say how the search ended, and remember what it found."""
        super().report(search)
        if self.memory and search.best and search.best.lesson:
            try:
                self.memory.learn(self._memory_key(search), search.best.lesson)
            except MemoryFileError as error:
                logger.error("Nothing was learned, but the table is exported. %s", error)

    def _go_straight(self, search: Search, route: Route) -> None:
        """Put the page where the table was last time ahead of the start."""
        if route.url == search.start.url and not route.rendered:
            return
        kind: Kind = "route"
        if route.rendered and self.arguments.render != "never" and not self.renderer.obstacle(route.url):
            kind = "render"
        search.add([Lead(route.url, kind, route.via, Tier.NOW, score=1, remembered=True)])

    def _memory_key(self, search: Search) -> MemoryKey:
        """Name what a search is for, as the memory files it."""
        wanted = search.wanted
        competition = wanted.key or search.arguments.competition or ""
        if wanted.is_any:
            competition = "any"
        return MemoryKey(search.start.url, self.knowledge.sport.name, competition, str(wanted.season or ""))
