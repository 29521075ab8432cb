"""The paper's collectors of nodes (EN), tags (ET) and characters (EC). Each is linear in the page's size."""

from collections import Counter
from collections.abc import Callable, Iterator
from statistics import pstdev

from brasileirao._pagetype.dom import Node

#: The paper stops at height 49: it found next to nothing deeper than 40.
DEPTHS = range(50)
#: Its Table 5, and its names for the nodes that are not elements.
TAGS = ("a", "div", "form", "img", "script", "td", "tr")
TEXT, NO_ELEMENT = "NodeText", "noElement"
_COUNTED = (*TAGS, TEXT, NO_ELEMENT)
#: The three cuts that best parted the classes of its training set.
LONG_TEXT = 250
SPREAD_PER_NODE = 30
SPREAD = 10

Values = dict[str, float]


def en1(nodes: list[Node]) -> Values:
    """Count the nodes, and how deep they go."""
    levels = _nodes_by_depth(nodes)
    return {"nodes": levels.total(), "max_depth": max(levels), "nodes_per_depth": levels.total() / len(levels)}


def en2(nodes: list[Node]) -> Values:
    """Count the nodes at each depth."""
    return _by_depth("nodes", _nodes_by_depth(nodes))


def en3(nodes: list[Node]) -> Values:
    """Give each depth's share of the nodes."""
    return _shares(en2(nodes), _nodes_by_depth(nodes).total())


def et1(nodes: list[Node]) -> Values:
    """Count each tag."""
    levels = _tags_by_depth(nodes)
    return {tag: levels[tag].total() for tag in _COUNTED}


def et2(nodes: list[Node]) -> Values:
    """Count each tag at each depth."""
    levels = _tags_by_depth(nodes)
    return {name: count for tag in _COUNTED for name, count in _by_depth(tag, levels[tag]).items()}


def et3(nodes: list[Node]) -> Values:
    """Give each tag's share of all the tags."""
    return _shares(et1(nodes), _all_tags(nodes))


def et4(nodes: list[Node]) -> Values:
    """Give the share of each tag at each depth."""
    return _shares(et2(nodes), _all_tags(nodes))


def ec1(nodes: list[Node]) -> Values:
    """Count the characters, and their mean for a node."""
    chars, count = sum(node.chars for node in nodes), _nodes_by_depth(nodes).total()
    return {"chars": chars, "nodes": count, "chars_per_node": chars / count}


def ec2(nodes: list[Node]) -> Values:
    """Count the characters at each depth."""
    levels: Counter[int] = Counter()
    for node in nodes:
        levels[node.depth + 1] += node.chars
    return _by_depth("chars", levels)


def ec3(nodes: list[Node]) -> Values:
    """Give each depth's share of the characters."""
    return _shares(ec2(nodes), sum(node.chars for node in nodes))


def ec4(nodes: list[Node]) -> Values:
    """How far apart the long texts are: the deviation of their ids, and the paper's three values from it."""
    ids = [node.id for node in nodes if node.chars > LONG_TEXT]
    spread = per_node = 0.0
    if ids:
        spread = pstdev(ids)
        per_node = spread / len(ids)
    return {
        "long_texts": len(ids),
        "spread": spread,
        "spread_per_node": per_node,
        "spread_per_node_is_high": int(per_node > SPREAD_PER_NODE),
        "spread_is_high": int(spread > SPREAD),
    }


COLLECTORS: dict[str, Callable[[list[Node]], Values]] = {
    collector.__name__.upper(): collector for collector in (en1, en2, en3, et1, et2, et3, et4, ec1, ec2, ec3, ec4)
}


def _nodes_by_depth(nodes: list[Node]) -> Counter[int]:
    """Elements and text nodes."""
    levels = Counter(node.depth for node in nodes)
    for node in nodes:
        if node.texts:
            levels[node.depth + 1] += node.texts
    return levels


def _tags_by_depth(nodes: list[Node]) -> dict[str, Counter[int]]:
    levels: dict[str, Counter[int]] = {tag: Counter() for tag in _COUNTED}
    for tag, depth, count in _tags(nodes):
        if tag in levels:
            levels[tag][depth] += count
    return levels


def _all_tags(nodes: list[Node]) -> int:
    return sum(count for _, _, count in _tags(nodes))


def _tags(nodes: list[Node]) -> Iterator[tuple[str, int, int]]:
    """The paper counts the nodes that are not elements as if they were two more tags."""
    for node in nodes:
        yield node.tag, node.depth, 1
        yield TEXT, node.depth + 1, node.texts
        yield NO_ELEMENT, node.depth + 1, node.others


def _by_depth(name: str, levels: Counter[int]) -> Values:
    return {f"{name}_at_{depth}": levels[depth] for depth in DEPTHS}


def _shares(values: Values, whole: int) -> Values:
    return {name: value / whole if whole else 0.0 for name, value in values.items()}
