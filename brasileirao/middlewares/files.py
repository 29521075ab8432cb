"""Hold local files to ``DOWNLOAD_MAXSIZE``. Scrapy would read one of any size, and wait on a pipe for ever."""

from pathlib import Path
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadCancelledError, IgnoreRequest
from w3lib.url import file_uri_to_path

__all__ = ["LocalFileMiddleware"]


class LocalFileMiddleware:
    def __init__(self, limit: int) -> None:
        self._limit = limit

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler.settings.getint("DOWNLOAD_MAXSIZE"))

    def process_request(self, request: Request) -> None:
        if not request.url.startswith("file:"):
            return
        path = Path(file_uri_to_path(request.url))
        if not path.exists():  # The download will say so.
            return
        if not path.is_file():
            raise IgnoreRequest("not a regular file")
        if 0 < self._limit < path.stat().st_size:
            raise DownloadCancelledError
