"""A page, decoded and parsed once."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from lxml import etree
from propcache import cached_property

from brasileirao._page.decoding import as_utf8
from brasileirao._page.limits import MAX_NESTING
from brasileirao._page.outline import Outline
from brasileirao._page.payloads import returned_values, unpacked
from brasileirao._page.places import Place, places_in
from brasileirao._page.scripts import parse_json, streamed_values, values_in_script
from brasileirao._page.tree import Element, strings_at, text_of

_PAGE_TYPES = (bytes, str, bytearray, memoryview)
_TAG = re.compile(rb"<(?:[a-zA-Z][\w:-]{0,40}(?:\s[^<>]{0,2000})?/?>|!doctype)", re.IGNORECASE)
# The parser closes every open element at these, and leaves what follows outside the body.
_EARLY_END = re.compile(rb"</(?:html|body)\s*>", re.IGNORECASE)
#: What hosts and advertisers add after the body. It is read where it is.
_ADDED = frozenset({"script", "iframe", "link", "style"})
_FORMATTING = re.compile(rb"</?(?:font|b|i|u|span|center|strong|em|small)\b[^<>]{0,500}>", re.IGNORECASE)
# A response that is itself data or a script: JSON, JSONP or an assignment.
_SCRIPT_START = re.compile(rb"\s*(?:[{\[]|(?:(?:var|let|const|export)\s+){0,2}[\w$.]{1,80}\s*[=(]\s*[{\[\"'])")
#: The elements that some reader asks for by name. A page has few, and one walk finds them all.
_LANDMARKS = "base body frame h1 iframe meta noscript script table textarea title xmp".split()  # noqa: SIM905
_JSON_VALUE = re.compile(rb"""=\s*+(?:"(?:[{\[]|&#)[^"]{200}|'(?:[{\[]|&#)[^']{200})""")
#: A shorter attribute holds no table.
_LONG_VALUE = 200
_ATTRIBUTES = strings_at("descendant-or-self::*/@*")
#: A title or a headline whose end tag is missing holds the rest of the page.
_LONGEST_TITLE = 300


class Page:
    """HTML, a fragment, JSON or plain text. Each view of it is built when first asked for."""

    def __init__(self, body: bytes | str, url: str | None = None, encoding: str | None = None) -> None:
        if not isinstance(body, _PAGE_TYPES):
            raise TypeError(f"a page is bytes or str, not {type(body).__name__}")
        self.utf8 = as_utf8(body if isinstance(body, str) else bytes(body), encoding)
        self.url = url
        #: What was not read because it is past a limit.
        self.left_out: dict[str, None] = {}

    @cached_property
    def text(self) -> str:
        return self.utf8.decode()

    @cached_property
    def is_script(self) -> bool:
        if not _SCRIPT_START.match(self.utf8):
            return False
        return self.text.rstrip().endswith(("}", "]", ")", ";")) or not _TAG.search(self.utf8)

    @cached_property
    def is_markup(self) -> bool:
        return not self.is_script and _TAG.search(self.utf8) is not None

    @cached_property
    def root(self) -> Element:
        """The tree. It is empty when the page is not markup."""
        root, too_deep = _parse(markup := self.utf8.replace(b"\0", b"") if self.is_markup else b"")
        if _ends_early(root):
            root, too_deep = _parse(markup := _EARLY_END.sub(b"", markup))
        if too_deep:  # Most often from formatting tags that are never closed, which mean nothing here.
            root, too_deep = _parse(_FORMATTING.sub(b" ", markup))
        if too_deep:
            self.left_out[f"what follows {MAX_NESTING} levels of nesting was not read"] = None
        return root

    def landmarks(self, *tags: str) -> list[Element]:
        """List the elements that have these of the ``_LANDMARKS`` tags, tag by tag."""
        return [element for tag in tags for element in self._landmarks[tag]]

    @cached_property
    def _landmarks(self) -> dict[object, list[Element]]:
        by_tag: dict[object, list[Element]] = {tag: [] for tag in (etree.Comment, *_LANDMARKS)}
        for element in self.root.iter(etree.Comment, *_LANDMARKS):
            by_tag[element.tag].append(element)
        return by_tag

    @property
    def comments(self) -> list[str]:
        return [comment.text or "" for comment in self._landmarks[etree.Comment]]

    @cached_property
    def title(self) -> str:
        titles = (title for title in self.landmarks("title") if next(title.iterancestors("svg"), None) is None)
        return next(map(text_of, titles), "")[:_LONGEST_TITLE]

    @cached_property
    def headline(self) -> str:
        return next(filter(None, map(text_of, self.landmarks("h1"))), "")[:_LONGEST_TITLE]

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.root)

    @cached_property
    def scripts(self) -> list[str]:
        """Text that is not markup is searched for data too: JSON may follow a comment."""
        return [text for el in self.landmarks("script") if (text := el.text)] if self.is_markup else [self.text]

    @cached_property
    def data(self) -> list[object]:
        """The JSON and the JavaScript literals in the page. Nothing is evaluated."""
        literals = [value for script in self.scripts for value in _values(script)]
        return [*literals, *streamed_values(self.scripts), *self._attributes()]

    @cached_property
    def places(self) -> list[Place]:
        return places_in(self.data)

    def _attributes(self) -> Iterator[object]:
        values = _ATTRIBUTES(self.root) if _JSON_VALUE.search(self.utf8) else ()
        return filter(None, map(parse_json, [value.strip() for value in values if len(value) > _LONG_VALUE]))


def _ends_early(root: Element) -> bool:
    """Tell whether content follows the end of the body."""
    after = list(dropwhile(lambda element: element.tag != "body", root))
    return (
        any(isinstance(other.tag, str) or "<" in (other.text or "") for other in root.itersiblings())
        or any((element.tail or "").strip() for element in after)
        or any(isinstance(element.tag, str) and element.tag not in _ADDED for element in after[1:])
    )


def _parse(markup: bytes) -> tuple[Element, bool]:
    """Use parsel's own options, without its Selector and its slower element classes."""
    parser = etree.HTMLParser(recover=True, huge_tree=True, encoding="utf-8", collect_ids=False)
    root = etree.fromstring(markup, parser) if markup else None
    too_deep = any("depth" in error.message for error in parser.error_log.filter_from_fatals())
    return etree.Element("html") if root is None else root, too_deep


def _values(script: str) -> list[object]:
    return list(returned_values(script)) or [unpacked(value) for value in values_in_script(script)]
