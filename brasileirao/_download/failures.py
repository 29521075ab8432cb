"""Say in a few words why a page could not be fetched."""

from http import HTTPStatus

from scrapy import exceptions
from scrapy.spidermiddlewares.httperror import HttpError
from twisted.python.failure import Failure

from brasileirao._text import tidy

OUT_OF_TIME = "the start's time ran out"
BAD_CERTIFICATE = "its certificate is not valid (-s DOWNLOAD_VERIFY_CERTIFICATES=0 accepts it)"
NO_SUCH_HOST = "the host's name does not resolve"
CONNECTION_REFUSED = "the connection was refused"
CONNECTION_BROKE = "the connection broke, or the answer was not HTTP"
TIMED_OUT = "it timed out"

_REFUSING_STATUSES = (401, 403, 429, 451)
_CAUSES: tuple[tuple[type[BaseException], str], ...] = (
    (exceptions.CannotResolveHostError, NO_SUCH_HOST),
    (exceptions.DownloadConnectionRefusedError, CONNECTION_REFUSED),
    (exceptions.DownloadTimeoutError, TIMED_OUT),
    (exceptions.ResponseDataLossError, "the response was cut short"),
    (exceptions.DownloadCancelledError, "it is larger than DOWNLOAD_MAXSIZE"),
    (exceptions.DownloadFailedError, CONNECTION_BROKE),
    (FileNotFoundError, "no such file"),
)
#: The characters of a library's message that fit in a line of the log.
_LONGEST = 160


class BlockedError(exceptions.IgnoreRequest):
    """The site has said that it does not want this crawler here."""


class RobotsTxtError(BlockedError):
    """The site's robots.txt forbids the request."""


class UnavailableError(exceptions.IgnoreRequest):
    """The site answers 503, and waiting has not cured it or would take too long."""


def is_block(failure: Failure) -> bool:
    """Tell whether the site refused a request, as opposed to failing to answer it."""
    error = failure.value
    if isinstance(error, HttpError):
        return error.response.status in _REFUSING_STATUSES
    return isinstance(error, BlockedError)


def is_bad_certificate(error: BaseException | None) -> bool:
    """Tell a refused certificate from other broken connections. Scrapy has no class of error for it."""
    if not isinstance(error, exceptions.DownloadFailedError | exceptions.DownloadConnectionRefusedError):
        return False
    return "certificate" in str(error).lower() or "VerificationError" in str(error)


def describe_status(status: int) -> str:
    """Name an HTTP status.

    >>> describe_status(503), describe_status(599)
    ('HTTP 503 Service Unavailable', 'HTTP 599')
    """
    try:
        return f"HTTP {status} {HTTPStatus(status).phrase}"
    except ValueError:
        return f"HTTP {status}"


def describe_failure(failure: Failure) -> str:
    """Give the cause of a failed request, for its line in the log."""
    error = failure.value
    if isinstance(error, HttpError):
        status = describe_status(error.response.status)
        return f"{status}: the site refuses this crawler" if is_block(failure) else status
    return describe_error(error)


def describe_error(error: BaseException | None) -> str:
    """Give the cause of a download that brought no response."""
    if isinstance(error, exceptions.IgnoreRequest) and "during decompression" in str(error):
        return "it unpacks to more than DOWNLOAD_MAXSIZE"
    if is_bad_certificate(error):
        return BAD_CERTIFICATE
    for kind, cause in _CAUSES:
        if isinstance(error, kind):
            return cause
    return first_line(str(error)) or type(error).__name__


def first_line(message: str) -> str:
    """Shorten a library's message to one printable line."""
    return tidy(message.partition("\n")[0])[:_LONGEST]
