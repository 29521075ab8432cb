"""Gather what a browser shows, and what its page fetches, each time that the round control is operated."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import Enum, auto

from brasileirao._page.decoding import UnreadablePageError
from brasileirao._page.page import Page
from brasileirao._search.leads import Lead
from brasileirao._search.paging.following import Follower
from brasileirao._search.paging.pages import ListPage, gather_page, read_page
from brasileirao._search.paging.parts import Part, Way, part_at
from brasileirao._search.paging.reading import told_by_address
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.templates import Unit
from brasileirao._season.gathering import only_round
from brasileirao._season.table import team_key
from brasileirao.items import Match

#: The key of the ``Views`` in the meta of a request for the browser.
VIEWS = "brasileirao_views"


@dataclass(frozen=True)
class Fetched:
    """An answer that the page's script has fetched."""

    url: str
    body: bytes
    encoding: str | None
    #: It was asked for by GET, so its address alone says what it is.
    is_get: bool
    #: The headers that the script set.
    headers: tuple[tuple[str, str], ...]


class Seen(Enum):
    """What a view came to."""

    NO_GAMES = auto()
    #: The games of the view before. The next ones may be on their way.
    SAME_GAMES = auto()
    OTHER_GAMES = auto()
    #: All that is wanted is there, or the rest can be fetched without the browser.
    ENOUGH = auto()


class Views:
    """Takes the views of one page in a browser."""

    def __init__(self, search: SeasonSearch, lead: Lead) -> None:
        self.search = search
        self._lead = lead
        self._last: set[tuple[str, str]] = set()
        #: How many games they have added, and how many views have added any.
        self.new = 0
        self._fruitful_views = 0
        #: The last view that had games.
        self.listed: ListPage | None = None

    def take(self, markup: str, fetched: list[Fetched]) -> Seen:
        """Gather a view's games: from the data that came for it where that has them all, or else as they are shown."""
        search = self.search
        shown = read_page(search, Page(markup, self._lead.url), self._lead, None, is_named=self._is_named)
        loaded = [one for one in (self._read(answer, shown) for answer in fetched) if one]
        loaded_games = [game for one in loaded for game in one.reading.wanted]
        pairings = _pairings(shown.reading.wanted or loaded_games)
        if not pairings:
            return Seen.NO_GAMES
        if pairings == self._last:
            return Seen.SAME_GAMES
        is_first = not self._last
        self._last, self.listed = pairings, shown
        sources = loaded
        if len(loaded_games) < len(shown.reading.wanted):
            sources = [shown]
        self._gather(sources, is_first)
        if is_first and not shown.own_part.template:
            search.note_default_round(shown.reading.wanted)
        if search.is_complete or self._hands_over(loaded):
            return Seen.ENOUGH
        if self._fruitful_views > 1:
            search.plan.settled.add(self._lead.url)
        return Seen.OTHER_GAMES

    @property
    def _is_named(self) -> bool:
        return self.search.part is not None or not self._lead.is_start

    def _read(self, answer: Fetched, shown: ListPage) -> ListPage | None:
        """Read an answer, if it has games that the page shows. It may be a ticker's, or another competition's."""
        part = Part(answer.url, Unit.PAGE, shown_in=shown.page, is_scripted=True, headers=answer.headers)
        if not answer.is_get:
            part = replace(part, way=Way.BROWSER)
        try:
            page = Page(answer.body, answer.url, answer.encoding)
        except UnreadablePageError:
            return None
        listed = read_page(self.search, page, replace(self._lead, is_start=False), part, is_named=True)
        games = listed.reading.wanted
        is_shown = not _pairings(games).isdisjoint(_pairings(shown.reading.wanted))
        if not games or (shown.reading.seen and not is_shown):
            return None
        number = only_round(shown.reading.wanted) or part_at(answer.url).round
        listed.reading.wanted = told_by_address(games, replace(part, round=number))
        return listed

    def _gather(self, sources: list[ListPage], is_first: bool) -> None:
        """Gather from each source. Only before a control has been operated does the address tell the round."""
        time = datetime.now(UTC).isoformat(timespec="seconds")
        for source in sources:
            gather_page(self.search, source, time, is_view=not is_first)
        new = sum(source.new for source in sources)
        self.new += new
        self._fruitful_views += new > 0

    def _hands_over(self, loaded: list[ListPage]) -> bool:
        """Have the addresses that the page fetches varied without it. If they then fail, the browser comes back."""
        plan = self.search.plan
        for listed in loaded:
            if not listed.part or listed.part.way is Way.BROWSER:
                continue
            if plan.family_of(listed.own_part).is_forbidden:
                return True
            if plan.restart(listed.own_part) and Follower(self.search, listed).follow([]):
                plan.add(Part(self._lead.url, Unit.SEASON, Way.BROWSER, shown_in=listed.shown_in, came_by=self._lead))
                return True
        return False


def _pairings(games: list[Match]) -> set[tuple[str, str]]:
    return {(team_key(game.home), team_key(game.away)) for game in games}
