"""What both spiders do with ``-a memory``: file each search under a key, and with ``changes=1`` export only news."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from scrapy.settings import BaseSettings
from scrapy.spiders import CrawlSpider

from brasileirao._mapping import TableRow, to_standing, to_team
from brasileirao._memory.database import MemoryFileError
from brasileirao._memory.exports import Exports, Item
from brasileirao._memory.model import MemoryKey
from brasileirao._search.state import Search
from brasileirao._text import fold
from brasileirao.spiders._history import HistorySpider

logger = logging.getLogger(__name__)


class RememberingSpider(HistorySpider):
    """Compares each search's items with the last run's, and records them once they have reached the user."""

    learns = True
    #: The items reach the user only after the crawl, so whoever hands them over calls ``remember_exports``.
    is_delivered_later = False

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Begin with no search's items."""
        super().prepare(settings, arguments)
        self._exports = Exports(self.memory.path) if self.memory else None
        #: What each search is filed under.
        self._keys: WeakKeyDictionary[Search, MemoryKey] = WeakKeyDictionary()

    def results_of(self, search: Search) -> Iterable[object]:
        """Give what a search found or, with ``changes=1``, what differs from the last run."""
        rows = list(super().results_of(search))
        if self._exports is None or not rows:
            return rows
        changed = rows
        with going_on_without_memory("All items are exported"):
            changed = self._changed(rows, self._keys[search], self._exports)
        if not self.arguments.changes:
            return rows
        self.outcomes.compared += len(rows)
        self.outcomes.changed += len(changed)
        return changed

    def closed(self, reason: str) -> None:
        """Say also how much has changed."""
        super().closed(reason)
        if self.outcomes.is_unchanged:
            logger.info("Nothing has changed since the last run.")
        elif self.outcomes.compared:
            logger.info("%d of %d items differ from the last run.", self.outcomes.changed, self.outcomes.compared)

    def remember_exports(self) -> None:
        """Make this run the last one, unless its items were lost: the next run must then export them again."""
        if self.memory and self._exports and self.exported:
            with going_on_without_memory("The next run will take these items for changes"):
                self._exports.save()
                self.memory.pages.drop_unused()

    def _on_stopped(self) -> None:
        """The feeds have been written."""
        if not self.is_delivered_later:
            self.remember_exports()
        super()._on_stopped()

    def _uses_routes(self, search: Search) -> bool:
        """Tell whether a search may skip the pages before the one that it remembers.

        A user's rules and ``parse_start_url`` need those pages. The paper's search is the same every time, and
        ``season=all`` learns of the seasons on its way.
        """
        if self._has_user_rules or type(self).parse_start_url is not CrawlSpider.parse_start_url:
            return False
        return not search.is_paper and self.arguments.seasons != "all"

    def _file(self, search: Search, start_url: str) -> None:
        """Give a search the memory and its key, before it can adopt the competition of its start page."""
        wanted = search.wanted
        competition = wanted.key or search.arguments.competition or ""
        if wanted.is_any:
            competition = "any"
        season = str(wanted.season or "")
        search.memory = self.memory
        self._keys[search] = MemoryKey(start_url, self.knowledge.sport.name, competition, season, self._subject)

    @property
    def _subject(self) -> str:
        """Name the spider, and the arguments that change its items. Runs that differ in these are not compared."""
        arguments = self.arguments
        given = {
            "phase": fold(arguments.phase or ""),
            "round": arguments.round,
            "team": fold(arguments.team or ""),
            "timezone": arguments.timezone,
        }
        if isinstance(arguments.round, range):
            given["round"] = f"{arguments.round[0]}-{arguments.round[-1]}"
        if arguments.items == "teams":
            given["items"] = arguments.items
        return " ".join([self.name, *(f"{name}={value}" for name, value in given.items() if value)])

    def _changed(self, rows: list[object], key: MemoryKey, exports: Exports) -> list[object]:
        """Keep the rows whose items are new or differ. An item of a user's own kind always counts as new."""
        items = {place: self._item_of(row) for place, row in enumerate(rows) if isinstance(row, TableRow | Item)}
        differs = dict(zip(items, exports.add(key, list(items.values())), strict=True))
        return [row for place, row in enumerate(rows) if differs.get(place, True)]

    def _item_of(self, row: TableRow | Item) -> Item:
        """Give the item that the pipelines will make of a row."""
        if not isinstance(row, TableRow):
            return row
        team = to_team(row, self.knowledge.clubs)
        return team if self.arguments.items == "teams" else to_standing(row, team)


@contextmanager
def going_on_without_memory(consequence: str) -> Iterator[None]:
    """Log a memory file that fails in mid-crawl. What was found is worth more than what would be remembered."""
    try:
        yield
    except MemoryFileError as error:
        logger.error("%s. %s", consequence, error)
