"""Tell whether a page leaves its content for a script to build."""

from lxml import etree

from brasileirao._grids.page import Page

_CONTAINERS = frozenset({"div", "section", "main", "table", "tbody", "ul", "ol", "span"})
#: An application's shell has no more visible text than this.
_SHELL_TEXT = 400
#: An element that waits to be filled holds at most "Carregando..." or a header row.
_PLACEHOLDER_TEXT = 60
_PLACEHOLDER_ELEMENTS = 20
_VISIBLE_TEXT = etree.XPath("//body//text()[not(ancestor::script or ancestor::style or ancestor::noscript)]")


def runs_scripts(page: Page) -> bool:
    return any("json" not in script.get("type", "") for script in page.root.iter("script"))


def is_shell(page: Page) -> bool:
    return sum(len(text.strip()) for text in _VISIBLE_TEXT(page.root)) <= _SHELL_TEXT


def placeholders(page: Page) -> list[str]:
    """Give the attributes of each container that is all but empty, as one text."""
    found = []
    for element in page.root.iter(etree.Element):
        is_container = element.tag in _CONTAINERS or "-" in str(element.tag)
        if is_container and len(element) < 3 and element.attrib:
            inside = [el for el, _ in zip(element.iter(), range(_PLACEHOLDER_ELEMENTS + 1), strict=False)]
            is_empty = len(inside) <= _PLACEHOLDER_ELEMENTS and not any(el.tag == "a" for el in inside)
            in_link = is_empty and next(element.iterancestors("a"), None) is not None
            if is_empty and not in_link and len("".join(element.itertext()).strip()) <= _PLACEHOLDER_TEXT:
                found.append(" ".join(value[:120] for value in element.values()))
    return found
