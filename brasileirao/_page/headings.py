"""Read what an element announces about those that follow it: headings, and the chosen entries of menus."""

import re
from dataclasses import dataclass
from itertools import islice, takewhile

from brasileirao._page.context import MAX_LABEL
from brasileirao._page.regions import has_hiding_style, is_aside
from brasileirao._page.tabs import is_chosen
from brasileirao._page.tree import Element, is_blank, is_for_reading, text_of
from brasileirao._text import tidy

#: The rank of the headings that have none of their own. Each is under any ``<h6>``.
LOWEST_RANK = 7
_RANKS: dict[object, int] = {f"h{rank}": rank for rank in range(1, LOWEST_RANK)}
_RANKS |= dict.fromkeys(("legend", "summary", "figcaption"), LOWEST_RANK)
#: A block with more elements, or more rows, is another part of the page, and its headings are its own.
_LARGEST_TITLE_BOX = 60
_ROWS_IN_TITLE_BOX = 2
#: A subtitle and a date may follow a heading in its box. More texts are the section that it heads.
_SUBTITLES = 2
#: A longer link is a headline in a list of news, and no tab.
_LONGEST_CONTROL = 40
_SCORE = re.compile(r"(?<![\d/-])\d\d? ?[x×–-] ?\d\d?(?![\d/-])", re.IGNORECASE)
_SELF_CONTAINED = ("article", "nav", "footer", "li", "a", "details", "fieldset", "figure", "template")
_CONTROLS = ("a", "button", "li", "label", "option")


@dataclass(frozen=True)
class Heading:
    #: 1 for an ``<h1>``.
    rank: int
    text: str
    #: The first word of a heading of the same rank that follows at once, as "Grupo A" follows "Segunda fase".
    subtitle_word: str | None = None

    def ends(self, earlier: "Heading") -> bool:
        """Tell whether this heading ends the section of an earlier one. "Grupo B" does not end "Segunda fase"."""
        if self.rank == earlier.rank:
            return _first_word(self.text) != earlier.subtitle_word
        return self.rank < earlier.rank


@dataclass(frozen=True)
class Menu:
    """A bar of tabs, a list of links or a ``<select>``, with the texts of its chosen entries."""

    element: Element
    chosen: tuple[str, ...]


@dataclass(frozen=True)
class Block:
    """What an element says of those that follow it."""

    #: In page order.
    headings: tuple[Heading, ...] = ()
    menu: Menu | None = None
    #: It is plain text, which may be a title although nothing marks it as one.
    is_prose: bool = False
    #: It is a heading or has content of its own, so no text before it is near to what follows.
    is_barrier: bool = False


def heading_rank(element: Element) -> int | None:
    """Give the rank of an element that is a heading: 1 for an ``<h1>``."""
    if element.get("role") == "heading":
        level = element.get("aria-level", "")
        return _RANKS.get(f"h{level}", _RANKS["h2"])
    return _RANKS.get(element.tag)


def read_block(element: Element) -> Block:
    """Tell whether an element is a heading, a box around one, a menu, plain text, or another part of the page."""
    if element.tag == "select":
        return Block(menu=_menu(element, list(element.iter("option"))))
    if not is_for_reading(element) or has_hiding_style(element):
        return Block()
    inside = _elements_in(element)
    tags = [one.tag for one in inside]
    if len(inside) > _LARGEST_TITLE_BOX or tags.count("tr") > _ROWS_IN_TITLE_BOX:
        return Block(is_barrier=True)
    headings = [one for one in inside if heading_rank(one) and text_of(one)]
    if headings and _heads_own_content(element, headings[-1]):
        return Block(is_barrier=True)
    is_menu = "select" in tags or sum(tag in _CONTROLS for tag in tags) > 1
    if is_menu:
        menu = _menu(element, [*inside[1:], *element.iter("option")])
        return Block(tuple(map(_heading, headings)), menu, is_barrier=bool(headings))
    if headings:
        return Block(tuple(map(_heading, headings)), is_barrier=True)
    return Block(is_prose={"a", "script", "style"}.isdisjoint(tags))


def _heading(element: Element) -> Heading:
    """Read a heading, with the one of its own rank that may follow it at once."""
    rank = heading_rank(element) or LOWEST_RANK
    for following in islice(element.itersiblings("*"), 1):
        if heading_rank(following) == rank and is_blank(element.tail):
            return Heading(rank, text_of(element), _first_word(text_of(following)))
    return Heading(rank, text_of(element))


def _first_word(text: str) -> str:
    return text.partition(" ")[0]


def _elements_in(block: Element) -> list[Element]:
    """List a block's elements, up to just past the size of a title box. A long ``<select>`` does not make it large."""
    counted = (element for element in block.iter("*") if element.tag != "option")
    return list(islice(counted, _LARGEST_TITLE_BOX + 1))


def _menu(element: Element, entries: list[Element]) -> Menu | None:
    if element.tag == "nav":  # The site's own menu marks a section of the site, and not what follows it.
        return None
    chosen = tuple(text_of(entry) for entry in entries if is_chosen(entry))
    return Menu(element, chosen) if chosen else None


def _heads_own_content(box: Element, last_heading: Element) -> bool:
    """Tell whether a box holds the section of its heading, which then governs nothing outside the box."""
    if box is last_heading:
        return False
    between = [*takewhile(lambda around: around is not box, last_heading.iterancestors()), box]
    if any(around.tag in _SELF_CONTAINED or is_aside(around) for around in between):
        return True
    if box.tag in ("header", "hgroup"):
        return False
    texts = _texts_after(last_heading, box)
    return len(texts) > _SUBTITLES or any(len(text) > MAX_LABEL or _SCORE.search(text) for text in texts)


def _texts_after(heading: Element, box: Element) -> list[str]:
    """List the texts that follow a heading in its box, but for those of tabs and buttons."""
    texts = []
    for node in (heading, *heading.iterancestors()):
        if node is box:
            break
        texts.append(node.tail)
        for sibling in node.itersiblings():
            texts += [*_content_texts(sibling), sibling.tail]
    return [tidy(text) for text in texts if text and not text.isspace()]


def _content_texts(element: Element) -> list[str | None]:
    if not is_for_reading(element):
        return []
    if element.tag in _CONTROLS:
        text = text_of(element)
        if len(text) <= _LONGEST_CONTROL and not _SCORE.search(text):
            return []
    texts = [element.text]
    for child in element:
        texts += [*_content_texts(child), child.tail]
    return texts
