"""The crawl's cookies, in the form in which a renderer is given them."""

from collections.abc import Iterable, Iterator
from http.cookiejar import Cookie
from typing import Any

from brasileirao._hosts import host_of, registrable_domain


def site_cookies(jar: Iterable[Cookie], url: str) -> Iterator[dict[str, Any]]:
    """Give the cookies of an address's site, whose other hosts its scripts may ask, as Playwright and Splash take them.

    A domain begins with a dot only if the cookie is for its subdomains too.
    """
    host = host_of(url)
    for cookie in jar:
        domain = cookie.domain
        if domain.removeprefix(".") == f"{host}.local":  # Python's name for a host without a dot, such as localhost.
            domain = host
        if cookie.is_expired() or registrable_domain(domain.removeprefix(".")) != registrable_domain(host):
            continue
        yield {
            "name": cookie.name,
            "value": cookie.value or "",
            "domain": domain,
            "path": cookie.path,
            "secure": cookie.secure,
            "httpOnly": cookie.has_nonstandard_attr("HttpOnly") or cookie.has_nonstandard_attr("httponly"),
        }
