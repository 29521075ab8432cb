"""A cell of a grid, and the ways to make one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from brasileirao._grids.figures import Figure, read_parts
from brasileirao._grids.markup import Others, classes_of, hints_of, parts_of
from brasileirao._grids.tree import Element
from brasileirao._text import tidy

_ALONE: Others = frozenset()
#: A cell's parts, its text, the first figure among the parts, and those of them that are words.
_Content = tuple[tuple[str, ...], str, Figure | None, tuple[str, ...]]


class Cell:
    """A cell's text, in the pieces that its markup divides it into."""

    __slots__ = ("_elements", "figure", "parts", "text", "words")

    def __init__(self, parts: tuple[str, ...] = (), elements: tuple[Element, ...] = ()) -> None:
        self.parts, self.text, self.figure, self.words = _content(parts)
        self._elements = elements

    @property
    def hints(self) -> tuple[str, ...]:
        """Titles, alternative texts and hidden elements. Few cells are asked, so they are read only then."""
        hints: tuple[str, ...] = ()
        for element in self._elements:
            hints += hints_of(element)
        return hints

    @property
    def css(self) -> str:
        return " ".join([css for element in self._elements for css in classes_of(element)])

    @staticmethod
    def merged(cells: Sequence["Cell"]) -> "Cell":
        parts: tuple[str, ...] = ()
        elements: tuple[Element, ...] = ()
        for cell in cells:
            parts += cell.parts
            elements += cell._elements
        return Cell(parts, elements)

    def __repr__(self) -> str:
        return f"Cell({'|'.join(self.parts)!r})"


class Continuation(Cell):
    """The place that a cell covers by spanning columns. It has no value, but a title above it still counts."""

    __slots__ = ("origin",)

    def __init__(self, origin: Cell) -> None:
        super().__init__()
        self.origin = origin


class Key(Cell):
    """A JSON key as a title. Its parts are the path to it, outermost first."""

    __slots__ = ()


@lru_cache(maxsize=8192)
def _content(parts: tuple[str, ...]) -> _Content:
    return parts, " ".join(parts), *read_parts(parts)


@lru_cache(maxsize=8192)
def _plain_content(text: str | None) -> _Content:
    text = tidy(text) if text else ""
    parts = (text,) if text else ()
    return parts, text, *read_parts(parts)


BLANK = Cell()


def read_cells(elements: Iterable[Element], others: Others = _ALONE) -> list[Cell]:
    """Make a cell of each element. This is the hottest loop in reading a page, so it does without ``__init__``."""
    cells = []
    for element in elements:
        cell = object.__new__(Cell)
        content = _content(parts_of(element, others)) if len(element) else _plain_content(element.text)
        cell.parts, cell.text, cell.figure, cell.words = content
        cell._elements = (element,)
        cells.append(cell)
    return cells


def text_cell(text: str | None) -> Cell:
    text = tidy(text) if text and not text.isspace() else ""
    return Cell((text,)) if text else BLANK
