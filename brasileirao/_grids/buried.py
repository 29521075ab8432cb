"""Markup that is in a page without being in its tree: in comments, script templates and strings."""

import re
from collections.abc import Iterator

from lxml import etree

from brasileirao._grids.page import Page
from brasileirao._grids.scripts import STRING, unquote

_LITERAL = re.compile(STRING)
_NUMBER_IN_MARKUP = re.compile(r">\s*\d{1,3}\s*<")
_ROW_WITHOUT_TABLE = re.compile(r"<t(able|[rd])\b", re.IGNORECASE)
#: Three rows of three figures: with fewer numbers, a text is not worth a parse.
_MIN_NUMBERS = 9


def commented_pages(page: Page) -> Iterator[Page]:
    return _pages(page, (comment.text or "" for comment in page.root.iter(etree.Comment)))


def buried_pages(page: Page) -> Iterator[Page]:
    return _pages(page, _texts(page))


def _pages(page: Page, texts: Iterator[str]) -> Iterator[Page]:
    for markup in dict.fromkeys(texts):
        if len(_NUMBER_IN_MARKUP.findall(markup)) >= _MIN_NUMBERS:
            first = _ROW_WITHOUT_TABLE.search(markup)
            bare_rows = first and first[1].lower() != "able"
            yield Page(f"<table>{markup}" if bare_rows else f"<div>{markup}", page.url)


def _texts(page: Page) -> Iterator[str]:
    for element in page.root.iter("textarea", "noscript", "xmp"):
        yield element.text or ""
    yield from (frame.get("srcdoc", "") for frame in page.root.iter("iframe"))
    yield from (place.value for place in page.places if isinstance(place.value, str) and "<" in place.value)
    for script in page.scripts:
        if script.lstrip().startswith("<") and not script.lstrip().startswith("<!--"):
            yield script
        elif "<" in script and ("write" in script or "HTML" in script or ".html(" in script):
            # What the script would write, as far as it is spelled out in its strings.
            yield "".join(unquote(literal) for literal in _LITERAL.findall(script))
