"""``scrapy crawl standings``"""

from brasileirao.rules import tables
from brasileirao.rules.engine import productions_in
from brasileirao.spiders.search import SearchSpider


class StandingsSpider(SearchSpider):
    """Finds a portal's league table. It yields ``TableRow``s, which the pipelines turn into items."""

    name = "standings"
    reading_rules = productions_in(tables)
