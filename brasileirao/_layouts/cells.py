"""A cell of a grid, and the ways to make one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

import msgspec

from brasileirao._layouts.figures import USUAL_FIGURES, Figure, read_parts
from brasileirao._page.markup import Others, classes_of, hints_of, parts_of
from brasileirao._page.tree import Element
from brasileirao._text import tidy

_ALONE: Others = frozenset()
#: A cell's first four fields.
_Content = tuple[tuple[str, ...], str, Figure | None, tuple[str, ...]]
_USUAL: dict[str | None, _Content] = {
    None: ((), "", None, ()),
    **{text: ((text,), text, figure, ()) for text, figure in USUAL_FIGURES.items()},
}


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
        return cls(*_content(parts))

    @classmethod
    def within(cls, element: Element, parts: tuple[str, ...]) -> Self:
        return cls(*_content(parts), (element,))

    @property
    def hints(self) -> tuple[str, ...]:
        """Titles, alternative texts and hidden elements. Few cells are asked, so they are read only then."""
        hints: tuple[str, ...] = ()
        for element in self.elements:
            hints += hints_of(element)
        return hints

    @property
    def css(self) -> str:
        return " ".join([css for element in self.elements for css in classes_of(element)])

    @staticmethod
    def merged(cells: Sequence["Cell"]) -> "Cell":
        parts: tuple[str, ...] = ()
        elements: tuple[Element, ...] = ()
        for cell in cells:
            parts += cell.parts
            elements += cell.elements
        return Cell(*_content(parts), elements)

    def __repr__(self) -> str:
        return f"Cell({'|'.join(self.parts)!r})"


class Continuation(Cell, kw_only=True):
    """The place that a cell covers by spanning columns. It has no value, but a title above it still counts."""

    origin: Cell

    @classmethod
    def after(cls, origin: Cell) -> Self:
        return cls(*_content(()), origin=origin)


class Key(Cell):
    """A JSON key as a title. Its parts are the path to it, outermost first."""


@lru_cache(maxsize=8192)
def _content(parts: tuple[str, ...]) -> _Content:
    return (len(parts) == 1 and _USUAL.get(parts[0])) or (parts, " ".join(parts), *read_parts(parts))


def _plain_content(text: str | None) -> _Content:
    text = text.strip() if text else ""
    return _USUAL.get(text) or _content((text,) if (text := tidy(text)) else ())


BLANK = Cell.of()


def read_cells(elements: Iterable[Element], others: Others = _ALONE) -> list[Cell]:
    """Make a cell of each element. This is the hottest loop in reading a page."""
    cells = []
    for element in elements:
        if len(element):
            parts, text, figure, words = _content(parts_of(element, others))
        else:
            parts, text, figure, words = _USUAL.get(raw := element.text) or _plain_content(raw)
        cells.append(Cell(parts, text, figure, words, (element,)))
    return cells


def text_cell(text: str | None) -> Cell:
    return Cell(*(_USUAL.get(text) or _plain_content(text))) if text and not text.isspace() else BLANK
