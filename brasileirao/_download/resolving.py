"""Hold an address to a scope by what its name resolves to."""

import asyncio
import socket
from typing import Any, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass
from weakref import WeakKeyDictionary

from scrapy.crawler import Crawler
from scrapy.exceptions import CannotResolveHostError
from scrapy.utils.defer import maybe_deferred_to_future

from brasileirao._hosts import host_of, is_private
from brasileirao._search.scope import Scope


class Resolver:
    """Resolves names for a crawl's checks and its downloads, so that a download gets the answer that was checked."""

    def __init__(self, has_reactor: bool) -> None:
        self._has_reactor = has_reactor
        self._addresses: dict[str, str] = {}

    async def address_of(self, host: str) -> str:
        """Give a host's IP address. Raises ``OSError`` or ``UnicodeError`` if it has none."""
        if ":" in host:
            return host
        if self._has_reactor:  # Scrapy's resolver, which the download asks too, has a cache of its own.
            from twisted.internet import reactor

            address: str = await maybe_deferred_to_future(cast(Any, reactor).resolve(host))
            return address
        if host not in self._addresses:
            self._addresses.setdefault(host, await asyncio.to_thread(socket.gethostbyname, host))
        return self._addresses[host]

    async def resolve(self, host: str, port: int = 0, family: int = socket.AF_INET) -> list[dict[str, object]]:
        """Answer aiohttp, which downloads when there is no reactor."""
        address = await self.address_of(host)
        return [{"hostname": host, "host": address, "port": port, "family": socket.AF_INET, "proto": 0, "flags": 0}]


_resolvers: WeakKeyDictionary[Crawler, Resolver] = WeakKeyDictionary()


def resolver_of(crawler: Crawler) -> Resolver:
    """Give a crawl's one resolver. Its answers end with the crawl, since a program may crawl for weeks."""
    if crawler not in _resolvers:
        _resolvers[crawler] = Resolver(crawler.settings.getbool("TWISTED_REACTOR_ENABLED"))
    return _resolvers[crawler]


async def refusal(scope: Scope, url: str, resolver: Resolver) -> str | None:
    """Give the reason why an address may not be requested, once its name is resolved."""
    reason = scope.forbids(url)
    if reason or scope.folder or not scope.public:
        return reason
    if scope.resolves_privately is None:
        try:
            scope.resolves_privately = await _resolves_privately(scope.start_url, resolver)
        except CannotResolveHostError:  # Until it is known, the start counts as public.
            if host_of(url) == host_of(scope.start_url):
                raise
    if not scope.resolves_privately and await _resolves_privately(url, resolver):
        return "its name resolves to a private address, and the start is public"
    return None


def proxy_for(url: str) -> str | None:
    """Give the proxy that the environment names for an address."""
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or proxy_bypass(parts.hostname or ""):
        return None
    return proxy


async def _resolves_privately(url: str, resolver: Resolver) -> bool:
    """Tell whether a download would connect to a private address. A proxy resolves names for itself."""
    if proxy_for(url):
        return False
    try:  # The name is asked for as the download will spell it, with any final dot.
        return is_private(await resolver.address_of(urlsplit(url).hostname or ""))
    except (OSError, UnicodeError):
        # A failure is not cached: the download would ask again, and nothing would check that answer.
        raise CannotResolveHostError from None
