"""A page, decoded and parsed once."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import islice

from lxml import etree

from brasileirao._page.decoding import declared_encodings, decode
from brasileirao._page.limits import MAX_NESTING
from brasileirao._page.outline import Outline
from brasileirao._page.parsing import is_cut_short, parse, whole_tree
from brasileirao._page.payloads import returned_values, unpacked
from brasileirao._page.places import Place, places_in
from brasileirao._page.props import without_type_notes
from brasileirao._page.scripts import streamed_values, values_in_script
from brasileirao._page.tree import Element, strings_at
from brasileirao._page.xml import xml_data
from brasileirao._text import tidy

_TAG = re.compile(r"<(?:[a-zA-Z][\w:-]{0,40}(?:\s[^<>]{0,2000})?/?>|!doctype)", re.IGNORECASE)
# A response that is itself data or a script: JSON, JSONP or an assignment.
_SCRIPT_START = re.compile(r"\s*(?:[{\[]|(?:(?:var|let|const|export)\s+){0,2}[\w$.]{1,80}\s*[=(]\s*[{\[\"'])")
_JSON_START = re.compile(r'[\[\s]{0,200}\{\s*"')
#: An attribute of under 200 characters holds no table.
_LONG_ATTRIBUTES = strings_at("descendant-or-self::*/@*[string-length() > 200]")
#: The start of an attribute that may be JSON or a JavaScript literal.
_JSON_ATTRIBUTE = re.compile(r"""=\s*+["']\s*+(?:[{\[]|&#)""")
#: A title or a headline whose end tag is missing holds the rest of the page.
_LONGEST_TITLE = 300


class Page:
    """HTML, a fragment, JSON or plain text. Each view of it is built when first asked for.

    ``encoding`` is the charset of the HTTP header. ``parser`` turns the text into a tree: a crawl passes one that gives
    the tree of ``response.selector``, so that a callback and the readers share one parse.
    """

    def __init__(
        self,
        body: bytes | str,
        url: str | None = None,
        encoding: str | None = None,
        parser: Callable[[str], Element] = parse,
    ) -> None:
        if isinstance(body, bytearray | memoryview):
            body = bytes(body)
        if not isinstance(body, bytes | str):
            raise TypeError(f"a page is bytes or str, not {type(body).__name__}")
        self.text = decode(body, encoding)
        self.url = url
        #: What was not read because it is past a limit.
        self.left_out: dict[str, None] = {}
        self._body = body
        self._header_encoding = encoding
        self._parser = parser

    @property
    def utf8(self) -> bytes:
        """Its text in UTF-8, whatever charset it came in."""
        return self.text.encode()

    @cached_property
    def encoding(self) -> str:
        """The charset that the page declares, in which a browser encodes the queries of its links."""
        body = self._body if isinstance(self._body, bytes) else b""
        return [*declared_encodings(body, self._header_encoding), "utf-8"][0]

    @cached_property
    def xml(self) -> object | None:
        """The data of a page that is an XML feed, in the shape that JSON would give it."""
        return xml_data(self.utf8)

    @cached_property
    def is_script(self) -> bool:
        """Whether the whole page is data or code: XML, JSON or JavaScript, whose strings may still hold tags."""
        if self.xml is not None:
            return True
        if not _SCRIPT_START.match(self.text):
            return False
        return self.text.rstrip().endswith(("}", "]", ")", ";")) or not _TAG.search(self.text)

    @cached_property
    def is_markup(self) -> bool:
        return not self.is_script and _TAG.search(self.text) is not None

    @cached_property
    def root(self) -> Element:
        """The tree, which no reader changes. It is empty when the page is not markup."""
        if not self.is_markup:
            return parse("")
        root = whole_tree(self._parser(self.text), self.text)
        if is_cut_short(root):
            self.left_out[f"what follows {MAX_NESTING} levels of nesting was not read"] = None
        return root

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.root)

    @cached_property
    def tables(self) -> list[Element]:
        """Each ``<table>``, and each element that holds rows outside any, as a fragment of a page may."""
        tables: dict[Element, None] = {}
        for element in self.root.iter("table", "tr"):
            if element.tag == "table":
                tables[element] = None
            elif next(element.iterancestors("table"), None) is None:
                tables[_holder_of(element)] = None
        return list(tables)

    @property
    def comments(self) -> list[str]:
        return [comment.text or "" for comment in self.root.iter(etree.Comment)]

    @cached_property
    def title(self) -> str:
        """The text of the page's ``<title>``. A drawing's is not the page's."""
        for title in self.root.iter("title"):
            if next(title.iterancestors("svg"), None) is None:
                return _title_in(title)
        return ""

    @cached_property
    def headline(self) -> str:
        """The text of the first ``<h1>`` that has any. One that holds only a logo has none."""
        for heading in self.root.iter("h1"):
            text = _title_in(heading)
            if text:
                return text
        return ""

    @cached_property
    def scripts(self) -> list[str]:
        """The code of each script. Text that is not markup counts as one, since JSON may follow a comment.

        So does JSON in a ``<pre>``, which is how a browser gives an API's answer back.
        """
        if not self.is_markup:
            return [self.text]
        texts = [(element.tag, element.text) for element in self.root.iter("script", "pre") if element.text]
        return [text for tag, text in texts if tag == "script" or _JSON_START.match(text)]

    @cached_property
    def data(self) -> list[object]:
        """The JSON and the JavaScript literals in the page. Nothing is evaluated."""
        if self.xml is not None:
            return [self.xml]
        literals = [value for script in self.scripts for value in _values_in(script)]
        return [*literals, *streamed_values(self.scripts), *self._data_in_attributes()]

    @cached_property
    def places(self) -> list[Place]:
        return places_in(self.data)

    def _data_in_attributes(self) -> list[object]:
        if not _JSON_ATTRIBUTE.search(self.text):
            return []
        texts = [text for text in _LONG_ATTRIBUTES(self.root) if text.lstrip().startswith(("{", "["))]
        return [without_type_notes(value) for text in texts for value in values_in_script(text)]


def _title_in(element: Element) -> str:
    first_texts = islice(element.itertext("*"), _LONGEST_TITLE)
    return tidy(" ".join(first_texts))[:_LONGEST_TITLE]


def _holder_of(stray_row: Element) -> Element:
    """Give the element that stands for the missing ``<table>`` of a row."""
    row_parts = ("thead", "tbody", "tfoot", "tr", "td", "th")
    outermost = [stray_row, *stray_row.iterancestors(*row_parts)][-1]
    return next(outermost.iterancestors())


def _values_in(script: str) -> list[object]:
    return list(returned_values(script)) or [unpacked(value) for value in values_in_script(script)]
