"""A cell of a grid, and the ways to make one."""

from collections.abc import Sequence

from brasileirao._grids.figures import read_parts
from brasileirao._grids.markup import Others, classes_of, hints_of, parts_of
from brasileirao._grids.tree import Element
from brasileirao._text import tidy

_ALONE: Others = frozenset()


class Cell:
    """A cell's text, in the pieces that its markup divides it into."""

    __slots__ = ("_elements", "_hints", "_others", "figure", "parts", "text", "words")

    def __init__(
        self, parts: tuple[str, ...] = (), elements: tuple[Element, ...] = (), others: Others = _ALONE
    ) -> None:
        self.parts = parts
        self.text = " ".join(parts)
        #: The first figure among the parts, and the parts that are words.
        self.figure, self.words = read_parts(parts)
        self._elements = elements
        self._others = others
        self._hints: tuple[str, ...] | None = None

    @property
    def hints(self) -> tuple[str, ...]:
        """Titles, alternative texts and hidden elements. Few cells are asked, so they are read only then."""
        if self._hints is None:
            self._hints = tuple([hint for element in self._elements for hint in hints_of(element, self._others)])
        return self._hints

    @property
    def css(self) -> str:
        return " ".join([css for element in self._elements for css in classes_of(element, self._others)])

    @staticmethod
    def merged(cells: Sequence["Cell"]) -> "Cell":
        if len(cells) == 1:
            return cells[0]
        return Cell(
            tuple([part for cell in cells for part in cell.parts]),
            tuple([element for cell in cells for element in cell._elements]),
            next((cell._others for cell in cells if cell._others), _ALONE),
        )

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


BLANK = Cell()


def read_cell(element: Element, others: Others = _ALONE) -> Cell:
    if len(element):
        return Cell(parts_of(element, others), (element,), others)
    text = element.text
    if text and not text.isdecimal():
        text = tidy(text)
    return Cell((text,) if text else (), (element,))


def text_cell(text: str | None) -> Cell:
    text = text and tidy(text)
    return Cell((text,)) if text else BLANK
