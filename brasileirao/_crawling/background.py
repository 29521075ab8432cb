"""The thread in which the crawls of the Python functions run.

It has an event loop of its own, so a caller may be in any thread, with or without a running loop, and the reading
of pages never blocks the caller's. All crawls share it, since Scrapy is not made for several threads.
"""

import asyncio
import os
import threading
from concurrent.futures import Future
from functools import cache

from brasileirao._crawling.job import Job, Result

_starting = threading.Lock()


def submit(job: Job) -> Future[Result]:
    """Begin a crawl. Cancelling the future stops it."""
    with _starting:
        loop = _loop_of(os.getpid())
    return asyncio.run_coroutine_threadsafe(_run(job), loop)


@cache
def _loop_of(process_id: int) -> asyncio.AbstractEventLoop:
    """Start the thread, once in each process: a forked child does not inherit it."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="brasileirao", daemon=True).start()
    return loop


async def _run(job: Job) -> Result:
    """Crawl here, unless the caller's own use of Scrapy or Twisted rules that out."""
    # Scrapy is imported by the first crawl, and by this thread alone.
    from brasileirao._crawling.child import crawl_in_child, needs_child
    from brasileirao._crawling.runner import crawl

    if needs_child():
        return await crawl_in_child(job)
    return await crawl(job)
