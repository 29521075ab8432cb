"""Tell a pane of names, which belongs to the figures beside it, from a menu that lists the same clubs.

Joined to a menu, every row still adds up, under the wrong club. So nothing later can catch the mistake.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile
from statistics import mode

from brasileirao._knowledge.markup import markup_words
from brasileirao._knowledge.phases import phase_words
from brasileirao._knowledge.views import view_words
from brasileirao._knowledge.words import is_team_title
from brasileirao._layouts.grid import MIN_FIGURES, Row, count_figures
from brasileirao._page import regions
from brasileirao._page.tree import Element, children, has_more_elements, text_of
from brasileirao._text import fold, words_of

#: Names are joined to figures when the evidence weighs this much. Having as many rows is not enough.
ENOUGH = 1
#: Fewer names are too often in alphabetical order by chance.
_SORTED_NAMES = 6
#: A list is in order if this share of its steps are. Editors sort accents in their own way, and tables have typos.
_IN_ORDER = 0.85
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_RANK = re.compile(r"^[\W\dºª]+")


@dataclass(frozen=True)
class Pairing:
    """Rows of names and rows of figures that pair off, with the elements that they come from."""

    names: list[Row]
    figures: list[Row]
    #: The two side by side, with the header.
    joined: list[Row]
    names_element: Element
    figures_element: Element
    #: The names have a title row, level with the header of the figures.
    has_level_headers: bool


def is_numbered(row: Row) -> bool:
    """Tell whether a row has a name, and starts with a number."""
    text = "".join(cell.text for cell in row)
    return text[:1].isdigit() and any(cell.words for cell in row)


def is_in_menu_order(names: Sequence[str], figures: Sequence[Row]) -> bool:
    """Tell whether names are in alphabetical order, while the figures beside them are ranked."""
    keys = [fold(_RANK.sub("", name)) for name in names]
    if len(keys) < _SORTED_NAMES:
        return False
    is_alphabetical = _mostly([first <= second for first, second in pairwise(keys)])
    numbers = [[cell.figure.values[0] for cell in row if cell.figure and cell.figure.values] for row in figures]
    return is_alphabetical and any(map(_falls, zip(*numbers, strict=False)))


def _falls(column: Sequence[float]) -> bool:
    return column[0] > column[-1] and _mostly([first >= second for first, second in pairwise(column)])


def _mostly(steps: list[bool]) -> bool:
    return sum(steps) >= _IN_ORDER * len(steps)


def _are_ranked(pairing: Pairing) -> bool:
    """A menu does not number its clubs."""
    return sum(map(is_numbered, pairing.names)) * 2 > len(pairing.names)


def _have_level_headers(pairing: Pairing) -> bool:
    """Two panes of one table each have their part of its header."""
    return pairing.has_level_headers


def _have_like_markup(pairing: Pairing) -> bool:
    """Two panes of one table are built alike, so that their rows are as high."""
    names, figures = pairing.names_element, pairing.figures_element
    if names.tag != figures.tag:
        return False
    return names.tag == "table" or _commonest_child(names) == _commonest_child(figures)


def _commonest_child(element: Element) -> str:
    return mode([str(child.tag) for child in children(element)] or [""])


def _are_bare_links(pairing: Pairing) -> bool:
    """Each entry of a menu is a link, and nothing else."""
    for row in pairing.names:
        cells = [cell for cell in row if cell.parts]
        if len(cells) > 1 or not any(map(_is_or_holds_link, cells[0].elements)):
            return False
    return True


def _is_or_holds_link(element: Element) -> bool:
    """Tell whether an element is a link, has one in it, or stands directly in one."""
    is_in_link = any(parent.tag == "a" for parent in islice(element.iterancestors(), 1))
    return is_in_link or has_more_elements(element, 0, "a")


def _are_in_navigation(pairing: Pairing) -> bool:
    """The markup calls the names a menu, a header or a side column, and the figures are outside it."""
    return any(map(_is_navigation, _boxes_of_names(pairing)))


def _boxes_of_names(pairing: Pairing) -> list[Element]:
    """List the elements that hold the names and not the figures, innermost first."""
    shared = {pairing.figures_element, *pairing.figures_element.iterancestors()}
    around = [pairing.names_element, *pairing.names_element.iterancestors()]
    return list(takewhile(lambda element: element not in shared, around))


def _is_navigation(element: Element) -> bool:
    words = words_of(f"{element.get('id', '')} {element.get('class', '')}")
    is_named_menu = not markup_words().boilerplate_names.isdisjoint(words)
    return is_named_menu or regions.is_boilerplate(element) or regions.is_aside(element)


def _have_own_heading(pairing: Pairing) -> bool:
    """A list in a box of its own, under a heading such as "Maiores torcidas", ranks the clubs by something else."""
    for box in _boxes_of_names(pairing)[1:]:
        for heading in islice(box.iterchildren(*_HEADINGS), 1):
            text = text_of(heading)
            is_tables_own = is_team_title(text) or text in view_words().table
            return not is_tables_own and not phase_words().group.find(text)
    return False


def _are_alphabetical(pairing: Pairing) -> bool:
    """Clubs do not finish in alphabetical order, however they are numbered."""
    names = [next(cell.words[0] for cell in row if cell.words) for row in pairing.names]
    return is_in_menu_order(names, pairing.figures)


#: Each piece of evidence, with its weight. Its docstring is its reason.
_EVIDENCE: tuple[tuple[Callable[[Pairing], bool], int], ...] = (
    (_are_ranked, 3),
    (_have_level_headers, 1),
    (_have_like_markup, 1),
    (_are_bare_links, -1),
    (_are_in_navigation, -3),
    (_have_own_heading, -4),
    (_are_alphabetical, -10),
)


def may_be_menu(pairing: Pairing) -> bool:
    """Tell whether names are built and titled unlike a pane. A list of popular clubs is numbered too."""
    if _have_own_heading(pairing):
        return True
    if _have_like_markup(pairing) or any(is_team_title(cell.text) for cell in pairing.joined[0]):
        return False
    if all(count_figures(row) < MIN_FIGURES for row in pairing.names):  # A pane may hold the points too.
        return True
    return all(any(_is_or_holds_link(element) for cell in row for element in cell.elements) for row in pairing.names)


def weight_of(pairing: Pairing) -> int:
    """Weigh the evidence that names and figures are two panes of one table."""
    return sum(weight for holds, weight in _EVIDENCE if holds(pairing))
