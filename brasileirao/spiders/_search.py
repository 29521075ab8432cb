"""The CrawlSpider under both spiders: link rules, a callback that runs the production rules, and one search a start.

A stock CrawlSpider requests every link of its ``rules`` at once. A search ranks them and asks for one at a time, so
that it can stop at the table. The ``Rule``s that a subclass adds are left to CrawlSpider, and work as they always do.
"""

import logging
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import cache, partial
from typing import Any, ClassVar, cast

from scrapy import Request
from scrapy.http import Response
from scrapy.link import Link
from scrapy.settings import BaseSettings
from scrapy.spiders import Rule
from twisted.python.failure import Failure

from brasileirao._download.cache import UNASKED, UNCHANGED, fetched_at
from brasileirao._download.pages import page_of
from brasileirao._download.rendering import choose_renderer
from brasileirao._download.shared_pages import SHARED
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.links import link_hints
from brasileirao._knowledge.sports import SPECIFIC, LinkWords
from brasileirao._memory.store import Memory
from brasileirao._page.decoding import UnreadablePageError
from brasileirao._search import clock
from brasileirao._search.arguments import PAPER
from brasileirao._search.leads import Lead
from brasileirao._search.ranking import Ranker
from brasileirao._search.starts import Start, read_start_urls
from brasileirao._search.state import Search
from brasileirao._search.wanted import Wanted
from brasileirao._terminal.searches import closing_lines, page_line
from brasileirao.errors import ArgumentError
from brasileirao.linkextractors import SeasonLinkExtractor, SynonymLinkExtractor, offers_of
from brasileirao.rules._engine import Engine
from brasileirao.rules._facts import Visit
from brasileirao.rules._loading import load_productions
from brasileirao.spiders._failures import record_failure
from brasileirao.spiders._many import ManyStartsSpider

logger = logging.getLogger(__name__)

#: "Temporadas anteriores" says more than "Futebol", but does not say of which competition.
_ARCHIVE_WEIGHT = 3


class SearchSpider(ManyStartsSpider):
    """Searches a portal. A subclass says what for, with a callback and a module of production rules."""

    #: The name of the callback that detects what this spider is after.
    _callback_name: ClassVar[str]
    #: The module of the production rules that read it. It is named, since Scrapy imports every spider.
    _reading_rules: ClassVar[str]
    #: It has a use for ``-a memory``.
    learns: ClassVar[bool] = False

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Load the knowledge and the production rules, and build the link rules, which depend on the sport."""
        super().prepare(settings, arguments)
        self.knowledge = load_knowledge(self.arguments.sport, settings.getlist("BRASILEIRAO_CLUBS"))
        self.wanted = Wanted(self.arguments.competition, self.arguments.season, self.knowledge)
        self.renderer = choose_renderer(self.arguments.render, settings)
        self.productions = load_productions(self._reading_rules, settings.getlist("BRASILEIRAO_RULES"))
        link_words = self.link_words()
        self.ranker = Ranker(self.wanted, link_words, _flag(settings, "BRASILEIRAO_PAGE_TYPES"))

        self._extractors = list(self.link_extractors(link_words))
        search_rules = [
            Rule(extractor, callback=self._callback_name, follow=True, process_links=_leave_to_the_search)
            for extractor in self._extractors
        ]
        # Ours come last, since they match any address and "scrapy parse --rules" takes the first that does.
        self.rules = [*self.rules, *search_rules]

        if self.arguments.memory and not self.learns:
            raise ArgumentError(f"memory: the {self.name} spider has no use for it")
        self.memory = Memory(self.arguments.memory) if self.arguments.memory else None
        self._set_default_attributes(self.knowledge.competitions.default or self.knowledge.sport.name)

    def link_words(self) -> list[LinkWords]:
        """List the synonyms of each link rule: the sport's, another competition's, and those of past seasons."""
        link_words = [*self.knowledge.sport.links]
        for competition in self.arguments.competitions:
            words = Wanted(competition, None, self.knowledge).link_words
            if words:
                link_words.append(LinkWords(head=words[0], synonyms=words[1:], weight=SPECIFIC))
        if self.arguments.seasons and self.arguments.strategy != PAPER:
            head, *synonyms = link_hints().archive
            link_words.append(LinkWords(head=head, synonyms=synonyms, weight=_ARCHIVE_WEIGHT))
        return link_words

    def link_extractors(self, link_words: list[LinkWords]) -> Iterator[Any]:
        """Give the extractor of each link rule, in order."""
        # Longer links are extracted even under a hard budget, so that the search can say that it refused them.
        for words in link_words:
            yield SynonymLinkExtractor(words.head, words.synonyms, self.arguments.sensitivity, soft=True)
        yield SeasonLinkExtractor()

    def begin(self, start: Start) -> Search:
        """Make the search for a start."""
        return Search(start, self.arguments, self.ranker)

    def parse(self, response: Response, **kwargs: Any) -> Any:
        """Take a page as a start. ``scrapy parse`` calls this."""
        return self.parse_with_rules(response, self.parse_start_url, kwargs)

    async def parse_with_rules(
        self, response: Response, callback: Any, cb_kwargs: dict[str, Any], follow: bool = True
    ) -> AsyncIterator[Any]:
        """Give every page to the detecting callback. Then do as CrawlSpider does, for the user's callback and rules."""
        detect = getattr(self, self._callback_name)
        async for output in super().parse_with_rules(response, detect, {}, follow=False):
            yield output
        if callback == detect:
            callback = None
        async for output in super().parse_with_rules(response, callback, cb_kwargs, follow and self._has_user_rules):
            yield output

    def run_productions(self, response: Response) -> Iterator[Any]:
        """Run the production rules on a page. Give their items, then the search's next request or its results."""
        if "search" not in response.meta:
            self._begin_at(response)
        search = response.meta["search"]
        if "lead" in response.meta:
            self._fetching.discard(search)
            yield from self._read(response, search, response.meta["lead"])
        elif not search.has_visited(response.url):  # A user's Rule led here.
            yield from self._read(response, search, Lead(response.url, "link", response.meta.get("link_text", "")))
        yield from self.go_on(search)

    def make_visit(self, response: Response, search: Search, lead: Lead) -> Visit:
        """Make the fact that tells the production rules of a page. Its links are extracted when a rule asks."""
        offers = cache(partial(offers_of, response, self._extractors))
        page = page_of(response)
        return Visit(response, page, lead, search.wanted, self.renderer, offers, time=fetched_at(response))

    def visit(self, search: Search, visit: Visit) -> Engine:
        """Run the production rules, give the search the addresses that they chose, and log the page's line."""
        engine = self.apply_rules(search, visit)
        search.add(visit.leads)
        notes = dict.fromkeys([*visit.notes, *visit.page.left_out])  # Reading the links may meet a limit too.
        flags = visit.response.flags
        if UNCHANGED in flags:
            notes["unchanged"] = None
        level = logging.DEBUG if SHARED in flags or UNASKED in flags else logging.INFO  # It was not fetched.
        logger.log(level, page_line(search, visit.lead, visit.url, ", ".join(notes)))
        return engine

    def apply_rules(self, search: Search, visit: Visit) -> Engine:
        """Fire the production rules on a page until none can fire."""
        engine = Engine(self.productions)
        engine.tell(search, visit)
        engine.run()
        search.pages_read += 1
        return engine

    def next_request(self, search: Search) -> Request | None:
        """Give the request for the best address left. With none, a search waits for the pages of a user's rules."""
        while lead := self._next_lead(search):
            try:
                return self.request_for(search, lead)
            except ValueError:
                self._note_failure(search, lead, "not a valid address")
        return None

    def request_for(self, search: Search, lead: Lead) -> Request:
        """Build the request for one address of a search."""
        meta = {"search": search, "lead": lead, "deadline": search.deadline}
        if lead.kind == "render":
            meta.update(self.renderer.meta(lead.rows_seen), dont_retry=True, dont_cache=True)
        # A request with no callback goes to CrawlSpider's own, which calls parse_start_url.
        callback = None if lead.kind == "start" else self._parse_followed
        # Each search keeps its own visited set, so Scrapy's shared filter stays out of it.
        return Request(lead.url, callback, errback=self._on_failure, dont_filter=True, meta=meta)

    def report(self, search: Search) -> None:
        """Say what went wrong, if anything did, and what to try next."""
        for line in closing_lines(search):
            logger.warning(line)

    @property
    def _has_user_rules(self) -> bool:
        """Tell whether a subclass has added ``Rule``s of its own."""
        return any(rule.process_links is not _leave_to_the_search for rule in self.rules)

    @property
    def _is_long_job(self) -> bool:
        return super()._is_long_job or self._has_user_rules

    def _open_search(self, start: Start) -> Search:
        """Begin a search, which also reads the pages that a user's rules lead to."""
        search = super()._open_search(start)
        search.waits_for_pages = self._has_user_rules
        return search

    def _next_lead(self, search: Search) -> Lead | None:
        """Give the next address that a search must fetch."""
        return search.next_lead()

    def _parse_followed(self, response: Response) -> Any:
        """Handle a page that the search went to, as CrawlSpider handles one that a rule led to."""
        return self.parse_with_rules(response, None, {})

    def _begin_at(self, response: Response) -> None:
        """Begin a search at a page that no search asked for: one from ``scrapy parse``, or a subclass's ``start()``."""
        (start,) = read_start_urls(response.meta.get("redirect_urls", [response.url])[:1])
        search = self._open_search(start)
        search.pages += 1
        search.mark_visited(start.url)
        response.meta.update(search=search, lead=Lead(start.url, "start", is_start=True))

    def _read(self, response: Response, search: Search, lead: Lead) -> list[object]:
        """Read a page for a search that still goes on. Give the items that a user's production rules exported."""
        if search.done:
            return []
        search.mark_visited(response.url)
        if lead.is_start:
            search.scope.adopt(response.url)
        try:
            with clock.reading(search):
                visit = self.make_visit(response, search, lead)
                self.visit(search, visit)
        except UnreadablePageError as error:
            self._note_failure(search, lead, str(error))
        except Exception as error:
            self.abandon(search, error)
        else:
            self.outcomes.production_items += len(visit.items)
            return visit.items
        return []

    def _on_failure(self, failure: Failure) -> Iterator[Any]:
        """Note a page that could not be fetched, and go on."""
        meta = cast(Any, failure).request.meta
        search, lead = meta["search"], meta["lead"]
        self._fetching.discard(search)
        self._note_failure(search, lead, record_failure(failure, search, lead, self.renderer))
        yield from self.go_on(search)

    def _note_failure(self, search: Search, lead: Lead, reason: str) -> None:
        """Record a page that could not be read, and log its line."""
        search.failures.append((lead.url, reason))
        logger.info(page_line(search, lead, lead.url, reason))


def _leave_to_the_search(links: list[Link]) -> list[Link]:
    """Keep CrawlSpider from requesting a rule's links all at once. The search has them, and asks for the best."""
    return []


def _flag(settings: BaseSettings, name: str) -> bool:
    """Read a setting that is on or off."""
    try:
        return settings.getbool(name)
    except ValueError:
        raise ArgumentError(f"{name}: give 0 or 1") from None
