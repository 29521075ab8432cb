"""How a command ends: its status, and the one line for a bad argument."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NoReturn

from scrapy.exceptions import UsageError

from brasileirao._search.starts import without_credentials
from brasileirao._text import tidy
from brasileirao.errors import ArgumentError


class Exit(IntEnum):
    FOUND = 0
    FAILURE = 1
    BAD_ARGUMENT = 2
    NOTHING_FOUND = 3


def refuse(message: object) -> NoReturn:
    print(f"error: {tidy(without_credentials(str(message)))}", file=sys.stderr)
    sys.exit(Exit.BAD_ARGUMENT)


@contextmanager
def refusing() -> Iterator[None]:
    """Refuse a bad argument in one line, where Python would print a traceback and Scrapy its usage."""
    try:
        yield
    except (ArgumentError, UsageError) as error:
        refuse(error)


def refuse_options(args: Iterable[str]) -> None:
    """Scrapy passes the options that it does not know along with the arguments."""
    for arg in args:
        if arg.startswith("-"):
            refuse(f"{arg}: no such option")
