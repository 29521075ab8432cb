"""Set the ``freshness`` of the table that a search has found, by the results that it saw and by the memory."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from lxml import etree

from brasileirao._knowledge import Knowledge
from brasileirao._mapping import TableRow, standings_of
from brasileirao._memory.newer import has_newer_table
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.state import Search
from brasileirao.items import Freshness, Match, Standing

#: Besides the table's own page, the results on this many of the last pages count. A parsed page is large.
_RECENT_PAGES = 4
#: Results tell nothing unless they are of half the clubs. Half of those may be spelled otherwise than in the table.
_SHARE_OF_CLUBS = 0.25


class RecentPages:
    """The last pages that a search has read, and that of its best table. Their games are read only at the end."""

    def __init__(self) -> None:
        #: Each with the text of the link that led to it, oldest first.
        self.pages: list[tuple[Page, str]] = []

    def add(self, page: Page, lead: Lead, search: Search) -> None:
        """Keep a page, and let go of an old one."""
        self.pages.append((page, lead.text))
        tables_url = search.best.url if search.best else None
        others = [entry for entry in self.pages if entry[0].url != tables_url]
        if len(others) > _RECENT_PAGES:
            self.pages.remove(others[0])


def set_freshness(search: Search, recent: RecentPages) -> None:
    """Mark the rows of each phase of a search's answer, and the copy of them that the memory will keep."""
    assert search.best
    rows = [row for row in search.best.rows if isinstance(row, TableRow)]
    for _, of_phase in groupby(rows, key=lambda row: row.facts.get("phase")):
        _set_in_phase(list(of_phase), search, recent)
    if search.best.lesson:
        for row, standing in zip(rows, search.best.lesson.rows, strict=False):
            standing.freshness = row.facts.get("freshness")


def _set_in_phase(rows: list[TableRow], search: Search, recent: RecentPages) -> None:
    """Mark one table. What its page says of games under way stands, and a newer table outweighs the results."""
    if rows[0].facts.get("freshness") == "live" or rows[0].is_other_games:
        return
    knowledge = search.wanted.knowledge
    table = standings_of(rows, knowledge.clubs)
    freshness = _by_results(table, recent, knowledge)
    _mark(rows, freshness)
    now = table[0].scraped_at
    if search.memory is None or now is None or freshness == "live":
        return
    if has_newer_table(search.memory, knowledge.sport.name, table, now):
        _mark(rows, "behind")


def _mark(rows: Iterable[TableRow], freshness: Freshness | None) -> None:
    for row in rows:
        row.facts["freshness"] = freshness


def _by_results(table: list[Standing], recent: RecentPages, knowledge: Knowledge) -> Freshness | None:
    """Compare a table with each page's results. Pages are not merged, so that no game counts twice."""
    if table[0].partial:
        return None
    pages = [(page, via) for page, via in recent.pages if _may_tell(page, table)]
    if not pages:
        return None
    # Most crawls end above, and are spared the import of the reader of games.
    from brasileirao._season.freshness import freshness_by_results

    verdicts = {freshness_by_results(table, _matches_on(page, via, table, knowledge)) for page, via in pages}
    for freshness in ("live", "behind", "current"):
        if freshness in verdicts:
            return freshness
    return None


def _may_tell(page: Page, table: Sequence[Standing]) -> bool:
    """Tell whether a page names enough clubs, outside the table, to have results that say anything of it.

    No result is newer than a finished table, so that one can only be confirmed, by all of its games.
    """
    rounds = 2 * (len(table) - 1)
    mentions = 1
    if all(row.played == rounds for row in table):
        mentions = rounds
    if any(row.source_url == page.url for row in table):
        mentions += 1
    # A row's attributes repeat its name, so they are left out.
    text = etree.tostring(page.root, method="text", encoding=str) if page.is_markup else page.text
    named = sum(text.count(row.team.name) >= mentions for row in table)
    return named >= _SHARE_OF_CLUBS * len(table)


def _matches_on(page: Page, via: str, table: Sequence[Standing], knowledge: Knowledge) -> list[Match]:
    """Read the games of a page that may be of a table's competition and season."""
    from brasileirao._matches.reader import listings_of, read_games, to_matches

    matches: list[Match] = []
    for listing in listings_of(read_games(page, knowledge), page, knowledge, via):
        is_of_other = listing.identity.against and listing.identity.competition != table[0].competition
        if not is_of_other:
            matches += to_matches(listing, knowledge, page.url)
    return matches
