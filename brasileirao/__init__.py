"""Read league tables and results from any page or portal. Importing this package does not import Scrapy."""

from importlib import import_module
from typing import TYPE_CHECKING

from brasileirao import errors
from brasileirao.items import Match, Standing, Team

__all__ = [
    "Match",
    "Standing",
    "Team",
    "classify_page",
    "compute_standings",
    "crawl_matches",
    "crawl_matches_async",
    "crawl_standings",
    "crawl_standings_async",
    "errors",
    "extract_matches",
    "extract_standings",
]
__version__ = "1.1.0"

#: The module of each function. It is imported on first use: every command imports this package, and none needs all.
_MODULES = {
    "classify_page": "_api",
    "compute_standings": "_season.table",
    "crawl_matches": "_crawling",
    "crawl_matches_async": "_crawling",
    "crawl_standings": "_crawling",
    "crawl_standings_async": "_crawling",
    "extract_matches": "_api",
    "extract_standings": "_api",
}

if TYPE_CHECKING:
    from brasileirao._api import classify_page, extract_matches, extract_standings
    from brasileirao._crawling import crawl_matches, crawl_matches_async, crawl_standings, crawl_standings_async
    from brasileirao._season.table import compute_standings
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
