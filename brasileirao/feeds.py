"""Feeds that replace the old file only when the run has gone well."""

import codecs
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

from scrapy import Spider, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.extensions import feedexport

from brasileirao._terminal.stdout import flush_stdout
from brasileirao.errors import ArgumentError
from brasileirao.exporters import CSV_FORMATS
from brasileirao.items import Match, Standing, Team
from brasileirao.spiders._search import SearchSpider

__all__ = ["AtomicFileStorage", "FeedExporter", "StdoutStorage"]

#: A second document after the first would ruin both.
_UNAPPENDABLE = ("xlsx", "xmi")


class FeedExporter(feedexport.FeedExporter):
    """Scrapy's, but a feed that cannot be written fails the run."""

    def __init__(self, crawler: Crawler) -> None:
        """Raises ``ArgumentError`` for a feed that cannot be written as it is asked for."""
        with _refusing_bad_feeds():
            super().__init__(crawler)
        #: The feeds, or batches, that hold items and have not reached their storage.
        self._unfinished: set[feedexport.FeedSlot] = set()
        crawler.signals.connect(self._note_finished, signals.feed_slot_closed)
        for uri, options in self.feeds.items():
            # One CSV holds one class: items from a user's rules would give blank rows.
            if options["format"] in CSV_FORMATS and not {"item_classes", "item_filter"} & set(options):
                self.filters[uri] = feedexport.ItemFilter({"item_classes": (Team, Standing, Match)})

    def open_spider(self, spider: Spider) -> None:
        with _failing(spider):
            super().open_spider(spider)

    def item_scraped(self, item: Any, spider: Spider) -> None:
        slots = list(self.slots)  # A batch that this item fills is replaced.
        with _failing(spider):
            super().item_scraped(item, spider)
        self._unfinished.update(slot for slot in slots if slot.itemcount)

    async def close_spider(self, spider: Spider) -> None:
        """Scrapy counts a storage that fails, but not an exporter that fails as it finishes."""
        await super().close_spider(spider)
        if self._unfinished:
            _fail(spider)

    def _note_finished(self, slot: feedexport.FeedSlot) -> None:
        self._unfinished.discard(slot)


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
        if reason.startswith("Unknown feed storage"):
            reason += "; for a file with a colon in its name, begin with ./"
        raise ArgumentError(f"feed: {reason}") from None
    finally:
        feedexport.logger.removeFilter(hold)


@contextmanager
def _failing(spider: Spider) -> Iterator[None]:
    """Scrapy only logs a feed that cannot be begun or ended, or an item that cannot be exported, and goes on."""
    try:
        yield
    except Exception:
        _fail(spider)
        raise


def _fail(spider: Spider) -> None:
    if isinstance(spider, SearchSpider):
        spider.fail()


class StdoutStorage(feedexport.StdoutFeedStorage):
    """Counts as stored only what has left the process, so that a Redis worker does not drop starts that were lost."""

    def store(self, file: IO[bytes]) -> None:
        flush_stdout()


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
    """Write a file beside its target and rename it into place, so that a failure leaves the old one whole."""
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
                if append and target.stat().st_size:
                    out.write(target.read_bytes())
                    content = content.removeprefix(codecs.BOM_UTF8)  # Only the start of a file has the mark.
            out.write(content)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
