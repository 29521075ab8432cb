"""What ``-a memory=FILE`` keeps between runs, in one SQLite file."""

import os

from brasileirao._memory.model import PastTable
from brasileirao._memory.store import Memory

__all__ = ["PastTable", "past_tables"]


def past_tables(path: str | os.PathLike[str]) -> list[PastTable]:
    """Give each distinct table that a memory file has seen, the one last seen last."""
    return Memory(path, create=False).tables()
