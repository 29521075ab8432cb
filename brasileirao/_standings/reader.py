"""Read a page's layouts, cheapest first, until one gives the table that is sought."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from brasileirao._grids import LAYOUTS, comment_grids
from brasileirao._grids.model import Grid
from brasileirao._grids.page import Page
from brasileirao._grids.tables import table_grids
from brasileirao._grids.tree import Element, text_of
from brasileirao._knowledge import Knowledge
from brasileirao._standings.choice import Found, leagues_among
from brasileirao._standings.excerpts import ROUNDS, latest_round, opening, tables_to_cut
from brasileirao._standings.frame import NotATableError
from brasileirao._standings.identity import page_texts
from brasileirao._standings.rivals import require_own_sport
from brasileirao._standings.sections import sections_of
from brasileirao._standings.sieve import LeagueSieve
from brasileirao._standings.table import Table, read_table
from brasileirao._standings.triage import Glance


@dataclass
class Refusal:
    """A grid that is no league table."""

    layout: str
    rows: int
    first_row: str
    has_header: bool
    reason: str


@dataclass
class Survey:
    """All that was seen on a page."""

    #: The page's leagues, its main one first.
    found: list[Found] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    #: How many ``<table>``s were left unparsed, since they could add nothing.
    unread: int = 0


def survey(page: Page, knowledge: Knowledge, suffices: Callable[[Found], bool] | None = None, via: str = "") -> Survey:
    """Stop at the first layout that gives a sound table which ``suffices``.

    Without ``suffices``, only the page's main table is sought. ``via`` is the text of the link that led to the page.
    """
    surveyor = _Surveyor(knowledge, suffices, via)
    return surveyor.excerpt_of(page) or surveyor.whole_of(page)


class _Surveyor:
    def __init__(self, knowledge: Knowledge, suffices: Callable[[Found], bool] | None, via: str) -> None:
        self._knowledge, self._suffices, self._via = knowledge, suffices, via
        self._sieve = LeagueSieve(knowledge.sport)

    def excerpt_of(self, page: Page) -> Survey | None:
        """Try a part of the page, if there is one that may settle the matter."""
        if self._suffices and len(page.landmarks("table")) < ROUNDS:
            return None  # A search parses the whole page anyway, for its links.
        seen, tables = Survey(), tables_to_cut(page)
        if excerpt := latest_round(page, tables):
            is_settled = self._read_tables(excerpt.page, seen)
        elif not self._suffices and (excerpt := opening(page, tables, self._sieve)):
            is_settled = self._read_tables(excerpt.page, seen) and seen.found[0].lacks_nothing(excerpt.page)
        else:
            return None
        page.left_out |= excerpt.page.left_out
        return replace(seen, unread=excerpt.left_out) if is_settled else None

    def whole_of(self, page: Page) -> Survey:
        seen = Survey()
        if self._read_tables(page, seen):
            return seen
        for layout in LAYOUTS:
            if layout is comment_grids and not self._suffices and seen.found and not seen.found[0].league.view:
                continue  # What a page shows outranks what it has commented out.
            if self._read(layout(page, self._sieve), page, seen):
                break
        return seen

    def _read_tables(self, page: Page, seen: Survey) -> bool:
        return self._read(table_grids(page, self._promising_tables(page, seen)), page, seen)

    def _promising_tables(self, page: Page, seen: Survey) -> Iterator[Element]:
        """A table as wide as one that was read may be its rest, or another group, whatever it shows of itself."""
        widths = set()
        for glance in map(Glance, page.landmarks("table")):
            if glance.is_layout:
                continue
            if glance.width in widths or not (reason := glance.objection(self._sieve)):
                widths.add(glance.width)
                yield glance.table
            elif body := glance.body:
                seen.refused.append(Refusal("table", len(body), text_of(body[0]), glance.has_header, str(reason)))

    def _read(self, grids: Iterator[Grid], page: Page, seen: Survey) -> bool:
        """Add them to what has been seen, and tell whether they end the search."""
        knowledge, before = self._knowledge, len(seen.tables)
        for section in sections_of(grids, knowledge):
            try:
                table = read_table(section, knowledge)
                require_own_sport(table, section, [*page_texts(page), self._via], knowledge)
                seen.tables.append(table)
            except NotATableError as reason:
                layout, first = section.grid.layout, " ".join([cell.text for cell in section.body[0]])
                seen.refused.append(Refusal(layout, len(section.body), first, bool(section.headers), str(reason)))
        if len(seen.tables) == before:
            return False
        seen.found = leagues_among(seen.tables, page, knowledge, self._via)
        return any(one.is_sound and (self._suffices(one) if self._suffices else one.may_be_main) for one in seen.found)
