"""What a page's JSON says of the rest of its list: the next page's address or cursor, and the days that have games."""

import re
from collections.abc import Iterator
from datetime import date

from w3lib.url import add_or_replace_parameter

from brasileirao._knowledge.paging import paging_words
from brasileirao._page.page import Page
from brasileirao._text import uncamel

_ISO_DAY = re.compile(r"(\d{4}-?\d\d-?\d\d)(?:T[\d:.Z+-]+)?")
#: Fewer days in a list are a range or a few games' dates, not a season's calendar.
_SMALLEST_CALENDAR = 5


def next_addresses(page: Page) -> Iterator[tuple[str, str]]:
    """Give the addresses under keys such as ``next``, and the page's own with a new cursor, each with the key's word.

    >>> list(next_addresses(Page('{"links": {"next": {"href": "/j?p=2"}}, "nextCursor": "ab"}', "http://a.test/j")))
    [('http://a.test/j?cursor=ab', 'next'), ('/j?p=2', 'next')]
    """
    words = paging_words()
    for keys, value in _values(page):
        if not isinstance(value, str) or not value:
            continue
        turn = words.next.find(keys) or words.previous.find(keys)
        cursor = words.cursor.find(keys)
        if turn and value.startswith(("http", "/", "?")):
            yield value, turn
        elif cursor and page.is_script and page.url:
            yield add_or_replace_parameter(page.url, _cursor_parameter(page.url) or cursor, value), turn or "next"


def _cursor_parameter(url: str) -> str | None:
    """Give the name by which an address already passes a cursor."""
    for name in re.findall(r"[?&](\w+)=", url):
        if paging_words().cursor.find(uncamel(name)):
            return str(name)
    return None


def markup_in(page: Page) -> list[str]:
    """List the texts of a page's data that are markup."""
    return [value for _, value in _values(page) if isinstance(value, str) and "</" in value]


def calendar_days(page: Page) -> list[int]:
    """List the days of any calendar in a page's data, as ordinals."""
    days = []
    for _, value in _values(page):
        if isinstance(value, list) and len(value) >= _SMALLEST_CALENDAR:
            listed = [_ordinal(entry) for entry in value]
            if all(listed):
                days += listed
    return days


def _ordinal(value: object) -> int:
    """Give the ordinal of a day written in ISO 8601, and 0 for any other value."""
    found = _ISO_DAY.fullmatch(value) if isinstance(value, str) else None
    try:
        return date.fromisoformat(found[1]).toordinal() if found else 0
    except ValueError:
        return 0


def _values(page: Page) -> Iterator[tuple[str, object]]:
    """Give every value of a page's data, after the words of the two keys that lead to it."""
    waiting: list[tuple[tuple[str, ...], object]] = [((), value) for value in page.data]
    while waiting:
        keys, value = waiting.pop()
        yield uncamel(" ".join(keys)), value
        if isinstance(value, dict):
            waiting += [((*keys[-1:], str(key)), inner) for key, inner in value.items()]
        elif isinstance(value, list):
            waiting += [(keys, inner) for inner in value if isinstance(inner, dict | list)]
