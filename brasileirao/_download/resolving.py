"""Hold an address to a scope by what its name resolves to."""

from typing import Any, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from scrapy.exceptions import CannotResolveHostError
from scrapy.utils.defer import maybe_deferred_to_future
from twisted.internet.error import DNSLookupError

from brasileirao._hosts import host_of, is_private
from brasileirao._search.scope import Scope


async def refusal(scope: Scope, url: str) -> str | None:
    """Give the reason why an address may not be requested, once its name is resolved."""
    if (reason := scope.forbids(url)) or scope.folder or not scope.public:
        return reason
    if scope.resolves_privately is None:
        try:
            scope.resolves_privately = await _resolves_privately(scope.start_url)
        except CannotResolveHostError:  # Until it is known, the start counts as public.
            if host_of(url) == host_of(scope.start_url):
                raise
    if not scope.resolves_privately and await _resolves_privately(url):
        return "its name resolves to a private address, and the start is public"
    return None


def proxy_for(url: str) -> str | None:
    proxy = getproxies().get(urlsplit(url).scheme)
    return proxy if proxy and not proxy_bypass(urlsplit(url).hostname or "") else None


async def address_of(host: str) -> str:
    """Ask the resolver that the download will use. It caches, so the download gets the same answer."""
    from twisted.internet import reactor

    return host if ":" in host else await maybe_deferred_to_future(cast(Any, reactor).resolve(host))


async def _resolves_privately(url: str) -> bool:
    try:  # The name is asked for as the download will spell it, with any final dot.
        return not proxy_for(url) and is_private(await address_of(urlsplit(url).hostname or ""))
    except (DNSLookupError, TimeoutError, UnicodeError):
        # A failure is not cached: the download would ask again, and nothing would check that answer.
        raise CannotResolveHostError from None
