"""``scrapy crawl standings``"""

from collections.abc import Iterator, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from scrapy.http import Response
from scrapy.settings import BaseSettings

from brasileirao._memory.model import Route
from brasileirao._memory.routes import may_move
from brasileirao._search.freshness import RecentPages, set_freshness
from brasileirao._search.leads import Kind, Lead, Tier
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao.rules._engine import Engine
from brasileirao.rules._facts import Visit
from brasileirao.spiders._remembering import RememberingSpider, going_on_without_memory

__all__ = ["StandingsSpider"]


class StandingsSpider(RememberingSpider):
    """Finds a portal's league table. It yields ``TableRow``s, which the pipelines turn into items."""

    name = "standings"
    _callback_name = "parse_table"
    _reading_rules = "brasileirao.rules._tables"
    _unused_arguments = ("round", "team")

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Begin with no search's pages."""
        super().prepare(settings, arguments)
        self._recent_pages: WeakKeyDictionary[Search, RecentPages] = WeakKeyDictionary()

    def parse_table(self, response: Response) -> Iterator[Any]:
        """Detect the league table on a page, by the production rules. Give its rows, or the search's next request."""
        return self.run_productions(response)

    def begin(self, start: Start) -> Search:
        """Make the search, and give it what the memory has learned of this start."""
        search = super().begin(start)
        self._file(search, start.url)
        if self.memory is None or search.is_paper:  # The paper's search is the same every time.
            return search
        key = self._keys[search]
        with going_on_without_memory("The search begins at the start"):
            search.learned_links = self.memory.links(key)
            route = self.memory.route(key)
            if route and self._leads_to_current_table(search, route):
                self._go_straight(search, route)
        return search

    def apply_rules(self, search: Search, visit: Visit) -> Engine:
        """Fire the production rules, and keep the page, whose results may tell whether the table is current."""
        engine = super().apply_rules(search, visit)
        self._recent_pages.setdefault(search, RecentPages()).add(visit.page, visit.lead, search)
        return engine

    def report(self, search: Search) -> None:
        """Say how the search ended, tell whether its table is current, and remember what it found."""
        super().report(search)
        pages = self._recent_pages.pop(search, RecentPages())
        if search.best is None:
            return
        with going_on_without_memory("Nothing was learned, but the table is exported"):
            set_freshness(search, pages)
            self._learn(search)

    def _learn(self, search: Search) -> None:
        """Record the table. A route that did not lead to it may lead to an older one, and is dropped."""
        if self.memory is None or search.best is None or search.best.lesson is None:
            return
        key, lesson = self._keys[search], search.best.lesson
        self.memory.learn(key, lesson)
        if search.route and lesson.route is None and search.best.url != search.route.url:
            self.memory.forget_route(key)

    def _leads_to_current_table(self, search: Search, route: Route) -> bool:
        """Tell whether a route may be taken. The page of one round keeps its table when the next is played."""
        if not self._uses_routes(search) or self.arguments.phase:
            return False
        return route.finished or not may_move(route.url, search.start.url)

    def _go_straight(self, search: Search, route: Route) -> None:
        """Put the page where the table was last time ahead of the start."""
        search.route = route
        if route.url == search.start.url and not route.rendered:
            return
        kind: Kind = "route"
        if route.rendered and self.arguments.render != "never" and not self.renderer.obstacle(route.url):
            kind = "render"
        search.add([Lead(route.url, kind, route.via, Tier.NOW, score=1, remembered=True)])
