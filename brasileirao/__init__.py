"""Read league tables and results from any page. Importing this package does not import Scrapy."""

from brasileirao._api import classify_page, extract_matches, extract_standings
from brasileirao._matches.table import compute_standings
from brasileirao.items import Match, Standing, Team

__all__ = ["Match", "Standing", "Team", "classify_page", "compute_standings", "extract_matches", "extract_standings"]
__version__ = "1.0.0"
