"""A page, decoded and parsed once."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile

from lxml import etree

from brasileirao._grids.decoding import decoded
from brasileirao._grids.limits import MAX_NESTING
from brasileirao._grids.numerals import Numerals
from brasileirao._grids.payloads import returned_values, unpacked
from brasileirao._grids.places import Place, places_in
from brasileirao._grids.scripts import streamed_values, values_in_script
from brasileirao._grids.tree import Element, text_of

_PAGE_TYPES = (bytes, str, bytearray, memoryview)
_TAG = re.compile(r"<(?:[a-zA-Z][\w:-]{0,40}(?:\s[^<>]{0,2000})?/?>|!doctype)", re.IGNORECASE)
# The parser closes every open element at these, and leaves what follows outside the body.
_EARLY_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_FORMATTING = re.compile(r"</?(?:font|b|i|u|span|center|strong|em|small)\b[^<>]{0,500}>", re.IGNORECASE)
# A response that is itself data or a script: JSON, JSONP or an assignment.
_SCRIPT_START = re.compile(r"\s*(?:[{\[]|(?:(?:var|let|const|export)\s+){0,2}[\w$.]{1,80}\s*[=(]\s*[{\[\"'])")
# These stop at the first match, whereas an iterator looks on for the next.
_HEAD_TITLE = etree.XPath("head/title[1]")
_ANY_TITLE = etree.XPath("descendant::title[not(ancestor::svg)]")
_FIRST_HEADLINE = etree.XPath("descendant::h1[1]")
_JSON_VALUE = re.compile(r"""=\s*+["'](?:[{\[]|&#)""")
_JSON_ATTRIBUTES = etree.XPath(
    "descendant-or-self::*/@*[string-length() > 200][starts-with(., '{') or starts-with(., '[')]"
)


class Page:
    """HTML, a fragment, JSON or plain text. Each view of it is built when first asked for."""

    def __init__(self, body: bytes | str, url: str | None = None, encoding: str | None = None) -> None:
        if not isinstance(body, _PAGE_TYPES):
            raise TypeError(f"a page is bytes or str, not {type(body).__name__}")
        self.text, self._utf8 = decoded(body if isinstance(body, str) else bytes(body), encoding)
        self.url = url
        #: What was not read because it is past a limit.
        self.left_out: dict[str, None] = {}

    @cached_property
    def is_script(self) -> bool:
        if not _SCRIPT_START.match(self.text):
            return False
        return self.text.rstrip().endswith(("}", "]", ")", ";")) or not _TAG.search(self.text)

    @cached_property
    def is_markup(self) -> bool:
        return not self.is_script and _TAG.search(self.text) is not None

    @cached_property
    def root(self) -> Element:
        """The tree. It is empty when the page is not markup."""
        markup = self.text.replace("\0", "") if self.is_markup else ""
        root, too_deep = _parse(self._utf8 if self._utf8 and len(markup) == len(self.text) else markup)
        if _ends_early(root):
            root, too_deep = _parse(markup := _EARLY_END.sub("", markup))
        if too_deep:  # Most often from formatting tags that are never closed, which mean nothing here.
            root, too_deep = _parse(_FORMATTING.sub(" ", markup))
        if too_deep:
            self.left_out[f"what follows {MAX_NESTING} levels of nesting was not read"] = None
        return root

    @cached_property
    def title(self) -> str:
        return next(map(text_of, _HEAD_TITLE(self.root) or _ANY_TITLE(self.root)), "")

    @cached_property
    def headline(self) -> str:
        first = list(map(text_of, _FIRST_HEADLINE(self.root)))
        return next(filter(None, map(text_of, self.root.iter("h1"))), "") if first == [""] else "".join(first)

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self.root)

    @cached_property
    def scripts(self) -> list[str]:
        """Text that is not markup is searched for data too: JSON may follow a comment."""
        return [el.text for el in self.root.iter("script") if el.text] if self.is_markup else [self.text]

    @cached_property
    def data(self) -> list[object]:
        """The JSON and the JavaScript literals in the page. Nothing is evaluated."""
        literals = [value for script in self.scripts for value in _values(script)]
        return [*literals, *streamed_values(self.scripts), *self._attributes()]

    @cached_property
    def places(self) -> list[Place]:
        return places_in(self.data)

    def _attributes(self) -> Iterator[object]:
        for value in _JSON_ATTRIBUTES(self.root) if _JSON_VALUE.search(self.text) else ():
            try:
                yield json.loads(value)
            except (ValueError, RecursionError):
                continue


def _ends_early(root: Element) -> bool:
    """Tell whether content follows the end of the body. Scripts that hosts add there are read where they are."""
    after = list(dropwhile(lambda element: element.tag != "body", root))
    return (
        any(isinstance(other.tag, str) or "<" in (other.text or "") for other in root.itersiblings())
        or any((element.tail or "").strip() for element in after)
        or any(isinstance(element.tag, str) and element.tag != "script" for element in after[1:])
    )


def _parse(markup: str | bytes) -> tuple[Element, bool]:
    """Use parsel's own options, without its Selector and its slower element classes."""
    parser = etree.HTMLParser(recover=True, huge_tree=True, encoding="utf-8")
    content = markup.encode("utf-8", "replace") if isinstance(markup, str) else markup
    root = etree.fromstring(content, parser) if content else None
    too_deep = any("depth" in error.message for error in parser.error_log.filter_from_fatals())
    return etree.Element("html") if root is None else root, too_deep


def _values(script: str) -> list[object]:
    return list(returned_values(script)) or [unpacked(value) for value in values_in_script(script)]
