"""Find where a page's ``<table>``s lie in its bytes, at a small part of the cost of parsing it.

It knows less of HTML than the parser does, so it serves only to choose what to parse first.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from brasileirao._text import unescaped

# First letters are spelled out in both cases, since a search then dismisses most tags at once.
_MARK = re.compile(rb"<(?:([tT](?i:r|able|extarea)|/[tT](?i:able)|[sS](?i:cript|tyle))[\s>]|!--)")
_ENDS: dict[bytes | None, re.Pattern[bytes]] = {
    None: re.compile(rb"-->"),
    **{tag: re.compile(rb"</" + tag, re.IGNORECASE) for tag in (b"script", b"style", b"textarea")},
}
_TEXT = re.compile(r">\s*+([^<>]*[^<>\s])")
#: Longer rows lay a page out.
_MOST_BYTES = 30_000
_NEAR_BYTES = 1500
_NEAR_TEXTS = 3


@dataclass
class TableSlice:
    markup: bytes = field(repr=False)
    start: int
    end: int
    #: Where each of its own rows starts.
    rows: list[int] = field(default_factory=list)

    def texts(self, row: int, count: int = 1) -> list[str]:
        """Give the texts of a row, or of several. The first row includes any cells before it."""
        start = self.rows[row] if row else self.start
        end = self.rows[row + count] if row + count < len(self.rows) else self.end
        return self._texts(start, min(end, start + _MOST_BYTES))

    def texts_before(self) -> list[str]:
        """Give the last few texts before its rows: its caption or its heading."""
        end = self.rows[0] if self.rows else self.start
        return self._texts(max(0, end - _NEAR_BYTES), end)[-_NEAR_TEXTS:]

    def _texts(self, start: int, end: int) -> list[str]:
        texts = _TEXT.findall(self.markup[start:end].decode(errors="ignore"))
        return [unescaped(text) if "&" in text else text for text in texts]

    def has(self, text: str) -> bool:
        return text in self._text

    @cached_property
    def _text(self) -> str:
        return unescaped(self.markup[self.start : self.end].decode(errors="ignore"))


def table_slices(markup: bytes) -> list[TableSlice]:
    """List the tables in page order. One that is never closed ends with the page."""
    tables: list[TableSlice] = []
    unclosed: list[TableSlice] = []
    at = 0
    while mark := _MARK.search(markup, at):
        at, tag = mark.end(), mark[1] and mark[1].lower()
        if tag == b"tr":
            if unclosed:
                unclosed[-1].rows.append(mark.start())
        elif tag == b"table":
            tables.append(TableSlice(markup, mark.start(), len(markup)))
            unclosed.append(tables[-1])
        elif tag == b"/table":
            if unclosed:
                unclosed.pop().end = at
        else:
            at = end.end() if (end := _ENDS[tag].search(markup, at)) else len(markup)
    return tables
