"""Find the texts around an element that say what it is: caption, tab, headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec
from lxml import etree

from brasileirao._page.context import Context, Label, Source, labels_from, usable_labels
from brasileirao._page.tree import NOT_TEXT, Element, text_of
from brasileirao._text import tidy

#: Short texts that are not headings count only this near to the element.
_NEAR_TEXTS = 2
_NEAR_LEVELS = 4
#: A sibling with more elements than this is another part of the page, and its headings are its own.
_SMALL = 60
_SIBLINGS = 200
_HEADINGS: dict[object, int] = {f"h{level}": level for level in range(1, 7)}
_CONTROLS = ("a", "button", "li", "label")
_NOT_PROSE = frozenset({"a", "script", "style"})
_NAMING = frozenset({"aria-label", "summary", "title", "role", "id"})
_TAB_CLASS = re.compile(r"\btabs?\b")
_CONTROLS_OF = etree.XPath("descendant-or-self::*[@id=$label or @aria-controls=$own or @href=concat('#', $own)]")


class _Block(msgspec.Struct):
    """What an element says of those that follow it."""

    #: Each with its rank, last first.
    headings: Sequence[tuple[int, Element]] = ()
    #: The choices made in it, if it is a menu or a bar of tabs.
    chosen: Sequence[str] = ()
    is_text: bool = False
    #: No text before it is near.
    is_barrier: bool = True


#: The blocks already looked at. The tables of one page pass the same ones, each on its own way back.
Seen = dict[Element, _Block]


class Outline:
    def __init__(self, root: Element) -> None:
        self._seen: Seen = {}

    def context_of(self, element: Element) -> Context:
        is_aside = next(element.iterancestors("aside"), None) is not None
        return Context(_labels_of(element, self._seen), is_aside=is_aside)


def _labels_of(element: Element, seen: Seen) -> tuple[Label, ...]:
    labels = [Label(text_of(caption), Source.CAPTION) for caption in element.iterchildren("caption")]
    walk = _Walk(labels, seen)
    for level, node in enumerate((element, *element.iterancestors())):
        if level < _NEAR_LEVELS:
            labels.extend(labels_from(_own_labels(node), Source.TAB))
        else:
            walk.near = 0
        walk.back_from(node)
    return usable_labels(labels)


def _own_labels(node: Element) -> Iterator[str]:
    if _NAMING.isdisjoint(node.keys()):
        return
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


def _block(element: Element) -> _Block:
    if not isinstance(tag := element.tag, str) or (tag in NOT_TEXT and tag != "select"):
        return _Block(is_barrier=False)
    inside = list(islice(element.iter(etree.Element), _SMALL + 1)) if len(element) else [element]
    tags: list[object] = [one.tag for one in inside] if len(inside) <= _SMALL else []
    if not tags or tags.count("tr") > 2:
        return _Block()
    headings = [(_HEADINGS[own], inside[at]) for at, own in enumerate(tags) if own in _HEADINGS][::-1]
    if "select" not in tags and sum(map(tags.count, _CONTROLS)) < 2:
        return _Block(headings, (), _NOT_PROSE.isdisjoint(tags), bool(headings))
    chosen = [] if tags[0] == "nav" else [text_of(one) for one in inside if _is_chosen(one, one is not element)]
    return _Block(headings, chosen, False, bool(headings))


class _Walk:
    """Goes back and up from an element, as a reader's eye does."""

    def __init__(self, labels: list[Label], seen: Seen) -> None:
        self._labels, self._seen = labels, seen
        self.rank = len(_HEADINGS) + 1
        self.near = _NEAR_TEXTS

    def back_from(self, node: Element) -> None:
        sibling = node.getprevious()
        for _ in range(_SIBLINGS):
            if sibling is None:
                break
            if self.near:
                self._add_near(sibling.tail)
            if len(sibling) or (sibling.text and (self.near or sibling.tag in _HEADINGS)):
                self._pass(sibling)
            sibling = sibling.getprevious()
        if self.near and (parent := node.getparent()) is not None:
            self._add_near(parent.text)

    def _pass(self, sibling: Element) -> None:
        block = self._seen[sibling] = self._seen.get(sibling) or _block(sibling)
        for rank, heading in block.headings:
            if rank < self.rank:
                self.rank = rank
                self._labels.append(Label(text_of(heading), Source.HEADING))
        self._labels += labels_from(block.chosen, Source.CHOICE)
        if block.is_barrier:
            self.near = 0
        elif self.near and block.is_text:
            self._add_near(text_of(sibling))

    def _add_near(self, text: str | None) -> None:
        if text and not text.isspace() and (text := tidy(text)):
            self.near -= 1
            self._labels.append(Label(text, Source.PROSE))
