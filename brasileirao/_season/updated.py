"""Give each row of a league the time at which its page says that the table was updated."""

from collections.abc import Iterator
from itertools import islice

from brasileirao._choice.league import League
from brasileirao._knowledge.polling import polling_words
from brasileirao._mapping import TableRow, table_rows
from brasileirao._page.places import Place
from brasileirao._page.tree import Element
from brasileirao._season.update_lines import lines_about
from brasileirao._season.update_times import Convention, time_in_line, time_in_value
from brasileirao._standings.table import Table
from brasileirao._text import uncamel, words_of

#: A key that is further above a table than this is about something larger, such as the site's build.
_NEAR_LEVELS = 6
#: An object's own facts are among its first keys.
_NEAR_KEYS = 200


def dated_rows(league: League) -> Iterator[TableRow]:
    """Give a league's rows with ``updated_at``. The groups on a page share a time if it is the only one."""
    times = [_updated_at(member.table, league) for member in league.members]
    members = list(zip(league.members, times, strict=True))
    rows = table_rows(league)
    for member, time in members:
        on_page = {other_time for other, other_time in members if other_time and other.url == member.url}
        for row in islice(rows, len(member.table.rows)):
            row.facts["updated_at"] = min(on_page) if len(on_page) == 1 else time
            yield row


def _updated_at(table: Table, league: League) -> str | None:
    """Read the nearest statement about one table."""
    origin, year = table.context.origin, _year_of_updates(league)
    if isinstance(origin, Place):
        return _in_data(origin, Convention(is_brazilian=_is_division(league), year=year))
    language = ""
    lines = table.labels if table.layout == "text" else []
    if isinstance(origin, Element) and table.context.context_of:
        language = origin.getroottree().getroot().get("lang", "").lower()
        lines = [*lines, *lines_about(origin, table.context.context_of)]
    elif isinstance(origin, str):
        lines = [*lines, origin]
    convention = Convention(language, _is_division(league), year)
    for line in lines:
        time = time_in_line(line, convention)
        if time:
            return time
    return None


def _is_division(league: League) -> bool:
    """Tell whether a league is one of the national divisions."""
    return league.has_one_phase or league.is_national


def _year_of_updates(league: League) -> int | None:
    """Give the year of a day that is printed without one. Only a division that is under way tells it."""
    if league.is_over or not _is_division(league):
        return None
    return league.identity.season


def _in_data(table: Place, convention: Convention) -> str | None:
    """Look in the objects around a list of rows, nearest first, and then in the rows themselves."""
    for place in (table, *islice(table.ancestors(), _NEAR_LEVELS)):
        for record in _with_descriptions(place.value):
            time = _in_record(record, convention)
            if time:
                return time
    rows = table.value if isinstance(table.value, list) else []
    times = [_in_record(row, convention) or "" for row in rows]
    return max(times, default="") or None


def _with_descriptions(value: object) -> list[object]:
    """List an object, and the objects in it that describe it, such as "meta"."""
    if not isinstance(value, dict):
        return []
    entries = islice(value.items(), _NEAR_KEYS)
    return [value, *(inner for key, inner in entries if key in polling_words().about_key)]


def _in_record(record: object, convention: Convention) -> str | None:
    """Read the time under an object's key such as "lastUpdated"."""
    if not isinstance(record, dict):
        return None
    for key, value in islice(record.items(), _NEAR_KEYS):
        time = time_in_value(value, convention) if _is_updated_key(key) else None
        if time:
            return time
    return None


def _is_updated_key(key: str) -> bool:
    """Tell a key that says when its object was updated.

    >>> [_is_updated_key(key) for key in ("lastUpdatedAt", "data_atualizacao", "lastModified", "nextUpdate")]
    [True, True, True, False]
    """
    known, words = polling_words(), words_of(uncamel(key))
    if "".join(words) in known.updated_key:
        return True
    own = set(words) - known.key_filler
    return bool(own) and own <= known.updated_key
