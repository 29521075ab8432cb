"""One start's search: where it has been, where it may go, and the best that it has found."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import inf
from typing import TYPE_CHECKING, Literal, NoReturn

from brasileirao._search import clock
from brasileirao._search.addresses import page_key
from brasileirao._search.arguments import PAPER, Arguments
from brasileirao._search.editions import Edition, WantedEdition
from brasileirao._search.leads import BestFirst, DepthFirst, Frontier, Lead, Tier
from brasileirao._search.ranking import Ranker
from brasileirao._search.scope import Scope
from brasileirao._search.starts import Start
from brasileirao._search.wanted import Wanted

if TYPE_CHECKING:
    from brasileirao._memory.model import Lesson, Route
    from brasileirao._memory.store import Memory

#: With a good table in hand, a newer season that links speak of is looked for on this many more pages.
PATIENCE = 8
#: A browser is slow, so each start may render only this many pages.
MAX_RENDERS = 3
#: A timer may fire a little early, and no page can be fetched in fewer seconds than this.
_LAST_MOMENT = 0.01

Outcome = Literal["found", "partial", "nothing", "blocked", "timed_out", "unreachable", "error"]


@dataclass(frozen=True)
class Finding:
    """Something worth exporting, and where it was."""

    url: str
    #: "20 rows of serie-a 2024, all verified"
    summary: str
    rows: Iterable[object]
    partial: bool = False
    #: Orders the findings that are kept while the search goes on.
    merit: tuple[float, ...] = ()
    #: Why it did not end the search.
    shortcoming: str | None = None
    #: What to remember, if this is the answer.
    lesson: "Lesson | None" = None
    #: The season that it is of, if that is known.
    season: int | None = None


@dataclass(eq=False)
class Search:
    """The state of one search. The production rules read and change it, and the spider asks it what to fetch."""

    start: Start
    arguments: Arguments
    ranker: Ranker
    #: What will be exported unless something better turns up.
    best: Finding | None = None
    #: Nothing more is to be fetched.
    done: bool = False
    pages: int = 0
    pages_read: int = 0
    renders: int = 0
    #: The newest season that the portal speaks of.
    newest: int | None = None
    #: The other competition whose table the start page says that it is: see ``Wanted.own_table_of``.
    own_table: list[str] | None = None
    #: Tables that were passed over, as their address and the reason.
    passed_over: list[tuple[str, str]] = field(default_factory=list)
    #: The largest grid that was nearly a table, in the same form.
    near_miss: tuple[str, str] | None = None
    #: Pages that could not be read, as their address and the reason.
    failures: list[tuple[str, str]] = field(default_factory=list)
    #: How many links were refused, by reason.
    refusals: Counter[str] = field(default_factory=Counter)
    #: What the user could do about what went wrong.
    remedies: dict[str, None] = field(default_factory=dict)
    ran_out_of_pages: bool = False
    #: When its time is up, by ``clock.now``.
    deadline: float = inf
    ran_out_of_time: bool = False
    #: The first promising page that the site refused, as its address and the reason.
    block: tuple[str, str] | None = None
    #: What a rule raised, which ended the search.
    error: str | None = None
    #: Facts that rules keep from one page to the next.
    lasting: list[object] = field(default_factory=list)
    memory: "Memory | None" = None
    route: "Route | None" = None
    #: The texts of links that have led to the table before.
    learned_links: frozenset[str] = frozenset()
    #: The reason of the ``CLOSESPIDER_*`` limit that ended it early.
    stopped_by: str | None = None
    #: A user's ``Rule``s may yet bring it pages, so it does not end when it runs out of addresses.
    waits_for_pages: bool = False
    #: How many of its pages the search for another edition had fetched.
    shared_pages: int = 0
    #: Its outcome is one of the crawl's. That of a guess at a season, which came to nothing, is not.
    is_counted: bool = True

    def __post_init__(self) -> None:
        self.wanted = self.ranker.wanted
        self._has_many_seasons = self.arguments.season is None
        if self.start.edition:
            self._narrow_to(self.start.edition)
        self.scope = Scope(self.start.url)
        self.is_paper = self.arguments.strategy == PAPER
        self._frontier: Frontier = DepthFirst() if self.is_paper else BestFirst()
        self._patient = False
        self._visited: set[str] = set()
        self._last_page = self.arguments.max_pages
        self._discounted = 0
        self.add([Lead(self.start.url, "start", tier=Tier.NOW, is_start=True)])

    def __reduce__(self) -> NoReturn:
        """With ``JOBDIR``, Scrapy would queue a copy of the search on disk. Refused, it keeps the request in memory."""
        raise TypeError("a search cannot be pickled")

    @property
    def is_late(self) -> bool:
        """Tell whether its time is up."""
        return self.deadline - clock.now() < _LAST_MOMENT

    @property
    def outcome(self) -> Outcome:
        """How it ended, as the log and the stats name it."""
        if self.error:
            return "error"
        if self.best:
            return "partial" if self.best.partial else "found"
        if self.block:
            return "blocked"
        if self.ran_out_of_time:
            return "timed_out"
        return "nothing" if self.pages_read else "unreachable"

    def add(self, leads: list[Lead]) -> None:
        """Take the addresses that one page leads to."""
        self._frontier.add(leads)

    def has_visited(self, url: str) -> bool:
        """Tell whether it has asked for a page, under any of its addresses."""
        return page_key(url) in self._visited

    def mark_visited(self, url: str) -> None:
        """Keep it from asking for a page again."""
        self._visited.add(page_key(url))

    def offer_season(self, season: int | None) -> None:
        """Note a season that the portal speaks of."""
        if season and season > (self.newest or 0):
            self.newest = season

    def keep(self, catch: Finding) -> bool:
        """Keep a finding if it is the best so far."""
        if self.best and catch.merit <= self.best.merit:
            return False
        self.best = catch
        if not catch.partial:
            self.be_patient()
        return True

    def be_patient(self) -> None:
        """With something good in hand, allow only a few more pages, and none that point away."""
        self._patient = True
        self._last_page = self.pages + PATIENCE

    def discount_pages(self, count: int = 1) -> None:
        """Leave pages that added wanted games out of a default ``max_pages``. A given one is a hard limit."""
        if not self.arguments.max_pages_given:
            self._discounted += count

    def adopt_competition(self, name: str) -> None:
        """Look for the competition that the start page is about, instead of the default."""
        if self.start.edition:
            self._narrow_to(replace(self.start.edition, competition=name))
            return
        self.wanted = Wanted(name, self.wanted.season, self.wanted.knowledge)
        self.ranker = self.ranker.for_wanted(self.wanted)

    def _narrow_to(self, edition: Edition) -> None:
        """Look for one of the editions that the arguments ask for, as if it were the only one."""
        wanted = WantedEdition(edition.competition, edition.season, self.wanted.knowledge)
        wanted.among_competitions = len(self.arguments.competitions) > 1
        wanted.among_seasons = self._has_many_seasons
        self.wanted = wanted
        self.ranker = self.ranker.for_wanted(wanted)
        competitions = (edition.competition,) if edition.competition else ()
        seasons = (edition.season,) if edition.season else ()
        self.arguments = replace(self.arguments, competitions=competitions, seasons=seasons)

    def finish(self, catch: Finding) -> None:
        """End the search with this as its answer."""
        self.best = catch
        self.done = True

    def next_lead(self) -> Lead | None:
        """Take the next page to fetch, and count it. With none, the search is done, unless it waits for pages."""
        if self.done:
            self._close()
            return None
        lead = self._pop_unvisited()
        if lead is None and self.waits_for_pages:
            return None
        if lead is None or not self._may_fetch(lead):
            self._close()
            return None
        self.pages += 1
        if lead.kind == "render":
            self.renders += 1
        self.mark_visited(lead.url)
        return lead

    def _pop_unvisited(self) -> Lead | None:
        """Take the best lead that is still worth a request."""
        while lead := self._frontier.pop():
            if lead.kind == "render":
                if self.renders < MAX_RENDERS:
                    return lead
            elif not self.has_visited(lead.url):
                return lead
        return None

    def _may_fetch(self, lead: Lead) -> bool:
        """Tell whether the search has the pages, the patience and the time for a lead. Note which ran out."""
        if self._patient and lead.tier is Tier.ASTRAY:
            return False
        if self.pages - self._discounted >= self.arguments.max_pages:
            self.ran_out_of_pages = True
            return False
        if self._patient and self.pages >= self._last_page:
            return False
        if self.pages and self.is_late:
            self.ran_out_of_time = True
            return False
        return True

    def _close(self) -> None:
        """End the search, and let go of what only its next pages would need."""
        self.done = True
        self.lasting.clear()
        self._frontier = BestFirst()
