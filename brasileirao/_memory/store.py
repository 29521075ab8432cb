"""Read and write what searches have learned: words, link texts, routes, tables and seasons."""

import hashlib
import json
import os
import sqlite3
from dataclasses import asdict, astuple, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from brasileirao._memory.database import MemoryFileError, check, transaction, upgrade
from brasileirao._memory.model import Lesson, MemoryKey, PastTable, Route, SeasonNotes, site_of
from brasileirao._memory.pages import StoredPages
from brasileirao.items import Standing

#: A word or a link's text counts on other sites once this many have proved it.
AGREEING_SITES = 2
#: A table is compared with this many of its season's, the last seen. That is several rounds of many portals.
_LATEST_TABLES = 200
_TABLES = "SELECT seen_at, first_seen_at, start_url, sport, rows FROM tables"

_T = TypeVar("_T")


class Memory:
    """A memory file. Each call is one transaction on a connection of its own, so crawls can share the file."""

    def __init__(self, path: str | os.PathLike[str], create: bool = True) -> None:
        """With ``create``, make the file or bring it up to date. Without, it must exist, and is not changed."""
        self.path = Path(path).expanduser()
        if create:
            upgrade(self.path)
        else:
            check(self.path)

    @cached_property
    def pages(self) -> StoredPages:
        """The pages that were fetched."""
        return StoredPages(self.path)

    def words(self, url: str, sport: str) -> dict[str, str]:
        """Give the field of each title that a page's site has taught, or that other sites agree on."""
        with transaction(self.path) as db:
            agreed = db.execute(
                "SELECT title, min(field) FROM words WHERE sport = ? GROUP BY title"
                " HAVING count(*) >= ? AND count(DISTINCT field) = 1",
                (sport, AGREEING_SITES),
            ).fetchall()
            own = db.execute("SELECT title, field FROM words WHERE sport = ? AND site = ?", (sport, site_of(url)))
            return dict(agreed) | dict(own.fetchall())

    def links(self, key: MemoryKey) -> frozenset[str]:
        """Give the texts of the links that have led to this competition's table, here or on several sites."""
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT text FROM links WHERE sport = ? AND competition = ? GROUP BY text"
                " HAVING count(*) >= ? OR max(site = ?)",
                (key.sport, key.competition, AGREEING_SITES, key.site),
            )
            return frozenset(text for (text,) in found)

    def route(self, key: MemoryKey) -> Route | None:
        """Give the page at which a search last found its table."""
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT url, via, rendered, finished, searched_at FROM routes"
                " WHERE start_url = ? AND sport = ? AND competition = ? AND season = ?",
                key.of_route,
            ).fetchone()
        return Route(*found) if found else None

    def learn(self, key: MemoryKey, lesson: Lesson) -> None:
        """Record a table, and what it has taught."""
        with transaction(self.path, write=True) as db:
            _record_table(db, key, lesson)
            words = [(site_of(lesson.rows[0].source_url or ""), key.sport, *word) for word in lesson.words.items()]
            db.executemany("INSERT OR REPLACE INTO words VALUES (?, ?, ?, ?)", words)
            links = [(key.site, key.sport, key.competition, text) for text in lesson.links]
            db.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", links)
            if lesson.route:
                route = (key.site, *key.of_route, *astuple(lesson.route))
                db.execute("INSERT OR REPLACE INTO routes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", route)

    def forget_route(self, key: MemoryKey) -> None:
        """Have the next search for a table begin at the start."""
        with transaction(self.path, write=True) as db:
            db.execute(
                "DELETE FROM routes WHERE start_url = ? AND sport = ? AND competition = ? AND season = ?", key.of_route
            )

    def tables(self) -> list[PastTable]:
        """Give every table, the one last seen last."""
        return self._tables(f"{_TABLES} ORDER BY seen_at, rowid", ())

    def latest_tables(self, sport: str, competition: str | None, season: int | None) -> list[PastTable]:
        """Give the tables of one season that were seen last, on any portal."""
        return self._tables(
            f"{_TABLES} WHERE sport = ? AND json_extract(rows, '$[0].competition') IS ?"
            " AND json_extract(rows, '$[0].season') IS ? ORDER BY seen_at DESC, rowid DESC LIMIT ?",
            (sport, competition, season, _LATEST_TABLES),
        )

    def season_notes(self, key: MemoryKey) -> SeasonNotes | None:
        """Give what the last search for these games left behind."""
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT notes FROM seasons"
                " WHERE start_url = ? AND sport = ? AND competition = ? AND season = ? AND subject = ?",
                astuple(key),
            ).fetchone()
        return self._decoded(found[0], SeasonNotes) if found else None

    def learn_season(self, key: MemoryKey, notes: SeasonNotes) -> None:
        """Keep what a search for games has learned."""
        values = (key.site, *astuple(key), msgspec.json.encode(notes).decode())
        with transaction(self.path, write=True) as db:
            db.execute("INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?, ?)", values)

    def _tables(self, query: str, parameters: tuple[object, ...]) -> list[PastTable]:
        with transaction(self.path) as db:
            found = db.execute(query, parameters).fetchall()
        return [
            PastTable(seen_at, first_seen_at, start_url, sport, self._decoded(rows, list[Standing]))
            for seen_at, first_seen_at, start_url, sport, rows in found
        ]

    def _decoded(self, text: str, kind: type[_T]) -> _T:
        try:
            return msgspec.json.decode(text, type=kind)
        except msgspec.DecodeError as error:
            raise MemoryFileError(self.path, f"a table in it is damaged ({error})") from None


def _record_table(db: sqlite3.Connection, key: MemoryKey, lesson: Lesson) -> None:
    """Add a table or, if it has been seen before, move its time on."""
    timeless = json.dumps([_timeless(row) for row in lesson.rows])
    identity = key.start_url, key.sport, hashlib.sha256(timeless.encode()).hexdigest()
    known = db.execute(
        "SELECT first_seen_at FROM tables WHERE start_url = ? AND sport = ? AND digest = ?", identity
    ).fetchone()
    first_seen_at = known[0] if known else lesson.seen_at
    rows = json.dumps([asdict(row) for row in lesson.rows], ensure_ascii=False)
    # Replacing gives the row a new rowid, which orders tables seen within one second.
    db.execute(
        "INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
        (key.site, *identity, first_seen_at, lesson.seen_at, rows),
    )


def _timeless(row: Standing) -> dict[str, object]:
    """Give what makes a row the same on another day, in the form whose digest is in the files that users hold."""
    values = asdict(replace(row, scraped_at=None, source_url=None, extra={}))
    del values["freshness"], values["updated_at"]
    if row.phase is None:
        del values["phase"]
    return values
