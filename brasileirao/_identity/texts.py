"""What a page's headline, title and address say."""

from functools import lru_cache
from urllib.parse import parse_qsl, unquote, urlsplit

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.competitions import Mention
from brasileirao._knowledge.naming import naming_words
from brasileirao._page.page import Page
from brasileirao._text import years


@lru_cache(maxsize=16)
def url_text(url: str | None) -> str:
    """Give the part of an address that may describe its page."""
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return ""
    path = "/".join(parts.path.split("/")[-2:]) if parts.scheme == "file" else parts.path
    pairs = parse_qsl(parts.query) if parts.query else []
    # "?id=1987" is no season.
    query = (f"{key} {value}" for key, value in pairs if not value.isdecimal() or _is_season_key(key))
    return " ".join([unquote(path), *query])


def _is_season_key(key: str) -> bool:
    return naming_words().season.find(key) is not None


def page_texts(page: Page) -> list[str]:
    return [text for text in (page.headline, page.title, url_text(page.url)) if text.strip()]


def season_in(text: str) -> int | None:
    """Give the one season that a text names. "2020-2021" is 2020."""
    found = years(text)
    return min(found) if found and max(found) - min(found) <= 1 else None


def page_topic(page: Page, knowledge: Knowledge) -> Mention:
    """Give the competition that a page's headline and title speak of. The more exact of the two counts."""
    mentions = [mention for text in (page.headline, page.title) if (mention := knowledge.competitions.mention(text))]
    return max(mentions, key=lambda m: (bool(m.variant), bool(m.ids or m.other)), default=Mention())
