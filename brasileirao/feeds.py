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
from scrapy.extensions import feedexport

from brasileirao import items
from brasileirao.spiders._search import SearchSpider

logger = logging.getLogger(__name__)

#: A second document after the first would ruin both.
_UNAPPENDABLE = (".xlsx", ".xmi")
_OWN_ITEMS = tuple(
    kind for kind in vars(items).values() if isinstance(kind, type) and kind.__module__ == items.__name__
)


class FeedExporter(feedexport.FeedExporter):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        for uri, options in self.feeds.items():
            # One CSV holds one class: items from a user's rules would give blank rows.
            if options["format"] == "csv" and not {"item_classes", "item_filter"} & set(options):
                self.filters[uri] = feedexport.ItemFilter({"item_classes": _OWN_ITEMS})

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

    def open(self, spider: Spider) -> IO[bytes]:
        self._spider = spider
        return BytesIO()

    def store(self, file: IO[bytes]) -> None:
        if isinstance(self._spider, SearchSpider) and not self._spider.has_result:
            return
        file.seek(0)
        target = Path(self.path)
        if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            target.write_bytes(file.read())
        elif self.write_mode == "ab" and target.suffix.lower() in _UNAPPENDABLE and target.exists():
            logger.error("%s: this format cannot be appended to; -O replaces the file", target)
            if isinstance(self._spider, SearchSpider):
                self._spider.fail()
        else:
            replace_file(target, file.read(), append=self.write_mode == "ab")


def replace_file(path: Path, content: bytes, append: bool = False) -> None:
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
