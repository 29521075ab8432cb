"""Read an XML feed as the objects and lists that JSON would give, so that one reader serves both."""

import re
from collections import defaultdict
from itertools import islice

from lxml import etree
from lxml.html.defs import tags as html_tags

from brasileirao._page.tree import Element, children

#: The key of an element's own text, where it also has attributes or children.
TEXT_KEY = "value"
#: The first tags of a page tell what it is. They are looked for in this many bytes.
_HEAD_BYTES = 8000
_HEAD_TAGS = 50
_START_TAG = re.compile(rb"<(?:[\w.-]{1,40}:)?([A-Za-z_][\w.-]{0,80})")
#: Every "&" but those of XML's own escapes. A CDATA section is matched whole, to be left as it is.
_AMPERSAND = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#\d+;|#x[0-9a-fA-F]+;|(?:amp|lt|gt|quot|apos);)", re.S)


def xml_data(utf8: bytes) -> dict[str, object] | None:
    """Give an XML document as an object, or ``None`` if the page is anything else.

    Attributes and children are keys alike, and children that repeat are a list. Values stay texts.

    >>> xml_data(b'<table><team id="7">Bahia</team><team id="9"><pts>3</pts></team></table>')
    {'table': {'team': [{'id': '7', 'value': 'Bahia'}, {'id': '9', 'pts': '3'}]}}
    >>> xml_data(b"<table><tr><td>Bahia</td></tr></table>") is None
    True
    """
    if not _starts_as_xml(utf8[:_HEAD_BYTES].lstrip()):
        return None
    # With its "&" escaped, no entity reaches the parser: none is expanded, and none is fetched.
    source = _AMPERSAND.sub(lambda found: found[1] or b"&amp;", utf8.lstrip())
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(source, parser)
    except etree.XMLSyntaxError:
        return None
    return {_without_namespace(root.tag): _value_of(root)}


def _starts_as_xml(head: bytes) -> bool:
    """Tell whether most of the first tags are unknown to HTML."""
    if not head.startswith(b"<"):
        return False
    names = [found[1].decode().lower() for found in islice(_START_TAG.finditer(head), _HEAD_TAGS)]
    if "html" in names[:1]:
        return False
    unknown = [name for name in names if name not in html_tags]
    if not head.startswith(b"<?xml"):
        unknown = [name for name in unknown if "-" not in name]  # HTML's custom elements have a hyphen.
    return len(unknown) * 2 > len(names)


def _value_of(element: Element) -> object:
    """Give an element's text if that is all it has, and otherwise an object. The parser limits the depth."""
    text = (element.text or "").strip()
    values: defaultdict[str, list[object]] = defaultdict(list)
    for name, value in element.items():
        values[_without_namespace(name)].append(value)
    for child in children(element):
        values[_without_namespace(child.tag)].append(_value_of(child))
    if not values:
        return text
    if text:
        values[TEXT_KEY].append(text)
    return {name: found[0] if len(found) == 1 else found for name, found in values.items()}


def _without_namespace(name: object) -> str:
    return str(name).rpartition("}")[2]
