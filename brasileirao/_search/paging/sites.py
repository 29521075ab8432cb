"""What the searches from several starts of one site share, so that their rounds make one list."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from brasileirao._hosts import host_of
from brasileirao._identity.texts import season_in, url_text
from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead
from brasileirao._search.paging.parts import MOST_ROUNDS
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._season.gathering import Gathering
from brasileirao.items import Standing

#: Play-offs are ties of two legs.
_PLAY_OFF_ROUNDS = 2


@dataclass(eq=False)
class SeasonList:
    """One competition and season of a site."""

    gathering: Gathering
    #: By its rules, play-offs follow its league.
    has_play_offs: bool = False
    #: The addresses that any of its searches has fetched, by ``page_key``.
    visited: set[str] = field(default_factory=set)
    #: The portal's own tables.
    tables: list[list[Standing]] = field(default_factory=list)
    #: The links that may lead to one.
    table_links: dict[str, Lead] = field(default_factory=dict)
    #: How many requests have been made for a table alone.
    table_requests: int = 0

    @property
    def games_in_table(self) -> int:
        """How many games the fullest table of this season's clubs counts."""
        own = [table for table in self.tables if self._is_own(table)]
        return max((sum(row.played or 0 for row in table) // 2 for table in own), default=0)

    @property
    def lacks_results(self) -> bool:
        """Whether it has all of a league's games, but a round's worth of results fewer than the table counts.

        A calendar may have been left as it was when the season began, with the results on other pages.
        """
        shape = self.gathering.shape
        if shape.league is None or not shape.is_whole:
            return False
        return self.games_in_table - self.gathering.results >= shape.league // 2

    @property
    def held_rounds(self) -> set[int]:
        """The rounds that no page can add to."""
        full = self.gathering.full_rounds
        if not self.lacks_results:
            return full
        unplayed = {match.round for match in self.gathering.matches if match.state == "scheduled"}
        return {number for number in full if number not in unplayed or number > self._rounds_in_table}

    @property
    def last_known_round(self) -> int:
        """The highest round that a game or the table shows to exist."""
        return max([self._rounds_in_table, *(match.round for match in self.gathering.matches if match.round)])

    @property
    def last_possible_round(self) -> int:
        last = self.gathering.shape.last_round
        if last is None:
            return MOST_ROUNDS
        return last + _PLAY_OFF_ROUNDS if self.has_play_offs else last

    @property
    def is_past_league(self) -> bool:
        """Whether its league has been played to the end, and has play-offs."""
        return self.has_play_offs and self.gathering.results >= self.gathering.shape.league_games > 0

    @property
    def _rounds_in_table(self) -> int:
        return max((row.played or 0 for table in self.tables if self._is_own(table) for row in table), default=0)

    def _is_own(self, table: list[Standing]) -> bool:
        """Tell a table of this season and of these very clubs."""
        is_of_season = all(row.season in (None, self.gathering.season) for row in table)
        return is_of_season and {row.team.id for row in table} == self.gathering.club_ids

    def add_tables(self, tables: list[list[Standing]]) -> None:
        """Keep the tables that differ from those seen so far."""
        seen = [_figures(table) for table in self.tables]
        self.tables += [table for table in tables if _figures(table) not in seen]

    def table_leads(self) -> list[Lead]:
        """List the links that may lead to this season's table, the best first."""
        seasons = (None, self.gathering.season)
        leads = sorted(self.table_links.values(), key=lambda lead: -lead.score)
        return [lead for lead in leads if season_in(f"{lead.text} {url_text(lead.url)}") in seasons]


def _figures(table: list[Standing]) -> list[tuple[object, ...]]:
    return [(row.season, row.team.name, row.points, row.played, row.goals_for, row.goals_against) for row in table]


@dataclass(eq=False)
class Site:
    """The lists of one site, and the starts that may still add to them."""

    #: By ``page_key``, every start on it, which is left to its own search.
    starts: set[str] = field(default_factory=set)
    #: Those whose search has not begun.
    waiting: set[str] = field(default_factory=set)
    #: How many of its searches are under way.
    searching: int = 0
    #: By what was asked for, and the season that was found.
    lists: dict[tuple[str, int | None], SeasonList] = field(default_factory=dict)
    #: For each list that has not been exported, the last search that ended with it.
    left_over: dict[SeasonList, Search] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return not self.waiting and not self.searching

    def take_left_over(self) -> list[Search]:
        """Once no search can add to them, give the searches whose lists are still to be exported."""
        if not self.is_over:
            return []
        searches = list(self.left_over.values())
        self.left_over.clear()
        self.lists.clear()
        return searches


def shared_sites(starts: Iterable[Start]) -> dict[str, Site]:
    """Give the site of each start that has one in common with another, by the start's address."""
    by_name: dict[str, list[Start]] = {}
    for start in starts:
        by_name.setdefault(site_of(start.url), []).append(start)
    sites: dict[str, Site] = {}
    for own in by_name.values():
        keys = {page_key(start.url) for start in own}
        if len(keys) > 1:
            sites |= dict.fromkeys([start.url for start in own], Site(starts=keys, waiting=set(keys)))
    return sites


def site_of(url: str) -> str:
    """Name the site of a start: its host and port or, for a file, its folder.

    >>> site_of("https://www.portal.test/rodada/1"), site_of("file:///rodadas/1.html")
    ('portal.test:', 'file:///rodadas')
    """
    if url.startswith("file:"):
        return url.rpartition("/")[0]
    return f"{host_of(url).removeprefix('www.')}:{urlsplit(url).port or ''}"
