"""Send a start's credentials to its own origin, and keep credentials out of addresses."""

import re
from urllib.parse import urlsplit

from scrapy import Request
from scrapy.http import Response
from w3lib.http import basic_auth_header

from brasileirao._search.starts import Start

__all__ = ["CredentialsMiddleware", "LocationMiddleware"]

_USER = re.compile(rb"^((?:https?:)?//)[^/?#]*@", re.IGNORECASE)


class CredentialsMiddleware:
    def process_request(self, request: Request) -> None:
        if "search" not in request.meta:
            return
        start: Start = request.meta["search"].start
        is_same_origin = urlsplit(request.url)[:2] == urlsplit(start.url)[:2]
        if start.credentials and is_same_origin:
            request.headers["Authorization"] = basic_auth_header(*start.credentials, encoding="utf-8")


class LocationMiddleware:
    """A redirect may repeat the credentials, which would then reach the log."""

    def process_response(self, request: Request, response: Response) -> Response:
        location = response.headers.get("Location")
        if location:
            response.headers["Location"] = _USER.sub(rb"\1", location)
        return response
