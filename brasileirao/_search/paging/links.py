"""Tell which of a page's links lead to other rounds, days, months, phases or pages of its list."""

from collections import defaultdict
from collections.abc import Iterable

from brasileirao._search.anchors import Anchor
from brasileirao._search.links import Offer
from brasileirao._search.paging.labels import LONGEST_LABEL, turn_in_markup, unit_of_label
from brasileirao._search.paging.templates import template_of

#: A label that leads to more addresses than this belongs to each game's card, as "Ver mais" may.
#: A round's name is in the menu of each phase.
_MOST_WITH_ONE_LABEL = 6


def paging_links(anchors: Iterable[Anchor], page_url: str) -> list[Offer]:
    """Find the links that say so, and those whose addresses differ only in a round, a page or a day."""
    by_label: dict[str, dict[str, Offer]] = defaultdict(dict)
    unlabelled = []
    for anchor in anchors:
        label = _label_of(anchor)
        if label and anchor.url:
            by_label[label][anchor.url] = Offer(anchor.url, label, None, menu=anchor.menu, paging=True)
        elif _has_short_text(anchor) and anchor.url:
            unlabelled.append(Offer(anchor.url, "".join(anchor.texts[:1]), None, paging=True))
    labelled = [offer for same in by_label.values() if len(same) <= _MOST_WITH_ONE_LABEL for offer in same.values()]
    in_series = urls_in_series([offer.url for offer in (*labelled, *unlabelled)], page_url)
    return labelled + [offer for offer in unlabelled if offer.url in in_series]


def urls_in_series(urls: Iterable[str], page_url: str) -> set[str]:
    """Pick the addresses that differ in one number from another, or from the page's own.

    A game's own page may have its round or its day in its address too, but the rest of that address is its alone.

    >>> sorted(urls_in_series(["http://a.test/dia/2023-05-01", "http://a.test/2023-05-01/vasco-bahia"],
    ...                       "http://a.test/dia/2023-05-02"))
    ['http://a.test/dia/2023-05-01']
    """
    by_template: dict[str, set[str]] = defaultdict(set)
    for url in (*urls, page_url):
        numbered = template_of(url)
        if numbered:
            by_template[numbered[0].family].add(url)
    return {url for series in by_template.values() if len(series) > 1 for url in series} - {page_url}


def _label_of(anchor: Anchor) -> str | None:
    """Give the text by which a link says that it pages the list. An arrow says so in its markup."""
    for text in anchor.texts:
        if unit_of_label(text) is not None:
            return text
    if not anchor.texts or anchor.element.get("rel") in ("next", "prev"):
        return turn_in_markup(anchor.element)
    return None


def _has_short_text(anchor: Anchor) -> bool:
    return all(len(text) <= LONGEST_LABEL for text in anchor.texts[:1])
