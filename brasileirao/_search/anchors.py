"""The links of a page, each with every text that it may go by."""

import re
from collections.abc import Callable, Iterator
from itertools import count, islice
from urllib.parse import urlencode

from lxml import etree
from propcache import cached_property

from brasileirao._page.page import Page
from brasileirao._page.tree import Element, run_together, text_of, texts_in
from brasileirao._search.addresses import absolute, base_url
from brasileirao._search.haystack import Haystack
from brasileirao._text import tidy

_SCRIPTED = re.compile(r"""(?:location(?:\.href)? ?= ?|window\.open\()["']([^"']+)["'](?! ?\+)""")
_CHOSEN = etree.XPath(".//option[@selected]/@value")
#: A portal's home page has a few thousand. Every other start waits while a page's links are judged.
MOST_LINKS = 50_000
_LINKS = ("a", "area", "option")
_NAMES = ("aria-label", "title", "alt")
_NAMING = frozenset(_NAMES)
_IMAGE_NAMES = ("alt", "title")
_TITLES: frozenset[object] = frozenset({"h2", "h3", "h4", "h5", "dt", "summary"})
_MENU_TITLE = 40
_MENU_LEVELS = 4


class Anchor:
    def __init__(self, element: Element, base: str) -> None:
        self.element = element
        self._base = base
        #: Its own text first, then its ``aria-label``, its ``title`` and its images' ``alt``.
        self.texts = tuple(dict.fromkeys(filter(None, map(tidy, _labels(element)))))

    @cached_property
    def url(self) -> str | None:
        return absolute(href, self._base) if (href := _href(self.element)) else None

    @property
    def menu(self) -> str:
        """The title of the menu or box that it is in: "Série B" over a link that says only "Tabela"."""
        node: Element | None = self.element
        for _ in range(_MENU_LEVELS + 1):
            if node is None:
                break
            is_list = node.tag == "ul"
            for before in islice(node.itersiblings(etree.Element, preceding=True), 2):
                is_title = before.tag in _TITLES or (is_list and before.tag != "ul")
                if is_title and len(title := text_of(before)) <= _MENU_TITLE:
                    return title
            node = node.getparent()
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
    labels = [" ".join(texts_in(element)) if len(element) else element.text or ""]
    if not _NAMING.isdisjoint(element.keys()):
        labels += filter(None, map(element.get, _NAMES))
    if len(element):
        labels += [text for image in element.iter("img") for name in _IMAGE_NAMES if (text := image.get(name))]
    return labels


class Anchors:
    """A page's links. Their texts are searched as one, and only those that are asked for are read in full."""

    def __init__(self, page: Page) -> None:
        self._base = base_url(page)
        self._elements = list(islice(page.root.iter(*_LINKS), MOST_LINKS + 1))
        if len(self._elements) > MOST_LINKS:
            del self._elements[-1]
            page.left_out[f"what follows its first {MOST_LINKS} links was not followed"] = None
        self._read: dict[int, Anchor | None] = {}
        self._shown = [run_together(link) if len(link) else link.text or "" for link in self._elements]
        labels = self._shown.copy()
        for at, link in enumerate(self._elements):
            if not _NAMING.isdisjoint(link.keys()):
                labels[at] += "".join(filter(None, map(link.get, _NAMES)))
        self._images = list(page.root.iter("img"))
        self._haystack = Haystack([*labels, *[image.get("alt", "") + image.get("title", "") for image in self._images]])

    def __iter__(self) -> Iterator[Anchor]:
        return filter(None, map(self._anchor, range(len(self._elements))))

    def containing(self, pieces: tuple[str, ...], fits: Callable[[str], bool] | None = None) -> Iterator[Anchor]:
        """Give, in page order, the links that may have any of these pieces in a text.

        ``fits`` rules links out by the text that they show, run together.
        """
        found, links = self._haystack.containing(pieces), len(self._elements)
        places = {at for at in found if at < links}
        for image in [self._images[at - links] for at in found - places]:
            places.update(self._places[link] for link in image.iterancestors(*_LINKS) if link in self._places)
        return filter(None, [self._anchor(at) for at in sorted(places) if not fits or fits(self._shown[at])])

    @cached_property
    def _places(self) -> dict[Element, int]:
        return dict(zip(self._elements, count()))

    def _anchor(self, place: int) -> Anchor | None:
        if place not in self._read:
            anchor = Anchor(self._elements[place], self._base)
            self._read[place] = anchor if anchor.texts else None
        return self._read[place]
