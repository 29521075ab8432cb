"""The memory file's format, and safe ways into it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from brasileirao.errors import ArgumentError

#: Marks an SQLite file as this project's: "BRSL".
APPLICATION_ID = 0x4252534C
#: Another crawl holds the lock for one short transaction. Only a stuck process holds it this long.
_LOCK_SECONDS = 30

_VERSION_1 = (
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
_VERSION_2 = (
    """CREATE TABLE pages (
        site TEXT NOT NULL, url TEXT NOT NULL, variant TEXT NOT NULL, checked_at TEXT NOT NULL,
        headers TEXT NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (url, variant))""",
    """CREATE TABLE seasons (
        site TEXT NOT NULL, start_url TEXT NOT NULL, sport TEXT NOT NULL, competition TEXT NOT NULL,
        season TEXT NOT NULL, subject TEXT NOT NULL, notes TEXT NOT NULL,
        PRIMARY KEY (start_url, sport, competition, season, subject))""",
    """CREATE TABLE exports (
        site TEXT NOT NULL, start_url TEXT NOT NULL, sport TEXT NOT NULL, competition TEXT NOT NULL,
        season TEXT NOT NULL, subject TEXT NOT NULL, items TEXT NOT NULL,
        PRIMARY KEY (start_url, sport, competition, season, subject))""",
    # The last table at the end of each route is what its last run exported.
    """INSERT OR REPLACE INTO exports
        SELECT routes.site, start_url, sport, competition, season, 'standings', rows
        FROM routes JOIN tables USING (start_url, sport)
        WHERE CASE WHEN json_valid(rows) THEN json_extract(rows, '$[0].source_url') END = url
        ORDER BY seen_at, tables.rowid""",
)
#: The statements that take a file to each version from the one before. A released step never changes.
_STEPS = (_VERSION_1, _VERSION_2)
FORMAT_VERSION = len(_STEPS)


class MemoryFileError(ArgumentError):
    """A memory file cannot be used."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"memory: {path}: {cause}")


@contextmanager
def transaction(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Give a connection for one transaction. All of it reaches the file or, after a kill or an error, none of it."""
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise MemoryFileError(path, error) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, error) from None


def upgrade(path: Path) -> None:
    """Make a file that is missing or empty, or bring one of an earlier version up to this one."""
    with transaction(path, write=True) as db:
        is_new = not _pragma(db, "application_id") and not _table_names(db)
        version = 0 if is_new else _checked_version(db, path)
        if version == FORMAT_VERSION:
            return
        for step in _STEPS[version:]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def check(path: Path) -> None:
    """Refuse a file that cannot be read as a memory. One of an earlier version is read as it is."""
    if not path.is_file():
        raise MemoryFileError(path, "no such file")
    if not path.stat().st_size:
        raise MemoryFileError(path, "it is empty")
    with transaction(path) as db:
        _checked_version(db, path)


def has_table(db: sqlite3.Connection, name: str) -> bool:
    """Tell whether a file has a table. One of an earlier version lacks some."""
    return name in _table_names(db)


def _checked_version(db: sqlite3.Connection, path: Path) -> int:
    """Give a file's version, or raise if it is another program's, too new or damaged."""
    if _pragma(db, "application_id") != APPLICATION_ID:
        raise MemoryFileError(path, "it is another program's database, and was left untouched")
    version = int(_pragma(db, "user_version"))
    if version > FORMAT_VERSION:
        newer = f"its format is version {version} and this release reads {FORMAT_VERSION}: upgrade brasileirao"
        raise MemoryFileError(path, f"{newer}. It was left untouched")
    verdict = _pragma(db, "quick_check(1)")
    if verdict != "ok":
        raise _damaged(path, verdict)
    return version


def _pragma(db: sqlite3.Connection, name: str) -> int | str:
    value: int | str = db.execute(f"PRAGMA {name}").fetchone()[0]
    return value


def _table_names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _damaged(path: Path, cause: object) -> MemoryFileError:
    return MemoryFileError(path, f"it is damaged or is no memory file ({cause}), and was left untouched")
