"""Tell whether a page leaves its content for a script to build."""

from collections.abc import Iterator
from itertools import islice

from lxml import etree

from brasileirao._page.page import Page
from brasileirao._page.tree import Element

_CONTAINERS = frozenset({"div", "section", "main", "table", "tbody", "ul", "ol", "span"})
_UNSEEN = frozenset({"script", "style", "noscript"})
#: An application's shell has no more visible text than this.
_SHELL_TEXT = 400
#: An element that waits to be filled holds at most "Carregando..." or a header row.
_PLACEHOLDER_TEXT = 60
_PLACEHOLDER_ELEMENTS = 20
_PLACEHOLDER_CHILDREN = 2
#: The rest of a longer attribute is data.
_LONGEST_VALUE = 120


def runs_scripts(page: Page) -> bool:
    """Tell whether a page has any script that is not mere data."""
    return any("json" not in script.get("type", "") for script in page.root.iter("script"))


def reacts(page: Page) -> bool:
    """Tell whether a page has a script, or code in an attribute, that a click or a choice could run."""
    return runs_scripts(page) or bool(page.root.xpath("//*[@onclick or @onchange]"))


def is_shell(page: Page) -> bool:
    """Tell whether a page shows next to no text."""
    shown = 0
    for text in _visible_texts(page):
        shown += len(text.strip())
        if shown > _SHELL_TEXT:
            return False
    return True


def _visible_texts(page: Page) -> Iterator[str]:
    """Give the texts of the body, without those of scripts and styles."""
    for body in page.root.iterchildren("body"):
        walk = etree.iterwalk(body, events=("start", "comment"))
        for event, element in walk:
            if element.tag in _UNSEEN:
                walk.skip_subtree()
            elif event == "start":
                yield element.text or ""
            yield element.tail or ""


def placeholders(page: Page) -> set[str]:
    """Give the attributes of each container that is all but empty, as one text. They say what it waits for.

    >>> placeholders(Page('<div id="tabela" class="box">Carregando...</div><div id="menu"><a>Jogos</a></div>'))
    {'tabela box'}
    """
    found: set[str] = set()
    for element in page.root.iter(etree.Element):
        if len(element) > _PLACEHOLDER_CHILDREN or not _is_container(element):
            continue
        attributes = " ".join(value[:_LONGEST_VALUE] for value in element.values()).strip()
        if attributes and attributes not in found and _is_empty(element):
            found.add(attributes)
    return found


def _is_container(element: Element) -> bool:
    """Tell whether a table could be put in an element. One with a dash in its tag is a site's own widget."""
    return element.tag in _CONTAINERS or "-" in str(element.tag)


def _is_empty(element: Element) -> bool:
    """Tell whether an element holds only a few words, and has nothing to do with a link."""
    tags = [inside.tag for inside in islice(element.iter(), _PLACEHOLDER_ELEMENTS + 1)]
    if len(tags) > _PLACEHOLDER_ELEMENTS or "a" in tags:
        return False
    if next(element.iterancestors("a"), None) is not None:
        return False
    text = etree.tostring(element, method="text", encoding=str, with_tail=False)
    return len(text.strip()) <= _PLACEHOLDER_TEXT
