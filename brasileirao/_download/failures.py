"""Say in a few words why a page could not be fetched."""

from http import HTTPStatus

from scrapy import exceptions
from scrapy.spidermiddlewares.httperror import HttpError
from twisted.python.failure import Failure

from brasileirao._text import tidy

OUT_OF_TIME = "the start's time ran out"
_REFUSALS = (401, 403, 429, 451)
_CAUSES: tuple[tuple[type[BaseException], str], ...] = (
    (exceptions.CannotResolveHostError, "the host's name does not resolve"),
    (exceptions.DownloadConnectionRefusedError, "the connection was refused"),
    (exceptions.DownloadTimeoutError, "it timed out"),
    (exceptions.ResponseDataLossError, "the response was cut short"),
    (exceptions.DownloadCancelledError, "it is larger than DOWNLOAD_MAXSIZE"),
    (exceptions.DownloadFailedError, "the connection broke, or the answer was not HTTP"),
    (FileNotFoundError, "no such file"),
)
_LONGEST = 160


class BlockedError(exceptions.IgnoreRequest):
    """The site has said that it does not want this crawler here."""


def is_block(failure: Failure) -> bool:
    error = failure.value
    return isinstance(error, BlockedError) or (isinstance(error, HttpError) and error.response.status in _REFUSALS)


def describe_status(status: int) -> str:
    phrase = next((known.phrase for known in HTTPStatus if known == status), "")
    return f"HTTP {status} {phrase}".strip()


def describe_failure(failure: Failure) -> str:
    error = failure.value
    if isinstance(error, HttpError):
        return describe_status(error.response.status) + ": the site refuses this crawler" * is_block(failure)
    if isinstance(error, exceptions.IgnoreRequest) and "during decompression" in str(error):
        return "it unpacks to more than DOWNLOAD_MAXSIZE"
    if "certificate" in str(error).lower() or "VerificationError" in str(error):
        return "its certificate is not valid (-s DOWNLOAD_VERIFY_CERTIFICATES=0 accepts it)"
    known = next((cause for kind, cause in _CAUSES if isinstance(error, kind)), None)
    return known or tidy(str(error).partition("\n")[0])[:_LONGEST] or type(error).__name__
