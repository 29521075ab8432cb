"""A log for people: the project's own lines, and of Scrapy's only the errors that nothing else reports."""

import logging
import sys

from scrapy.settings import BaseSettings

#: The spider says in one line why a page could not be fetched.
_ALREADY_TOLD = (
    "scrapy.downloadermiddlewares",
    "scrapy.core.downloader",
    "scrapy-playwright",
    "brasileirao.middlewares",
)


def quieten(settings: BaseSettings) -> None:
    """Take over the log, unless the user has set any of it up."""
    if any(settings.getpriority(name) for name in ("LOG_LEVEL", "LOG_FILE", "LOG_ENABLED", "LOG_FORMAT")):
        return
    settings.set("LOG_INSTALL_ROOT_HANDLER", False, priority="cmdline")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter())
    handler.addFilter(_is_for_people)
    logging.root.addHandler(handler)
    logging.getLogger("brasileirao").setLevel(logging.INFO)


def _is_for_people(record: logging.LogRecord) -> bool:
    if record.name.startswith(_ALREADY_TOLD):
        return False
    return record.levelno >= logging.ERROR or record.name.startswith(("brasileirao.spiders", "brasileirao.commands"))


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        # A full disk is no bug, and its traceback tells the user nothing.
        return f"{record.getMessage()}: {error.strerror}" if isinstance(error, OSError) else super().format(record)
