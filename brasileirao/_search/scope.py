"""What a search may request, given where it started."""

import socket
from functools import cache, lru_cache
from ipaddress import IPv6Address, ip_address
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from w3lib.url import file_uri_to_path

if TYPE_CHECKING:
    from tldextract import TLDExtract


def host_of(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")


def is_private(host: str) -> bool:
    """Tell whether a host is, on its face, a loopback, private or link-local address."""
    if host == "localhost" or host.endswith(".localhost"):
        return True
    try:
        # inet_aton also reads "127.1" and "0x7f000001", as the system's resolver would.
        address = ip_address(host if ":" in host else socket.inet_aton(host))
    except (ValueError, OSError):
        return False
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    return not address.is_global


@cache
def _suffixes() -> "TLDExtract":
    from tldextract import TLDExtract

    # The list that comes with the library: it would otherwise download a newer one.
    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


@lru_cache(maxsize=1024)
def registrable_domain(host: str) -> str:
    found = _suffixes()(host)
    if found.ipv4 or found.ipv6 or ":" in host:
        return host
    return found.top_domain_under_public_suffix or ".".join(host.split(".")[-2:])


class Scope:
    def __init__(self, start_url: str) -> None:
        self.folder = Path(file_uri_to_path(start_url)).parent if start_url.startswith("file:") else None
        self.start_url = start_url
        self._homes = {host_of(start_url)}
        #: Whether the start's name resolves to a private address, once that is known.
        self.resolves_privately: bool | None = None

    @property
    def public(self) -> bool:
        return not (self.resolves_privately or is_private(host_of(self.start_url)))

    def adopt(self, url: str) -> None:
        """Count another domain as home, because the start redirects there."""
        self._homes.add(host_of(url))

    def is_home(self, url: str) -> bool:
        host = host_of(url)
        return host in self._homes or registrable_domain(host) in map(registrable_domain, self._homes)

    def forbids(self, url: str) -> str | None:
        """Give the reason why no request may go to an address, whatever leads there."""
        parts = urlsplit(url)
        if self.folder:
            if parts.scheme != "file" or parts.netloc:
                return "a crawl of local files stays off the network"
            try:
                inside = Path(file_uri_to_path(url)).resolve().is_relative_to(self.folder)
            except (OSError, ValueError, RuntimeError):
                inside = False
            return None if inside else "outside the start's folder"
        if parts.scheme not in ("http", "https"):
            return f"a crawl of the web does not open {parts.scheme}: addresses"
        return "a private address, and the start is public" if self.public and is_private(host_of(url)) else None
