"""Markup that is in a page without being in its tree: in comments, script templates and strings."""

import re
from collections.abc import Iterable, Iterator

from brasileirao._page.page import Page
from brasileirao._page.scripts import STRING, unquote

_LITERAL = re.compile(STRING)
_NUMBER_IN_MARKUP = re.compile(r">\s*\d{1,3}\s*<")
#: The same, as a script spells it: with escapes, or in several strings.
_GLUE = r"""(?:\s|\\[ntr\r\n]|["'`][^<>"'`]{1,80}+["'`])*+"""
_NUMBER_IN_CODE = re.compile(rf">{_GLUE}\d{{1,3}}{_GLUE}[<\\]")
_ESCAPED_TAG_END = re.compile(r"\\(?:u00|x)3[eE]\s*+\d")
_ROW_WITHOUT_TABLE = re.compile(r"<t(able|[rd])\b", re.IGNORECASE)
_STARTS_AS_MARKUP = re.compile(r"\s*+<(?!!--)")
#: Three rows of three figures: with fewer numbers, a text is not worth a parse.
_MIN_NUMBERS = 9


def commented_pages(page: Page) -> Iterator[Page]:
    return _pages(page, page.comments)


def embedded_pages(page: Page) -> Iterator[Page]:
    return _pages(page, _texts(page))


def _pages(page: Page, texts: Iterable[str]) -> Iterator[Page]:
    for markup in dict.fromkeys(texts):
        if _has_numbers(markup, _NUMBER_IN_MARKUP):
            first = _ROW_WITHOUT_TABLE.search(markup)
            bare_rows = first and first[1].lower() != "able"
            yield Page(f"<table>{markup}" if bare_rows else f"<div>{markup}", page.url)


def _has_numbers(text: str, number: re.Pattern[str]) -> bool:
    return "<" in text and len(number.findall(text)) >= _MIN_NUMBERS


def _may_spell_numbers(script: str) -> bool:
    return _has_numbers(script, _NUMBER_IN_CODE) or _ESCAPED_TAG_END.search(script) is not None


def _texts(page: Page) -> Iterator[str]:
    for element in page.landmarks("textarea", "noscript", "xmp"):
        yield element.text or ""
    yield from (frame.get("srcdoc", "") for frame in page.landmarks("iframe"))
    yield from (place.value for place in page.places if isinstance(place.value, str) and "<" in place.value)
    for script in [script for script in page.scripts if "<" in script]:
        if _STARTS_AS_MARKUP.match(script):
            yield script
        elif ("write" in script or "HTML" in script or ".html(" in script) and _may_spell_numbers(script):
            # What the script would write, as far as it is spelled out in its strings.
            yield "".join(map(unquote, _LITERAL.findall(script)))
