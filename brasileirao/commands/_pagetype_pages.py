"""Get the pages that ``scrapy pagetype`` is given: files from the disk, and addresses through Scrapy."""

import logging
import os
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from scrapy import Request, Spider
from scrapy.crawler import CrawlerProcessBase
from scrapy.http import Response
from twisted.python.failure import Failure
from w3lib.url import file_uri_to_path

from brasileirao._download.failures import describe_failure
from brasileirao._download.pages import page_of
from brasileirao._page.decoding import UnreadablePageError
from brasileirao._page.page import Page
from brasileirao._pagetype.corpus import read_page
from brasileirao._search.scope import Scope
from brasileirao._search.starts import Start, read_starts
from brasileirao._text import tidy
from brasileirao.commands._exit import Exit
from brasileirao.errors import ArgumentError

logger = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class _Fetch:
    """What the middlewares ask of a search, so that a redirect is held to the same scope as in a crawl."""

    start: Start
    scope: Scope

    def has_visited(self, url: str) -> bool:
        return False


class _FetchingSpider(Spider):
    name = "pagetype"
    starts: list[Start]
    on_page: Callable[[Start, Page], None]

    async def start(self) -> AsyncIterator[Any]:
        for start in self.starts:
            yield self._request(start, start.url)

    def _request(self, start: Start, url: str) -> Request:
        meta = {"search": _Fetch(start, Scope(url))}
        return Request(url, self._read, errback=self._failed, dont_filter=True, meta=meta)

    def _read(self, response: Response) -> None:
        start = response.meta["search"].start
        try:
            self.on_page(start, page_of(response))
        except UnreadablePageError as error:
            logger.error(tidy(f"Could not read {start.url}: {error}."))

    def _failed(self, failure: Failure) -> Iterator[Request]:
        fetch = cast(Any, failure).request.meta["search"]
        start = fetch.start
        is_first_try = fetch.scope.start_url == start.url
        was_answered = hasattr(failure.value, "response")
        if start.alternative and is_first_try and not was_answered:
            yield self._request(start, start.alternative)
        else:
            logger.error(tidy(f"Could not read {start.url}: {describe_failure(failure)}."))


def measure_pages(
    process: CrawlerProcessBase, inputs: list[str], measure: Callable[[Page], T]
) -> tuple[list[tuple[str, T]], Exit]:
    """Give each page's name and measure, in the order asked. An address that fails is logged and left out."""
    names = dict(_named_starts(inputs))
    found: dict[Start, T] = {}

    def on_page(start: Start, page: Page) -> None:
        found[start] = measure(page)

    remote = [start for start in names if not start.url.startswith("file:")]
    for start, name in names.items():
        if start.url.startswith("file:"):
            on_page(start, read_page(Path(name)))
    if remote:
        process.crawl(_FetchingSpider, starts=remote, on_page=on_page)
        process.start()
    pages = [(tidy(name), found[start]) for start, name in names.items() if start in found]
    return pages, Exit.FOUND if len(pages) == len(names) else Exit.FAILURE


def _named_starts(inputs: list[str]) -> Iterator[tuple[Start, str]]:
    """A file is named by its path, as typed where it was; an address, without its credentials."""
    if not inputs:
        raise ArgumentError("page: give an address or a file")
    for value in inputs:
        try:
            starts = read_starts(value)
        except ArgumentError as error:
            raise ArgumentError(f"page: {str(error).removeprefix('start: ')}") from None
        for start in starts:
            if not start.url.startswith("file:"):
                yield start, start.url
            elif os.path.isfile(value):  # noqa: PTH113
                yield start, value
            else:
                yield start, file_uri_to_path(start.url)
