"""How a command ends: its status, and the one line for a bad argument."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from itertools import product
from pathlib import Path
from typing import NoReturn

from scrapy.exceptions import UsageError
from w3lib.url import file_uri_to_path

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


def spare_inputs(outputs: Iterable[object], inputs: Iterable[object]) -> None:
    """Refuse to write over a file that is being read. Either list may also hold addresses, and ``None``."""
    for output, given in product(filter(None, outputs), filter(None, inputs)):
        with suppress(OSError, RuntimeError, ValueError):  # An address, or a file that is not there.
            if _path(output).is_file() and _path(output).samefile(_path(str(given).removeprefix("@"))):
                refuse(f"{output}: is also an input; name another file")


def _path(name: object) -> Path:
    return Path(file_uri_to_path(text) if (text := str(name)).startswith("file:") else text).expanduser()
