"""A page's tree as the paper sees it: every element, with the text of its own children."""

from dataclasses import dataclass

from brasileirao._page.tree import Element

#: The paper's parser gives the content of these as CDATA, which is neither an element nor text.
_CODE = ("script", "style")


@dataclass(frozen=True, slots=True)
class Node:
    """One element."""

    #: Elements are numbered in pre-order, from 0.
    id: int
    parent: int | None
    #: What the paper calls height. The root's is 0.
    depth: int
    tag: str
    #: Of its own children: the text nodes that are not blank, their characters, and comments and code.
    texts: int
    chars: int
    others: int


def nodes_of(root: Element) -> list[Node]:
    """List a tree's elements in pre-order."""
    nodes: list[Node] = []
    # Holding the ancestors also spares lxml a walk up the tree for each element that it frees.
    path: list[tuple[Element, int]] = []
    for element in root.iter("*"):
        while path and path[-1][0] is not element.getparent():
            path.pop()
        lengths = _text_lengths(element)
        others = sum(not isinstance(child.tag, str) for child in element)
        if element.tag in _CODE:
            others, lengths = others + len(lengths), []
        parent = path[-1][1] if path else None
        nodes.append(Node(len(nodes), parent, len(path), str(element.tag), len(lengths), sum(lengths), others))
        path.append((element, nodes[-1].id))
    return nodes


def _text_lengths(element: Element) -> list[int]:
    """Measure each of an element's own text nodes that is not blank."""
    pieces = [element.text, *(child.tail for child in element)]
    return [len(" ".join(piece.split())) for piece in pieces if piece and not piece.isspace()]
