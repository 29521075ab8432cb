"""Where a spider's starts come from. It takes one only when it has room for one more search."""

from collections import deque
from collections.abc import Callable, Iterable

from brasileirao._search.starts import Start


class Source:
    """The starts that were given on the command line."""

    def __init__(self, starts: Iterable[Start]) -> None:
        self._starts = deque(starts)

    def open(self, wake: Callable[[], object], fail: Callable[[], object]) -> None:
        """A source that gains starts calls ``wake`` for them, and ``fail`` if it breaks."""

    def take(self) -> Start | None:
        return self._starts.popleft() if self._starts else None

    def is_over(self) -> bool:
        """Tell a spider that has no search under way whether it may close."""
        return not self._starts

    def close(self, exported: bool) -> None:
        """``exported``: all that the starts taken have given is safe in the feeds."""
