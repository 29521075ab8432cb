"""A standard output that may be full or closed, as in ``scrapy inspect <url> | head``."""

import errno
import io
import sys
from typing import Any, TextIO


class _Output(io.RawIOBase):
    """Writes to the real output until that fails. Then it keeps the error, and drops what follows."""

    def __init__(self, real: TextIO | None) -> None:
        self._real = real
        self.error: OSError | None = None

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._real is not None and self._real.isatty()

    def fileno(self) -> int:
        if self._real is None:
            raise io.UnsupportedOperation("standard output is closed")
        return self._real.fileno()

    def write(self, data: Any) -> int | None:
        if self._real is None:
            self.error = OSError(errno.EBADF, "it is closed")
        elif self.error is None:
            # Past the real buffer, which would keep what failed and fail again as Python exits.
            unbuffered = getattr(self._real.buffer, "raw", self._real.buffer)
            try:
                return unbuffered.write(data)
            except OSError as error:
                self.error = error
        return len(data)


def guard_stdout() -> bool:
    """Make ``sys.stdout`` keep its errors for ``flush_stdout``, unless it is already replaced. Tell if it did."""
    real = sys.__stdout__
    if sys.stdout is not real:
        return False
    encoding = real.encoding if real else "utf-8"
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(_Output(real)), encoding, "replace", line_buffering=True)
    return True


def flush_stdout() -> None:
    """Raises ``OSError`` if anything written to standard output so far has been lost."""
    sys.stdout.flush()
    output = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    if isinstance(output, _Output) and output.error:
        raise output.error
