"""Where a page sends its reader, by a refresh or by a script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from string import punctuation
from urllib.parse import quote

from brasileirao._page.page import Page
from brasileirao._page.scripts import unquote
from brasileirao._search.addresses import resolver_for

_REFRESH = re.compile(r"\s*(\d{0,9})[\d.]{0,9}\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.IGNORECASE)
_SCRIPT_REDIRECT = re.compile(
    r"""location(?<!\wlocation)
    (?: (?:\.href)?\s{0,9}= | \.(?:replace|assign)\( ) \s{0,9}
    ("[^"\n]{1,2000}"|'[^'\n]{1,2000}')
    (?!\s{0,9}\+)  # With more added to it, the text is only a part of the address.
    """,
    re.VERBOSE,
)
_CONDITION = re.compile(r"\b(?:if|function|else|case)\b|=>|&&")
#: A page with more links than this has its own content, and only redirects on some click or condition.
_STUB_LINKS = 3
#: A slower refresh is not meant to take the reader away at once.
_PROMPT_SECONDS = 15
#: A script with more is a menu.
_MOST_IN_A_SCRIPT = 3


@dataclass(frozen=True)
class Redirect:
    """An address that a page sends its reader to."""

    url: str
    #: A browser would follow it at once, whoever the reader is.
    certain: bool


class _When(Enum):
    AT_ONCE = auto()
    LATER = auto()
    ON_A_CONDITION = auto()


def redirects_of(page: Page, refresh_header: bytes = b"") -> Iterator[Redirect]:
    """Find a page's redirects. One under a condition counts only on a page that has nothing else."""
    header = quote(refresh_header, safe=f"{punctuation} ")
    found = [*_refresh(header), *_meta_refreshes(page), *_script_redirects(page)]
    if not found:
        return
    is_stub = sum(1 for _ in page.root.iter("a")) <= _STUB_LINKS
    resolve = resolver_for(page)
    for href, when in found:
        if when is _When.ON_A_CONDITION and not is_stub:
            continue
        url = resolve(href)
        if url:
            yield Redirect(url, certain=is_stub or when is _When.AT_ONCE)


def _refresh(content: str) -> Iterator[tuple[str, _When]]:
    """Read "5; url=/tabela", which is the form of both the header and the ``<meta>``."""
    found = _REFRESH.match(content)
    if found:
        is_prompt = int(found[1] or 0) <= _PROMPT_SECONDS
        yield found[2], _When.AT_ONCE if is_prompt else _When.LATER


def _meta_refreshes(page: Page) -> Iterator[tuple[str, _When]]:
    """Find the ``<meta>`` refreshes. One in ``<noscript>`` is only for a reader whose scripts are off."""
    for meta in page.root.iter("meta"):
        if meta.get("http-equiv", "").strip().lower() != "refresh":
            continue
        in_noscript = next(meta.iterancestors("noscript"), None) is not None
        for href, when in _refresh(meta.get("content", "")):
            yield href, _When.ON_A_CONDITION if in_noscript else when


def _script_redirects(page: Page) -> Iterator[tuple[str, _When]]:
    """Find the literal addresses that scripts go to. Scripts are read, never run."""
    on_load = [body.get("onload", "") for body in page.root.iter("body")]
    for script in (*page.scripts, *on_load):
        for found in islice(_SCRIPT_REDIRECT.finditer(script), _MOST_IN_A_SCRIPT):
            is_conditional = _CONDITION.search(script, 0, found.start())
            yield unquote(found[1]), _When.ON_A_CONDITION if is_conditional else _When.AT_ONCE
