"""How each start ended, for people and for monitors: the last lines of the log, the stats and the finish reason."""

import logging
from collections import Counter
from typing import get_args

from scrapy import signals
from scrapy.crawler import Crawler

from brasileirao._search.state import Outcome, Search
from brasileirao._terminal.searches import outcome_line
from brasileirao.items import Standing

logger = logging.getLogger(__name__)

#: The signal that a search has ended. Its argument is ``search``.
search_ended = object()


class Outcomes:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self.counts: Counter[Outcome] = Counter()
        #: How many starts ended without failing, having read at least one page.
        self.read = 0
        #: How many items a user's production rules exported.
        self.production_items = 0
        self._items = 0
        self._lines: list[str | None] = []
        self._places: dict[Search, int] = {}
        crawler.signals.connect(self._open, signals.spider_opened)
        crawler.signals.connect(self._count_item, signals.item_scraped)

    def _open(self) -> None:
        for outcome in get_args(Outcome):  # A monitor should not have to tell a missing stat from 0.
            self._crawler.stats.set_value(f"brasileirao/starts/{outcome}", 0)

    @property
    def found(self) -> int:
        return self.counts["found"] + self.counts["partial"]

    @property
    def has_items(self) -> bool:
        """Tell whether a search found something, or a user's callback did. A production rule's items alone are none."""
        return self.found > 0 or self._items > self.production_items

    @property
    def finish_reason(self) -> str:
        """Scrapy's usual "finished" only when every start gave all that was asked."""
        kinds = set(self.counts) - {"found"}
        if not kinds:
            return "finished"
        if kinds == {"partial"}:
            return "partial"
        if self.found:
            return "some_not_found"
        return kinds.pop() if len(kinds) == 1 and "nothing" not in kinds else "nothing_found"

    def expect(self, search: Search) -> None:
        """Keep its place, so that the summary is in the order of the starts."""
        self._places[search] = len(self._lines)
        self._lines.append(None)

    def record(self, search: Search) -> None:
        self.counts[search.outcome] += 1
        self.read += bool(search.pages_read) and not search.error
        self._lines[self._places.pop(search)] = outcome_line(search)
        self._crawler.stats.inc_value(f"brasileirao/starts/{search.outcome}")
        self._crawler.stats.inc_value("brasileirao/pages", search.pages)
        self._crawler.stats.inc_value("brasileirao/pages/failed", len(search.failures))

    def _count_item(self, item: object) -> None:
        self._items += 1
        if isinstance(item, Standing):
            self._crawler.stats.inc_value(f"brasileirao/rows/{item.status}")

    def log_summary(self) -> None:
        for line in filter(None, self._lines):
            logger.info(line)
        total = self.counts.total()
        counts = "".join(f", {self.counts[kind]} {kind}" for kind in get_args(Outcome) if self.counts[kind])
        logger.info("%d start%s%s", total, "s" * (total != 1), counts.replace(",", ":", 1))
