"""``scrapy crawl matches``"""

from collections.abc import Iterator
from typing import Any

from scrapy.http import Response

from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.sports import LinkWords
from brasileirao.linkextractors import PagingLinkExtractor
from brasileirao.spiders._history import HistorySpider

__all__ = ["MatchesSpider"]

#: Above "classificação", which leads to the table, and "tabela", which in Brazil may be either.
_RESULTS_WEIGHT = 6


class MatchesSpider(HistorySpider):
    """Finds a portal's results and fixtures, and follows its rounds until the season is whole."""

    name = "matches"
    _callback_name = "parse_games"
    _reading_rules = "brasileirao.rules._games"

    def parse_games(self, response: Response) -> Iterator[Any]:
        """Detect the games on a page, by the production rules. Give the search's next request, or the season."""
        return self.run_productions(response)

    def link_words(self) -> list[LinkWords]:
        head, *synonyms = load_match_words().links
        return [*super().link_words(), LinkWords(head=head, synonyms=synonyms, weight=_RESULTS_WEIGHT)]

    def link_extractors(self, link_words: list[LinkWords]) -> Iterator[object]:
        yield PagingLinkExtractor()
        yield from super().link_extractors(link_words)
