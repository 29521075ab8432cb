"""Map the rows that a spider detects into Team and Standing items. Other items pass through."""

from typing import Self, cast

from scrapy.crawler import Crawler

from brasileirao._standings.mapping import TableRow, to_standing, to_team
from brasileirao.spiders._search import SearchSpider

__all__ = ["StandingPipeline", "TeamPipeline"]


class _Pipeline:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    @property
    def _spider(self) -> SearchSpider:
        return cast(SearchSpider, self._crawler.spider)


class TeamPipeline(_Pipeline):
    """Make the row's Team, and resolve its club in the registry."""

    def process_item(self, item: object) -> object:
        if isinstance(item, TableRow):
            item.team = to_team(item, self._spider.knowledge.clubs)
        return item


class StandingPipeline(_Pipeline):
    """Put each cell in the field that its header names. With ``items=teams``, give the Team alone."""

    def process_item(self, item: object) -> object:
        if not isinstance(item, TableRow) or item.team is None:
            return item
        return item.team if self._spider.arguments.items == "teams" else to_standing(item, item.team)
