"""What the rules know about the page in hand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from brasileirao._identity.texts import page_texts
from brasileirao._layouts.tables import table_grids
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.links import Offer, Verdict
from brasileirao._search.wanted import Bearing, Wanted

if TYPE_CHECKING:
    from scrapy.http import Response

    from brasileirao._choice.survey import Survey
    from brasileirao._download.rendering import Renderer


@dataclass(eq=False)
class Visit:
    """One fetched page. The shipped rules never call ``modified`` on it, so a rule on it alone fires once."""

    response: "Response"
    page: Page
    lead: Lead
    wanted: Wanted
    renderer: "Renderer"
    #: Runs the spider's link rules.
    offers: Callable[[], list[Offer]]
    #: Items that rules want in the feeds.
    items: list[object] = field(default_factory=list)
    #: Addresses that rules want fetched.
    leads: list[Lead] = field(default_factory=list)
    #: What the page's line in the log says.
    notes: list[str] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    survey: "Survey | None" = None
    #: How many rows of tables it has as served. A renderer waits for more than these.
    rows_seen: int = 0
    #: It holds something of the wanted competition, whatever its title says.
    on_topic: bool = False
    #: When the page was fetched, in ISO 8601.
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))

    @property
    def url(self) -> str:
        """The page's address, after redirects."""
        return self.page.url or ""

    def tables(self) -> list[list[list[str]]]:
        """Give each ``<table>`` of the page as rows of text, with spans laid out."""
        return [[[cell.text for cell in row] for row in grid.rows] for grid in table_grids(self.page)]

    def export(self, item: object) -> None:
        """Send an item to the pipelines and the feeds."""
        self.items.append(item)

    @cached_property
    def _own_bearing(self) -> Bearing:
        """Go by the first that says anything: the headline, the title, the address, the link that led here."""
        for text in (*page_texts(self.page), self.lead.text):
            bearing = self.wanted.bearing(text)
            if bearing is not Bearing.NEUTRAL:
                return bearing
        return Bearing.NEUTRAL

    @property
    def bearing(self) -> Bearing:
        """How the page bears on the wanted competition."""
        return Bearing.NAMES_IT if self.on_topic else self._own_bearing
