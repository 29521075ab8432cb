"""A log for people: the project's own lines, and of Scrapy's only the errors that nothing else reports."""

import logging
import re
import sys
import warnings
from contextlib import suppress
from typing import Any

from scrapy.settings import BaseSettings
from twisted.logger import globalLogBeginner

#: The spider says in one line why a page could not be fetched.
_ALREADY_TOLD = (
    "scrapy.downloadermiddlewares",
    "scrapy.core.downloader",
    "scrapy-playwright",
    "brasileirao.middlewares",
)
_OWN = ("brasileirao.spiders", "brasileirao._sources", "brasileirao.commands")
# Every control character but the tab and the new line, which tracebacks need.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def quieten(settings: BaseSettings) -> None:
    """Take over the log, unless the user has set any of it up."""
    logging.setLogRecordFactory(_PrintableRecord)
    if is_users_log(settings):
        return
    settings.set("LOG_INSTALL_ROOT_HANDLER", False, priority="cmdline")
    # Until told that logging has begun, Twisted also prints its errors itself, past any filter.
    with warnings.catch_warnings():  # It would take over the display of warnings too.
        globalLogBeginner.beginLoggingTo([], discardBuffer=True, redirectStandardIO=False)
    handler = _Handler()
    handler.setFormatter(_Formatter())
    handler.addFilter(_is_for_people)
    logging.root.addHandler(handler)
    logging.getLogger("brasileirao").setLevel(logging.INFO)


def is_users_log(settings: BaseSettings) -> bool:
    """Tell whether the user has set any of Scrapy's options for the log."""
    return any(settings.getpriority(name) for name in ("LOG_LEVEL", "LOG_FILE", "LOG_ENABLED", "LOG_FORMAT"))


def print_to_stderr(line: str) -> None:
    """Print a line for people. A closed or full log must not end the command."""
    # Looked up each time: a progress bar replaces sys.stderr, to keep lines above itself.
    if sys.stderr is None:  # print() would choose standard output, which may be a feed.
        return
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)


class _PrintableRecord(logging.LogRecord):
    """Scrapy's lines and exceptions may quote a page or a header, whichever handler writes them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.exc_info:
            self.exc_text = _CONTROLS.sub("", logging.Formatter().formatException(self.exc_info))

    def getMessage(self) -> str:  # noqa: N802
        return _CONTROLS.sub("", super().getMessage())


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print_to_stderr(self.format(record))


def _is_for_people(record: logging.LogRecord) -> bool:
    """Tell whether a line belongs in the short log."""
    if record.name.startswith(_ALREADY_TOLD):
        return False
    # The crawl may take a while to stop after Ctrl-C, and this line says how to force it.
    if record.name == "scrapy.crawler" and record.getMessage().startswith("Received"):
        return True
    # Twisted logs a traceback for a certificate that names no host, which the spider reports as not valid.
    if record.name == "twisted" and record.getMessage().startswith("while verifying certificate"):
        return False
    return record.levelno >= logging.ERROR or record.name.startswith(_OWN)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OSError):  # A full disk is no bug, and its traceback tells the user nothing.
            return f"{record.getMessage()}: {error.strerror or error}"
        return super().format(record)
