"""Take in one page of a season's search: gather its games, and tell the plan of the parts that it leads to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.parts import Part, Way, part_at
from brasileirao._search.paging.reading import Reading, only_round, read_tables, read_wanted, told_by_address
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit, template_of
from brasileirao._season.gathering import PageGames, is_one_round
from brasileirao.items import Match


@dataclass
class ListPage:
    """A page that was read for its games."""

    page: Page
    lead: Lead
    #: The part that it was fetched as, if it was.
    part: Part | None
    reading: Reading
    #: How many of its games were new.
    new: int = 0

    @property
    def shown_in(self) -> Page:
        """The page that a reader sees: this one, unless it is data or a fragment that a script loads."""
        if self.part and self.part.shown_in and not self.page.title:
            return self.part.shown_in
        return self.page

    @property
    def own_part(self) -> Part:
        """Its own address as a part, with the round that its games show."""
        url = self.page.url or ""
        printed = only_round(self.reading.wanted)
        part = part_at(url)
        numbered = template_of(url, printed if is_one_round(self.reading.wanted) else None)
        if numbered:
            template, number = numbered
            part = replace(part, unit=template.unit, template=template, number=number)
        if part.unit is Unit.ROUND:
            part = replace(part, round=printed or part.round)
        return replace(part, shown_in=self.shown_in, came_by=self.lead)


def read_page(search: SeasonSearch, page: Page, lead: Lead, *, is_named: bool, part: Part | None = None) -> ListPage:
    """Read a page's games and tables. Data and fragments are read as what their list is known to be."""
    gathering = search.gathering
    via = lead.text
    if part and not page.title:
        via = gathering.competition or " ".join(lead.path[-1:])
        season = gathering.season or search.wanted.season
        # Its dates may have no year, and the only title over it is that of the list.
        page.title = str(season or "") or (part.shown_in.title if part.shown_in else "")
    reading = read_wanted(page, search, gathering, via, is_named=is_named or part is not None, is_start=lead.is_start)
    search.passed_over += [(page.url or "", objection) for objection in reading.objections]
    search.note_tables(read_tables(page, search, via))
    return ListPage(page, lead, part, reading)
