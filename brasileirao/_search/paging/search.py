"""A search for a season's games. It follows a plan of the list's parts before any other link."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from brasileirao._search.leads import Lead, Tier
from brasileirao._search.paging.choosing import Chooser
from brasileirao._search.paging.lists import ListSearch
from brasileirao._search.paging.parts import Part
from brasileirao._search.paging.result import proof_of
from brasileirao._search.paging.templates import Unit


class SeasonSearch(ListSearch):
    """Fetches games until those that are asked for are all there, and then looks for the table that proves them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        #: The part that the request under way is for.
        self.part: Part | None = None
        #: The pages whose controls a browser has operated.
        self.operated: set[str] = set()
        #: How many pages had been read when the table was asked for.
        self._read_before_table: int | None = None
        self._part_was_read = False
        self._vain_parts = 0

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

    def _pop_unvisited(self) -> Lead | None:
        """Take the list's next part, or else the best link, or else the one request for the table."""
        if self.part and not self._part_was_read:
            self._note_failure(self.part)
        self.part, self._part_was_read = None, False
        for next_lead in (*self._sources(), self._table_lead):
            lead = next_lead()
            if lead:
                return lead
        return None

    def _note_failure(self, part: Part) -> None:
        """Learn from a part that could not be read."""
        if part.unit is Unit.PHASE and part.phase:
            self._unread_phases.append(part.phase)
        self.plan.check_lower(part)
        self.record(added=False)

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
