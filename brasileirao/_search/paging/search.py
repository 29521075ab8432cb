"""A search for a season's games. It follows a plan of the list's parts before any other link."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.paging.choosing import Chooser
from brasileirao._search.paging.parts import Part
from brasileirao._search.paging.plan import Plan
from brasileirao._search.paging.result import finding_of, gap_in, phases_missing_from, proof_of, remarks_on
from brasileirao._search.paging.sites import SeasonList, Site
from brasileirao._search.state import Finding, Search
from brasileirao._season.gathering import Gathering, PageGames, only_round
from brasileirao._season.selection import Selection
from brasileirao.items import Match, Standing


class SeasonSearch(Search):
    """Gathers games until those that are asked for are all there, and then looks for the table that proves them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        arguments = self.arguments
        phase = None if arguments.phase == "all" else arguments.phase
        self.selection = Selection(self.wanted.knowledge.clubs, arguments.round, arguments.team, phase)
        self.plan = Plan()
        self.site = Site(searching=1)
        self.season = self._new_list(None)
        #: The part that the request under way is for.
        self.part: Part | None = None
        #: The pages whose controls a browser has operated.
        self.operated: set[str] = set()
        #: What to say at the end, besides how complete the games are.
        self.remarks: list[str] = []
        #: The last line of the log, if no game is known to be missing.
        self.conclusion: str | None = None
        self._failed_parts: list[Part] = []
        #: How many pages had been read when the table was asked for.
        self._read_before_table: int | None = None
        self._source_url = self.start.url
        self._part_was_read = False
        self._vain_parts = 0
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
        if self.gathering.has_round(number) or not self.gathering.shape.league:
            self.selection.rounds = range(number, number + 1)
            self.selection.phase = self.selection.phase or games[0].phase
            self.best = self._finding(self.gathering.matches)

    def record(self, added: bool) -> None:
        """Learn from the page just read. If it added games, neither it nor the empty days before it count as pages."""
        if self.part:
            self._part_was_read = True
            self.plan.record(self.part, added)
        if added:
            self.discount_pages(1 + self._vain_parts)
            self._vain_parts = 0
        elif self.part:
            self._vain_parts += 1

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

    def _pop_unvisited(self) -> Lead | None:
        """Take the list's next part, or else the best link, or else the one request for the table."""
        if self.part and not self._part_was_read:
            self._failed_parts.append(self.part)
            self.plan.check_lower(self.part)
            self.record(added=False)
        self.part, self._part_was_read = None, False
        for next_lead in (*self._sources(), self._table_lead):
            lead = next_lead()
            if lead:
                return lead
        return None

    def _sources(self) -> list[Callable[[], Lead | None]]:
        """List where more games may come from, in order."""
        if self.is_outdated:  # An older season's parts wait until the links have not led to the newer one.
            return [self._next_link, self._next_part]
        if not self.is_complete:
            return [self._next_part, self._next_link]
        if self.selection.rounds:
            return []
        # Where play-offs are known to follow, any part may have them, named or not.
        return [partial(self._next_part, only_play_offs=not self.season.is_past_league)]

    def _next_part(self, *, only_play_offs: bool = False) -> Lead | None:
        """Take the plan's next part, and make the lead to it."""
        chooser = Chooser(self.plan, self.season, self.selection, self.has_visited)
        self.part = chooser.take(only_play_offs=only_play_offs)
        if self.part is None:
            return None
        self._last_page += 1  # Patience is for links that only have the right words.
        lead, family = self.part.as_lead(), self.plan.family_of(self.part)
        if family.needs_browser:
            return replace(lead, kind="render")
        return replace(lead, is_served=family.fruitful is not None)

    def _next_link(self) -> Lead | None:
        """Take the best ordinary lead, while the search has patience for one."""
        if self._patient and self.pages >= self._last_page:
            return None
        while lead := super()._pop_unvisited():
            if self._patient and lead.tier is Tier.ASTRAY:
                return None
            if not self._is_needless_render(lead):
                return lead
        return None

    def _is_needless_render(self, lead: Lead) -> bool:
        """Tell a render of a page whose list has been had, with a browser or without."""
        if lead.kind != "render" or not self.gathering.matches:
            return False
        return lead.url in self.operated | self.plan.settled

    def _table_lead(self) -> Lead | None:
        """Give the best link to this season's table, if there are results that no table has had its say on."""
        can_be_proved = self.selection.is_everything or self.gathering.shape.is_whole
        if not can_be_proved or not self._may_ask_for_table:
            return None
        leads = [lead for lead in self.season.table_leads() if not self.has_visited(lead.url)]
        if not leads or proof_of(self.season).is_complete:
            return None
        self.season.table_requests += 1
        self._read_before_table = self.pages_read
        self._last_page = self.pages + 1
        return leads[0]

    @property
    def _may_ask_for_table(self) -> bool:
        """The table gets one request, and a second only if the first link was dead."""
        if self.season.table_requests == 1:
            return self._read_before_table == self.pages_read
        return self.season.table_requests == 0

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
        return phases_missing_from(self.season, self.selection, self._failed_parts)

    def _hand_in(self) -> None:
        """Conclude, if no other search can add to the list. If one can, count the start as found, with no rows yet."""
        if self.site.is_over:
            self.site.left_over.pop(self.season, None)
            self.conclude()
            return
        self.site.left_over[self.season] = self
        summary = f"{len(self.gathering.matches)} matches so far, in one list with the site's other starts"
        self.best = Finding(self._source_url, summary, ())
