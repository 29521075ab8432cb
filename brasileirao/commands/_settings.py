"""Refuse the ``-s`` values and log options on which Scrapy would stop with a traceback."""

import logging
from pathlib import Path

from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings, default_settings

from brasileirao.errors import ArgumentError

#: The other numbers may have a fraction, although some of their defaults have none.
_COUNTS = ("CONCURRENT_", "DOWNLOAD_MAXSIZE", "RETRY_TIMES", "DEPTH_LIMIT")
_WANTED = {bool: "0 or 1", int: "a whole number", float: "a number"}


def check_settings(settings: BaseSettings) -> None:
    for name in map(str, settings):
        if settings.getpriority(name) == SETTINGS_PRIORITIES["cmdline"]:
            _check_type(settings, name)
    if (level := settings["LOG_LEVEL"]) not in logging.getLevelNamesMapping() and not isinstance(level, int):
        raise ArgumentError(f"LOG_LEVEL: {level!r} is none of DEBUG, INFO, WARNING, ERROR, CRITICAL")
    if file := settings["LOG_FILE"]:
        try:
            Path(file).open("a").close()
        except OSError as error:
            raise ArgumentError(f"LOG_FILE: cannot write {file}: {error.strerror}") from None


def _check_type(settings: BaseSettings, name: str) -> None:
    default = vars(default_settings).get(name)
    if not isinstance(default, int | float):
        return
    kind = bool if isinstance(default, bool) else int if name.startswith(_COUNTS) else float
    try:
        getattr(settings, f"get{kind.__name__}")(name)
    except ValueError:
        raise ArgumentError(f"{name}: give {_WANTED[kind]}") from None
