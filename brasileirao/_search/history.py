"""The plan of a start that is searched for several editions: their order, and the pages that they may spend."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from brasileirao._search.archive import Archive
from brasileirao._search.arguments import Arguments
from brasileirao._search.editions import Edition
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.starts import Start
from brasileirao._search.state import Search

#: Once a default ``max_pages`` is spent, an edition may still try its own link and two steps past it.
_LAST_PAGES = 3


class History:
    """Gives a start's editions one after another. The newest comes first, since archives link backwards."""

    def __init__(self, start: Start, arguments: Arguments) -> None:
        self.start = start
        self._arguments = arguments
        self._archives: defaultdict[str | None, Archive] = defaultdict(Archive)
        self._editions = self._plan()
        #: What the search under way is for, or ``None`` when all have ended.
        self.edition: Edition | None = next(self._editions)
        #: How many editions there are, where that is known beforehand.
        self.total = arguments.edition_count
        self.found: list[Edition] = []
        self.missing: list[Edition] = []
        #: The page on which the last search found its edition.
        self._last_page: Lead | None = None
        #: The pages that count against ``max_pages``, of the searches that have ended and of the one under way.
        self._pages_spent = 0
        self._pages_of_search = 0

    @property
    def archive(self) -> Archive:
        """What is known of the competition that is being searched for."""
        assert self.edition
        return self._archives[self.edition.competition]

    def next_start(self) -> Start:
        """Give the start of the search for the next edition."""
        return replace(self.start, edition=self.edition)

    def first_leads(self) -> list[Lead]:
        """List the pages already fetched that most likely link to the next edition, so that it looks there first."""
        assert self.edition
        if self.edition.season in self.archive.indexes:
            leads = [self.archive.indexes[self.edition.season]]
        elif self._last_page:
            leads = [self._last_page, *self.archive.unopened.values()]
        else:
            leads = []
        return [replace(lead, tier=Tier.NOW, score=0) for lead in leads]

    def spend_page(self, search: Search) -> bool:
        """Count a page that must be fetched. Tell whether ``max_pages``, which all the editions share, allows it."""
        if not self._has_page_for(search):
            return False
        self._pages_of_search += 1
        return True

    def note_finding(self, lead: Lead) -> None:
        """Note a page that had something of the edition."""
        self._last_page = lead

    def end_search(self, search: Search) -> bool:
        """Move on to the next edition. Tell whether this search counts: a guess that found nothing does not."""
        edition = self.edition
        assert edition
        if search.best is None or self._arguments.max_pages_given:
            self._pages_spent += self._pages_of_search
        self._pages_of_search = 0
        if search.best:
            self.found.append(replace(edition, season=edition.season or search.best.season))
        self.edition = next(self._editions, None)
        if search.best is None and (edition.is_expected or self._was_last_hope(edition)):
            self.missing.append(edition)
            return True
        return search.best is not None

    def give_up(self) -> int:
        """Leave the remaining editions unsearched. Give how many of them were expected."""
        remaining = [edition for edition in (self.edition, *self._editions) if edition and edition.is_expected]
        self.missing += remaining
        self.edition = None
        return len(remaining)

    def _has_page_for(self, search: Search) -> bool:
        """Tell whether the search under way may fetch one more page."""
        if self.edition and not self.edition.may_fetch and search.best is None:
            return False
        if self._pages_spent + self._pages_of_search < self._arguments.max_pages:
            return True
        if self._arguments.max_pages_given:
            return False
        return search.best is not None or self._pages_of_search < _LAST_PAGES

    def _was_last_hope(self, edition: Edition) -> bool:
        """Tell whether a competition's searches are over, with nothing found and nothing yet said to be missing."""
        if self.edition and self.edition.competition == edition.competition:
            return False
        return all(other.competition != edition.competition for other in (*self.found, *self.missing))

    def _plan(self) -> Iterator[Edition]:
        """Give each edition when its turn comes."""
        seasons = self._arguments.seasons
        for competition in self._arguments.competitions or [None]:
            if seasons == "all":
                yield from self._every_season(competition)
            elif seasons:
                yield from (Edition(competition, season) for season in reversed(seasons))
            else:
                yield Edition(competition, None)

    def _every_season(self, competition: str | None) -> Iterator[Edition]:
        """Give the newest season, and then each other that the portal shows a sign of."""
        yield Edition(competition, None, is_expected=False)
        tried: set[int | None] = set()
        while edition := self._next_season(competition, tried):
            tried.add(edition.season)
            yield edition

    def _next_season(self, competition: str | None, tried: set[int | None]) -> Edition | None:
        """Choose a season that a page names or, with none left, guess at one next to those found."""
        archive = self._archives[competition]
        found = {edition.season for edition in self.found if edition.competition == competition and edition.season}
        named = archive.indexes.keys() - tried - found
        if named:
            season = max(named)
            has_begun = not found or season < max(found)  # A portal links to next year's page early.
            return Edition(competition, season, is_expected=has_begun and archive.is_sure(season, found))
        if not found:
            return None
        oldest, newest = min(found), max(found)
        if oldest - 1 not in tried:
            # A list of seasons that ends with the oldest is taken at its word, and no request is spent past it.
            list_has_ended = len(found) > 1 and oldest in archive.linked and not archive.unopened
            return Edition(competition, oldest - 1, is_expected=False, may_fetch=not list_has_ended)
        if newest + 1 not in tried:
            return Edition(competition, newest + 1, is_expected=False, may_fetch=bool(archive.unopened))
        return None
