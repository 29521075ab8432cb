"""Errors whose message is meant for the user, and names the cause."""

from collections.abc import Iterable

__all__ = ["ArgumentError", "CrawlError", "KnowledgeError", "NothingFoundError"]


class ArgumentError(ValueError):
    """An argument or a setting that cannot be used."""


class KnowledgeError(ArgumentError):
    """A mistake in a TOML file. The message gives the file, the key and the cause."""


class CrawlError(Exception):
    """A crawl failed: no start could be read, or a rule, a pipeline or a feed raised."""


class NothingFoundError(Exception):
    """The pages that a crawl read do not have what was asked. The message says what was tried, and what to try next."""

    def __init__(self, message: str, tried: Iterable[str] = ()) -> None:
        super().__init__(message)
        #: The addresses that were asked for, in order.
        self.tried = list(tried)
