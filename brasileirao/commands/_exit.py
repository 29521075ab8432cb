"""How a command ends: its status, and the one line for a bad argument or for output that was lost."""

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
from brasileirao._terminal.logs import print_to_stderr
from brasileirao._terminal.stdout import flush_stdout, guard_stdout
from brasileirao._text import tidy
from brasileirao.errors import ArgumentError


class Exit(IntEnum):
    FOUND = 0
    FAILURE = 1
    BAD_ARGUMENT = 2
    NOTHING_FOUND = 3
    UNCHANGED = 4


def refuse(message: object) -> NoReturn:
    """End the command for a bad argument."""
    print_to_stderr(f"error: {tidy(without_credentials(str(message)))}")
    sys.exit(Exit.BAD_ARGUMENT)


@contextmanager
def refusing() -> Iterator[None]:
    """Refuse a bad argument in one line, where Python would print a traceback and Scrapy its usage."""
    try:
        yield
    except (ArgumentError, UsageError) as error:
        refuse(error)


@contextmanager
def printing() -> Iterator[None]:
    """Fail in one line if standard output is full or closed. A reader that stops early, as ``head``, is no fault."""
    if not guard_stdout():
        yield
        return
    try:
        yield
    finally:
        try:
            flush_stdout()
        except BrokenPipeError:
            pass
        except OSError as error:
            print_to_stderr(f"error: standard output cannot be written: {error.strerror}")
            sys.exit(Exit.FAILURE)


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
    """Give the path that a file's name or a ``file:`` address stands for."""
    text = str(name)
    if text.startswith("file:"):
        text = file_uri_to_path(text)
    return Path(text).expanduser()
