"""Tell whether a page leaves its content for a script to build."""

from collections.abc import Callable, Iterator
from itertools import islice

from lxml import etree

from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element

_CONTAINERS = frozenset({"div", "section", "main", "table", "tbody", "ul", "ol", "span"})
#: An application's shell has no more visible text than this.
_SHELL_TEXT = 400
#: An element that waits to be filled holds at most "Carregando..." or a header row.
_PLACEHOLDER_TEXT = 60
_PLACEHOLDER_ELEMENTS = 20
_UNSEEN = frozenset({"script", "style", "noscript"})


def runs_scripts(page: Page) -> bool:
    return any("json" not in script.get("type", "") for script in page.root.iter("script"))


def is_shell(page: Page) -> bool:
    shown = 0
    for body in page.root.iterchildren("body"):
        walk = etree.iterwalk(body, events=("start", "comment"))
        for event, element in walk:
            if element.tag in _UNSEEN:
                walk.skip_subtree()
            elif event == "start":
                shown += len((element.text or "").strip())
            if (shown := shown + len((element.tail or "").strip())) > _SHELL_TEXT:
                return False
    return True


def placeholders(page: Page, is_named: Callable[[str], object] = bool) -> Iterator[str]:
    """Give the attributes of each container that is all but empty, as one text, if that text ``is_named``."""
    named: dict[str, object] = {}
    for element in page.root.iter(etree.Element):
        if len(element) < 3 and ((tag := element.tag) in _CONTAINERS or "-" in str(tag)):
            if (name := " ".join([value[:120] for value in element.values()])) not in named:
                named[name] = is_named(name)
            if named[name] and _is_empty(element):
                yield name


def _is_empty(element: Element) -> bool:
    tags = [inside.tag for inside in islice(element.iter(), _PLACEHOLDER_ELEMENTS + 1)]
    if len(tags) > _PLACEHOLDER_ELEMENTS or "a" in tags or next(element.iterancestors("a"), None) is not None:
        return False
    return len("".join(element.itertext()).strip()) <= _PLACEHOLDER_TEXT
