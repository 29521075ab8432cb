"""The one shape that every layout is turned into."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brasileirao._grids.figures import Figure, read_parts


class Cell:
    """A cell's text, in the pieces that its markup divides it into."""

    __slots__ = ("css", "figure", "hints", "parts", "words")

    def __init__(self, parts: tuple[str, ...] = (), hints: tuple[str, ...] = (), css: str = "") -> None:
        self.parts = parts
        #: Text that a reader does not see at once: titles, alternative texts, hidden elements.
        self.hints = hints
        self.css = css
        #: The first figure among the parts, and the parts that are words.
        self.figure: Figure | None
        self.words: tuple[str, ...]
        self.figure, self.words = read_parts(parts)

    @property
    def text(self) -> str:
        return " ".join(self.parts)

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
Row = list[Cell]


@dataclass
class Grid:
    """Rows of cells, with title and header rows among them."""

    layout: str
    rows: list[Row]
    #: Gives the texts that say what the grid is, nearest first. Only called for grids worth it.
    find_labels: Callable[[], list[str]] = field(default=list, repr=False)
    #: False where the order of columns means nothing, as with JSON keys.
    ordered: bool = True


def count_figures(row: Row) -> int:
    return sum(cell.figure is not None for cell in row)
