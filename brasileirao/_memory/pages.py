"""The pages that were fetched, kept so that a site need only say that they have not changed.

The page is kept, and not what was read from it. Each run reads it again, so other arguments, other knowledge or a
newer release give their own answer.
"""

import json
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from brasileirao._memory.database import transaction
from brasileirao._memory.model import site_of

#: A page that no run has asked about for this long is dropped. It is longer than any page is trusted for.
_KEPT_FOR = timedelta(days=60)


@dataclass(frozen=True)
class StoredPage:
    """A response, as it was sent."""

    headers: dict[str, str]
    body: bytes
    #: When the site last sent it, or said that it had not changed.
    checked_at: datetime


class StoredPages:
    """Pages by address and variant. The variant tells apart the requests that one address answers differently."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, url: str, variant: str) -> StoredPage | None:
        """Give a page, unless it is not there or cannot be read. It can always be fetched again."""
        with transaction(self._path) as db:
            found = db.execute(
                "SELECT headers, body, checked_at FROM pages WHERE url = ? AND variant = ?", (url, variant)
            ).fetchone()
        if found is None:
            return None
        headers, body, checked_at = found
        try:
            return StoredPage(json.loads(headers), zlib.decompress(body), datetime.fromisoformat(checked_at))
        except (ValueError, zlib.error):
            return None

    def put(self, url: str, variant: str, headers: dict[str, str], body: bytes) -> None:
        """Keep a page that the site has just sent."""
        values = site_of(url), url, variant, _ago(timedelta()), json.dumps(headers), zlib.compress(body, level=1)
        with transaction(self._path, write=True) as db:
            db.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?)", values)

    def confirm(self, url: str, variant: str) -> None:
        """Note that the site has just said that a page is unchanged."""
        with transaction(self._path, write=True) as db:
            db.execute(
                "UPDATE pages SET checked_at = ? WHERE url = ? AND variant = ?", (_ago(timedelta()), url, variant)
            )

    def drop(self, url: str, variant: str) -> None:
        """Let go of a page that the site has replaced."""
        with transaction(self._path, write=True) as db:
            db.execute("DELETE FROM pages WHERE url = ? AND variant = ?", (url, variant))

    def drop_unused(self) -> None:
        """Let go of the pages that no run asks for any more, so that the file does not grow without end."""
        with transaction(self._path, write=True) as db:
            db.execute("DELETE FROM pages WHERE checked_at < ?", (_ago(_KEPT_FOR),))


def _ago(age: timedelta) -> str:
    return (datetime.now(UTC) - age).isoformat(timespec="seconds")
