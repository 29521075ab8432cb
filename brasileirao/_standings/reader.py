"""Read a page's layouts, cheapest first, until one gives the table that is sought."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from brasileirao._identity.texts import page_texts
from brasileirao._knowledge import Knowledge
from brasileirao._layouts import LAYOUTS, comment_grids
from brasileirao._layouts.grid import Grid
from brasileirao._layouts.tables import table_grids
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._standings.candidates import Candidate, candidates_of
from brasileirao._standings.choice import Found, leagues_among
from brasileirao._standings.model import Evidence, NotATableError
from brasileirao._standings.other_sports import require_own_sport
from brasileirao._standings.table import Table, read_table


@dataclass
class Refusal:
    """Rows of figures that are no league table, or that cannot be read as one."""

    candidate: Candidate
    reason: str
    evidence: tuple[Evidence, ...] = ()

    @property
    def layout(self) -> str:
        return self.candidate.grid.layout

    @property
    def context(self) -> Context:
        """What the page says that it is, with its own title rows."""
        return self.candidate.grid.context.with_labels(labels_from(self.candidate.titles, Source.CAPTION))

    @property
    def rows(self) -> int:
        return len(self.candidate.body)

    @property
    def first_row(self) -> str:
        return " ".join(cell.text for cell in self.candidate.body[0])

    @property
    def has_header(self) -> bool:
        return bool(self.candidate.headers)


@dataclass
class Survey:
    """All that was seen on a page."""

    #: The page's leagues, its main one first.
    found: list[Found] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)


def survey(page: Page, knowledge: Knowledge, suffices: Callable[[Found], bool] | None = None, via: str = "") -> Survey:
    """Stop at the first layout that gives a sound table which ``suffices``.

    Without ``suffices``, only the page's main table is sought. ``via`` is the text of the link that led to the page.
    """
    return _Surveyor(knowledge, suffices, via).whole_of(page)


class _Surveyor:
    def __init__(self, knowledge: Knowledge, suffices: Callable[[Found], bool] | None, via: str) -> None:
        self._knowledge, self._suffices, self._via = knowledge, suffices, via

    def whole_of(self, page: Page) -> Survey:
        seen = Survey()
        if self._read(table_grids(page), page, seen):
            return seen
        for layout in LAYOUTS:
            if layout is comment_grids and not self._suffices and seen.found and not seen.found[0].league.view:
                continue  # What a page shows outranks what it has commented out.
            if self._read(layout(page), page, seen):
                break
        return seen

    def _read(self, grids: Iterator[Grid], page: Page, seen: Survey) -> bool:
        """Add them to what has been seen, and tell whether they end the search."""
        knowledge, before = self._knowledge, len(seen.tables)
        for section in candidates_of(grids, knowledge):
            try:
                table = read_table(section, knowledge)
                require_own_sport(table, section, [*page_texts(page), self._via], knowledge)
                seen.tables.append(table)
            except NotATableError as reason:
                seen.refused.append(Refusal(section, str(reason), reason.evidence))
        if len(seen.tables) == before:
            return False
        seen.found = leagues_among(seen.tables, page, knowledge, self._via)
        return any(one.is_sound and (self._suffices(one) if self._suffices else one.may_be_main) for one in seen.found)
