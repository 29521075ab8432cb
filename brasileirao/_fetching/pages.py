"""A response's page and links, built once for every middleware, rule and link extractor."""

from itertools import islice
from weakref import WeakKeyDictionary

from scrapy.http import Response
from w3lib.encoding import http_content_type_encoding

from brasileirao._grids.page import Page
from brasileirao._search.anchors import Anchor, anchors_of

#: A portal's home page has a few thousand. Every other start waits while a page's links are judged.
MOST_LINKS = 50_000

_pages: WeakKeyDictionary[Response, Page] = WeakKeyDictionary()
_anchors: WeakKeyDictionary[Response, list[Anchor]] = WeakKeyDictionary()


def page_of(response: Response) -> Page:
    if response not in _pages:
        content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
        _pages[response] = Page(response.body, response.url, http_content_type_encoding(content_type))
    return _pages[response]


def links_of(response: Response) -> list[Anchor]:
    if response not in _anchors:
        anchors = iter(anchors_of(page := page_of(response)))
        _anchors[response] = list(islice(anchors, MOST_LINKS))
        if next(anchors, None):
            page.left_out[f"what follows its first {MOST_LINKS} links was not followed"] = None
    return _anchors[response]
