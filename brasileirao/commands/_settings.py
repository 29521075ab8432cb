"""Refuse the ``-s`` values and log options on which Scrapy would stop with a traceback."""

import logging
from collections.abc import Callable
from pathlib import Path

from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings, default_settings

from brasileirao.errors import ArgumentError

#: The other numbers may have a fraction, although some of their defaults have none.
_COUNTS = (
    "CONCURRENT_",
    "DOWNLOAD_MAXSIZE",
    "RETRY_TIMES",
    "DEPTH_LIMIT",
    "CLOSESPIDER_PAGECOUNT",
    "CLOSESPIDER_ITEMCOUNT",
)


def check_settings(settings: BaseSettings) -> None:
    """Raises ``ArgumentError`` for the first that cannot be used."""
    for name in map(str, settings):
        if settings.getpriority(name) == SETTINGS_PRIORITIES["cmdline"]:
            _check_type(settings, name)
    level = settings["LOG_LEVEL"]
    if level not in logging.getLevelNamesMapping() and not isinstance(level, int):
        raise ArgumentError(f"LOG_LEVEL: {level!r} is none of DEBUG, INFO, WARNING, ERROR, CRITICAL")
    file = settings["LOG_FILE"]
    if file:
        try:
            Path(file).open("a").close()
        except OSError as error:
            raise ArgumentError(f"LOG_FILE: cannot write {file}: {error.strerror}") from None


def _check_type(settings: BaseSettings, name: str) -> None:
    """Hold a number or a flag of Scrapy's to the type of its default."""
    default = vars(default_settings).get(name)
    if not isinstance(default, int | float):
        return
    read: Callable[[str], object]
    if isinstance(default, bool):
        read, wanted = settings.getbool, "0 or 1"
    elif name.startswith(_COUNTS):
        read, wanted = settings.getint, "a whole number"
    else:
        read, wanted = settings.getfloat, "a number"
    try:
        read(name)
    except ValueError:
        raise ArgumentError(f"{name}: give {wanted}") from None
