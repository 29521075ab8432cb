"""What ``HTTPCACHE`` knows of a response."""

from datetime import UTC, datetime

from scrapy.http import Response


def fetched_at(response: Response) -> str:
    """Give the time at which the site sent a response, in ISO 8601. For a cached one, that is when it was stored."""
    moment = datetime.now(UTC)
    if "cached" in response.flags and "cache_timestamp" in response.meta:
        moment = datetime.fromtimestamp(float(response.meta["cache_timestamp"]), UTC)
    return moment.isoformat(timespec="seconds")
