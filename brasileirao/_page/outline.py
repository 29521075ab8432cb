"""The outline of a page: the headings, tab label and visibility of any element. Both readers use it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from brasileirao._page import regions
from brasileirao._page.context import Context, Label, Source, usable_labels
from brasileirao._page.headings import Block, Heading, Menu, read_block
from brasileirao._page.tabs import Tabs
from brasileirao._page.tree import Element, text_of
from brasileirao._text import tidy

#: Texts that are not headings count only this near: so many of them, within so many levels and siblings.
_NEAR_TEXTS = 2
_NEAR_LEVELS = 4
_NEAR_SIBLINGS = 12
#: A competition, a season, a phase and a round may each have a menu. Earlier menus belong to something else.
_MENUS = 4
_NAMING_ATTRIBUTES = ("aria-label", "summary", "title")

#: What governs a place in the page, nearest first. A ``Label`` is a tab's.
Signs = tuple[Heading | Menu | Label, ...]


@dataclass(frozen=True)
class _Place:
    """What an element takes from those around it and before it."""

    signs: Signs = ()
    is_hidden: bool = False
    is_aside: bool = False
    is_boilerplate: bool = False


class Outline:
    """Answers for any element of one page. Each element is looked at once, and only when it matters."""

    def __init__(self, root: Element) -> None:
        self._tabs = Tabs(root)
        self._blocks: dict[Element, Block] = {}
        self._places: dict[Element, _Place] = {}
        self._signs_before: dict[Element, Signs] = {}

    def context_of(self, element: Element) -> Context:
        """Give all that the page says about an element, from its caption to the headings over it."""
        place = self._place_of(element)
        near = [element, *islice(element.iterancestors(), _NEAR_LEVELS - 1)]
        captions = [*element.iterchildren("caption")]
        captions += [caption for node in near if node.tag == "figure" for caption in node.iterchildren("figcaption")]
        labels = [Label(text_of(caption), Source.CAPTION) for caption in captions]
        labels += [label for node in near for label in self._names_of(node)]
        labels += islice(self._prose_before(near), _NEAR_TEXTS)
        labels += _labels_of(place.signs)
        return Context(
            usable_labels(labels), place.is_hidden, place.is_aside, place.is_boilerplate, element, self.context_of
        )

    def _place_of(self, element: Element) -> _Place:
        """Work down from the nearest ancestor whose place is known."""
        place = _Place()
        unknown = []
        for node in (element, *element.iterancestors()):
            if node in self._places:
                place = self._places[node]
                break
            unknown.append(node)
        for node in reversed(unknown):
            place = self._places[node] = self._place_within(place, node)
        return place

    def _place_within(self, parent: _Place, element: Element) -> _Place:
        signs = self._signs_at(element, parent.signs)
        is_hidden = regions.hides_its_content(element)
        panel = self._tabs.panel_of(element)
        if panel and panel.is_closed:
            is_hidden = True
        if panel and panel.tab is not None:
            signs = _under_tab(panel.tab, signs)
        elif is_hidden:
            signs = _without_nearest_menu(signs)
        return _Place(
            signs,
            is_hidden=parent.is_hidden or is_hidden,
            is_aside=parent.is_aside or regions.is_aside(element),
            is_boilerplate=parent.is_boilerplate or regions.is_boilerplate(element),
        )

    def _signs_at(self, element: Element, inherited: Signs) -> Signs:
        """Go forward over an element's earlier siblings, from the last one whose signs are known."""
        signs = inherited
        passed = []
        for sibling in element.itersiblings("*", preceding=True):
            passed.append(sibling)
            if sibling in self._signs_before:
                signs = self._signs_before[sibling]
                break
        for sibling in reversed(passed):
            signs = _after(self._block(sibling), signs)
        self._signs_before[element] = signs
        return signs

    def _block(self, element: Element) -> Block:
        if element not in self._blocks:
            self._blocks[element] = read_block(element)
        return self._blocks[element]

    def _names_of(self, element: Element) -> list[Label]:
        """Give the names that an element's attributes give it."""
        texts = [tidy(element.get(name, "")) for name in _NAMING_ATTRIBUTES]
        if element.get("role") != "tabpanel":
            labellers = map(self._tabs.element_with_id, element.get("aria-labelledby", "").split())
            texts += [text_of(labeller) for labeller in labellers if labeller is not None]
        return [Label(text, Source.ATTRIBUTE) for text in texts if text]

    def _prose_before(self, near: list[Element]) -> Iterator[Label]:
        """Go back and up from an element, as a reader's eye does, until a heading or other content."""
        for node in near:
            for sibling in islice(node.itersiblings(preceding=True), _NEAR_SIBLINGS):
                yield from _prose(sibling.tail)
                block = self._block(sibling)
                if block.is_barrier:
                    return
                if block.is_prose:
                    yield from _prose(text_of(sibling))
            parent = node.getparent()
            if parent is not None:
                yield from _prose(parent.text)


def _prose(text: str | None) -> list[Label]:
    line = tidy(text or "")
    return [Label(line, Source.PROSE)] if line else []


def _after(block: Block, signs: Signs) -> Signs:
    """Add what a block announces. A heading ends the sections of its own rank and below."""
    for heading in block.headings:
        ended = [sign for sign in signs if isinstance(sign, Heading) and heading.ends(sign)]
        signs = (heading, *_without(signs, ended))
    if block.menu:
        signs = (block.menu, *_without(signs, _menus(signs)[_MENUS - 1 :]))
    return signs


def _under_tab(tab: Element, signs: Signs) -> Signs:
    """Put a panel's own tab in place of its bar, whose chosen entry may speak of another panel."""
    around_tab = set(tab.iterancestors())
    bars = [menu for menu in _menus(signs) if menu.element in around_tab]
    return (Label(text_of(tab), Source.TAB), *_without(signs, bars))


def _without_nearest_menu(signs: Signs) -> Signs:
    """What is hidden is not what the menu before it has chosen."""
    return _without(signs, _menus(signs)[:1])


def _menus(signs: Signs) -> list[Menu]:
    return [sign for sign in signs if isinstance(sign, Menu)]


def _without(signs: Signs, dropped: list[Menu] | list[Heading]) -> Signs:
    return tuple(sign for sign in signs if sign not in dropped)


def _labels_of(signs: Signs) -> Iterator[Label]:
    for sign in signs:
        if isinstance(sign, Heading):
            yield Label(sign.text, Source.HEADING)
        elif isinstance(sign, Menu):
            yield from (Label(text, Source.CHOICE) for text in sign.chosen)
        else:
            yield sign
