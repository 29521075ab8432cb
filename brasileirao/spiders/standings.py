"""``scrapy crawl standings``"""

import logging

from brasileirao._memory.database import MemoryFileError
from brasileirao._memory.store import Lesson, MemoryKey
from brasileirao._search.leads import Kind, Lead, Tier
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao.spiders._search import SearchSpider

__all__ = ["StandingsSpider"]

logger = logging.getLogger(__name__)


class StandingsSpider(SearchSpider):
    """Finds a portal's league table. It yields ``TableRow``s, which the pipelines turn into items."""

    name = "standings"
    _reading_rules = "brasileirao.rules._tables"
    learns = True
    _unused_arguments = ("round", "team")

    def begin(self, start: Start) -> Search:
        search = super().begin(start)
        search.memory = self.memory
        # The paper's search is the same every time.
        if self.memory and not search.is_paper:
            search.learned_links = self.memory.links(self._errand(search))
            search.route = route = self.memory.route(self._errand(search))
            if route and (route.url != start.url or route.rendered):
                renders = route.rendered and self.arguments.render != "never" and not self.renderer.obstacle(route.url)
                kind: Kind = "render" if renders else "route"
                search.add([Lead(route.url, kind, route.via, Tier.NOW, score=1, remembered=True)])
        return search

    def report(self, search: Search) -> None:
        super().report(search)
        if self.memory and search.best and isinstance(search.best.lesson, Lesson):
            try:
                self.memory.learn(self._errand(search), search.best.lesson)
            except MemoryFileError as error:
                logger.error("Nothing was learned, but the table is exported. %s", error)

    def _errand(self, search: Search) -> MemoryKey:
        wanted = self.wanted
        competition = "any" if wanted.is_any else wanted.key or self.arguments.competition or ""
        return MemoryKey(search.start.url, self.knowledge.sport.name, competition, str(wanted.season or ""))
