"""Starts that are all known when the crawl begins."""

from collections import deque
from collections.abc import Callable, Iterable

from brasileirao._search.starts import Start


class Source:
    """The starts that were given on the command line."""

    def __init__(self, starts: Iterable[Start]) -> None:
        self._starts = deque(starts)

    @property
    def waiting(self) -> int:
        """How many of them have not been taken."""
        return len(self._starts)

    def open(self, wake: Callable[[], object], fail: Callable[[], object]) -> None:
        """A source that gains starts calls ``wake`` for them, and ``fail`` if it breaks."""

    def take(self) -> Start | None:
        """Give the next start, or ``None`` if there is none for the moment."""
        if not self._starts:
            return None
        return self._starts.popleft()

    def is_over(self) -> bool:
        """Tell a spider that has no search under way whether it may close."""
        return not self._starts

    def close(self, exported: bool) -> None:
        """``exported``: all that the starts taken have given is safe in the feeds."""
