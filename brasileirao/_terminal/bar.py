"""Progress bars, on standard error. Standard output may be a feed, so it is left alone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, TextColumn, TimeElapsedColumn

from brasileirao._search.state import Search


def progress_bar(*columns: ProgressColumn) -> Progress:
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)


@contextmanager
def starts_bar(total: int | None) -> Iterator[Callable[[Search], None]]:
    """Give the function that counts a search that has ended. ``total`` is unknown for a Redis worker."""
    found = TextColumn("starts, {task.fields[found]} found")
    with progress_bar(BarColumn(), MofNCompleteColumn(), found, TimeElapsedColumn()) as bar:
        task = bar.add_task("", total=total, found=0)

        def advance(search: Search) -> None:
            bar.update(task, advance=1, found=bar.tasks[0].fields["found"] + bool(search.best))

        yield advance
