"""A page's text as one run of tokens, and the nested boxes that its elements and its lines make of that run."""

from collections.abc import Iterator
from dataclasses import dataclass

from brasileirao._matches.columns import Columns
from brasileirao._matches.tokens import Kind, Token
from brasileirao._page.tree import Element

#: The tag of a box that is a typed line.
LINE = "#line"


@dataclass(eq=False, slots=True)
class Box:
    """An element, or a typed line, and the tokens in it."""

    tag: str
    element: Element
    parent: "Box | None"
    start: int
    end: int = 0

    def __len__(self) -> int:
        return self.end - self.start

    def __bool__(self) -> bool:
        return True

    def holds(self, other: "Box") -> bool:
        return self.start <= other.start and other.end <= self.end

    def lineage(self) -> Iterator["Box"]:
        """Give itself, and then its ancestors."""
        box: Box | None = self
        while box is not None:
            yield box
            box = box.parent

    def inside(self, *tags: str) -> "Box | None":
        """Give the nearest box that has one of some tags: itself, or an ancestor."""
        for box in self.lineage():
            if box.tag in tags:
                return box
        return None

    def larger(self, by: int = 1) -> "Box":
        """Give the nearest ancestor that has some tokens more, or else itself."""
        for box in self.lineage():
            if len(box) >= len(self) + by:
                return box
        return self

    def has_token(self, index: int) -> bool:
        return self.start <= index < self.end

    def around(self, other: "Box") -> "Box":
        """Give the smallest box that holds this one and another."""
        box = self
        while not box.holds(other) and box.parent is not None:
            box = box.parent
        return box


@dataclass
class Stream:
    """A page's tokens in page order."""

    tokens: list[Token]
    #: The innermost box of each token.
    owners: list[Box]
    #: Those that hold several tokens, inner before outer.
    boxes: list[Box]
    columns: Columns
    #: The kind of each token, as a letter.
    shape: str = ""

    def tokens_in(self, box: Box) -> list[Token]:
        return self.tokens[box.start : box.end]

    def shape_in(self, box: Box) -> str:
        return self.shape[box.start : box.end]

    def indexes_of(self, kind: Kind, box: Box) -> list[int]:
        """List the places of a box's tokens of one kind."""
        return [index for index, letter in enumerate(self.shape_in(box), box.start) if letter == kind]

    def put(self, index: int, token: Token) -> None:
        """Put a token in the place of another."""
        self.tokens[index] = token
        self.shape = self.shape[:index] + token.kind + self.shape[index + 1 :]

    def count(self, kinds: str, box: Box) -> int:
        """Count a box's tokens of some kinds."""
        return sum(map(self.shape_in(box).count, kinds))
