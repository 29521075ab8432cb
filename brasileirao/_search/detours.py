"""Other documents that a page sends its reader to or shows inside itself: redirects and frames."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from brasileirao._page.context import MAX_LABEL
from brasileirao._page.page import Page
from brasileirao._page.scripts import unquote
from brasileirao._page.tree import Element
from brasileirao._search.addresses import absolute, base_url
from brasileirao._text import tidy

_REFRESH = re.compile(r"\s*([\d.]{0,9})\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.IGNORECASE)
_SCRIPT_REDIRECT = re.compile(
    r"""location(?<!\wlocation)(?:(?:\.href)?\s{0,9}=|\.(?:replace|assign)\()\s{0,9}("[^"\n]{1,2000}"|'[^'\n]{1,2000}')(?!\s{0,9}\+)"""
)
_CONDITIONAL = re.compile(r"\b(?:if|function|else|case)\b|=>|&&")
#: A page with more links than this has its own content, and only redirects on some click or condition.
_STUB_LINKS = 3
#: A slower refresh is not meant to take the reader away at once.
_PROMPT_SECONDS = 15
_PER_SCRIPT = 3


@dataclass(frozen=True)
class Redirect:
    url: str
    #: A browser would follow it at once, whoever the reader is.
    certain: bool


@dataclass(frozen=True)
class Frame:
    url: str
    text: str
    #: It belongs to a frameset, so it is the page itself.
    is_page: bool


def redirects_of(page: Page) -> Iterator[Redirect]:
    found = list(_redirects(page))
    is_stub = bool(found) and sum(1 for _ in page.root.iter("a")) <= _STUB_LINKS
    for href, certain, wanted in found:
        if (wanted or is_stub) and (url := absolute(href, base_url(page))):
            yield Redirect(url, certain or is_stub)


def _redirects(page: Page) -> Iterator[tuple[str, bool, bool]]:
    """Give each address, whether it is followed at once, and whether it is followed at all."""
    for meta in page.landmarks("meta"):
        if meta.get("http-equiv", "").strip().lower() == "refresh" and (
            found := _REFRESH.match(meta.get("content", ""))
        ):
            scripts_off = next(meta.iterancestors("noscript"), None) is not None
            prompt = int(found[1].partition(".")[0] or 0) <= _PROMPT_SECONDS
            yield found[2], prompt and not scripts_off, not scripts_off
    for script in (*page.scripts, *(body.get("onload", "") for body in page.landmarks("body"))):
        if "location" in script:
            for found in islice(_SCRIPT_REDIRECT.finditer(script), _PER_SCRIPT):
                plain = not _CONDITIONAL.search(script, 0, found.start())
                yield unquote(found[1]), plain, plain


def frames_of(page: Page) -> Iterator[Frame]:
    for frame in page.landmarks("frame", "iframe"):
        source = frame.get("data-src") or frame.get("src")
        if source and not _is_invisible(frame) and (url := absolute(source, base_url(page))):
            text = tidy(" ".join(frame.get(name, "")[:MAX_LABEL] for name in ("title", "name", "id")))
            yield Frame(url, text, is_page=frame.tag == "frame")


def _is_invisible(frame: Element) -> bool:
    """Trackers have no size. A frame that is only hidden may be another tab's table."""
    return any(frame.get(side, "").removesuffix("px") in ("0", "1") for side in ("width", "height"))
