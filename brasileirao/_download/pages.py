"""A response's page and links, built once for every middleware, rule and link extractor."""

from weakref import WeakKeyDictionary

from scrapy.http import Response
from w3lib.encoding import http_content_type_encoding

from brasileirao._page.page import Page
from brasileirao._search.anchors import Anchors

_pages: WeakKeyDictionary[Response, Page] = WeakKeyDictionary()
_anchors: WeakKeyDictionary[Response, Anchors] = WeakKeyDictionary()


def page_of(response: Response) -> Page:
    if response not in _pages:
        content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
        _pages[response] = Page(response.body, response.url, http_content_type_encoding(content_type))
    return _pages[response]


def links_of(response: Response) -> Anchors:
    if response not in _anchors:
        _anchors[response] = Anchors(page_of(response))
    return _anchors[response]
