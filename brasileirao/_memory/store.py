"""Read and write what is remembered: words, link texts, routes and tables."""

import hashlib
import json
import os
from dataclasses import asdict, astuple, dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from brasileirao._hosts import host_of, registrable_domain
from brasileirao._memory.database import MemoryFileError, prepare, transaction
from brasileirao.items import Standing

KINDS = ("words", "links", "routes", "tables")
#: A word counts on other sites once this many have proved it, and none has proved it to be something else.
AGREEING_SITES = 2


def site_of(url: str) -> str:
    """Give the registrable domain, with any port, or a local file's folder."""
    if url.startswith("file:"):
        return url.rpartition("/")[0]
    port = urlsplit(url).port
    return registrable_domain(host_of(url)) + (f":{port}" if port else "")


@dataclass(frozen=True)
class MemoryKey:
    """What a search is for. ``season`` is "" for the newest."""

    start_url: str
    sport: str
    competition: str
    season: str


@dataclass(frozen=True)
class Route:
    url: str
    #: The text of the link that led there.
    via: str
    rendered: bool
    #: Every game of the season had been played.
    finished: bool
    #: When a search from the start last ended at this page.
    searched_at: str


@dataclass
class Lesson:
    """What one search leaves behind."""

    seen_at: str
    rows: list[Standing]
    route: Route | None = None
    words: dict[str, str] = field(default_factory=dict)
    links: tuple[str, ...] = ()


@dataclass(frozen=True)
class PastTable:
    #: When it was last seen, and first, in ISO 8601 UTC.
    seen_at: str
    first_seen_at: str
    start_url: str
    sport: str
    rows: list[Standing]


class Memory:
    """Each call is one transaction on a connection of its own, so crawls can share the file."""

    def __init__(self, path: str | os.PathLike[str], create: bool = True) -> None:
        self.path = Path(path).expanduser()
        prepare(self.path, create)

    def words(self, url: str, sport: str) -> dict[str, str]:
        """Give the titles learned for a page's site, as title and field."""
        with transaction(self.path) as db:
            agreed = db.execute(
                "SELECT title, min(field) FROM words WHERE sport = ? GROUP BY title"
                " HAVING count(*) >= ? AND count(DISTINCT field) = 1",
                (sport, AGREEING_SITES),
            ).fetchall()
            own = db.execute("SELECT title, field FROM words WHERE sport = ? AND site = ?", (sport, site_of(url)))
            return dict(agreed) | dict(own.fetchall())

    def links(self, errand: MemoryKey) -> frozenset[str]:
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT text FROM links WHERE sport = ? AND competition = ? GROUP BY text"
                " HAVING count(*) >= ? OR max(site = ?)",
                (errand.sport, errand.competition, AGREEING_SITES, site_of(errand.start_url)),
            )
            return frozenset(text for (text,) in found)

    def route(self, errand: MemoryKey) -> Route | None:
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT url, via, rendered, finished, searched_at FROM routes"
                " WHERE start_url = ? AND sport = ? AND competition = ? AND season = ?",
                astuple(errand),
            ).fetchone()
        return Route(*found) if found else None

    def learn(self, errand: MemoryKey, lesson: Lesson) -> None:
        site, sport = site_of(errand.start_url), errand.sport
        rows = json.dumps([asdict(row) for row in lesson.rows], ensure_ascii=False)
        timeless = [_timeless(row) for row in lesson.rows]
        digest = hashlib.sha256(json.dumps(timeless).encode()).hexdigest()
        with transaction(self.path, write=True) as db:
            key = errand.start_url, sport, digest
            first = db.execute(
                "SELECT first_seen_at FROM tables WHERE start_url = ? AND sport = ? AND digest = ?", key
            ).fetchone()
            # Replacing gives the row a new rowid, which orders tables seen within one second.
            db.execute(
                "INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
                (site, *key, first[0] if first else lesson.seen_at, lesson.seen_at, rows),
            )
            if route := lesson.route:
                db.execute(
                    "INSERT OR REPLACE INTO routes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (site, *astuple(errand), *astuple(route)),
                )
                words = [(site_of(route.url), sport, *word) for word in lesson.words.items()]
                db.executemany("INSERT OR REPLACE INTO words VALUES (?, ?, ?, ?)", words)
                links = [(site, sport, errand.competition, text) for text in lesson.links]
                db.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", links)

    def tables(self) -> list[PastTable]:
        with transaction(self.path) as db:
            found = db.execute(
                "SELECT seen_at, first_seen_at, start_url, sport, rows FROM tables ORDER BY seen_at, rowid"
            ).fetchall()
        try:
            return [
                PastTable(seen, first, url, sport, msgspec.json.decode(rows, type=list[Standing]))
                for seen, first, url, sport, rows in found
            ]
        except msgspec.DecodeError as error:
            raise MemoryFileError(self.path, f"a table in it is damaged ({error})") from None

    def listing(self, kind: str, site: str | None) -> tuple[list[str], list[tuple[object, ...]]]:
        """Give one kind's column names and rows, for people."""
        columns = {
            "words": "site, sport, title, field",
            "links": "site, sport, competition, text",
            "routes": "start_url, sport, competition, season, url, searched_at",
            "tables": "start_url, sport, json_extract(rows, '$[0].competition') AS competition,"
            " json_extract(rows, '$[0].season') AS season, json_array_length(rows) AS teams, first_seen_at, seen_at",
        }[kind]
        with transaction(self.path) as db:
            cursor = db.execute(f"SELECT {columns} FROM {kind} WHERE site = coalesce(?, site)", (site,))
            return [column[0] for column in cursor.description], cursor.fetchall()

    def forget(self, kinds: tuple[str, ...], site: str | None) -> dict[str, int]:
        with transaction(self.path, write=True) as db:
            return {
                kind: db.execute(f"DELETE FROM {kind} WHERE site = coalesce(?, site)", (site,)).rowcount
                for kind in KINDS
                if kind in kinds
            }


def _timeless(row: Standing) -> dict[str, object]:
    """Give what makes a row the same on another day, in the form whose digest is in the files that users hold."""
    values = asdict(replace(row, scraped_at=None, source_url=None, extra={}))
    del values["freshness"], values["updated_at"]
    if row.phase is None:
        del values["phase"]
    return values
