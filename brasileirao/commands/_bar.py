"""A progress bar for a crawl of many starts."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from scrapy.crawler import Crawler

from brasileirao._search.state import Search
from brasileirao.spiders._outcomes import search_ended


@contextmanager
def progress_bar(crawler: Crawler, total: int | None) -> Iterator[None]:
    """Show the bar in place of the log's line for each page. ``total`` is unknown for a Redis worker."""
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("starts, {task.fields[found]} found"), TimeElapsedColumn()
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    # Standard output may be a feed, so it is left alone.
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task = progress.add_task("", total=total, found=0)

    def advance(search: Search) -> None:
        progress.update(task, advance=1, found=progress.tasks[0].fields["found"] + bool(search.best))

    crawler.signals.connect(advance, search_ended)
    logging.getLogger("brasileirao.spiders._search").setLevel(logging.WARNING)
    with progress:
        yield
