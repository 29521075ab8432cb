"""Part a feed's matches into each portal's list of each season."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from brasileirao._feedreader.tables import gather
from brasileirao.items import Match, Team


@dataclass(eq=False)
class FeedList:
    """The games that one portal gave of one competition and season, in any number of runs."""

    matches: list[Match]
    #: The start's address or, for games that have none, the feed's.
    origin: str

    @property
    def competition(self) -> str | None:
        return self.matches[0].competition

    @property
    def season(self) -> int | None:
        return self.matches[0].season

    @cached_property
    def teams(self) -> list[Team]:
        """Each side once."""
        sides = [team for match in self.matches for team in (match.home, match.away)]
        return list({(team.id, team.name): team for team in sides}.values())


def lists_of(matches: Iterable[Match], feed: str = "") -> list[FeedList]:
    """Give one list for each start, competition and season."""
    parts = gather(matches, lambda match: (match.start_url, match.competition, match.season))
    return [FeedList(part, part[0].start_url or feed) for part in parts]
