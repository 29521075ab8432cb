"""Feeds that replace the old file only when the run has gone well."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.extensions import feedexport

from brasileirao.errors import ArgumentError
from brasileirao.items import Match, Standing, Team
from brasileirao.spiders._search import SearchSpider

__all__ = ["AtomicFileStorage", "FeedExporter"]

#: A second document after the first would ruin both.
_UNAPPENDABLE = ("xlsx", "xmi")


class FeedExporter(feedexport.FeedExporter):
    def __init__(self, crawler: Crawler) -> None:
        """Raises ``ArgumentError`` for a feed that cannot be written as it is asked for."""
        with _refusing_bad_feeds():
            super().__init__(crawler)
        for uri, options in self.feeds.items():
            # One CSV holds one class: items from a user's rules would give blank rows.
            if options["format"] == "csv" and not {"item_classes", "item_filter"} & set(options):
                self.filters[uri] = feedexport.ItemFilter({"item_classes": (Team, Standing, Match)})

    def open_spider(self, spider: Spider) -> None:
        with _failing(spider):
            super().open_spider(spider)

    def item_scraped(self, item: Any, spider: Spider) -> None:
        with _failing(spider):
            super().item_scraped(item, spider)

    async def _close_slot(self, slot: feedexport.FeedSlot, spider: Spider) -> None:
        with _failing(spider):
            await super()._close_slot(slot, spider)


@contextmanager
def _refusing_bad_feeds() -> Iterator[None]:
    """For one feed that it cannot use, Scrapy logs why, turns all feeds off, and crawls for nothing."""
    reasons: list[logging.LogRecord] = []

    def hold(record: logging.LogRecord) -> bool:
        reasons.append(record)
        return False

    feedexport.logger.addFilter(hold)
    try:
        yield
    except NotConfigured:
        if not reasons:  # No feed was asked for.
            raise
        reason = reasons[-1].getMessage()
        hint = "; for a file with a colon in its name, begin with ./" * reason.startswith("Unknown feed storage")
        raise ArgumentError(f"feed: {reason}{hint}") from None
    finally:
        feedexport.logger.removeFilter(hold)


@contextmanager
def _failing(spider: Spider) -> Iterator[None]:
    """Scrapy only logs a feed that cannot be begun or ended, or an item that cannot be exported, and goes on."""
    try:
        yield
    except Exception:
        if isinstance(spider, SearchSpider):
            spider.fail()
        raise


class AtomicFileStorage(feedexport.FileFeedStorage):
    """Gathers a feed in memory, and renames a finished file into place."""

    def __init__(self, uri: str, *, feed_options: dict[str, Any] | None = None) -> None:
        super().__init__(uri, feed_options=feed_options)
        self._appends = self.write_mode == "ab"
        kind, target = (feed_options or {}).get("format"), Path(self.path)
        if self._appends and kind in _UNAPPENDABLE and target.is_file() and target.stat().st_size:
            raise ArgumentError(f"{target}: an {kind} feed cannot be appended to; -O replaces the file")

    def open(self, spider: Spider) -> IO[bytes]:
        self._spider = spider
        return BytesIO()

    def store(self, file: IO[bytes]) -> None:
        if isinstance(self._spider, SearchSpider) and not self._spider.has_result:
            return
        file.seek(0)
        replace_file(Path(self.path), file.read(), self._appends)


def replace_file(path: Path, content: bytes, append: bool = False) -> None:
    if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
        path.write_bytes(content)
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("xb") as out:
            if target.exists():
                shutil.copymode(target, draft)
                out.write(target.read_bytes() if append else b"")
            out.write(content)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
