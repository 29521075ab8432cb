"""The links of a page, each with every text that it may go by."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice
from urllib.parse import urlencode

from lxml import etree

from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element, text_of
from brasileirao._search.addresses import absolute, base_url
from brasileirao._text import plain, tidy

_SCRIPTED = re.compile(r"""(?:location(?:\.href)? ?= ?|window\.open\()["']([^"']+)["'](?! ?\+)""")
_CHOSEN = etree.XPath(".//option[@selected]/@value")
#: A portal's home page has a few thousand. Every other start waits while a page's links are judged.
MOST_LINKS = 50_000
_NAMES = ("aria-label", "title", "alt")
_NAMING = frozenset(_NAMES)
#: Keeps the links' texts apart. No other character turns into it when case and accents are dropped.
_BETWEEN = "¦"
_MENU_TITLE = 40
_MENU_LEVELS = 4


@dataclass(eq=False)
class Anchor:
    element: Element
    href: str
    base: str
    #: Its own text first, then its ``aria-label``, its ``title`` and its images' ``alt``.
    texts: tuple[str, ...]
    #: The same, without case or accents.
    plain: tuple[str, ...]

    @cached_property
    def url(self) -> str | None:
        return absolute(self.href, self.base)

    @property
    def menu(self) -> str:
        """The title of the menu or box that it is in: "Série B" over a link that says only "Tabela"."""
        for node in (self.element, *islice(self.element.iterancestors(), _MENU_LEVELS)):
            for before in islice(node.itersiblings(etree.Element, preceding=True), 2):
                is_title = str(before.tag) in ("h2", "h3", "h4", "h5", "dt", "summary")
                if (is_title or (node.tag == "ul" and before.tag != "ul")) and len(text_of(before)) <= _MENU_TITLE:
                    return text_of(before)
        return ""


def _href(element: Element) -> str | None:
    if element.tag != "option":
        href = element.get("href", "")
        scripted = _SCRIPTED.search(f"{href} {element.get('onclick', '')}") if href[:1] in ("", "#", "j") else None
        return scripted[1] if scripted else href
    # An option is a link when its value is an address, or when it belongs to a form that asks by GET.
    value = element.get("value", text_of(element))
    if any(mark in value for mark in ("?", ".htm")) or re.search(r"/\D|^/", value):
        return value
    select, form = (next(element.iterancestors(tag), None) for tag in ("select", "form"))
    if select is None or form is None or not select.get("name") or form.get("method", "get").lower() != "get":
        return None
    kept = {
        el.get("name"): el.get("value", "")
        for el in form.iter("input")
        if el.get("type") == "hidden" and el.get("name")
    }
    kept |= {menu.get("name"): value for menu in form.iter("select") for value in _CHOSEN(menu) if menu.get("name")}
    kept[select.get("name")] = value
    return f"{form.get('action', '').partition('?')[0]}?{urlencode({str(name): text for name, text in kept.items()})}"


def _labels(element: Element) -> list[str]:
    labels = [(" ".join(element.itertext()) if len(element) else element.text) or ""]
    if not _NAMING.isdisjoint(element.keys()):
        labels += filter(None, map(element.get, _NAMES))
    if len(element):
        labels += [text for image in element.iter("img") for text in (image.get("alt"), image.get("title")) if text]
    return labels


class Anchors:
    """A page's links. Their texts are searched as one, and only those that are asked for are read in full."""

    def __init__(self, page: Page) -> None:
        self._base = base_url(page)
        self._elements = list(islice(page.root.iter("a", "area", "option"), MOST_LINKS + 1))
        if len(self._elements) > MOST_LINKS:
            del self._elements[-1]
            page.left_out[f"what follows its first {MOST_LINKS} links was not followed"] = None
        self._labels = list(map(_labels, self._elements))
        self._read: dict[int, Anchor | None] = {}
        self._text = plain(tidy(_BETWEEN.join([" ".join(own).replace(_BETWEEN, " ") for own in self._labels])))
        self._ends = list(accumulate(len(text) + 1 for text in self._text.split(_BETWEEN)))

    def __iter__(self) -> Iterator[Anchor]:
        return filter(None, map(self._anchor, range(len(self._elements))))

    def containing(self, pieces: Iterable[str]) -> Iterator[Anchor]:
        """Give, in page order, the links with any of these plain pieces in a text."""
        places = set()
        for piece in pieces:
            at = self._text.find(piece)
            while at >= 0:
                places.add(place := bisect(self._ends, at))
                at = self._text.find(piece, self._ends[place])
        return filter(None, map(self._anchor, sorted(places)))

    def _anchor(self, place: int) -> Anchor | None:
        if place not in self._read:
            element, texts = self._elements[place], tuple(dict.fromkeys(filter(None, map(tidy, self._labels[place]))))
            href = _href(element) if texts else None
            self._read[place] = Anchor(element, href, self._base, texts, tuple(map(plain, texts))) if href else None
        return self._read[place]
