"""Resolve and compare the addresses that a page gives."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote, urldefrag, urljoin, urlsplit

from w3lib.url import canonicalize_url, file_uri_to_path, safe_url_string

from brasileirao._page.page import Page

#: Takes an address as a page writes it, and gives it in full, or ``None`` if it is no page's address.
Resolver = Callable[[str], str | None]

_QUERY = re.compile(r"^([^?#]*\?)([^#]*)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def resolver_for(page: Page) -> Resolver:
    """Give the function that resolves a page's addresses, by its ``<base>`` and its charset."""
    base = page.url or ""
    declared = [element.get("href", "") for element in page.root.iter("base") if element.get("href")]
    if declared:
        base = absolute(declared[0], base) or base
    return partial(absolute, base=base, encoding=page.encoding)


def absolute(href: str, base: str, encoding: str = "utf-8") -> str | None:
    """Resolve an address as a browser would. Give ``None`` for what is no page's address.

    >>> absolute("../são?time=São#topo", "http://portal.test/a/b/", "cp1252")
    'http://portal.test/a/s%C3%A3o?time=S%E3o'
    >>> absolute("mailto:a@portal.test", "http://portal.test/") is None
    True
    """
    try:
        url = urljoin(base, _with_encoded_query(href.strip().replace("\\", "/"), encoding))
        if not has_route(url):
            url = urldefrag(url).url
        url = safe_url_string(url)
        if url.startswith("file:"):
            return _file_address(url, base)
        return _web_address(url)
    except (ValueError, OSError):
        return None


def _with_encoded_query(href: str, encoding: str) -> str:
    """Encode the query in the page's charset, as browsers do. The rest of an address is always in UTF-8.

    A character that the charset lacks is sent as its HTML entity.

    >>> _with_encoded_query("?q=ã€", "latin-1")
    '?q=%E3%26%238364%3B'
    """
    found = _QUERY.match(href)
    if not found:
        return href
    if encoding.lower().replace("_", "-").startswith("utf-"):
        encoding = "utf-8"
    query = _NOT_ASCII.sub(lambda run: quote(run[0], encoding=encoding, errors="xmlcharrefreplace"), found[2])
    return found[1] + query + href[found.end() :]


def _file_address(url: str, base: str) -> str:
    """Let a link from one local file to a folder lead to the folder's index page."""
    is_local = base.startswith("file:") and not urlsplit(url).netloc
    if is_local and Path(file_uri_to_path(url)).is_dir():
        folder = url.partition("?")[0].rstrip("/")
        return f"{folder}/index.html"
    return url


def _web_address(url: str) -> str | None:
    """Give an address of the web without its credentials, and ``None`` for any other."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        return None
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def has_route(url: str) -> bool:
    """Tell whether the fragment is a page of a script-built site, and not a place in this page.

    >>> has_route("/#/tabela"), has_route("/#!tabela"), has_route("/#tabela")
    (True, True, False)
    """
    return re.match(r"[/!].", url.partition("#")[2]) is not None


def page_key(url: str) -> str:
    """Give what two addresses of one page have in common.

    >>> page_key("http://portal.test/t?b=2&a=1#topo")
    'http://portal.test/t?a=1&b=2'
    """
    keeps_fragment = has_route(url)
    if url.startswith("file:"):
        url = url.partition("?")[0]
    return canonicalize_url(url, keep_fragments=keeps_fragment)
