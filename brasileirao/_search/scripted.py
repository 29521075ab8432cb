"""Tell whether a page leaves its content for a script to build."""

from collections.abc import Iterator
from itertools import islice

from lxml import etree

from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element, run_together
from brasileirao._search.haystack import Haystack

_CONTAINERS = frozenset({"div", "section", "main", "table", "tbody", "ul", "ol", "span"})
#: An application's shell has no more visible text than this.
_SHELL_TEXT = 400
#: An element that waits to be filled holds at most "Carregando..." or a header row.
_PLACEHOLDER_TEXT = 60
_PLACEHOLDER_ELEMENTS = 20
_PLACEHOLDER_CHILDREN = 2
#: The rest of longer attributes is data.
_LONGEST_NAME = 400
_UNSEEN = frozenset({"script", "style", "noscript"})


def runs_scripts(page: Page) -> bool:
    return any("json" not in script.get("type", "") for script in page.landmarks("script"))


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


def placeholders(page: Page, words: tuple[str, ...] = ()) -> Iterator[str]:
    """Give the attributes of each container that is all but empty, as one text. With ``words``, only if it has one."""
    alike: dict[str, list[Element]] = {}
    tags = {tag for tag in {element.tag for element in page.elements} if tag in _CONTAINERS or "-" in str(tag)}
    for element in page.elements:
        if element.tag in tags and len(element) <= _PLACEHOLDER_CHILDREN:
            alike.setdefault(" ".join(element.values())[:_LONGEST_NAME], []).append(element)
    names = list(alike)
    if words:
        names = [names[place] for place in Haystack(names).containing(words)]
    for name in names:
        if any(map(_is_empty, alike[name])):
            yield name


def _is_empty(element: Element) -> bool:
    tags = [inside.tag for inside in islice(element.iter(), _PLACEHOLDER_ELEMENTS + 1)]
    if len(tags) > _PLACEHOLDER_ELEMENTS or "a" in tags or next(element.iterancestors("a"), None) is not None:
        return False
    return len(run_together(element).strip()) <= _PLACEHOLDER_TEXT
