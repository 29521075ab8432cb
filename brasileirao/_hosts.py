"""What can be told of an address's host without asking the network."""

import socket
from functools import cache, lru_cache
from ipaddress import IPv6Address, ip_address
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from tldextract import TLDExtract


@lru_cache(maxsize=256)
def host_of(url: str) -> str:
    """Give an address's host, in lower case and without a final dot.

    >>> host_of("http://Portal.test.:8080/tabela")
    'portal.test'
    """
    return (urlsplit(url).hostname or "").rstrip(".")


@lru_cache(maxsize=1024)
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
def suffixes() -> "TLDExtract":
    """Give the list of public suffixes that comes with tldextract, which would otherwise download a newer one."""
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


@lru_cache(maxsize=1024)
def registrable_domain(host: str) -> str:
    """Give the part of a host that names its site.

    >>> registrable_domain("esportes.portal.com.br")
    'portal.com.br'
    """
    found = suffixes()(host)
    if found.ipv4 or found.ipv6 or ":" in host:
        return host
    return found.top_domain_under_public_suffix or ".".join(host.split(".")[-2:])
