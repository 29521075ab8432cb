"""Set several portals side by side: what most of them say, who is behind or ahead, and who differs."""

from brasileirao._compare.matches import consensus_matches, games_of_feed
from brasileirao._compare.sorting import leagues
from brasileirao._compare.surveys import Survey, survey
from brasileirao._compare.tables import compare, consensus_table

__all__ = ["Survey", "compare", "consensus_matches", "consensus_table", "games_of_feed", "leagues", "survey"]
