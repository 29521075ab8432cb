"""What a page's headline, title and address say, and which season a text names."""

import re
from datetime import date
from functools import lru_cache
from itertools import pairwise
from urllib.parse import parse_qsl, unquote, urlsplit

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.competitions import Mention
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.page import Page
from brasileirao._page.tree import texts_in
from brasileirao._text import tidy, years

#: Cups are named years before they are played, but a "season" further off than this is some other number.
_YEARS_AHEAD = 12
_TRAIL_TAGS = ("nav", "ol", "ul", "div", "p")
#: A box with more texts is a part of the page that only has a trail in it.
_LONGEST_TRAIL = 16


@lru_cache(maxsize=16)
def url_text(url: str | None) -> str:
    """Give the part of an address that may describe its page. Ids are left out, since some look like years.

    >>> url_text("http://portal.test/serie-b/2024/fase/2031?id=1987&ano=2024")
    '/serie-b/2024/fase ano 2024'
    """
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return ""
    segments = unquote(parts.path).split("/")
    if parts.scheme == "file":
        segments = segments[-2:]
    path = "/".join(segment for before, segment in pairwise(["", *segments]) if not _is_id(before, segment))
    query = [f"{key} {value}" for key, value in parse_qsl(parts.query) if _may_describe(key, value)]
    return " ".join([path, *query])


def _is_id(key: str, value: str) -> bool:
    return value.isdecimal() and key in naming_words().id_keys


def _may_describe(key: str, value: str) -> bool:
    """Tell whether a query's field may describe the page. A number does so as a season, or as a count of games."""
    if not value.isdecimal():
        return True
    return any(words.find(key) for words in (naming_words().season, view_words().form))


def page_texts(page: Page) -> list[str]:
    """List the page's headline, title and address, where it has them."""
    return [text for text in (page.headline, page.title, url_text(page.url)) if text.strip()]


@lru_cache(maxsize=1)
def breadcrumbs_of(page: Page) -> list[str]:
    """List the texts in a page's trail of links: "Início", "Futebol feminino"."""
    for word in naming_words().breadcrumbs:
        rest = word[1:]  # Its first letter may be a capital.
        if rest not in page.text:
            continue
        for box in page.root.iter(*_TRAIL_TAGS):
            if rest not in " ".join(box.values()):
                continue
            texts = [tidy(text) for text in texts_in(box) if not text.isspace()]
            if 0 < len(texts) <= _LONGEST_TRAIL:
                return texts
    return []


def is_possible_season(year: int) -> bool:
    """Tell whether a year is past, or near enough to have a competition named for it."""
    return year <= date.today().year + _YEARS_AHEAD


def season_in(text: str) -> int | None:
    """Give the one season that a text names. A season that spans two years goes by the first.

    >>> [season_in(text) for text in ("Série A 2023", "2020-2021", "De 2003 a 2025", "2023 x 2024", "Fase 2080")]
    [2023, 2020, None, None, None]
    """
    found = {year for year in years(text) if is_possible_season(year)}
    if not found:
        return None
    first = min(found)
    if len(found) == 1:
        return first
    span = re.search(rf"{first}\W{{1,3}}{first + 1}", text.replace("_", " "))
    if span and len(found) == 2:
        return first
    return None


def page_season(page: Page) -> int | None:
    """Give the season that a page's headline, title or address names."""
    seasons = [season_in(text) for text in page_texts(page)]
    return next((season for season in seasons if season), None)


def page_topic(page: Page, knowledge: Knowledge) -> Mention:
    """Give the competition that a page's headline and title speak of. The more exact of the two counts."""
    mentions = [knowledge.competitions.mention(text) for text in (page.headline, page.title)]
    return max(mentions, key=_exactness)


def _exactness(mention: Mention) -> tuple[bool, bool, bool]:
    """Put a variant before a competition's own name, and that before a family's: "Brasileirão"."""
    return bool(mention.variant), bool(mention.ids or mention.other), bool(mention)
