"""Tell what part of a page an element makes: a hidden one, a side column, or what every page of the site repeats."""

import re
from functools import lru_cache

from brasileirao._knowledge.markup import markup_words
from brasileirao._page.tree import Element

_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
#: A class that shows a hidden element again on screens of some width: "d-md-block", "lg:flex".
_SHOWN_AT_SOME_WIDTH = re.compile(r"\b(?:sm|md|lg|x?xl|2xl)[:-](?:block|flex|grid|table|inline)")
_BOILERPLATE_ROLES = ("navigation", "banner", "contentinfo", "menu", "menubar")
_CONTENT = ("main", "article", "section")


def has_hiding_style(element: Element) -> bool:
    """Tell whether an element's ``hidden`` or ``style`` attribute hides it."""
    return element.get("hidden") is not None or _HIDING_STYLE.search(element.get("style", "")) is not None


def hides_its_content(element: Element) -> bool:
    """Tell whether an element's own markup keeps it from view when the page opens."""
    if element.tag in ("html", "body"):  # A script shows these once it has loaded.
        return False
    if element.tag == "template" or has_hiding_style(element):
        return True
    if element.tag in ("details", "dialog"):
        return element.get("open") is None
    if element.get("aria-hidden") == "true":
        return True
    return has_hiding_class(element.get("class", ""))


@lru_cache(maxsize=2048)
def has_hiding_class(classes: str) -> bool:
    """Tell whether a ``class`` attribute hides its element on screens of every width."""
    classes = classes.lower()
    if markup_words().hiding_classes.isdisjoint(classes.split()):
        return False
    return not _SHOWN_AT_SOME_WIDTH.search(classes)


def is_aside(element: Element) -> bool:
    """Tell whether an element is a column beside the main content."""
    if element.tag == "aside" or element.get("role") == "complementary":
        return True
    return _is_named(element, markup_words().aside_names)


def is_boilerplate(element: Element) -> bool:
    """Tell whether an element is the site's header, menu or footer. An article's or a card's own footer is not."""
    if element.tag == "nav" or element.get("role") in _BOILERPLATE_ROLES:
        return True
    if element.tag in ("header", "footer") or _is_named(element, markup_words().boilerplate_names):
        return next(element.iterancestors(*_CONTENT), None) is None
    return False


def _is_named(element: Element, names: frozenset[str]) -> bool:
    """Tell whether an element's id or one of its classes is among ``names``. The body's classes describe the layout."""
    own_names = f"{element.get('id', '')} {element.get('class', '')}".lower().split()
    return element.tag != "body" and not names.isdisjoint(own_names)
