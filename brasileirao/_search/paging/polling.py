"""A search for a season's games that an earlier run has made, and that asks only for what can have changed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from brasileirao._memory.model import Route, SeasonNotes
from brasileirao._memory.routes import may_move
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.paging.result import proof_of
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.settling import FetchedPart, Settling, is_contradicted
from brasileirao._season.gathering import Gathering
from brasileirao.items import Standing

#: The portal's links are gone through again after this long, in case a season or a part of one has begun elsewhere.
_ROUTE_TRUST = timedelta(days=1)
#: A settled page is asked about again after this long. A table would show a corrected score, but not a corrected day.
_VERIFIED_TRUST = timedelta(days=30)
#: With no table, only the page itself can show a corrected score.
_UNVERIFIED_TRUST = timedelta(days=1)
#: The page that had the table last time comes before any link that only promises it.
_KNOWN_TABLE_SCORE = 100


class PollingSearch(SeasonSearch):
    """Reads settled parts from the memory, for as long as the pages that are fetched bear them out."""

    def __post_init__(self) -> None:
        super().__post_init__()
        #: What the last run left behind.
        self._notes: SeasonNotes | None = None
        #: The portal's links were gone through lately, so this search need not do so.
        self._is_route_trusted = False
        self._asked_for = self.wanted
        self._has_seen_change = False
        self._fetched: dict[str, FetchedPart] = {}
        #: The settled parts that are to be fetched after all.
        self._doubted: list[FetchedPart] = []
        self._has_doubts = False
        #: The last page that a link led to, and how many games came from each such page and from its parts.
        self._entry: Route | None = None
        self._games_by_entry: Counter[Route] = Counter()
        self._table_url: str | None = None

    def recall(self, notes: SeasonNotes, *, may_go_straight: bool) -> None:
        """Take what the last run left behind."""
        self._notes = notes
        age = datetime.now(UTC) - datetime.fromisoformat(notes.searched_at)
        if not may_go_straight or age > _ROUTE_TRUST:
            return
        if notes.table_url:
            if may_move(notes.table_url, self.start.url):
                return
            self.season.table_links[notes.table_url] = Lead(notes.table_url, "route", score=_KNOWN_TABLE_SCORE)
        self._is_route_trusted = True
        self.route = notes.route
        if self.route and self.route.url != self.start.url:
            self.add([Lead(self.route.url, "route", self.route.via, Tier.NOW, score=1, remembered=True)])

    @property
    def trusted_for(self) -> timedelta:
        """How old the stored page of the part that is being asked for may be, to stand in for the site's."""
        notes = self._notes
        if notes is None or self.part is None or self.part.url not in notes.settled:
            return timedelta()
        if self._has_doubts or not self._is_same_season(notes):
            return timedelta()
        return _VERIFIED_TRUST if notes.settled[self.part.url] else _UNVERIFIED_TRUST

    def note_page(self, lead: Lead, url: str, time: str, *, is_unchanged: bool, is_unasked: bool) -> None:
        """Learn from a page that has just been read."""
        self._has_seen_change |= not is_unchanged and not is_unasked
        if self.part is None:
            self._entry = Route(url, lead.text, rendered=False, finished=False, searched_at=time)
        elif lead.kind != "render":
            self._fetched[self.part.url] = FetchedPart(self.part, time, is_unasked)
        if self._entry:
            self._games_by_entry[self._entry] += len(self.gathering.games_at(url))

    def note_tables(self, known: list[list[Standing]], url: str, *, is_unasked: bool) -> None:
        """Learn from the tables that a page has added to those ``known``. An old one would vouch for an old score."""
        if is_unasked:
            self.season.tables = known
        elif _most_games(self.season.tables) > _most_games(known):
            self._table_url = url

    def notes_for_next_run(self) -> SeasonNotes:
        """Sum up a search that has ended with games."""
        searched_at = datetime.now(UTC).isoformat(timespec="seconds")
        if self._notes and self._is_route_trusted:
            searched_at = self._notes.searched_at
        settled = self._settled()
        rounds = {game.round for url in settled for game in self.gathering.games_at(url) if game.round}
        return SeasonNotes(
            searched_at=searched_at,
            season=self.gathering.season,
            clubs=frozenset(self.gathering.club_ids),
            games=len(self.gathering.matches),
            results=self._results,
            route=self._next_route(),
            table_url=self._table_url,
            settled=settled,
            settled_rounds=frozenset(rounds),
        )

    @property
    def _results(self) -> int:
        return sum(match.state == "finished" for match in self.gathering.matches)

    @property
    def _is_over(self) -> bool:
        return self.gathering.shape.is_whole and self._results == len(self.gathering.matches)

    def _is_same_season(self, notes: SeasonNotes) -> bool:
        """Tell whether the games in hand are of the remembered season. A new one may have the same addresses."""
        gathering = self.gathering
        if not gathering.matches or gathering.season != notes.season or not gathering.club_ids <= notes.clubs:
            return False
        return all(match.state == "finished" for match in gathering.matches if match.round in notes.settled_rounds)

    def _settled(self) -> dict[str, bool]:
        """Give the addresses that the next run need not ask for, each with whether a table has verified its games."""
        proved = proof_of(self.season).matches
        if is_contradicted(proved):
            return {}
        unverified = {match.source_url for match in proved if match.status != "verified"}
        settling = Settling(self.gathering)
        urls = [url for url, fetched in self._fetched.items() if settling.is_settled(fetched)]
        return {url: bool(self.season.tables) and url not in unverified for url in urls if url != self._table_url}

    def _next_route(self) -> Route | None:
        """Give the page that most games came from, unless the way to it matters: a browser, or the start's subject."""
        if not self._games_by_entry or self.renders or self.operated or self.wanted is not self._asked_for:
            return None
        ((entry, _),) = self._games_by_entry.most_common(1)
        if may_move(entry.url, self.start.url):
            return None
        return replace(entry, finished=self._is_over)

    def _sources(self) -> list[Callable[[], Lead | None]]:
        """When the remembered season has just ended, look at the portal's links for the next."""
        has_just_ended = self.route is not None and not self.route.finished and self._is_over
        if has_just_ended and not self.wanted.season:
            return [*super()._sources(), self._next_link]
        return super()._sources()

    def _next_link(self) -> Lead | None:
        """Take no more links once pages that have not changed have given all that the last run found."""
        notes = self._notes
        if notes is None or not self._is_route_trusted or self._has_seen_change or self.is_outdated:
            return super()._next_link()
        if len(self.gathering.matches) < notes.games or self._results < notes.results:
            return super()._next_link()
        return None

    def _pop_unvisited(self) -> Lead | None:
        """When all else is read, fetch the settled parts too if the table no longer bears them out."""
        if not self._has_doubts:
            lead = super()._pop_unvisited()
            if lead or not self._doubts_memory():
                return lead
            self._forget_unasked()
        if not self._doubted:
            return super()._pop_unvisited()
        self.part, self._part_was_read = self._doubted.pop(0).part, False
        self._last_page = self.pages + 1
        return replace(self.part.as_lead(), is_served=True)

    def _doubts_memory(self) -> bool:
        """Tell whether games that the memory gave are contradicted, or have lost the table that verified them."""
        unasked = [url for url, fetched in self._fetched.items() if fetched.is_unasked]
        if self._notes is None or not unasked:
            return False
        proved = proof_of(self.season).matches
        were_verified = any(self._notes.settled[url] for url in unasked)
        are_verified = any(match.status == "verified" for match in proved)
        return is_contradicted(proved) or (were_verified and not are_verified)

    def _forget_unasked(self) -> None:
        """Take the memory's games out of the list, and give back the pages that they took from the budget."""
        self._has_doubts = True
        self._doubted = [fetched for fetched in self._fetched.values() if fetched.is_unasked]
        self.pages -= len(self._doubted)
        urls = {fetched.part.url for fetched in self._doubted}
        old = self.gathering
        self.season.gathering = Gathering(self.wanted.knowledge.clubs, old.size, old.season)
        for page in old.pages:
            if page.url not in urls:
                self.gathering.add(page)


def _most_games(tables: list[list[Standing]]) -> int:
    """Count the games of the table that has most, or -1 if there is no table."""
    return max((sum(row.played or 0 for row in table) for table in tables), default=-1)
