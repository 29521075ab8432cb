"""How each search ended, for people and for monitors: the last lines of the log, the stats and the finish reason."""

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
    """Counts a crawl's searches by how they ended."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self.counts: Counter[Outcome] = Counter()
        #: How many searches ended without failing, having read at least one page.
        self.read = 0
        #: How many editions were given up before their search began.
        self.unsearched = 0
        #: A line for each start that did not give all that was asked.
        self.missing: list[str] = []
        #: How many items a user's production rules exported.
        self.production_items = 0
        #: With ``changes=1``: how many items were compared with the last run's, and how many of them differ.
        self.compared = 0
        self.changed = 0
        self._items = 0
        #: Each search's line, by its number. They are numbered as they begin, so the summary is in the starts' order.
        self._lines: list[str] = []
        self._numbers: dict[Search, int] = {}
        crawler.signals.connect(self._on_opened, signals.spider_opened)
        crawler.signals.connect(self._on_item, signals.item_scraped)

    @property
    def found(self) -> int:
        """How many searches gave something."""
        return self.counts["found"] + self.counts["partial"]

    @property
    def is_unchanged(self) -> bool:
        """Tell whether only changes were asked for, and all that was found is as it was."""
        return self.compared > 0 and not self.changed and self._items <= self.production_items

    @property
    def has_items(self) -> bool:
        """Tell whether a search found something, or a user's callback did. A production rule's items alone are none."""
        if self.is_unchanged:
            return False
        return self.found > 0 or self._items > self.production_items

    @property
    def finish_reason(self) -> str:
        """Give Scrapy's usual "finished" only when every search gave all that was asked."""
        kinds = set(self.counts) - {"found"}
        if not kinds:
            return "finished"
        if kinds == {"partial"}:
            return "partial"
        if self.found:
            return "some_not_found"
        if len(kinds) == 1 and "nothing" not in kinds:
            return kinds.pop()
        return "nothing_found"

    def expect(self, search: Search) -> None:
        """Keep a place in the summary for a search that begins."""
        self._numbers[search] = len(self._lines)
        self._lines.append("")

    def record(self, search: Search) -> None:
        """Count a search that has ended."""
        number = self._numbers.pop(search)
        stats = self._crawler.stats
        stats.inc_value("brasileirao/pages", search.pages - search.shared_pages)
        stats.inc_value("brasileirao/pages/failed", len(search.failures))
        if search.pages_read and not search.error:
            self.read += 1
        if not search.is_counted:
            return
        self.counts[search.outcome] += 1
        stats.inc_value(f"brasileirao/starts/{search.outcome}")
        self._lines[number] = outcome_line(search)
        if search.start.edition:
            self._lines[number] += f" ({search.wanted})"
        elif search.best is None:
            self.missing.append(" ".join(self._lines[number].split()))

    def log_summary(self, noun: str) -> None:
        """Log each search's line, and then the totals: "3 starts: 2 found, 1 blocked". ``noun`` is what is counted."""
        for line in self._lines:
            if line:
                logger.info(line)
        total = self.counts.total()
        summary = f"{total} {noun}" if total == 1 else f"{total} {noun}s"
        counts = [f"{self.counts[kind]} {kind}" for kind in get_args(Outcome) if self.counts[kind]]
        if counts:
            summary += f": {', '.join(counts)}"
        logger.info(summary)

    def _on_opened(self) -> None:
        for outcome in get_args(Outcome):  # A monitor should not have to tell a missing stat from 0.
            self._crawler.stats.set_value(f"brasileirao/starts/{outcome}", 0)

    def _on_item(self, item: object) -> None:
        self._items += 1
        if isinstance(item, Standing):
            self._crawler.stats.inc_value(f"brasileirao/rows/{item.status}")
