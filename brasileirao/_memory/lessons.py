"""What a verified table teaches, and when a remembered route is no longer to be trusted."""

from dataclasses import replace
from datetime import datetime, timedelta

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.titles import POSITION, TEAM, title_key
from brasileirao._memory.store import Route
from brasileirao._standings.table import Table

#: A finished season's page never changes, so only a new search can find its successor.
_FINISHED_TRUST = timedelta(days=1)
#: An abandoned page may stop in mid-season.
_RUNNING_TRUST = timedelta(days=30)


def proved_words(table: Table, knowledge: Knowledge) -> dict[str, str]:
    """Give the unknown titles whose meaning a verified table proves."""
    columns = {name: [line.figures.get(name) for line in table.rows] for name in table.rows[0].figures}
    words: dict[str, str] = {}
    for title, name in table.header:
        # Of a JSON path, the last two keys are what titles are looked up by.
        key = title_key(" ".join(title.split(".")[-2:]) if table.layout == "json" else title)
        if not name or not key or knowledge.sport.titles.meanings(key):
            continue
        # Two columns with the same values could be each other's.
        is_distinct = name in columns and list(columns.values()).count(columns[name]) == 1
        if name in (TEAM, POSITION) or (is_distinct and (table.rows[0].proves(name) or name in knowledge.sport.pair)):
            words.setdefault(key, name)
    return words


def with_words(knowledge: Knowledge, words: dict[str, str]) -> Knowledge:
    return replace(knowledge, sport=replace(knowledge.sport, titles=knowledge.sport.titles.extended(words)))


def is_stale(route: Route, finished: bool, now: str) -> bool:
    """Tell whether a newer season may have begun elsewhere on the portal since the route was found."""
    age = datetime.fromisoformat(now) - datetime.fromisoformat(route.searched_at)
    return (finished and not route.finished) or age > (_FINISHED_TRUST if finished else _RUNNING_TRUST)
