"""Compare all that can be compared in some feeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from brasileirao._compare.matches import MatchComparison, compare_matches
from brasileirao._compare.sorting import leagues, match_leagues
from brasileirao._compare.tables import Comparison, compare
from brasileirao._feedreader import FeedList, FeedTable, read_items
from brasileirao._feedreader.lists import lists_of
from brasileirao._feedreader.tables import tables_of


@dataclass
class Survey:
    """What some feeds hold, league by league."""

    #: Tables and then games, each with the league that has most portals first.
    comparisons: list[Comparison | MatchComparison] = field(default_factory=list)
    #: What only one portal has.
    alone: list[FeedTable | FeedList] = field(default_factory=list)


def survey(paths: Sequence[str]) -> Survey:
    """Read some feeds, and compare each league that several portals have."""
    tables: list[FeedTable] = []
    lists: list[FeedList] = []
    for path in paths:
        standings, matches = read_items(path)
        tables += tables_of(standings, path)
        lists += lists_of(matches, path)
    found = Survey()
    for league in sorted(leagues(tables), key=len, reverse=True):
        if len(league) == 1:
            found.alone += league
        else:
            found.comparisons.append(compare(league))
    for portals in sorted(match_leagues(lists), key=len, reverse=True):
        if len(portals) == 1:
            found.alone += portals
        else:
            found.comparisons.append(compare_matches(portals))
    return found
