"""List or forget what a memory file holds, by kind and by site."""

from pathlib import Path

from brasileirao._memory.database import has_table, transaction

#: For each kind, the tables that it is listed from, with the columns that people are shown.
_LISTED = {
    "words": {"words": "site, sport, title, field"},
    "links": {"links": "site, sport, competition, text"},
    "routes": {
        "routes": "start_url, sport, competition, season, 'standings' AS spider, url, searched_at",
        "seasons": "start_url, sport, competition, season, subject,"
        " coalesce(json_extract(notes, '$.route.url'), start_url), json_extract(notes, '$.searched_at')",
    },
    "tables": {
        "tables": "start_url, sport, json_extract(rows, '$[0].competition') AS competition,"
        " json_extract(rows, '$[0].season') AS season, json_array_length(rows) AS teams, first_seen_at, seen_at"
    },
}
#: The table that is forgotten along with a kind.
_FORGOTTEN_WITH = {"routes": "pages", "tables": "exports"}
_ON_SITE = "WHERE site = coalesce(?, site)"

KINDS = tuple(_LISTED)


def listing(path: Path, kind: str, site: str | None) -> tuple[list[str], list[tuple[object, ...]]]:
    """Give one kind's column names and rows."""
    with transaction(path) as db:
        tables = [table for table in _LISTED[kind] if has_table(db, table)]
        queries = [f"SELECT {_LISTED[kind][table]} FROM {table} {_ON_SITE}" for table in tables]
        cursor = db.execute(" UNION ALL ".join(queries), [site] * len(queries))
        return [column[0] for column in cursor.description], cursor.fetchall()


def forget(path: Path, kinds: tuple[str, ...], site: str | None) -> dict[str, int]:
    """Delete some kinds, and give how many there were of each."""
    with transaction(path, write=True) as db:

        def delete(table: str) -> int:
            return db.execute(f"DELETE FROM {table} {_ON_SITE}", (site,)).rowcount if has_table(db, table) else 0

        for kind in _FORGOTTEN_WITH.keys() & kinds:
            delete(_FORGOTTEN_WITH[kind])
        return {kind: sum(map(delete, _LISTED[kind])) for kind in KINDS if kind in kinds}
