"""Map the rows that the parse callback detects into Team and Standing items. Other items pass through."""

from typing import Self, cast

from scrapy.crawler import Crawler

from brasileirao._mapping import TableRow, to_standing, to_team
from brasileirao.spiders._search import SearchSpider

__all__ = ["StandingPipeline", "TeamPipeline"]


class _Pipeline:
    """A pipeline that needs its spider's arguments or knowledge."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        """Make the pipeline, as Scrapy does."""
        return cls(crawler)

    @property
    def _spider(self) -> SearchSpider:
        return cast(SearchSpider, self._crawler.spider)


class TeamPipeline(_Pipeline):
    """Makes the Team of each row."""

    def process_item(self, item: object) -> object:
        """Take the name from the cell that the header calls the team, and resolve its club in the registry."""
        if isinstance(item, TableRow):
            item.team = to_team(item, self._spider.knowledge.clubs)
        return item


class StandingPipeline(_Pipeline):
    """Makes the Standing of each row that has its Team."""

    def process_item(self, item: object) -> object:
        """Put each cell in the field that its header names. With ``items=teams``, give the Team alone."""
        if not isinstance(item, TableRow) or item.team is None:
            return item
        if self._spider.arguments.items == "teams":
            return item.team
        return to_standing(item, item.team)
