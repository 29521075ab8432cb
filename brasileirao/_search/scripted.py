"""Tell whether a page leaves its content for a script to build."""

from collections.abc import Iterator
from itertools import compress, islice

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
#: The rest of a longer attribute is data.
_LONGEST_VALUE = 120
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


def has_placeholder(page: Page) -> bool:
    return any(any(element.values()) and _is_empty(element) for element in _containers(page))


def placeholders(page: Page, words: tuple[str, ...]) -> set[str]:
    """Give the attributes of each container that is all but empty, as one text, if that may have one of the words."""
    containers = list(_containers(page))
    values = list(map(tuple, map(Element.values, containers)))
    names = {own: " ".join([value[:_LONGEST_VALUE] for value in own]) for own in set(values)}
    distinct = list(names)
    named = {distinct[at] for at in Haystack(names.values()).containing(words)}
    found = compress(zip(values, containers, strict=True), map(named.__contains__, values)) if named else ()
    return {names[own] for own, element in found if _is_empty(element)}


def _containers(page: Page) -> Iterator[Element]:
    for element in page.root.iter(etree.Element):
        tag: str = element.tag  # type: ignore[assignment]
        if (tag in _CONTAINERS or "-" in tag) and len(element) <= _PLACEHOLDER_CHILDREN:
            yield element


def _is_empty(element: Element) -> bool:
    tags = [inside.tag for inside in islice(element.iter(), _PLACEHOLDER_ELEMENTS + 1)]
    if len(tags) > _PLACEHOLDER_ELEMENTS or "a" in tags or next(element.iterancestors("a"), None) is not None:
        return False
    return len(run_together(element).strip()) <= _PLACEHOLDER_TEXT
