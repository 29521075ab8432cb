"""Turn what Chromium and Splash say of a failed render into its cause."""

import re

from scrapy.exceptions import DownloadTimeoutError

from brasileirao._download import failures

#: Chromium's names for network errors, and Splash's, which are Qt's numbers.
_NETWORK_CAUSES = (
    (re.compile(r"net::ERR_CERT_|^network6$"), failures.BAD_CERTIFICATE),
    (re.compile(r"net::ERR_CONNECTION_REFUSED|^network1$"), failures.CONNECTION_REFUSED),
    (re.compile(r"net::ERR_NAME_NOT_RESOLVED|^network3$"), failures.NO_SUCH_HOST),
    (re.compile(r"net::ERR_(EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED))|^network2$"), failures.CONNECTION_BROKE),
    (re.compile(r"net::ERR_TOO_MANY_REDIRECTS"), "it redirects in a loop"),
    (re.compile(r"(Page|Target) crashed"), "the page crashed, as it does when memory runs out"),
)
_TIME_OUT = re.compile(r"net::ERR_(CONNECTION_)?TIMED_OUT|Timeout \d+ms exceeded|^network[45]$|^GlobalTimeoutError$")
#: Playwright begins a message with the method that raised it, as in "Page.goto: ".
_METHOD = re.compile(r"^\w+\.\w+: ")
#: A line that Chromium printed as it failed to start, without its prefix of process, time and source file.
_PRINTED = re.compile(r"\[err\] (?:\[[^\]]*\] )?(.+)")


class RenderError(Exception):
    """The renderer works, but could not render this page."""


class RendererDownError(Exception):
    """The renderer cannot render any page."""


def page_error(message: str) -> Exception:
    """Give the error for a page that a renderer could not load.

    >>> page_error("Page.goto: net::ERR_CONNECTION_REFUSED at http://portal.test/")
    RenderError('the connection was refused')
    >>> page_error("network5")
    DownloadTimeoutError()
    """
    line = failures.first_line(message)
    if _TIME_OUT.search(line):
        return DownloadTimeoutError()
    for pattern, cause in _NETWORK_CAUSES:
        if pattern.search(line):
            return RenderError(cause)
    return RenderError(_METHOD.sub("", line))


def launch_error(message: str) -> RendererDownError:
    r"""Give the error for a Chromium that does not start, in its own words. Playwright only says that it closed.

    >>> launch_error("BrowserType.launch: Target closed\n[pid=7][err] libnss3.so: cannot open shared object file")
    RendererDownError('libnss3.so: cannot open shared object file')
    """
    fatal = [line for line in message.splitlines() if ":FATAL:" in line]
    printed = _PRINTED.search("\n".join([*fatal, message]))
    cause = printed[1] if printed else _METHOD.sub("", message)
    return RendererDownError(failures.first_line(cause))
