"""The links of a page, each with every text that it may go by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import urldefrag, urlencode, urljoin, urlsplit

from lxml import etree
from w3lib.url import canonicalize_url, file_uri_to_path, safe_url_string

from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element, text_of
from brasileirao._text import plain, tidy

_SCRIPTED = re.compile(r"""(?:location(?:\.href)? ?= ?|window\.open\()["']([^"']+)["'](?! ?\+)""")
_CHOSEN = etree.XPath(".//option[@selected]/@value")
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


def base_url(page: Page) -> str:
    declared = next((el.get("href") for el in page.root.iter("base") if el.get("href")), None)
    return (declared and absolute(declared, page.url or "")) or page.url or ""


def absolute(href: str, base: str) -> str | None:
    """Resolve an address as a browser would. Give ``None`` for what is no page's address."""
    try:
        url = urljoin(base, href.strip().replace("\\", "/"))
        url = safe_url_string(url if has_route(url) else urldefrag(url)[0])
        parts = urlsplit(url)
        if parts.scheme == "file":
            is_folder = base.startswith("file:") and not parts.netloc and Path(file_uri_to_path(url)).is_dir()
            return f"{url.partition('?')[0].rstrip('/')}/index.html" if is_folder else url
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    except (ValueError, OSError):
        pass
    return None


def has_route(url: str) -> bool:
    """In "#/tabela" and "#!tabela" the fragment is a page of a script-built site, not a place in this one."""
    return re.match(r"[/!].", url.partition("#")[2]) is not None


def page_key(url: str) -> str:
    """Give what two addresses of one page have in common."""
    return canonicalize_url(url.partition("?")[0] if url.startswith("file:") else url, keep_fragments=has_route(url))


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


def anchors_of(page: Page) -> Iterator[Anchor]:
    base = base_url(page)
    for element in page.root.iter("a", "area", "option"):
        if not (href := _href(element)):
            continue
        found = [text_of(element), element.get("aria-label"), element.get("title"), element.get("alt")]
        if len(element):
            found += [image.get(name) for image in element.iter("img") for name in ("alt", "title")]
        if texts := tuple(dict.fromkeys(filter(None, map(tidy, filter(None, found))))):
            yield Anchor(element, href, base, texts, tuple(map(plain, texts)))
