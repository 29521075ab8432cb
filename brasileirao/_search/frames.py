"""The documents that a page shows inside itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._page.context import MAX_LABEL
from brasileirao._page.page import Page
from brasileirao._page.tree import Element
from brasileirao._search.addresses import resolver_for
from brasileirao._text import tidy


@dataclass(frozen=True)
class Frame:
    """A ``<frame>`` or an ``<iframe>``."""

    url: str
    #: Its title, name and id.
    text: str
    #: It belongs to a frameset, so it is the page itself.
    is_page: bool


def frames_of(page: Page) -> Iterator[Frame]:
    """Find the frames that a reader may see, also those that load lazily."""
    resolve = resolver_for(page)
    for frame in page.root.iter("frame", "iframe"):
        source = frame.get("data-src") or frame.get("src")
        if not source or _has_no_size(frame):
            continue
        url = resolve(source)
        if url:
            text = tidy(" ".join(frame.get(name, "")[:MAX_LABEL] for name in ("title", "name", "id")))
            yield Frame(url, text, is_page=frame.tag == "frame")


def _has_no_size(frame: Element) -> bool:
    """Tell a tracker by its size. A frame that is only hidden may be another tab's table."""
    return any(frame.get(side, "").removesuffix("px") in ("0", "1") for side in ("width", "height"))
