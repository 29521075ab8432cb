"""Turn a call's Python values into a job. A value of the wrong type is refused, since its text could pass for one."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from brasileirao._crawling.job import Job
from brasileirao.errors import ArgumentError

#: Any text is a value of these, so ``memory=True`` would make a file named "True".
_FREE_TEXTS = ("competition", "phase", "team", "sport", "memory")


def job_of(spider: str, start: object, given: Mapping[str, Any]) -> Job:
    """Make the job for a call. Raise ``ArgumentError`` for a value of a type that its argument does not take."""
    if "start_urls" in given:
        raise ArgumentError("start_urls: no such argument; give the list as start")
    settings = given.get("settings") or {}
    if not isinstance(settings, Mapping):
        raise ArgumentError(f"settings: give a dict, not {type(settings).__name__}")

    arguments = {name: _plain(value) for name, value in given.items() if name != "settings"}
    for name in _FREE_TEXTS:
        _check_text(name, arguments.get(name), may_be_list=name == "competition")
    start = _plain(start)
    _check_text("start", start, may_be_list=True)
    arguments["start_urls" if isinstance(start, list) else "start"] = start
    return Job(spider, arguments, dict(settings))


def _plain(value: object) -> object:
    """Copy any collection to a list, which the caller cannot change in mid-crawl and a child process can be sent."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return list(value)
    return value


def _check_text(name: str, value: object, may_be_list: bool) -> None:
    """Refuse what is neither a text nor a path."""
    if value is None:
        return
    entries = value if may_be_list and isinstance(value, list) else [value]
    for entry in entries:
        if not isinstance(entry, str | os.PathLike):
            raise ArgumentError(f"{name}: give a text, not {type(entry).__name__}")
