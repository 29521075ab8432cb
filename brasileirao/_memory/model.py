"""The things that a memory holds, and the key that they are filed under."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from brasileirao._hosts import host_of, registrable_domain
from brasileirao.items import Standing


def site_of(url: str) -> str:
    """Give the registrable domain, with any port, or a local file's folder."""
    if url.startswith("file:"):
        return url.rpartition("/")[0]
    domain, port = registrable_domain(host_of(url)), urlsplit(url).port
    return f"{domain}:{port}" if port else domain


@dataclass(frozen=True)
class MemoryKey:
    """What a search is for."""

    start_url: str
    sport: str
    competition: str
    #: "" for the newest.
    season: str
    #: The spider, and the arguments that change its items: "matches team=palmeiras".
    subject: str = "standings"

    @property
    def site(self) -> str:
        """The site of its start."""
        return site_of(self.start_url)

    @property
    def of_route(self) -> tuple[str, str, str, str]:
        """The columns that a table's route is filed under."""
        return self.start_url, self.sport, self.competition, self.season


@dataclass(frozen=True)
class Route:
    """The page at which a search from the start found what it was for."""

    url: str
    #: The text of the link that led there.
    via: str
    rendered: bool
    #: Every game of the season had been played.
    finished: bool
    #: When a search from the start last ended at this page.
    searched_at: str


@dataclass
class Lesson:
    """What one search for a table leaves behind."""

    seen_at: str
    rows: list[Standing]
    route: Route | None = None
    words: dict[str, str] = field(default_factory=dict)
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class PastTable:
    """A table that was exported once."""

    #: When it was last seen, and first, in ISO 8601 UTC.
    seen_at: str
    first_seen_at: str
    start_url: str
    sport: str
    rows: list[Standing]


@dataclass(frozen=True)
class SeasonNotes:
    """What one search for games leaves behind. The games themselves are read again from the stored pages."""

    #: When a search last went through the portal's links from the start.
    searched_at: str
    season: int | None
    #: The ids of its clubs.
    clubs: frozenset[str]
    #: How many games it had, and how many of them had a result.
    games: int
    results: int
    #: The page at which the list begins, if going straight there loses nothing.
    route: Route | None
    #: The page of the table that proved it.
    table_url: str | None
    #: The addresses whose games can change no more, each with whether a table has verified them.
    settled: dict[str, bool]
    #: The rounds at those addresses.
    settled_rounds: frozenset[int]
