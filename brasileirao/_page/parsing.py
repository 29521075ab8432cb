"""Parse markup with parsel, and recover what its parser would drop without a word."""

import re

from lxml import etree
from parsel.selector import create_root_node

from brasileirao._page.limits import MAX_NESTING
from brasileirao._page.tree import Element, is_blank

# The parser closes every open element at these, and leaves what follows outside the body.
_END_OF_BODY = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_FORMATTING_TAG = re.compile(r"</?(?:font|b|i|u|span|center|strong|em|small)\b[^<>]{0,500}>", re.IGNORECASE)
#: What hosts and advertisers add after the body. It is read where it is.
_ADDED_AFTER_BODY = frozenset({"script", "iframe", "link", "style"})


def parse(markup: str) -> Element:
    """Give the tree that a ``Selector`` would have, but of lxml's plain elements, which are quicker to go through."""
    return create_root_node(markup, etree.HTMLParser)


def whole_tree(root: Element, markup: str) -> Element:
    """Give ``root`` if it holds the whole markup, as it nearly always does, or else a tree that holds more."""
    if _has_content_after_body(root):
        markup = _END_OF_BODY.sub("", markup)
        root = parse(markup)
    if is_cut_short(root):  # Most often by formatting tags that are never closed, which mean nothing here.
        root = parse(_FORMATTING_TAG.sub(" ", markup))
    return root


def is_cut_short(root: Element) -> bool:
    """Tell whether the parser stopped at its limit on nesting. Its last element is then that deep."""
    element = root
    for _ in range(MAX_NESTING - 1):
        last_child = next(element.iterchildren(reversed=True), None)
        if last_child is None:
            return False
        element = last_child
    return True


def _has_content_after_body(root: Element) -> bool:
    """Tell whether the page goes on after ``</body>`` or ``</html>``, if only with markup in a comment."""
    for after_root in root.itersiblings():
        if isinstance(after_root.tag, str) or "<" in (after_root.text or ""):
            return True
    body = root.find("body")
    if body is None:
        return False
    if not all(is_blank(node.tail) for node in (body, *body.itersiblings())):
        return True
    return any(element.tag not in _ADDED_AFTER_BODY for element in body.itersiblings(etree.Element))
