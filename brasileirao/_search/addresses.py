"""Resolve and compare the addresses that a page gives."""

import re
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

from w3lib.url import canonicalize_url, file_uri_to_path, safe_url_string

from brasileirao._grids.page import Page

_ORIGIN = re.compile(r"https?://(?:[a-z0-9-]{1,63}\.){0,8}[a-z0-9-]{1,63}(?=/|$)")
#: Most addresses have nothing to resolve, escape or put in order, and doing so is the dearest part of a link.
_PLAIN = re.compile(rf"{_ORIGIN.pattern}/(?:[A-Za-z0-9_-][A-Za-z0-9_.,-]*+/?)*+")
_PLAIN_WITH_QUERY = re.compile(rf"{_PLAIN.pattern}(?:\?[A-Za-z0-9_.,=&+-]++)?")


def base_url(page: Page) -> str:
    declared = next((el.get("href") for el in page.landmarks("base") if el.get("href")), None)
    return (declared and absolute(declared, page.url or "")) or page.url or ""


def absolute(href: str, base: str) -> str | None:
    """Resolve an address as a browser would. Give ``None`` for what is no page's address."""
    if href.startswith("//"):
        url = f"{base.partition(':')[0]}:{href}"
    elif href.startswith("/"):
        url = origin[0] + href if (origin := _ORIGIN.match(base)) else ""
    else:
        url = href
    if _PLAIN_WITH_QUERY.fullmatch(url):
        return url
    try:
        url = urljoin(base, href.strip().replace("\\", "/"))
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


def has_route(url: str) -> bool:
    """In "#/tabela" and "#!tabela" the fragment is a page of a script-built site, not a place in this one."""
    return re.match(r"[/!].", url.partition("#")[2]) is not None


def page_key(url: str) -> str:
    """Give what two addresses of one page have in common."""
    if _PLAIN.fullmatch(url):
        return url
    return canonicalize_url(url.partition("?")[0] if url.startswith("file:") else url, keep_fragments=has_route(url))
