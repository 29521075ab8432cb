"""A CrawlSpider that runs one search for each start, a page at a time, so that it can stop at once."""

import logging
from collections.abc import AsyncIterator, Iterator
from functools import cache, partial
from importlib import import_module
from itertools import chain
from typing import Any, ClassVar, cast

from scrapy import Request
from scrapy.http import Response
from scrapy.link import Link
from scrapy.linkextractors import LinkExtractor
from scrapy.settings import BaseSettings
from scrapy.spiders import Rule
from twisted.python.failure import Failure

from brasileirao._download.failures import OUT_OF_TIME, describe_failure, is_block
from brasileirao._download.pages import page_of
from brasileirao._download.rendering import choose_renderer
from brasileirao._knowledge import load_knowledge
from brasileirao._knowledge.sports import SPECIFIC, LinkWords
from brasileirao._memory.store import Memory
from brasileirao._page.decoding import UnreadablePageError
from brasileirao._search.leads import Lead, Tier
from brasileirao._search.links import Offer
from brasileirao._search.ranking import Ranker
from brasileirao._search.starts import Start
from brasileirao._search.state import Search
from brasileirao._search.wanted import Wanted
from brasileirao._terminal.searches import closing_lines, page_line
from brasileirao.errors import ArgumentError
from brasileirao.linkextractors import OfferedLink, SeasonLinkExtractor, SynonymLinkExtractor
from brasileirao.rules import _navigation
from brasileirao.rules._engine import Engine, Production, declarations, productions_in
from brasileirao.rules._facts import Visit
from brasileirao.spiders._many import ManyStartsSpider

logger = logging.getLogger(__name__)


class SearchSpider(ManyStartsSpider):
    #: The module of the rules that read what this spider is after. It is named, since Scrapy imports every spider.
    _reading_rules: ClassVar[str]
    #: It has a use for ``-a memory``.
    learns: ClassVar[bool] = False
    _unused_arguments: ClassVar[tuple[str, ...]] = ()

    def __init__(self, settings: BaseSettings | None = None, /, **arguments: object) -> None:
        """Raises ``ArgumentError`` for anything in the arguments or the settings that cannot be used."""
        settings = BaseSettings() if settings is None else settings
        self.prepare(settings, arguments)
        for name in self._unused_arguments:
            if arguments.get(name) is not None:
                raise ArgumentError(f"{name}: only the matches spider takes it")
        self.knowledge = load_knowledge(self.arguments.sport, settings.getlist("BRASILEIRAO_CLUBS"))
        self.wanted = Wanted(self.arguments.competition, self.arguments.season, self.knowledge)
        self.renderer = choose_renderer(self.arguments.render, settings)
        self.productions = [
            *productions_in(import_module(self._reading_rules)),
            *productions_in(_navigation),
            *_user_rules(settings),
        ]
        link_words = self.link_words()
        self.ranker = Ranker(self.wanted, link_words, _flag(settings, "BRASILEIRAO_PAGE_TYPES"))
        own = [Rule(cast(LinkExtractor, extractor)) for extractor in self.link_extractors(link_words)]
        self.rules = [*own, *self.rules]
        if self.arguments.memory and not self.learns:
            raise ArgumentError(f"memory: only verified tables teach, so the {self.name} spider has no use for it")
        self.memory = Memory(self.arguments.memory) if self.arguments.memory else None
        super().__init__(**{key: value for key, value in arguments.items() if key == "_job"})

    def link_words(self) -> list[LinkWords]:
        words = self.wanted.link_words
        own = [LinkWords(head=words[0], synonyms=words[1:], weight=SPECIFIC)] if words else []
        return [*self.knowledge.sport.links, *own]

    def link_extractors(self, link_words: list[LinkWords]) -> Iterator[object]:
        # Longer links are extracted even under a hard budget, so that the search can say that it refused them.
        for words in link_words:
            yield SynonymLinkExtractor(words.head, words.synonyms, self.arguments.sensitivity, soft=True)
        yield SeasonLinkExtractor()

    def begin(self, start: Start) -> Search:
        return Search(start, self.arguments, self.ranker)

    async def parse_with_rules(
        self, response: Response, callback: Any, cb_kwargs: dict[str, Any], follow: bool = True
    ) -> AsyncIterator[Any]:
        search, lead = response.meta["search"], response.meta["lead"]
        search.mark_visited(response.url)
        if lead.is_start:
            search.scope.adopt(response.url)
        items: list[object] = []
        try:
            self.visit(search, visit := self.make_visit(response, search, lead))
            items = visit.items
        except UnreadablePageError as error:
            self._note_failure(search, lead, str(error))
        except Exception as error:
            self.abandon(search, error)
        for output in chain(items, self.go_on(search)):
            yield output

    def make_visit(self, response: Response, search: Search, lead: Lead) -> Visit:
        offers = cache(partial(self._offers, response))
        return Visit(response, page_of(response), lead, search.wanted, self.renderer, offers)

    def visit(self, search: Search, visit: Visit) -> Engine:
        engine = self.apply_rules(search, visit)
        search.add(visit.leads)
        notes = dict.fromkeys([*visit.notes, *visit.page.left_out])  # Reading the links may meet a limit too.
        logger.info(page_line(search, visit.lead, visit.url, ", ".join(notes)))
        return engine

    def apply_rules(self, search: Search, visit: Visit) -> Engine:
        engine = Engine(self.productions)
        engine.tell(search, visit)
        engine.run()
        search.pages_read += 1
        return engine

    def _offers(self, response: Response) -> list[Offer]:
        """Run the ``Rule``s in order. A link that passes several belongs to the first that it fits best."""
        offers: dict[tuple[str, str], Offer] = {}
        for rule in self.rules:
            for link in rule.link_extractor.extract_links(cast(Any, response)):
                offer = _offer(link)
                known = offers.get((offer.url, offer.text))
                if known is None or offer.excess < known.excess:
                    offers.pop((offer.url, offer.text), None)
                    offers[offer.url, offer.text] = offer
        return list(offers.values())

    def _on_failure(self, failure: Failure) -> Iterator[Any]:
        meta = cast(Any, failure).request.meta
        search, lead = meta["search"], meta["lead"]
        reason = describe_failure(failure)
        if is_block(failure):
            # An advertiser's frame that refuses crawlers says nothing about the portal.
            if lead.tier <= Tier.USUAL or lead.kind == "link":
                search.block = search.block or (lead.url, reason)
        elif search.is_late:
            search.ran_out_of_time, reason = True, OUT_OF_TIME
        elif lead.kind == "render":
            search.remedies[self.renderer.failed(failure, reason)] = None
        elif lead.url == search.start.url and search.start.alternative and not hasattr(failure.value, "response"):
            search.add([Lead(search.start.alternative, "start", tier=Tier.NOW, is_start=True)])
        self._note_failure(search, lead, reason)
        yield from self.go_on(search)

    def _note_failure(self, search: Search, lead: Lead, reason: str) -> None:
        search.failures.append((lead.url, reason))
        logger.info(page_line(search, lead, lead.url, reason))

    def next_request(self, search: Search) -> Request | None:
        while lead := search.next_lead():
            try:
                return self._request(search, lead)
            except ValueError:
                self._note_failure(search, lead, "not a valid address")
        return None

    def report(self, search: Search) -> None:
        for line in closing_lines(search):
            logger.warning(line)

    def _request(self, search: Search, lead: Lead) -> Request:
        # Each search keeps its own visited set, so Scrapy's shared filter stays out of it.
        meta = {"search": search, "lead": lead, "deadline": search.deadline}
        request = Request(lead.url, errback=self._on_failure, dont_filter=True, meta=meta)
        if lead.kind == "render":
            request.meta.update(self.renderer.meta(lead.rows_seen), dont_retry=True, dont_cache=True)
        return request


def _offer(link: Link) -> Offer:
    """A subclass may add ``Rule``s with stock extractors."""
    return link.offer if isinstance(link, OfferedLink) else Offer(link.url, link.text, "rule")


def _flag(settings: BaseSettings, name: str) -> bool:
    try:
        return settings.getbool(name)
    except ValueError:
        raise ArgumentError(f"{name}: give 0 or 1") from None


def _user_rules(settings: BaseSettings) -> Iterator[type[Production]]:
    for name in settings.getlist("BRASILEIRAO_RULES"):
        try:
            rules = productions_in(import_module(name))
            for rule in rules:
                declarations(rule)
        except Exception as error:
            raise ArgumentError(f"BRASILEIRAO_RULES: cannot load {name}: {type(error).__name__}: {error}") from error
        if not rules:
            raise ArgumentError(f"BRASILEIRAO_RULES: {name} defines no Production with a then() method")
        yield from rules
