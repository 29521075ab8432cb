"""What a page's JSON says of the rest of its list: the next page's address or cursor, and the days that have games."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from w3lib.url import add_or_replace_parameter

from brasileirao._knowledge.paging import paging_words
from brasileirao._page.page import Page
from brasileirao._text import uncamel

_QUOTED_DAY = r"""["'](\d{4}-?\d\d-?\d\d)(?:T[\d:.Z+-]++)?["']"""
#: Fewer than four days in a list are a range, and not a season's calendar.
_CALENDAR = re.compile(rf"\[(?:\s*+{_QUOTED_DAY}\s*+,?){{4,}}+\s*+\]")


def next_addresses(page: Page) -> Iterator[tuple[str, str]]:
    """Give the addresses under keys such as ``next``, and the page's own with a new cursor, each with the key's word.

    >>> list(next_addresses(Page('{"links": {"next": {"href": "/j?p=2"}}, "nextCursor": "ab"}', "http://a.test/j")))
    [('http://a.test/j?cursor=ab', 'next'), ('/j?p=2', 'next')]
    """
    words = paging_words()
    own_parameter = _cursor_parameter(page.url or "")
    for keys, value in _values(page):
        if not isinstance(value, str) or not value:
            continue
        turn = words.next.find(keys) or words.previous.find(keys)
        if turn and value.startswith(("http", "/", "?")):
            yield value, turn
            continue
        cursor = words.cursor.find(keys)
        # Under a bare "next", a text is a cursor if the page itself was asked for with one.
        is_cursor = cursor is not None or keys.rpartition(" ")[2] in words.next
        parameter = own_parameter or cursor
        if is_cursor and parameter and page.is_script and page.url:
            yield add_or_replace_parameter(page.url, parameter, value), turn or "next"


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
    """List, as ordinals, the days of any list of days in a page's scripts or data.

    >>> days = calendar_days(Page('{"calendar": ["2023-04-15T07:00Z", "2023-04-16", "2023-04-22", "2023-04-23"]}'))
    >>> len(days), str(date.fromordinal(days[0]))
    (4, '2023-04-15')
    """
    days = []
    for calendar in _CALENDAR.finditer("\n".join(page.scripts)):
        for day in re.findall(_QUOTED_DAY, calendar[0]):
            with suppress(ValueError):
                days.append(date.fromisoformat(day).toordinal())
    return days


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
