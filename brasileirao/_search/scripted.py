"""Tell whether a page leaves its content for a script to build."""

import re
from itertools import compress, islice

from lxml import etree

from brasileirao._page.page import Page
from brasileirao._page.tree import Element, run_together
from brasileirao._search.haystack import Haystack

_CONTAINERS = frozenset({"div", "section", "main", "table", "tbody", "ul", "ol", "span"})
_CUSTOM = re.compile(r"[\w.:]++-[\w.:-]*+")
#: Each element is compared with each name, and no real page has this many.
_MOST_CUSTOM = 500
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
    containers = _containers(page)
    attributes = list(map(" ".join, map(Element.values, containers)))
    names = {
        text: text if len(text) <= _LONGEST_VALUE else " ".join([value[:_LONGEST_VALUE] for value in element.values()])
        for text, element in dict(zip(attributes, containers, strict=True)).items()
    }
    distinct = list(names)
    named = {distinct[at] for at in Haystack(names.values()).containing(words)}
    found = compress(zip(attributes, containers, strict=True), map(named.__contains__, attributes)) if named else ()
    return {names[text] for text, element in found if _is_empty(element)}


def _containers(page: Page) -> list[Element]:
    custom = sorted(
        tag for tag in {el.tag for el in page.root.iter()} if isinstance(tag, str) and _CUSTOM.fullmatch(tag)
    )
    elements = page.root.iter(*_CONTAINERS, *custom[:_MOST_CUSTOM])
    return [element for element in elements if len(element) <= _PLACEHOLDER_CHILDREN]


def _is_empty(element: Element) -> bool:
    tags = [inside.tag for inside in islice(element.iter(), _PLACEHOLDER_ELEMENTS + 1)]
    if len(tags) > _PLACEHOLDER_ELEMENTS or "a" in tags or next(element.iterancestors("a"), None) is not None:
        return False
    return len(run_together(element).strip()) <= _PLACEHOLDER_TEXT
