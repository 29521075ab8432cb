"""Tell which items differ from those that the last run exported."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, astuple
from pathlib import Path
from typing import Any

from brasileirao._memory.database import MemoryFileError, transaction
from brasileirao._memory.model import MemoryKey
from brasileirao.items import Match, Standing, Team

Item = Standing | Match | Team
_Fields = dict[str, Any]

#: These say where and when an item was read, or explain its status. They change while the item does not.
_IGNORED = ("scraped_at", "updated_at", "source_url", "start_url", "freshness", "problems")
#: With its clubs, these say which row or game an item is.
_NAMING = ("competition", "season", "phase", "group", "round")


class Exports:
    """The items of each search's last run. Those of this run are held back until they have reached the user."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved: dict[MemoryKey, dict[str, _Fields]] = {}

    def add(self, key: MemoryKey, items: Sequence[Item]) -> list[bool]:
        """Take a search's items, and tell for each whether it is new or has changed.

        An item that this run lacks stays known, so that a round which failed to load is not announced twice.
        """
        if key not in self._unsaved:
            with transaction(self._path) as db:
                self._unsaved[key] = _by_name(self._stored(db, key))
        known = self._unsaved[key]
        current = _by_name([asdict(item) for item in items])
        differs = [_compared(fields) != _compared(known.get(name, {})) for name, fields in current.items()]
        known.update(current)
        return differs

    def save(self) -> None:
        """Make this run the one that the next is compared with."""
        with transaction(self._path, write=True) as db:
            for key, items in self._unsaved.items():
                values = key.site, *astuple(key), json.dumps(list(items.values()))
                db.execute("INSERT OR REPLACE INTO exports VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        self._unsaved.clear()

    def _stored(self, db: sqlite3.Connection, key: MemoryKey) -> list[_Fields]:
        found = db.execute(
            "SELECT items FROM exports"
            " WHERE start_url = ? AND sport = ? AND competition = ? AND season = ? AND subject = ?",
            astuple(key),
        ).fetchone()
        try:
            return json.loads(found[0]) if found else []
        except ValueError as error:
            raise MemoryFileError(self._path, f"the last run's items are damaged ({error})") from None


def _by_name(items: list[_Fields]) -> dict[str, _Fields]:
    """Name each item by what stays the same when its figures change. Items with one name are numbered."""
    counts: Counter[str] = Counter()
    named = {}
    for fields in items:
        teams = [fields[side] for side in ("team", "home", "away") if side in fields] or [fields]
        name = repr([*(team["name"] for team in teams), *map(fields.get, _NAMING)])
        counts[name] += 1
        named[f"{name} {counts[name]}"] = fields
    return named


def _compared(fields: _Fields) -> _Fields:
    """Give the fields that count. An empty one is as a missing one, which an earlier release did not have."""
    compared = {name: value for name, value in fields.items() if name not in _IGNORED and value is not None}
    compared["is_live"] = fields.get("freshness") == "live"  # The final whistle is news, whatever the figures.
    return compared
