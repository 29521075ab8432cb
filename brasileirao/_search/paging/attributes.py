"""What a page's controls hold for its scripts: addresses, and the values that go into them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from lxml import etree

from brasileirao._knowledge.paging import paging_words
from brasileirao._matches.tokens import round_in
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, text_of
from brasileirao._search.anchors import texts_of
from brasileirao._search.paging.labels import turn_in_markup, turns_page, unit_of_label
from brasileirao._search.paging.scripts import addresses_in, with_query
from brasileirao._search.paging.templates import Unit, day_template_of, unit_named

_ADDRESS = re.compile(r"(?:https?:|\.{0,2}/|\?|[\w-]+(?:/[\w{$]|\.(?:json|php|aspx?|html?)\b|\?))[^\s<>\"']{0,500}")
_CONTROL_TAGS = ("button", "a", "span", "div", "i", "li", "input")
_HANDLERS = ("onclick", "onchange")
#: A value that goes into an address is an id, a number or a date.
_VALUE = re.compile(r"[\w.:-]{1,60}")
_CALL_ARGUMENT = re.compile(r"""\w\(\s*["']?([\w.:-]{1,60})["']?\s*[,)]""")
#: An element with more children is a box, whose text is no label.
_LABEL_CHILDREN = 3


@dataclass(frozen=True)
class Choice:
    """An option or a button that stands for one round, month, day or phase."""

    #: What a script puts into an address for it.
    value: str
    unit: Unit
    text: str
    #: The name of its select or of its attribute, which is often that of the parameter.
    name: str


def held_addresses(page: Page) -> Iterator[tuple[str, str]]:
    """Give each address in a ``data-*`` attribute or an event's handler, as it is written, with its element's label."""
    for element in page.root.iter(etree.Element):
        if element.tag in ("img", "source", "iframe", "script"):
            continue
        for name, value in element.items():
            if name.startswith(("data-", "hx-get")) and _ADDRESS.fullmatch(value):
                label = _label_of(element, name)
                yield from ((written, label) for written in (value, *_with_own_counter(value, element)))
            elif name in _HANDLERS or value.startswith("javascript:"):
                for written in addresses_in(value):
                    yield written, _label_of(element, "")
    for link in page.root.iterfind("head/link[@rel][@href]"):
        if link.get("rel") in ("next", "prev"):
            yield link.get("href", ""), link.get("rel", "")


def _with_own_counter(address: str, element: Element) -> Iterator[str]:
    """Give an address with what its element holds beside it: a hole for ``data-page``, and a cursor as it is."""
    for name, value in element.items():
        counter = name.removeprefix("data-")
        if not counter.isalpha() or counter in address:
            continue
        if unit_named(counter):
            yield with_query(address, counter + "={}")
        elif value and counter in paging_words().cursor:
            yield with_query(address, urlencode({counter: value}))


def _label_of(element: Element, attribute: str) -> str:
    """Give the words by which an element, or its attribute ``data-next``, says that it pages a list."""
    texts = texts_of(element) if len(element) <= _LABEL_CHILDREN else ()
    for text in (*texts, *attribute.split("-")[1:]):
        if unit_of_label(text) is not None:
            return text
    if texts:
        return ""
    return turn_in_markup(element) or ""


def choices_in(page: Page) -> list[Choice]:
    """List the options and buttons that choose a round, a month, a day or a phase without being links."""
    choices = []
    for element in page.root.iter("option", "button", "a", "li", "span", "div"):
        if len(element) > _LABEL_CHILDREN:
            continue
        name, value = _value_of(element)
        if not _VALUE.fullmatch(value):
            continue
        text = text_of(element)
        unit = _unit_of_choice(name, value, text)
        if unit is Unit.ROUND and not round_in(text):
            text = f"round {text.rstrip('ªº')}"
        if unit is not None:
            choices.append(Choice(value, unit, text, name))
    return choices


def _value_of(element: Element) -> tuple[str, str]:
    """Give the name and the value that an element holds for a script. Both are empty if it holds none."""
    if element.tag == "option":
        select = next(element.iterancestors("select"), element)
        return select.get("name") or select.get("id", ""), element.get("value", text_of(element))
    data = {name.removeprefix("data-"): value for name, value in element.items() if name.startswith("data-")}
    for name, value in data.items():
        if unit_named(name.removesuffix("-id")) or name in ("id", "value"):
            return name, value
    argument = _CALL_ARGUMENT.search(element.get("onclick", ""))
    return "", argument[1] if argument else ""


def _unit_of_choice(name: str, value: str, text: str) -> Unit | None:
    """Tell what a choice stands for, by its text, by a day as its value, or by the name of a menu of bare numbers."""
    unit = unit_of_label(text)
    if unit in (Unit.ROUND, Unit.MONTH, Unit.PHASE):
        return unit
    if day_template_of(value):
        return Unit.DAY
    if re.fullmatch(r"\d\d?[ªº]?", text) and unit_named(name.removesuffix("-id")) is Unit.ROUND:
        return Unit.ROUND
    return None


def has_control(page: Page) -> bool:
    """Tell whether a page has something that may page its list and is no link, so that only a script can work it."""
    if any(_is_turning_control(element) for element in page.root.iter(*_CONTROL_TAGS)):
        return True
    labels = {text_of(element) for element in page.root.iter("option", "button", "li") if len(element) <= 1}
    if sum(unit_of_label(label) in (Unit.ROUND, Unit.MONTH) for label in labels) > 1:
        return True
    return bool(choices_in(page))


def _is_turning_control(element: Element) -> bool:
    """Tell an element that says "previous", "next" or "more", in words or as an arrow, and is no link nor in one."""
    if len(element) > 1 or not element.get("href", "#").startswith(("#", "javascript:")):
        return False
    if any(outer.get("href") for outer in element.iterancestors("a")):
        return False
    texts = texts_of(element) or (element.get("value", ""),)
    if any(texts):
        return any(turns_page(text) for text in texts)
    return turn_in_markup(element) is not None
