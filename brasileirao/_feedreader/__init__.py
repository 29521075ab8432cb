"""Read this project's own feeds back into items, also after a spreadsheet has saved them again."""

from brasileirao._feedreader.items import read_items, read_matches, read_standings
from brasileirao._feedreader.lists import FeedList
from brasileirao._feedreader.tables import FeedTable, read_tables

__all__ = ["FeedList", "FeedTable", "read_items", "read_matches", "read_standings", "read_tables"]
