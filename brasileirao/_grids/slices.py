"""Find where a page's ``<table>``s lie in its bytes, at a small part of the cost of parsing it.

It also takes what is in comments and scripts for tables, so it serves only to choose what to parse first.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from propcache import cached_property

from brasileirao._text import unescaped

# The look ahead changes no match. It lets a search dismiss most tags at once.
_MARK = re.compile(rb"<(?=[tT/][rRaAtT])(?i:tr|/?table)(?=[\s>])")
_TEXT = re.compile(r">\s*+([^<>]++)(?!>)")
_NUMBER = re.compile(rb">\s*+(?!<)(?:\s|\xc2\xa0|&nbsp;|&#\w++;)*+\d{1,3}\s*+[<&\xc2]")
#: Longer rows lay a page out.
_MOST_BYTES = 30_000
#: This many rows at the top of a table show what it is.
_TOP_ROWS = 12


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
        texts = _TEXT.findall(self.markup[start : min(end, start + _MOST_BYTES)].decode(errors="ignore"))
        return list(filter(None, [(unescaped(text) if "&" in text else text).strip() for text in texts]))

    def has_numbers(self, least: float) -> bool:
        """Tell whether so many cells near its top may be a bare small number."""
        numbers = _NUMBER.finditer(self.markup, self.start, min(self.end, self.start + _MOST_BYTES))
        return any(count >= least for count, _ in enumerate(numbers, 1))

    def top_rows(self) -> Iterator[list[str]]:
        return map(self.texts, range(min(len(self.rows), _TOP_ROWS)))

    @cached_property
    def first_figures(self) -> list[str]:
        """The texts of its first row that has two figures: in a league table, the leader's."""
        return next((texts for texts in self.top_rows() if len([t for t in texts if t[0].isdigit()]) > 1), [])

    def has(self, text: str) -> bool:
        return text in self._text

    @cached_property
    def _text(self) -> str:
        return unescaped(self.markup[self.start : self.end].decode(errors="ignore"))


def table_slices(markup: bytes) -> list[TableSlice]:
    """List the tables in page order. One that is never closed ends with the page."""
    tables: list[TableSlice] = []
    unclosed: list[TableSlice] = []
    for mark in _MARK.finditer(markup):
        tag = mark[0].lower()
        if tag == b"<table":
            tables.append(TableSlice(markup, mark.start(), len(markup)))
            unclosed.append(tables[-1])
        elif tag == b"<tr" and unclosed:
            unclosed[-1].rows.append(mark.start())
        elif tag == b"</table" and unclosed:
            unclosed.pop().end = mark.end() + 1
    return tables
