"""A page's tree as GraphML, in the paper's five colours."""

from bisect import bisect_left

from lxml import etree

from brasileirao._page.tree import Element
from brasileirao._pagetype.dom import Node, nodes_of
from brasileirao._text import tidy

#: The most characters that each colour but the last stands for: none, then the quartiles of the paper's corpus.
_LIMITS = (0, 182, 265, 628)
_FILLS = {"white": "#FFFFFF", "yellow": "#FFFF00", "blue": "#3399FF", "orange": "#FF9900", "red": "#FF0000"}

_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
#: yEd, the paper's viewer, draws only what is said in its own namespace.
_YED = "http://www.yworks.com/xml/graphml"
_KEYS = {"tag": "string", "chars": "int", "colour": "string"}


def colour_of(chars: int) -> str:
    return list(_FILLS)[bisect_left(_LIMITS, chars)]


def to_graphml(root: Element) -> bytes:
    document = etree.Element(f"{{{_GRAPHML}}}graphml", nsmap={None: _GRAPHML, "y": _YED})
    for name, kind in _KEYS.items():
        _add(document, "key", {"id": name, "for": "node", "attr.name": name, "attr.type": kind})
    _add(document, "key", {"id": "drawing", "for": "node", "yfiles.type": "nodegraphics"})
    graph = _add(document, "graph", {"id": "page", "edgedefault": "directed"})
    for node in nodes_of(root):
        _add_node(graph, node)
        if node.parent is not None:
            _add(graph, "edge", {"source": f"n{node.parent}", "target": f"n{node.id}"})
    return etree.tostring(document, encoding="utf-8", xml_declaration=True, pretty_print=True)


def _add_node(graph: Element, node: Node) -> None:
    tag, colour = tidy(node.tag), colour_of(node.chars)
    element = _add(graph, "node", {"id": f"n{node.id}"})
    for key, value in zip(_KEYS, (tag, str(node.chars), colour), strict=True):
        _add(element, "data", {"key": key}).text = value
    shape = _add(_add(element, "data", {"key": "drawing"}), "ShapeNode", {}, _YED)
    _add(shape, "Fill", {"color": _FILLS[colour]}, _YED)
    _add(shape, "NodeLabel", {}, _YED).text = f"{tag} {node.chars}"


def _add(parent: Element, name: str, attributes: dict[str, str], namespace: str = _GRAPHML) -> Element:
    element: Element = etree.SubElement(parent, f"{{{namespace}}}{name}", attributes)
    return element
