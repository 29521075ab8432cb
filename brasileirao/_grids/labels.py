"""Find the texts around an element that say what it is: caption, tab, headings."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml import etree

from brasileirao._grids.tree import NOT_TEXT, Element, text_of
from brasileirao._text import tidy

#: Longer than this, a text is prose and not a label.
MAX_LABEL = 120
#: Short texts that are not headings count only this near to the element.
_NEAR_TEXTS = 2
_NEAR_LEVELS = 4
#: A sibling with more elements than this is another part of the page, and its headings are its own.
_SMALL = 60
_SIBLINGS = 200
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_CONTROLS = ("a", "button", "li", "label")
_TAB_CLASS = re.compile(r"\btabs?\b")
_CONTROLS_OF = etree.XPath("descendant-or-self::*[@id=$label or @aria-controls=$own or @href=concat('#', $own)]")


class Prose(str):
    """A label that is only text near the table. It may be a legend or an aside, which a heading is not."""

    __slots__ = ()


def labels_of(element: Element) -> list[str]:
    """List an element's labels, nearest first. Of headings, only those that it stands under."""
    walk = _Walk()
    labels = [text_of(caption) for caption in element.iterchildren("caption")]
    for level, node in enumerate((element, *element.iterancestors())):
        if level < _NEAR_LEVELS:
            labels.extend(_own_labels(node))
        else:
            walk.near = 0
        labels.extend(walk.before(node))
    return [label for label in dict.fromkeys(labels) if 0 < len(label) <= MAX_LABEL]


def _own_labels(node: Element) -> Iterator[str]:
    own = dict(node.items())
    yield from (tidy(own[name]) for name in ("aria-label", "summary", "title") if name in own)
    if own.get("role") == "tabpanel" or (own.get("id") and _TAB_CLASS.search(own.get("class", ""))):
        # The bar of tabs stands just before the panels. Searching the whole page for each would be quadratic.
        parent = node.getparent()
        bars = [] if parent is None else [*islice(parent, 2), *islice(parent.itersiblings(preceding=True), 2)]
        keys = {"label": node.get("aria-labelledby") or "\n", "own": node.get("id") or "\n"}
        tabs = (tab for bar in bars if isinstance(bar.tag, str) for tab in _CONTROLS_OF(bar, **keys))
        yield from map(text_of, islice(tabs, 1))


def _is_chosen(element: Element, is_inner: bool) -> bool:
    for name, value in element.items():
        if name == "class":
            if is_inner and "active" in value.split():
                return True
        elif (name == "selected" and element.tag == "option") or (name == "aria-selected" and value == "true"):
            return True
    return False


class _Walk:
    """Goes back and up from an element, as a reader's eye does."""

    def __init__(self) -> None:
        self.rank = len(_HEADINGS) + 1
        self.near = _NEAR_TEXTS

    def before(self, node: Element) -> Iterator[str]:
        for sibling in islice(node.itersiblings(preceding=True), _SIBLINGS):
            if self.near:
                yield from self._near_text(sibling.tail)
            tag = sibling.tag
            is_silent = not len(sibling) and not (sibling.text and (self.near or tag in _HEADINGS))
            if not is_silent and isinstance(tag, str) and (tag not in NOT_TEXT or tag == "select"):
                yield from self._sibling(sibling)
        if self.near and (parent := node.getparent()) is not None:
            yield from self._near_text(parent.text)

    def _sibling(self, sibling: Element) -> Iterator[str]:
        inside = list(islice(sibling.iter(etree.Element), _SMALL + 1)) if len(sibling) else [sibling]
        tags = [element.tag for element in inside] if len(inside) <= _SMALL else []
        if not tags or tags.count("tr") > 2:
            self.near = 0
            return
        if not _HEADINGS.keys().isdisjoint(tags):
            for heading, tag in zip(reversed(inside), reversed(tags), strict=True):
                if (rank := _HEADINGS.get(str(tag), self.rank)) < self.rank:
                    self.rank = rank
                    yield text_of(heading)
            self.near = 0
        if "select" in tags or sum(map(tags.count, _CONTROLS)) > 1:
            if tags[0] != "nav":  # A menu or a bar of tabs: only the choice made in it counts.
                yield from map(text_of, [one for one in inside if _is_chosen(one, is_inner=one is not sibling)])
        elif self.near and not any(map(tags.count, ("a", "script", "style"))):
            yield from self._near_text(text_of(sibling))

    def _near_text(self, text: str | None) -> Iterator[str]:
        if self.near and (text := tidy(text or "")):
            self.near -= 1
            yield Prose(text)
