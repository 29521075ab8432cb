"""The words that a verified table teaches."""

from dataclasses import replace

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.titles import POSITION, TEAM, title_key
from brasileirao._standings.table import Table


def proved_words(table: Table, knowledge: Knowledge) -> dict[str, str]:
    """Give the unknown titles whose meaning a verified table proves."""
    words: dict[str, str] = {}
    for title, field in table.header:
        key = _lookup_key(title, table)
        is_unknown = bool(key) and not knowledge.sport.titles.meanings(key)
        if field and is_unknown and _is_proved(field, table, knowledge):
            words.setdefault(key, field)
    return words


def with_words(knowledge: Knowledge, words: dict[str, str]) -> Knowledge:
    """Give the knowledge with some more titles."""
    return replace(knowledge, sport=replace(knowledge.sport, titles=knowledge.sport.titles.extended(words)))


def _lookup_key(title: str, table: Table) -> str:
    """Give what a title is looked up by. Of a JSON path, that is its last two keys."""
    if table.layout == "json":
        title = " ".join(title.split(".")[-2:])
    return title_key(title)


def _is_proved(field: str, table: Table, knowledge: Knowledge) -> bool:
    """Tell whether a field's column could be no other's. Two columns with the same values could be each other's."""
    if field in (TEAM, POSITION):
        return True
    columns = {name: [row.figures.get(name) for row in table.rows] for name in table.rows[0].figures}
    if field not in columns or list(columns.values()).count(columns[field]) > 1:
        return False
    return table.rows[0].proves(field) or field in knowledge.sport.pair
