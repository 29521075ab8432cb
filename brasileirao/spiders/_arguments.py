"""A spider that checks its ``-a`` arguments and its settings as it is built."""

import inspect
import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, ClassVar, Self

from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings
from scrapy.spiders import CrawlSpider

from brasileirao._search.arguments import NAMES, NO_START, Arguments
from brasileirao._search.starts import read_start_urls
from brasileirao.addon import Addon
from brasileirao.errors import ArgumentError

#: Scrapy gives a spider its settings only after ``__init__``, and ours builds its rules from them. They cannot
#: always go as an argument, since a subclass's ``__init__`` may take them for one of its own.
_crawl_settings: ContextVar[BaseSettings] = ContextVar("crawl_settings")


class ArgumentsSpider(CrawlSpider):
    """Reads the project's arguments into ``self.arguments``. Those that a subclass adds become attributes."""

    arguments: Arguments
    #: The project's arguments that this spider has no use for.
    _unused_arguments: ClassVar[tuple[str, ...]] = ()

    def __init__(self, settings: BaseSettings | None = None, /, **given: Any) -> None:
        """Raise ``ArgumentError`` for anything in the arguments or the settings that cannot be used."""
        if settings is None:
            settings = _crawl_settings.get(BaseSettings())
        if isinstance(given.get("start_urls"), str):
            given["start_urls"] = re.split(r"[,\s]+(?=https?://)", given["start_urls"].strip())
        self.prepare(settings, self._our_arguments(given))
        super().__init__(**{name: value for name, value in given.items() if _becomes_attribute(name, value)})
        if _is_ours(type(self)):
            self._use_start_urls()

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        """Add the project's settings and components to the user's."""
        super().update_settings(settings)
        Addon.update_spider_settings(settings)

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        """Build the spider with the crawl's settings."""
        Addon.update_spider_settings(crawler.settings)  # Again: a runner lays its own over those of a Crawler.
        if _takes_settings(cls):
            args = (crawler.settings, *args)
        token = _crawl_settings.set(crawler.settings)
        try:
            spider = super().from_crawler(crawler, *args, **kwargs)
        finally:
            _crawl_settings.reset(token)
        spider._use_start_urls()  # A subclass may have set them at the end of its __init__.
        return spider

    def prepare(self, settings: BaseSettings, arguments: Mapping[str, object]) -> None:
        """Read the arguments and the settings. It runs before ``CrawlSpider`` compiles the rules."""
        self.arguments = Arguments.parse(arguments, needs_start=False)

    @property
    def _has_own_start(self) -> bool:
        """Tell whether the first requests come from a subclass's ``start()``, or from ``scrapy parse``."""
        return not _is_ours(type(self).start)

    def _our_arguments(self, given: Mapping[str, object]) -> dict[str, object]:
        """Pick the arguments for the typed model. It gets all of a shipped spider's, so as to refuse a misspelt one."""
        if _is_ours(type(self)):
            for name in self._unused_arguments:
                if given.get(name) is not None:
                    raise ArgumentError(f"{name}: the {self.name} spider has no use for it")
            return {name: value for name, value in given.items() if name != "start_urls"}
        arguments = {}
        for name in NAMES:
            if name in self._unused_arguments:
                continue
            attribute = getattr(self, name, None)
            if given.get(name) is not None:
                arguments[name] = given[name]
            elif attribute not in (None, [], {}) and not callable(attribute):  # As in: competition = "serie-b"
                arguments[name] = attribute
        return arguments

    def _set_default_attributes(self, competition: str) -> None:
        """Give the arguments that were left out a value, for a feed's name such as ``%(competition)s.csv``."""
        defaults = {
            "competition": competition,
            "season": "latest",
            "phase": "default",
            "round": "all",
            "team": "all",
            "timezone": "default",
            "changes": 0,
        }
        for name in ("sport", "strategy", "sensitivity", "max_pages", "render", "items"):
            defaults[name] = getattr(self.arguments, name)
        for name, value in defaults.items():
            if getattr(self, name, None) is None:
                setattr(self, name, value)

    def _use_start_urls(self) -> None:
        """Take the starts from ``start_urls``, unless ``-a start`` gave them."""
        if self.arguments.starts or self.arguments.queue:
            return
        self.arguments = replace(self.arguments, starts=read_start_urls(self.start_urls))
        if not self.arguments.starts and not self._has_own_start:
            raise ArgumentError(NO_START)


def _takes_settings(spider_class: type) -> bool:
    """Tell whether a spider's ``__init__`` has the settings as its first parameter, as ours does."""
    first = next(iter(inspect.signature(spider_class).parameters.values()), None)
    if first is None:
        return False
    if first.kind is first.POSITIONAL_OR_KEYWORD:
        return first.name == "settings"
    return first.kind is first.POSITIONAL_ONLY


def _becomes_attribute(name: str, value: object) -> bool:
    """Tell whether an argument is kept on the spider, as all are in Scrapy."""
    if name in ("start", "memory"):  # These names are taken, by a method and by the open memory file.
        return False
    return value is not None or name not in NAMES


def _is_ours(definition: object) -> bool:
    """Tell whether a class or a function is this project's, and not a user's."""
    return definition.__module__.startswith("brasileirao.")
