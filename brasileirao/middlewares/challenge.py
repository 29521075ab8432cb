"""Tell a challenge page from a page with no table. It is neither retried nor rendered: that would be evasion."""

import re
from itertools import islice

from lxml import etree
from scrapy import Request
from scrapy.http import Response

from brasileirao._download.failures import BlockedError
from brasileirao._download.pages import page_of
from brasileirao._knowledge.challenges import load_challenges
from brasileirao._page.decoding import UnreadablePageError
from brasileirao._page.page import Page
from brasileirao._search import clock
from brasileirao._search.state import Search

__all__ = ["ChallengeMiddleware"]

#: A challenge links to its maker, its terms and its help. A page with a menu has more.
_MOST_LINKS = 6
#: It explains itself in a paragraph or two. An article about robots is longer.
_MOST_CHARACTERS = 1500
#: It may lay itself out in a table, but even a teaser of three clubs has more cells.
_MOST_CELLS = 8
_TEXT = etree.XPath("//text()[not(parent::script or parent::style)]", smart_strings=False)
_TITLE_SEPARATOR = re.compile(r" [-–—] |[|:·]")


class ChallengeMiddleware:
    def process_response(self, request: Request, response: Response) -> Response:
        if "search" not in request.meta:
            return response
        search = request.meta["search"]
        with clock.reading(search if isinstance(search, Search) else None):  # The page is parsed here.
            sign = _header_sign(response) or _body_sign(response)
        if sign:
            raise BlockedError(f"a challenge page (HTTP {response.status}, {sign}): the site refuses this crawler")
        return response


def _header_sign(response: Response) -> str | None:
    """Name the header by which a firewall marks a challenge."""
    for name, values in load_challenges().headers.items():
        if (response.headers.get(name) or b"").decode("latin-1").lower() in values:
            return f"header {name}"
    return None


def _body_sign(response: Response) -> str | None:
    """Quote the words that make a response a challenge."""
    if response.status in (429, 503) and b"Retry-After" in response.headers:
        return None  # Whatever its words, it asks only for patience.
    try:
        words = _challenge_words(page_of(response))
    except UnreadablePageError:
        return None  # The spider will say so.
    if not words or str(response.status) in words:  # A plain 403 is better reported by its status than by its title.
        return None
    return f'"{words}"'


def _challenge_words(page: Page) -> str | None:
    """Give the words by which a page shows itself to be a challenge."""
    for tag, most in (("a", _MOST_LINKS), ("td", _MOST_CELLS)):
        if list(islice(page.root.iter(tag), most, most + 1)):
            return None
    text = " ".join(" ".join(_TEXT(page.root)).split()) if page.is_markup else page.text
    if len(text) > _MOST_CHARACTERS:
        return None
    known = load_challenges()
    for title in (page.title, page.headline):
        for part in _TITLE_SEPARATOR.split(title):
            if part.strip() in known.titles:
                return part.strip()
    return known.phrases.find(text)
