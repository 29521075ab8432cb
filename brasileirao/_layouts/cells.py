"""A cell of a grid, and the ways to make one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

import msgspec

from brasileirao._layouts.figures import Figure, read_parts
from brasileirao._page.markup import Others, classes_of, hints_of, parts_of
from brasileirao._page.places import MAX_TEXT
from brasileirao._page.tree import Element
from brasileirao._text import tidy, unescaped

#: A larger number in a record is an identifier or a time.
_LARGEST_FIGURE = 1e9
#: More decimals are the noise of binary fractions.
_DECIMALS = 6
_TAG = re.compile(r"<[^<>]*>")
#: A cell's first four fields.
_Content = tuple[tuple[str, ...], str, Figure | None, tuple[str, ...]]


class Cell(msgspec.Struct, eq=False, gc=False):
    """A cell's text, in the pieces that its markup divides it into."""

    parts: tuple[str, ...]
    text: str
    #: The first figure among the parts, and those of them that are words.
    figure: Figure | None
    words: tuple[str, ...]
    elements: tuple[Element, ...] = ()

    @classmethod
    def of(cls, *parts: str) -> Self:
        """Make a cell of texts that are already tidy."""
        return cls(*_content(parts))

    @classmethod
    def within(cls, element: Element, parts: tuple[str, ...]) -> Self:
        """Make a cell of an element whose parts have been read."""
        return cls(*_content(parts), (element,))

    @staticmethod
    def merged(cells: Sequence["Cell"]) -> "Cell":
        """Make one cell of several."""
        parts = tuple(part for cell in cells for part in cell.parts)
        elements = tuple(element for cell in cells for element in cell.elements)
        return Cell(*_content(parts), elements)

    @property
    def hints(self) -> tuple[str, ...]:
        """Titles, alternative texts and hidden elements. Few cells are asked, so they are read only then."""
        return tuple(hint for element in self.elements for hint in hints_of(element))

    @property
    def css(self) -> str:
        """The classes of its elements, and of those inside them."""
        return " ".join(css for element in self.elements for css in classes_of(element))

    def __repr__(self) -> str:
        return f"Cell({'|'.join(self.parts)!r})"


class Continuation(Cell, kw_only=True):
    """The place that a cell covers by spanning columns. It has no value, but a title above it still counts."""

    origin: Cell

    @classmethod
    def after(cls, origin: Cell) -> Self:
        """Make the next place that a cell covers."""
        return cls(*_content(()), origin=origin)


class Key(Cell):
    """A record's key as a title. Its parts are the path to it, outermost first."""

    spellings: tuple[str, ...] = ()

    @classmethod
    def at(cls, path: tuple[str, ...], spellings: tuple[str, ...]) -> Self:
        """Make the title of the values at a path."""
        return cls(*_content(path), spellings=spellings)

    @property
    def hints(self) -> tuple[str, ...]:
        """The key without the words that tell nothing: "gols pro" for "qtd_gols_pro"."""
        return self.spellings


@lru_cache(maxsize=8192)
def _content(parts: tuple[str, ...]) -> _Content:
    """Read a cell's parts. Most cells repeat a few small numbers, so the answers are kept."""
    return parts, " ".join(parts), *read_parts(parts)


@lru_cache(maxsize=8192)
def _text_content(raw: str | None) -> _Content:
    text = tidy(raw or "")
    return _content((text,) if text else ())


BLANK = Cell.of()


def read_cells(elements: Iterable[Element], others: Others = frozenset()) -> list[Cell]:
    """Make a cell of each element. ``others`` may stand inside one, but are not its text."""
    cells = []
    for element in elements:
        content = _content(parts_of(element, others)) if len(element) else _text_content(element.text)
        cells.append(Cell(*content, (element,)))
    return cells


def text_cell(text: str | None) -> Cell:
    """Make a cell of a text as the page has it."""
    return Cell(*_text_content(text))


def value_cell(value: object) -> Cell:
    """Make a cell of a value in a record. What is no name and no figure gives a blank one.

    >>> value_cell(38.0), value_cell("<b>1</b> S&atilde;o Paulo"), value_cell(True)
    (Cell('38.0'), Cell('1|São Paulo'), Cell(''))
    """
    if isinstance(value, str):
        return _string_cell(value)
    if isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) < _LARGEST_FIGURE:
        return Cell.of(repr(round(value, _DECIMALS)))
    return BLANK


def _string_cell(text: str) -> Cell:
    if "<" in text:
        parts = [tidy(unescaped(part)) for part in _TAG.split(text)]
        return Cell.of(*filter(None, parts))
    return text_cell(unescaped(text)) if len(text) <= MAX_TEXT else BLANK
