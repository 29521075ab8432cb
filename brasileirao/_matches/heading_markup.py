"""What a text's markup says of it as a heading: its rank, its style, and whether it is a menu's entry."""

from collections.abc import Iterator
from itertools import islice

from brasileirao._matches.stream import LINE, Box
from brasileirao._page.headings import heading_rank
from brasileirao._page.tabs import is_chosen

_CONTROLS = ("a", "button", "option", "label")
#: A heading's text lies at most this deep in its element.
_NEAR_LEVELS = 4


def _near_boxes(box: Box) -> Iterator[Box]:
    return islice(box.lineage(), _NEAR_LEVELS)


def branch_of(owner: Box, card: Box) -> Box:
    """Give the largest box around a text that does not hold a card."""
    while owner.parent is not None and not owner.parent.holds(card):
        owner = owner.parent
    return owner


def rank_of(box: Box) -> int | None:
    """Give the rank of the heading that a box is in."""
    return next(filter(None, [heading_rank(around.element) for around in _near_boxes(box)]), None)


def style_of(box: Box) -> tuple[str, str] | None:
    """Give the tag and the class of an element that has a style of its own."""
    css = box.element.get("class", "")
    if box.tag == LINE or not (css or box.tag in ("caption", "dt") or box.element.get("colspan")):
        return None
    return box.tag, css


def is_control(box: Box) -> bool:
    """Tell whether a box is in a link or a button, and in no heading."""
    return not rank_of(box) and any(around.tag in _CONTROLS for around in _near_boxes(box))


def is_chosen_entry(box: Box) -> bool:
    """Tell whether a box is in the chosen entry of a menu. A larger chosen element is a panel."""
    for around in _near_boxes(box):
        if around.tag == "option" or is_chosen(around.element):
            return len(around) <= _NEAR_LEVELS
    return False
