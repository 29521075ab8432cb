"""A response's page and links, built once for every middleware, rule and link extractor."""

from functools import partial
from weakref import ReferenceType, WeakKeyDictionary, ref

from scrapy.http import HtmlResponse, Response
from w3lib.encoding import http_content_type_encoding

from brasileirao._page.page import Page
from brasileirao._page.parsing import parse
from brasileirao._page.tree import Element
from brasileirao._search.anchors import Anchor, anchors_of

_pages: WeakKeyDictionary[Response, Page] = WeakKeyDictionary()
_anchors: WeakKeyDictionary[Response, list[Anchor]] = WeakKeyDictionary()


def page_of(response: Response) -> Page:
    """Give the page that a response holds."""
    if response not in _pages:
        content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
        # A page that held its response would keep its own entry in ``_pages`` alive.
        parser = partial(_shared_tree, ref(response))
        _pages[response] = Page(response.body, response.url, http_content_type_encoding(content_type), parser)
    return _pages[response]


def _shared_tree(reference: ReferenceType[Response], text: str) -> Element:
    """Give the tree of ``response.selector``, unless a wrong charset made Scrapy read another text."""
    response = reference()
    if isinstance(response, HtmlResponse) and response.text == text:
        root: Element = response.selector.root
        return root
    return parse(text)


def links_of(response: Response) -> list[Anchor]:
    """Give the links of a response's page."""
    if response not in _anchors:
        _anchors[response] = anchors_of(page_of(response))
    return _anchors[response]
