"""Open the memory file. One that is damaged, newer or not ours is refused before anything is written."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from brasileirao.errors import ArgumentError

FORMAT_VERSION = 1
#: Marks an SQLite file as this project's: "BRSL".
APPLICATION_ID = 0x4252534C
#: Another crawl holds the lock for one short transaction. Only a stuck process holds it this long.
_LOCK_SECONDS = 30

_SCHEMA = (
    """CREATE TABLE words (
        site TEXT NOT NULL, sport TEXT NOT NULL, title TEXT NOT NULL, field TEXT NOT NULL,
        PRIMARY KEY (site, sport, title))""",
    """CREATE TABLE links (
        site TEXT NOT NULL, sport TEXT NOT NULL, competition TEXT NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (site, sport, competition, text))""",
    """CREATE TABLE routes (
        site TEXT NOT NULL, start_url TEXT NOT NULL, sport TEXT NOT NULL, competition TEXT NOT NULL,
        season TEXT NOT NULL, url TEXT NOT NULL, via TEXT NOT NULL, rendered INTEGER NOT NULL,
        finished INTEGER NOT NULL, searched_at TEXT NOT NULL,
        PRIMARY KEY (start_url, sport, competition, season))""",
    """CREATE TABLE tables (
        site TEXT NOT NULL, start_url TEXT NOT NULL, sport TEXT NOT NULL, digest TEXT NOT NULL,
        first_seen_at TEXT NOT NULL, seen_at TEXT NOT NULL, rows TEXT NOT NULL,
        UNIQUE (start_url, sport, digest))""",
)


class MemoryFileError(ArgumentError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"memory: {path}: {cause}")


@contextmanager
def transaction(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """All of a transaction reaches the file or, after a kill or an error, none of it."""
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise MemoryFileError(path, error) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, error) from None


def prepare(path: Path, create: bool) -> None:
    if not create and not path.is_file():
        raise MemoryFileError(path, "no such file")
    if not create and not path.stat().st_size:
        raise MemoryFileError(path, "it is empty")
    with transaction(path, write=create) as connection:
        owner, version = (
            connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
        if create and not owner and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            for statement in _SCHEMA:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        elif owner != APPLICATION_ID:
            raise MemoryFileError(path, "it is another program's database, and was left untouched")
        elif version > FORMAT_VERSION:
            newer = f"its format is version {version} and this release reads {FORMAT_VERSION}: upgrade brasileirao"
            raise MemoryFileError(path, f"{newer}. It was left untouched")
        elif (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise _damaged(path, verdict)


def _damaged(path: Path, cause: object) -> MemoryFileError:
    return MemoryFileError(path, f"it is damaged or is no memory file ({cause}), and was left untouched")
