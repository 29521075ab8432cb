"""When a remembered route is not to be trusted."""

import re
from datetime import datetime, timedelta
from urllib.parse import unquote, urlsplit

from brasileirao._knowledge.polling import polling_words
from brasileirao._memory.model import Route
from brasileirao._text import words_of, years

#: A finished season's page never changes, so only a new search can find its successor.
_FINISHED_TRUST = timedelta(days=1)
#: An abandoned page may stop in mid-season.
_RUNNING_TRUST = timedelta(days=30)
#: Not the "1" of "/v1/", which is the version of an API.
_NUMBER = re.compile(r"(?<!\bv)(?<!\d)\d+")
#: The last part of an address is an article's headline if it has this many words.
_HEADLINE_WORDS = 8


def is_stale(route: Route, finished: bool, now: str) -> bool:
    """Tell whether a newer season may have begun elsewhere on the portal since the route was found."""
    if finished and not route.finished:
        return True
    trust = _FINISHED_TRUST if finished else _RUNNING_TRUST
    return datetime.fromisoformat(now) - datetime.fromisoformat(route.searched_at) > trust


def may_move(url: str, start_url: str) -> bool:
    """Tell whether an address may be that of one round, day or phase, so that the portal's link will move on.

    Any number may count rounds, but for a year or one that the start has too.

    >>> start = "http://portal.test/liga/30"
    >>> [may_move(f"{start}/{path}", start) for path in ("tabela?r=5", "quinta-rodada", "2023/tabela", "v1/t.json")]
    [True, True, False, False]
    """
    own, start = _after_host(url), _after_host(start_url)
    numbers = {int(number[:9]) for number in _NUMBER.findall(own)} - set(years(own.replace("/", " ")))
    if numbers - {int(number[:9]) for number in _NUMBER.findall(start)}:
        return True
    if set(polling_words().passing.find_all(own)) - set(polling_words().passing.find_all(start)):
        return True
    last_part = urlsplit(url).path.rstrip("/").rpartition("/")[2]
    return own != start and len(words_of(last_part)) >= _HEADLINE_WORDS


def _after_host(url: str) -> str:
    parts = urlsplit(url)
    return unquote(f"{parts.path} {parts.query} {parts.fragment}")
