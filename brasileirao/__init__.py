"""Read league tables and results from any page. Importing this package does not import Scrapy."""

from importlib import import_module
from typing import TYPE_CHECKING

from brasileirao.items import Match, Standing, Team

__all__ = ["Match", "Standing", "Team", "classify_page", "compute_standings", "extract_matches", "extract_standings"]
__version__ = "1.0.0"

if TYPE_CHECKING:
    from brasileirao._api import classify_page, extract_matches, extract_standings
    from brasileirao._season.table import compute_standings
else:
    # Every command imports this package, and none needs all of its readers.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "_season.table" if name == "compute_standings" else "_api"
        return getattr(import_module(f"{__name__}.{home}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
