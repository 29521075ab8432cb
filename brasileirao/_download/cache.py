"""What ``HTTPCACHE`` and the memory know of a response."""

from datetime import UTC, datetime

from scrapy.http import Response

#: The flag of a stored page that the site has just said is unchanged.
UNCHANGED = "unchanged"
#: The flag of a stored page that was given without asking the site.
UNASKED = "unasked"
#: In ``meta``: store the page, and do not ask the site about one that is younger than this ``timedelta``.
TRUSTED_FOR = "trusted_for"


def fetched_at(response: Response) -> str:
    """Give the time at which the site sent a response, in ISO 8601. For a cached one, that is when it was stored."""
    moment = datetime.now(UTC)
    if "cached" in response.flags and "cache_timestamp" in response.meta:
        moment = datetime.fromtimestamp(float(response.meta["cache_timestamp"]), UTC)
    return moment.isoformat(timespec="seconds")
