"""The paper's collectors and its graph, on trees small enough to count by eye."""

import pytest
from lxml import etree

from brasileirao._page.page import Page
from brasileirao._pagetype.collectors import COLLECTORS
from brasileirao._pagetype.dom import nodes_of
from brasileirao._pagetype.featuresets import SETS, collect, read_sets
from brasileirao._pagetype.graphml import colour_of, to_graphml
from brasileirao.errors import ArgumentError

# Depth 0: html. 1: body. 2: div, script. 3: "ab", a, a comment, "c d", img, the code. 4: "link".
SMALL = "<html><body><div>ab<a>link</a><!-- x -->c \n d<img> </div><script>var x</script></body></html>"


def values(name, markup=SMALL):
    return {key: value for key, value in COLLECTORS[name](nodes_of(Page(markup).root)).items() if value}


TAGS = {"a": 1, "div": 1, "img": 1, "script": 1, "NodeText": 3, "noElement": 2}
NODES_BY_DEPTH = {"nodes_at_0": 1, "nodes_at_1": 1, "nodes_at_2": 2, "nodes_at_3": 4, "nodes_at_4": 1}
TAGS_BY_DEPTH = {"a_at_3": 1, "div_at_2": 1, "img_at_3": 1, "script_at_2": 1}
TAGS_BY_DEPTH |= {"NodeText_at_3": 2, "NodeText_at_4": 1, "noElement_at_3": 2}


@pytest.mark.parametrize(
    ("name", "counts", "whole"),
    [
        ("EN1", {"nodes": 9, "max_depth": 4, "nodes_per_depth": 9 / 5}, 1),
        ("EN2", NODES_BY_DEPTH, 1),
        ("EN3", NODES_BY_DEPTH, 9),
        ("ET1", TAGS, 1),
        ("ET2", TAGS_BY_DEPTH, 1),
        ("ET3", TAGS, 11),
        ("ET4", TAGS_BY_DEPTH, 11),
        ("EC1", {"chars": 9, "nodes": 9, "chars_per_node": 1}, 1),
        ("EC2", {"chars_at_3": 5, "chars_at_4": 4}, 1),
        ("EC3", {"chars_at_3": 5, "chars_at_4": 4}, 9),
        ("EC4", {}, 1),
    ],
)
def test_collector(name, counts, whole):
    assert values(name) == {key: count / whole for key, count in counts.items()}


@pytest.mark.parametrize(
    ("between", "expected"),
    [
        (0, {"spread": 0.5, "spread_per_node": 0.25}),  # Document 2 of the paper's Table 7.
        (19, {"spread": 10, "spread_per_node": 5}),
        (21, {"spread": 11, "spread_per_node": 5.5, "spread_is_high": 1}),
        (212, {"spread": 106.5, "spread_per_node": 53.25, "spread_is_high": 1, "spread_per_node_is_high": 1}),
    ],
)
def test_distance_between_long_texts(between, expected):
    long = f"<p>{'q' * 251}</p>"
    assert values("EC4", f"{long}{'<hr>' * between}{long}<p>{'q' * 250}</p>") == {"long_texts": 2, **expected}


def test_every_page_gives_the_same_columns():
    empty, deep = (collect(Page(markup), SETS) for markup in ("", "<div>q" * 300))
    assert {name: list(found) for name, found in empty.items()} == {name: list(found) for name, found in deep.items()}
    assert deep["union"] == deep["EN2"] | deep["ET2"] | deep["EC4"]
    assert len(deep["union"]) == 50 + 9 * 50 + 5


def test_names_of_sets():
    assert read_sets("en2, EC4,EN2") == ["EN2", "EC4"]
    assert read_sets("all") == list(SETS)
    with pytest.raises(ArgumentError, match="'EN4' is none of EN1"):
        read_sets("EN1,EN4")


@pytest.mark.parametrize(
    ("colour", "least", "most"),
    [("white", 0, 0), ("yellow", 1, 182), ("blue", 183, 265), ("orange", 266, 628), ("red", 629, 10**6)],
)
def test_colours(colour, least, most):
    assert colour_of(least) == colour_of(most) == colour


def test_graph():
    graph = etree.fromstring(to_graphml(Page(f"<div>ab<p>{'q' * 700}</p>c<o:p\x01></div>").root))
    nodes = [[data.text for data in node][:3] for node in graph.iter("{*}node")]
    assert nodes[2:] == [["div", "3", "yellow"], ["p", "700", "red"], ["o:p", "0", "white"]]
    edges = [(edge.get("source"), edge.get("target")) for edge in graph.iter("{*}edge")]
    assert edges == [("n0", "n1"), ("n1", "n2"), ("n2", "n3"), ("n2", "n4")]
    assert [fill.get("color") for fill in graph.iter("{*}Fill")][2:] == ["#FFFF00", "#FF0000", "#FFFFFF"]
