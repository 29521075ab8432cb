"""Crawl in a Python process of its own, for a caller that itself runs Scrapy or Twisted."""

import asyncio
import pickle
import sys
from contextlib import redirect_stdout, suppress

from scrapy.utils.log import get_scrapy_root_handler
from scrapy.utils.reactor import is_reactor_installed

from brasileirao._crawling.job import Job, Result
from brasileirao._crawling.runner import crawl
from brasileirao.errors import ArgumentError, CrawlError, NothingFoundError

#: The child gets the caller's import path, which may have been changed since Python started.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as child; child.main()"


def needs_child() -> bool:
    """Tell whether a crawl cannot run in this process.

    Scrapy refuses to go without a reactor once one is installed, and each crawl replaces Scrapy's own log handler.
    """
    return is_reactor_installed() or get_scrapy_root_handler() is not None


async def crawl_in_child(job: Job) -> Result:
    """Run a crawl in a new process, and give its result or raise its error."""
    request = _pickled(job)
    pipe = asyncio.subprocess.PIPE
    command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
    child = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        answer, errors = await child.communicate(request)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
    if child.returncode != 0:
        raise CrawlError(f"The crawl's process ended with status {child.returncode}: {errors.decode(errors='replace')}")
    result: Result | Exception = pickle.loads(answer)
    if isinstance(result, Exception):
        raise result
    return result


def _pickled(job: Job) -> bytes:
    """Write a job for the child. Refuse a component that it could not import: it does not run the caller's script."""
    advice = "settings: beside a Twisted reactor, put each component in a module, and name it by its path"
    try:
        if b"__main__" in pickle.dumps(job.settings):
            raise ArgumentError(advice)
        return pickle.dumps(job)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise ArgumentError(f"{advice}: {error}") from None


def main() -> None:
    """Be the child: read a job from standard input, and write its result or its error to standard output."""
    job = pickle.load(sys.stdin.buffer)
    result: Result | Exception
    try:
        with redirect_stdout(sys.stderr):  # A user's rule may print.
            result = asyncio.run(crawl(job))
    except ArgumentError as error:
        result = ArgumentError(str(error))  # Its subclasses are not all made from a message, as unpickling needs.
    except (NothingFoundError, CrawlError) as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
