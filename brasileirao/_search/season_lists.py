"""Find the other pages of a list of seasons that is split by decade, or into numbered pages."""

import re
from collections.abc import Iterable

from brasileirao._knowledge.links import link_hints
from brasileirao._search.anchors import Anchor
from brasileirao._search.links import Offer
from brasileirao._search.paging.labels import LONGEST_LABEL, unit_of_label
from brasileirao._search.paging.links import paging_links
from brasileirao._search.paging.templates import Unit
from brasileirao._text import words_of, years

#: "1990", "90" or "1990s".
_DECADE = re.compile(r"(?P<century>19|20)?(?P<decade>[0-9]0)(?P<plural>s)?")
#: No archive of league tables has "os anos 20" of the last century, and none has "os anos 30" of this one.
_FIRST_OLD_DECADE = 30


def period_of(text: str) -> range | None:
    """Give the years of a link that names several seasons, and says nothing else.

    >>> [period_of(text) for text in ("Década de 2010", "Anos 90", "2000s", "De 2003 a 2012")]
    [range(2010, 2020), range(1990, 2000), range(2000, 2010), range(2003, 2013)]
    >>> [period_of(text) for text in ("2010", "2010-2011", "Moda dos anos 90", "30 anos")]
    [None, None, None, None]
    """
    if len(text) > LONGEST_LABEL:
        return None
    words = words_of(text)
    numbers = [word for word in words if word[0].isdigit()]
    hints = link_hints()
    if not all(word in numbers or word in hints.decade or word in hints.in_period for word in words):
        return None
    named = years(text)
    if len(named) == 2 and abs(named[0] - named[1]) > 1:
        return range(min(named), max(named) + 1)
    found = _DECADE.fullmatch(words[-1]) if len(numbers) == 1 else None
    if found and (found["plural"] or any(word in hints.decade for word in words)):
        decade = int(found["decade"])
        century = found["century"] or ("19" if decade >= _FIRST_OLD_DECADE else "20")
        first = int(century) * 100 + decade
        return range(first, first + 10)
    return None


def period_links(anchors: Iterable[Anchor]) -> dict[Offer, range]:
    """Give each link to a period with its years, the latest first."""
    links = {}
    for anchor in anchors:
        period = period_of(anchor.texts[0]) if anchor.texts else None
        if period and anchor.url:
            links[Offer(anchor.url, anchor.texts[0], None)] = period
    return dict(sorted(links.items(), key=lambda link: -link[1].stop))


def page_links(anchors: Iterable[Anchor], page_url: str) -> list[Offer]:
    """List the links such as "Próxima" and "2", without those to a round, a month or a phase."""
    return [offer for offer in paging_links(anchors, page_url) if unit_of_label(offer.text) is Unit.PAGE]
