"""Resolve and compare the addresses that a page gives."""

import re
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

from w3lib.url import canonicalize_url, file_uri_to_path, safe_url_string

from brasileirao._page.page import Page

_ORIGIN = re.compile(r"https?://(?:[a-z0-9-]{1,63}\.){0,8}[a-z0-9-]{1,63}(?=/|$)")
#: Most addresses have nothing to resolve, escape or put in order, and doing so is the dearest part of a link.
_PLAIN = re.compile(rf"{_ORIGIN.pattern}/(?:[A-Za-z0-9_-](?:[A-Za-z0-9_.,:+()-]++|%20)*+/?)*+")
#: An address that the libraries would leave as it is.
_SAFE = re.compile(rf"{_ORIGIN.pattern}/(?:[\w%~-][\w%~.,:=+()-]*+/?)*+(?:\?[\w%~.,:=+&/-]++)?", re.ASCII)
_NO_PAGE = ("javascript:", "about:", "mailto:", "data:")
_PAIRS = re.compile(r"(?:[\w.-]++=[\w.-]*+(?:&(?=.)|$))++", re.ASCII)


def base_url(page: Page) -> str:
    declared = next((el.get("href") for el in page.landmarks("base") if el.get("href")), None)
    return (declared and absolute(declared, page.url or "")) or page.url or ""


def absolute(href: str, base: str) -> str | None:
    """Resolve an address as a browser would. Give ``None`` for what is no page's address."""
    if _SAFE.fullmatch(url := _joined(href, base)):
        return url
    if href.startswith(_NO_PAGE):
        return None
    try:
        if _SAFE.fullmatch(url := urljoin(base, href.strip().replace("\\", "/"))):
            return url
        url = safe_url_string(url if has_route(url) else urldefrag(url)[0])
        parts = urlsplit(url)
        if parts.scheme == "file":
            is_folder = base.startswith("file:") and not parts.netloc and Path(file_uri_to_path(url)).is_dir()
            return f"{url.partition('?')[0].rstrip('/')}/index.html" if is_folder else url
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    except (ValueError, OSError):
        pass
    return None


def _joined(href: str, base: str) -> str:
    """Resolve an address in the usual cases. In the others, give something that is not ``_SAFE``."""
    if href.startswith("//"):
        return f"{base.partition(':')[0]}:{href}"
    if href.startswith("/"):
        return origin[0] + href if (origin := _ORIGIN.match(base)) else ""
    if ":" in href or not href[:1].isalnum():
        return href
    folder = base.partition("?")[0].partition("#")[0].rpartition("/")[0]
    return f"{folder}/{href}" if _ORIGIN.match(folder) else ""


def has_route(url: str) -> bool:
    """In "#/tabela" and "#!tabela" the fragment is a page of a script-built site, not a place in this one."""
    return re.match(r"[/!].", url.partition("#")[2]) is not None


def page_key(url: str) -> str:
    """Give what two addresses of one page have in common."""
    path, mark, query = url.partition("?")
    if _PLAIN.fullmatch(path) and (not mark or _PAIRS.fullmatch(query)):
        return path + mark + "&".join(sorted(query.split("&"), key=lambda pair: pair.split("=")))
    return canonicalize_url(url.partition("?")[0] if url.startswith("file:") else url, keep_fragments=has_route(url))
