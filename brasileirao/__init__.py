"""Read league tables from any page. Importing this package does not import Scrapy."""

from brasileirao.api import extract_standings
from brasileirao.items import Standing, Team

__all__ = ["Standing", "Team", "extract_standings"]
__version__ = "1.0.0"
