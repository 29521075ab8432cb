"""Markup that is in a page without being in its tree: in comments, script templates and strings."""

import re
from collections.abc import Iterable, Iterator

from brasileirao._page.page import Page
from brasileirao._page.scripts import STRING, unquote

_STRING = re.compile(STRING)
_NUMBER_IN_MARKUP = re.compile(r">\s*\d{1,3}\s*<")
_NUMBER_IN_CELL = re.compile(r"[,;|\t] ?\d{1,3} ?(?=[,;|\t])")
_TABLE_OR_ROW = re.compile(r"<(table|tr|td)\b", re.IGNORECASE)
_STARTS_AS_MARKUP = re.compile(r"\s*+<(?!!--)")
#: The ways in which a script puts markup on the page.
_WRITING = ("write", "HTML", ".html(")
#: Three rows of three figures. A text with fewer numbers holds no grid.
_MIN_NUMBERS = 9


def commented_pages(page: Page) -> Iterator[Page]:
    """Give the markup that a page has commented out, as pages."""
    return _pages(page.comments, page.url)


def embedded_pages(page: Page) -> Iterator[Page]:
    """Give the markup that a page keeps in scripts, data and attributes, as pages."""
    return _pages(_embedded_texts(page), page.url)


def delimited_pages(page: Page) -> Iterator[Page]:
    """Give the CSV and the Markdown tables that a page's data keeps in strings, as charts and articles do."""
    for text in dict.fromkeys(place.value for place in page.places if isinstance(place.value, str)):
        if "<" not in text and len(_NUMBER_IN_CELL.findall(text)) >= _MIN_NUMBERS:
            yield Page(text, page.url)


def _pages(texts: Iterable[str], url: str | None) -> Iterator[Page]:
    for markup in dict.fromkeys(texts):
        if len(_NUMBER_IN_MARKUP.findall(markup)) >= _MIN_NUMBERS:
            first = _TABLE_OR_ROW.search(markup)
            has_bare_rows = first is not None and first[1].lower() != "table"
            yield Page(f"<table>{markup}" if has_bare_rows else f"<div>{markup}", url)


def _embedded_texts(page: Page) -> Iterator[str]:
    for element in page.root.iter("textarea", "noscript", "xmp"):
        yield element.text or ""
    for frame in page.root.iter("iframe"):
        yield frame.get("srcdoc", "")
    for place in page.places:
        if isinstance(place.value, str):
            yield place.value
    for script in page.scripts:
        if _STARTS_AS_MARKUP.match(script):
            if page.is_markup:  # A template. In any other page, the "script" is the page itself.
                yield script
        elif "<" in script and any(call in script for call in _WRITING):
            # What the script would write, as far as it is spelled out in its strings.
            yield "".join(map(unquote, _STRING.findall(script)))
