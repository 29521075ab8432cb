"""Say in a few words why a page could not be fetched."""

from http import HTTPStatus

from scrapy import exceptions
from scrapy.spidermiddlewares.httperror import HttpError
from twisted.python.failure import Failure

from brasileirao.text import tidy

_CAUSES: tuple[tuple[type[BaseException], str], ...] = (
    (exceptions.CannotResolveHostError, "the host's name does not resolve"),
    (exceptions.DownloadConnectionRefusedError, "the connection was refused"),
    (exceptions.DownloadTimeoutError, "it timed out"),
    (exceptions.ResponseDataLossError, "the response was cut short"),
    (exceptions.DownloadCancelledError, "the response is larger than DOWNLOAD_MAXSIZE"),
    (FileNotFoundError, "no such file"),
)
_LONGEST = 160


def describe_failure(failure: Failure) -> str:
    error = failure.value
    if isinstance(error, HttpError):
        status = error.response.status
        phrase = next((known.phrase for known in HTTPStatus if known == status), "")
        blocked = ": the site refuses this crawler" if status in (401, 403, 451) else ""
        return f"HTTP {status} {phrase}".strip() + blocked
    if "certificate" in str(error).lower() or "VerificationError" in str(error):
        return "its certificate is not valid (-s DOWNLOAD_VERIFY_CERTIFICATES=0 accepts it)"
    known = next((cause for kind, cause in _CAUSES if isinstance(error, kind)), None)
    return known or tidy(str(error).partition("\n")[0])[:_LONGEST] or type(error).__name__
