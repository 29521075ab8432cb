"""The half of a season's search that keeps its games, and makes the answer of them."""

from dataclasses import replace

from brasileirao._search.addresses import page_key
from brasileirao._search.paging.plan import Plan
from brasileirao._search.paging.result import finding_of, gap_in, phases_missing_from, proof_of, remarks_on
from brasileirao._search.paging.sites import SeasonList, Site
from brasileirao._search.state import Finding, Search
from brasileirao._season.gathering import Gathering, PageGames, only_round
from brasileirao._season.selection import Selection
from brasileirao.items import Match, Standing


class ListSearch(Search):
    """Adds games to its site's list of their season, and proves the list when no search can add to it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        arguments = self.arguments
        phase = None if arguments.phase == "all" else arguments.phase
        self.selection = Selection(self.wanted.knowledge.clubs, arguments.round, arguments.team, phase)
        self.plan = Plan()
        self.site = Site(searching=1)
        self.season = self._new_list(None)
        #: What to say at the end, besides how complete the games are.
        self.remarks: list[str] = []
        #: The last line of the log, if no game is known to be missing.
        self.conclusion: str | None = None
        #: The phases whose links failed.
        self._unread_phases: list[str] = []
        self._source_url = self.start.url
        self._has_ended = False

    @property
    def gathering(self) -> Gathering:
        return self.season.gathering

    @property
    def year(self) -> int | None:
        """The season that is being gathered or, before any game, the one that was asked for."""
        return self.gathering.season or self.wanted.season

    @property
    def is_outdated(self) -> bool:
        """Whether the portal speaks of a newer season, and the user asked for none."""
        season = self.gathering.season
        if season is None or self.newest is None or self.wanted.season:
            return False
        return season < self.newest

    @property
    def is_complete(self) -> bool:
        """Whether all that was asked for is there. Only in a league can that be known before the links run out."""
        if self.is_outdated or not self.gathering.shape.league:
            return False
        if self.gathering.shape.is_whole and not self._knows_what_was_played:
            return False
        return gap_in(self.season, self.selection) is None

    @property
    def _knows_what_was_played(self) -> bool:
        """With no result and no table, a list may be a calendar whose results are on other pages."""
        return bool(self.gathering.results or self.season.tables)

    def join(self, site: Site) -> None:
        """Share lists with the searches from a site's other starts."""
        self.site = site
        site.waiting.discard(page_key(self.start.url))
        site.searching += 1

    def has_visited(self, url: str) -> bool:
        """Count also what the site's other searches fetch, once this one has games in common with them."""
        if super().has_visited(url):
            return True
        key = page_key(url)
        if self.gathering.pages and key in self.site.starts:
            return True
        return key in self.season.visited

    def mark_visited(self, url: str) -> None:
        super().mark_visited(url)
        self.season.visited.add(page_key(url))

    def gather(self, page: PageGames, *, is_part: bool) -> int:
        """Add a page's games, and tell how many were new. A part of a list never leads to another list."""
        season = self.wanted.season or max((match.season for match in page.matches if match.season), default=None)
        if self._begins_a_list(season, is_part):
            self._turn_to(season)
        matches = self.gathering.of_season(page.matches)
        competition = self.gathering.competition
        if is_part and competition and self.wanted.is_any:
            matches = [match for match in matches if match.competition in (None, competition)]
        if not matches:
            return 0
        new = self.gathering.add(replace(page, matches=matches))
        if new:
            self._source_url = page.url
            self.be_patient()
        self.best = self._finding(self.gathering.matches)
        return new

    def add_tables(self, tables: list[list[Standing]]) -> None:
        """Keep a page's tables. If they show that results are missing, allow a few more pages to find those."""
        lacked_results = self.season.lacks_results
        self.season.add_tables(tables)
        if self.season.lacks_results and not lacked_results:
            self.be_patient()

    def note_default_round(self, games: list[Match]) -> None:
        """Take the one round that a portal shows unasked for the current one, if it shows all of it."""
        number = only_round(games)
        if self.selection.rounds != "current" or number is None or self.is_outdated:
            return
        if number in self.gathering.full_rounds or not self.gathering.shape.league:
            self.selection.rounds = range(number, number + 1)
            self.selection.phase = self.selection.phase or games[0].phase
            self.best = self._finding(self.gathering.matches)

    def _begins_a_list(self, season: int | None, is_part: bool) -> bool:
        """Tell whether games of a season are the first of any, or of a newer one than those in hand."""
        held = self.gathering.season
        if not self.gathering.pages:
            return True
        if season is None or held is None:
            return season is not None
        return season > held and not is_part

    def _turn_to(self, season: int | None) -> None:
        """Join the site's list of a season. Games whose season was not known go along, if they may be of it."""
        old = self.season
        self.season = self.site.lists.setdefault((str(self.wanted), season), self._new_list(season))
        if self.season is old:
            return
        self.season.visited |= self._visited
        self.season.table_links |= old.table_links
        self.season.add_tables(old.tables)
        if old.gathering.season is None:
            for page in old.gathering.pages:
                self.gathering.add(replace(page, matches=self.gathering.of_season(page.matches)))
        elif old.gathering.pages:
            self.plan = Plan()

    def _new_list(self, season: int | None) -> SeasonList:
        """Begin a list. A league's size is that of its season, where the registry has it."""
        knowledge, key = self.wanted.knowledge, self.wanted.key
        if key is None or not self.wanted.has_one_phase:
            return SeasonList(Gathering(knowledge.clubs, None, season))
        competition, roster = knowledge.competitions.by_id[key], knowledge.clubs.roster(key, season)
        size = len(roster.clubs) if roster else competition.clubs
        return SeasonList(Gathering(knowledge.clubs, size, season), competition.has_play_offs_in(season))

    def _finding(self, matches: list[Match], other_gap: str | None = None) -> Finding | None:
        """Make the answer of the games that are asked for. If there are none, note why."""
        chosen = self.selection.of(matches)
        if not chosen:
            self.near_miss = self._source_url, f"{len(matches)} matches, but {self.selection.why_none(matches)}"
            return None
        gap = gap_in(self.season, self.selection) or other_gap
        finding = finding_of(chosen, self._source_url, gap, self.arguments.items)
        if self.is_outdated and not finding.partial:
            return replace(finding, shortcoming=f"the portal also speaks of {self.newest}")
        return finding

    def _close(self) -> None:
        """Leave the site's lists to its other searches, or else prove the games."""
        if not self._has_ended:
            self._has_ended = True
            self.site.searching -= 1
            if self.gathering.matches and not self.error:
                self._hand_in()
        super()._close()
        self.plan = Plan()

    def conclude(self) -> None:
        """Prove the list as it stands, and make the answer."""
        proof = proof_of(self.season)
        self.remarks = list(remarks_on(self.season, proof, self.selection))
        self.best = self._finding(proof.matches, self._missing_phases())
        if self.best is None:  # Why none of these games was asked for matters more than the other lists.
            self.passed_over.clear()
        elif not self.best.shortcoming:
            self.conclusion = f"No game is known to be missing: {self.best.summary}."

    def _missing_phases(self) -> str | None:
        """Say why there may be more, although each phase in hand is whole."""
        was_cut_short = any([self.ran_out_of_pages, self.ran_out_of_time, self.stopped_by])
        if was_cut_short and self.selection.is_everything and not self.gathering.shape.league:
            return "it may have other phases"
        return phases_missing_from(self.season, self.selection, self._unread_phases)

    def _hand_in(self) -> None:
        """Conclude, if no other search can add to the list. If one can, count the start as found, with no rows yet."""
        if self.site.is_over:
            self.site.left_over.pop(self.season, None)
            self.conclude()
            return
        self.site.left_over[self.season] = self
        summary = f"{len(self.gathering.matches)} matches so far, in one list with the site's other starts"
        self.best = Finding(self._source_url, summary, ())
