"""Take from elements what the sieve asks for, without the work of making cells of them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lxml import etree

from brasileirao._layouts.block_rows import MAX_ROW_ELEMENTS, size_of
from brasileirao._layouts.figures import figures_in
from brasileirao._layouts.grid import Sieve
from brasileirao._layouts.panes import header_places
from brasileirao._page.markup import HINT_ATTRIBUTES
from brasileirao._page.tree import NOT_TEXT, Element, texts_in
from brasileirao._text import has_letter

_CLASS_WORDS = re.compile(r"[a-z]{3,}")
#: A header has no more figures than this, and a row of a pane has no fewer.
_PANE_FIGURES = 2


def titles_in_class(css: str) -> list[str]:
    return _CLASS_WORDS.findall(css.lower())


def titles_in(elements: Iterable[Element]) -> list[str]:
    """List what may give a column its title: texts, tooltips, labels and the words of classes."""
    titles, classes = [], set()
    for element in elements:
        titles += texts_in(element)
        for inner in element.iter(etree.Element):
            for name, value in inner.items():
                if name == "class":
                    classes.add(value)
                elif name in HINT_ATTRIBUTES:
                    titles.append(value)
    return titles + titles_in_class(" ".join(classes))


def small_ones(elements: Iterable[Element]) -> Iterator[Element]:
    return (element for element in elements if element.tag not in NOT_TEXT and size_of(element) <= MAX_ROW_ELEMENTS)


def has_header_outside(element: Element, sieve: Sieve) -> bool:
    """Tell whether a telling title stands where the header of a grid that has none is looked for."""
    for place in small_ones(header_places(element)):
        texts = texts_in(place)
        if sieve.is_titled(texts):
            return True
        if len(figures_in(texts)) > _PANE_FIGURES:
            return False
        if sieve.is_titled(titles_in([place])):
            return True
    return False


def may_prove_itself(rows: Sequence[Element], sieve: Sieve) -> bool:
    """Figures without names pass, since the pane of the names may have the points."""
    texts = list(map(texts_in, rows))
    figures = list(map(figures_in, texts))
    is_pane = sum(len(own) >= _PANE_FIGURES and not _has_name(row) for own, row in zip(figures, texts, strict=True))
    return is_pane * 2 > len(rows) or sieve.adds_up(figures)


def _has_name(texts: list[str]) -> bool:
    return any(len(text.strip()) > 1 and has_letter(text) for text in texts)
