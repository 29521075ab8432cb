"""Find the tab that shows a panel, wherever on the page its bar stands."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lxml import etree

from brasileirao._knowledge.markup import markup_words
from brasileirao._page.tree import Element, children, text_of

#: The attributes by which a control names the panel that it shows.
_POINTERS = ("aria-controls", "data-target", "data-bs-target", "data-tab", "data-panel", "data-id", "for", "rel")
_CONTROLS = ("a", "button", "li", "label")
_WITH_ID = etree.XPath("descendant::*[@id]")
_WITH_ARIA_CONTROLS = etree.XPath("descendant::*[@aria-controls]")
#: A bar that does not name its panels stands among this many elements before them.
_BAR_REACH = 2
#: A bar lies at most this deep in its box, and a tab holds at most this many elements, such as an icon and a text.
_BAR_DEPTH = 2


@dataclass(frozen=True)
class Panel:
    """An element that a tab shows."""

    tab: Element | None
    #: Another panel of its set is the one that is shown.
    is_closed: bool


class Tabs:
    """The tabs of one page."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._panels_by_parent: dict[Element, dict[Element, Panel]] = {}

    def panel_of(self, element: Element) -> Panel | None:
        """Describe an element as a panel, if it is one."""
        parent = element.getparent()
        if parent is None or not _may_be_panel(element):
            return None
        if parent not in self._panels_by_parent:
            self._panels_by_parent[parent] = self._panels_in(parent)
        return self._panels_by_parent[parent].get(element)

    def element_with_id(self, name: str) -> Element | None:
        return self._by_id.get(name)

    def _panels_in(self, parent: Element) -> dict[Element, Panel]:
        """Pair the panels among an element's children with their tabs."""
        tabs = {child: self._tab_that_names(child) for child in children(parent) if _may_be_panel(child)}
        tabs = {child: tab for child, tab in tabs.items() if tab is not None or _looks_like_panel(child)}
        if all(tab is None for tab in tabs.values()):
            tabs = _paired_by_order([child for child in tabs if not _is_bar(child)], parent)
        elif _is_lone_anchor(tabs):
            return {}
        shown = {child for child, tab in tabs.items() if is_chosen(child) or _is_chosen_tab(tab)}
        return {child: Panel(tab, is_closed=bool(shown) and child not in shown) for child, tab in tabs.items()}

    def _tab_that_names(self, element: Element) -> Element | None:
        """Give the tab that a panel points to, or else the one that points to it."""
        if element.get("role") == "tabpanel":
            tab = self.element_with_id(element.get("aria-labelledby", ""))
            if tab is not None:
                return tab
        name = element.get("id")
        if not name or name not in self._controls_by_target:
            return None
        control = self._controls_by_target[name]
        return control if text_of(control) else None

    @cached_property
    def _by_id(self) -> dict[str, Element]:
        return {element.get("id", ""): element for element in reversed(_WITH_ID(self._root))}

    @cached_property
    def _controls_by_target(self) -> dict[str, Element]:
        """The control that points to each id. A tab outranks a plain link, and then the first one counts."""
        controls: dict[str, Element] = {}
        for control in self._root.iter(*_CONTROLS, "option"):
            for target in _targets_of(control):
                first = controls.setdefault(target, control)
                if _is_tab(control) and not _is_tab(first):
                    controls[target] = control
        for control in _WITH_ARIA_CONTROLS(self._root):
            controls.setdefault(control.get("aria-controls", ""), control)
        return controls


def is_chosen(element: Element) -> bool:
    """Tell whether an element is marked as the chosen one of its kind."""
    if element.tag == "option":
        return element.get("selected") is not None
    if element.get("aria-selected") == "true" or element.get("aria-current", "false") != "false":
        return True
    return markup_words().chosen_class.find(element.get("class", "")) is not None


def _targets_of(control: Element) -> list[str]:
    """List the ids that a control may point to."""
    targets = []
    for name, value in control.items():
        if name in _POINTERS or (name == "value" and control.tag == "option"):
            targets.append(value.removeprefix("#"))
        elif name == "href" and value.startswith("#"):
            targets.append(value[1:])
    return targets


def _is_lone_anchor(tabs: dict[Element, Element | None]) -> bool:
    """Tell whether a link points to just one element, and neither says that it is more than an anchor."""
    if len(tabs) != 1:
        return False
    [(element, control)] = tabs.items()
    return not _looks_like_panel(element) and not _is_tab(control)


def _is_tab(control: Element | None) -> bool:
    """Tell whether a control says that it shows a panel, as a plain link to an anchor does not."""
    if control is None:
        return False
    return control.get("role") == "tab" or any(control.get(name) for name in ("aria-controls", "data-toggle"))


def _is_chosen_tab(tab: Element | None) -> bool:
    """Tell whether a tab, or the list item around it, is marked as chosen."""
    if tab is None:
        return False
    items = [parent for parent in islice(tab.iterancestors(), 1) if parent.tag == "li"]
    return any(map(is_chosen, [tab, *items]))


def _may_be_panel(element: Element) -> bool:
    return element.get("id") is not None or _looks_like_panel(element)


def _looks_like_panel(element: Element) -> bool:
    if element.get("role") == "tabpanel":
        return True
    return markup_words().panel_class.find(element.get("class", "")) is not None


def _is_bar(element: Element) -> bool:
    """Tell whether an element holds nothing but controls. A bar often has the same class words as its panels."""
    if element.tag in _CONTROLS or element.get("role") == "tablist":
        return True
    entries = list(children(element))
    return len(entries) > 1 and all(entry.tag in _CONTROLS and len(entry) <= _BAR_DEPTH for entry in entries)


def _paired_by_order(panels: list[Element], parent: Element) -> dict[Element, Element | None]:
    """Give the first panel the first tab, and so on, if a bar with as many tabs stands just before them."""
    if len(panels) < 2:
        return {}
    before = [*islice(panels[0].itersiblings("*", preceding=True), _BAR_REACH)]
    before += islice(parent.itersiblings("*", preceding=True), _BAR_REACH)
    for block in before:
        for bar in islice(block.iter("*"), _BAR_DEPTH + 1):
            if _is_bar(bar) and len(list(children(bar))) == len(panels):
                return dict(zip(panels, children(bar), strict=True))
    return dict.fromkeys(panels)
