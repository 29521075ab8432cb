"""With ``-a memory``, ask a site only whether a page has changed, and on a 304 give the stored page."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from scrapy import Request
from scrapy.http import Headers, Response
from scrapy.responsetypes import responsetypes

from brasileirao._download.cache import TRUSTED_FOR, UNASKED, UNCHANGED
from brasileirao._memory.database import MemoryFileError
from brasileirao._memory.pages import StoredPage, StoredPages

__all__ = ["ConditionalMiddleware"]

logger = logging.getLogger(__name__)

#: Each validator, and the header that asks whether it still holds.
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
#: What reading a page depends on. Cookies are not among them, and never reach the file.
_KEPT_HEADERS = ("Content-Type", "Content-Encoding", "Refresh", *_CONDITIONS)
#: One address may give a page, a fragment or data, by these.
_VARYING_HEADERS = ("Accept", "Accept-Language", "X-Requested-With")
#: In ``meta``: the stored page that the request asks about.
_ASKS_ABOUT = "_asks_about"


class ConditionalMiddleware:
    """It stands nearer the network than ``HTTPCACHE``, so no other component ever sees its 304."""

    def process_request(self, request: Request) -> Response | None:
        """Add the stored page's conditions, or answer with that page if it is still trusted."""
        _remove_conditions(request)  # A retry has those of its first try.
        pages = _pages_for(request)
        if pages is None or any(name in request.headers for name in _CONDITIONS.values()):
            return None
        stored = None
        with suppress(MemoryFileError):  # The page is fetched in full, and storing it will report the fault.
            stored = pages.get(request.url, _variant(request))
        if stored is None:
            return None
        trust = request.meta.get(TRUSTED_FOR)
        if trust and datetime.now(UTC) - stored.checked_at < trust:
            request.meta["cache_timestamp"] = stored.checked_at.timestamp()
            return _response(request, stored, ["cached", UNASKED])
        request.meta[_ASKS_ABOUT] = stored
        for validator in _CONDITIONS.keys() & stored.headers.keys():
            request.headers[_CONDITIONS[validator]] = stored.headers[validator].encode("latin-1")
        return None

    def process_response(self, request: Request, response: Response) -> Request | Response:
        """Put the stored page in the place of a 304, and store a page that has changed."""
        stored = _remove_conditions(request)  # A redirect would take them to another address.
        pages = _pages_for(request)
        if pages is None or "cached" in response.flags:
            return response
        try:
            if response.status == 304 and stored:
                return _after_not_modified(request, response, stored, pages)
            if response.status == 200 and _is_worth_storing(request, response):
                pages.put(request.url, _variant(request), _kept_headers(response), response.body)
            elif stored and response.status < 500:
                pages.drop(request.url, _variant(request))
        except MemoryFileError as error:
            logger.warning("A page was not remembered. %s", error)
        return response


def _pages_for(request: Request) -> StoredPages | None:
    """Give the store for a search's own request. A rendered page changes with its scripts' data, so it has none."""
    lead = request.meta.get("lead")
    if lead is None or lead.kind == "render" or not request.url.startswith("http"):
        return None
    memory = request.meta["search"].memory
    return memory.pages if memory else None


def _remove_conditions(request: Request) -> StoredPage | None:
    """Take back the conditions that were added here, and give the page that they were about."""
    stored: StoredPage | None = request.meta.pop(_ASKS_ABOUT, None)
    if stored:
        for name in _CONDITIONS.values():
            request.headers.pop(name, None)
    return stored


def _after_not_modified(
    request: Request, response: Response, stored: StoredPage, pages: StoredPages
) -> Request | Response:
    """Give the stored page. Ask again if the site has gone back to an older one, which is not modified since."""
    modified = _header(response.headers, "Last-Modified")
    is_another_page = "ETag" not in stored.headers and modified not in ("", stored.headers.get("Last-Modified"))
    if is_another_page:
        pages.drop(request.url, _variant(request))
        return request.replace(dont_filter=True)
    with suppress(MemoryFileError):  # It would only be asked about sooner.
        pages.confirm(request.url, _variant(request))
    page = _response(request, stored, [UNCHANGED])
    page.headers.setlist("Set-Cookie", response.headers.getlist("Set-Cookie"))
    return page


def _is_worth_storing(request: Request, response: Response) -> bool:
    """Tell whether a page may be kept, and could spare a later run a download."""
    if "no-store" in _header(response.headers, "Cache-Control").lower():
        return False
    return TRUSTED_FOR in request.meta or not _CONDITIONS.keys().isdisjoint(_kept_headers(response))


def _kept_headers(response: Response) -> dict[str, str]:
    """Give the headers to store. A page that is sent in the second of its last change may change again within it."""
    headers = {name: _header(response.headers, name) for name in _KEPT_HEADERS if name in response.headers}
    with suppress(KeyError, TypeError, ValueError):  # A date is missing, or is none.
        if parsedate_to_datetime(headers["Last-Modified"]) >= parsedate_to_datetime(_header(response.headers, "Date")):
            del headers["Last-Modified"]
    return headers


def _response(request: Request, stored: StoredPage, flags: list[str]) -> Response:
    """Make a response of a stored page, as a download handler would."""
    headers = Headers(stored.headers, encoding="latin-1")
    kind = responsetypes.from_args(headers=headers, url=request.url, body=stored.body)
    return kind(request.url, headers=headers, body=stored.body, flags=flags)


def _variant(request: Request) -> str:
    return "\n".join(_header(request.headers, name) for name in _VARYING_HEADERS)


def _header(headers: Headers, name: str) -> str:
    return (headers.get(name) or b"").decode("latin-1")
