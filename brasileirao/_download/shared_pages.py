"""The pages that one start's searches have fetched, kept so that the next search need not fetch them again."""

import zlib
from collections import OrderedDict

from scrapy.http import Response
from twisted.python.failure import Failure

from brasileirao._download.cache import UNASKED
from brasileirao._search.addresses import page_key
from brasileirao._search.leads import Lead

#: The flag of a response that is read again.
SHARED = "shared"
#: Compressed, this holds several seasons of rounds. Menus and indexes are used by each season, so they stay.
_MOST_BYTES = 32 * 1024 * 1024

_Key = tuple[str, bool, int]


class SharedPages:
    """Responses, and failures to get one, by the lead that asked for them."""

    def __init__(self) -> None:
        self._responses: OrderedDict[_Key, Response] = OrderedDict()
        self._failures: dict[_Key, Failure] = {}
        self._bytes = 0

    def add(self, lead: Lead, result: Response | Failure) -> None:
        """Keep what a request gave. Past the limit, let go of the pages that were used longest ago."""
        if isinstance(result, Failure):
            self._failures[_key(lead)] = result
            return
        if UNASKED in result.flags:  # It is trusted for one season, and only while the table bears it out.
            return
        # A copy holds no parsed tree, which is many times larger than the page.
        packed = result.replace(body=zlib.compress(result.body, level=1))
        self._responses[_key(lead)] = packed
        self._bytes += len(packed.body)
        while self._bytes > _MOST_BYTES:
            _, oldest = self._responses.popitem(last=False)
            self._bytes -= len(oldest.body)

    def get(self, lead: Lead) -> Response | Failure | None:
        """Give what an earlier request for this lead gave, or ``None`` if it must be fetched."""
        key = _key(lead)
        if key not in self._responses:
            return self._failures.get(key)
        self._responses.move_to_end(key)
        packed = self._responses[key]
        return packed.replace(body=zlib.decompress(packed.body), flags=[*packed.flags, SHARED])


def _key(lead: Lead) -> _Key:
    """A rendered page is not the page as served, and it depends on how many rows the renderer waited for."""
    return page_key(lead.url), lead.kind == "render", lead.rows_seen
