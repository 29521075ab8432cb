"""The links of a page, each with every text that it may go by."""

import re
from functools import cached_property
from itertools import islice
from urllib.parse import unquote, urlencode

from lxml import etree

from brasileirao._page.page import Page
from brasileirao._page.tree import Element, text_of
from brasileirao._search.addresses import Resolver, resolver_for
from brasileirao._text import plain, tidy

#: A portal's home page has a few thousand. Every other start waits while a page's links are judged.
MOST_LINKS = 50_000
#: A longer text before a list is a sentence, not the title of a menu.
_LONGEST_MENU_TITLE = 40
#: A title further up the tree than this is that of a whole section.
_MENU_LEVELS = 4
#: One element, such as an icon, may stand between a title and its menu.
_SIBLINGS_BEFORE = 2
_TITLE_TAGS = ("h2", "h3", "h4", "h5", "dt", "summary")
_SCRIPTED_LINK = re.compile(r"""(?:location(?:\.href)? ?= ?|window\.open\()["']([^"']+)["'](?! ?\+)""")
_ADDRESS = re.compile(r"\?|\.htm|/\D|^/")
_ESCAPED_BEYOND_ASCII = re.compile(r"(?:%[89A-F][0-9A-F])+")


class Anchor:
    """An ``<a>``, an ``<area>`` or an ``<option>``."""

    def __init__(self, element: Element, resolve: Resolver) -> None:
        self.element = element
        self._resolve = resolve
        #: Its own text first, then its ``aria-label``, its ``title`` and its images' ``alt``. There may be none.
        self.texts = texts_of(element)

    @cached_property
    def plain_texts(self) -> list[str]:
        """Its texts without case or accents, which every link rule asks for."""
        return [plain(text) for text in self.texts]

    @cached_property
    def url(self) -> str | None:
        """Where it leads, if that is a page."""
        href = _option_href(self.element) if self.element.tag == "option" else _link_href(self.element)
        if not href:
            return None
        return self._resolve(href)

    @property
    def menu(self) -> str:
        """The title of the menu or box that it is in: "Série B" over a link that says only "Tabela"."""
        for node in (self.element, *islice(self.element.iterancestors(), _MENU_LEVELS)):
            for before in islice(node.itersiblings(etree.Element, preceding=True), _SIBLINGS_BEFORE):
                introduces_list = node.tag == "ul" and before.tag != "ul"
                if before.tag in _TITLE_TAGS or introduces_list:
                    title = text_of(before)
                    if len(title) <= _LONGEST_MENU_TITLE:
                        return title
        return ""


def anchors_of(page: Page) -> list[Anchor]:
    """List a page's links, in order. The page is told if there are more than the limit."""
    elements = list(islice(page.root.iter("a", "area", "option"), MOST_LINKS + 1))
    if len(elements) > MOST_LINKS:
        page.left_out[f"what follows its first {MOST_LINKS} links was not followed"] = None
    resolve = resolver_for(page)
    return [Anchor(element, resolve) for element in elements[:MOST_LINKS]]


def texts_of(element: Element) -> tuple[str, ...]:
    """List the distinct texts that name a link or a button, the one that it shows first."""
    labels = [element.get("aria-label"), element.get("title"), element.get("alt")]
    for image in element.iterdescendants("img"):
        labels += [image.get("alt"), image.get("title")]
    texts = [text_of(element), *(tidy(label) for label in labels if label)]
    return tuple(dict.fromkeys(text for text in texts if text))


def _link_href(link: Element) -> str:
    """Give a link's address. One that leaves the work to a script has its address there."""
    href = link.get("href", "")
    if not href or href.startswith(("#", "javascript:")):
        scripted = _SCRIPTED_LINK.search(f"{href} {link.get('onclick', '')}")
        if scripted:
            return scripted[1]
    return href


def _option_href(option: Element) -> str | None:
    """An option is a link when its value is an address, or when it belongs to a form that asks by GET."""
    value = option.get("value", text_of(option))
    if _ADDRESS.search(value):
        return value
    select = next(option.iterancestors("select"), None)
    form = next(option.iterancestors("form"), None)
    if select is None or form is None:
        return None
    name = select.get("name")
    if not name or form.get("method", "get").lower() != "get":
        return None
    action = form.get("action", "").partition("?")[0]
    return f"{action}?{_query(_form_values(form) | {name: value})}"


def _form_values(form: Element) -> dict[str, str]:
    """Give what a form sends without being touched: its hidden fields and its chosen options."""
    values = {field.get("name", ""): field.get("value", "") for field in form.iterfind(".//input[@type='hidden']")}
    for select in form.iter("select"):
        for chosen in select.iterfind(".//option[@selected][@value]"):
            values[select.get("name", "")] = chosen.get("value", "")
    values.pop("", None)
    return values


def _query(values: dict[str, str]) -> str:
    """Write a form's query. Accented letters are left as they are, to be encoded in the page's charset.

    >>> _query({"time": "São Paulo & cia"})
    'time=São+Paulo+%26+cia'
    """
    return _ESCAPED_BEYOND_ASCII.sub(lambda escaped: unquote(escaped[0]), urlencode(values))
