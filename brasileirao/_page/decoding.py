"""Get the text of a page or a file, within the limit on size."""

import gzip
import re
import zlib
from io import BytesIO

from w3lib.encoding import html_body_declared_encoding

from brasileirao._page.limits import MAX_PAGE_BYTES
from brasileirao._text import decoded

_GZIP_START = b"\x1f\x8b"
#: An accented letter, a Cyrillic one or a dash that was garbled, as in "SÃ£o Paulo". Real text has no such pairs.
_GARBLED = (re.compile("Ã[\xa1-\xbf]"), re.compile("Ð[\xb0-\xbf]"), re.compile("â€"))


class UnreadablePageError(ValueError):
    """The bytes are damaged or too many."""


def decode(body: bytes | str, declared: str | None = None) -> str:
    """Give the text of a page, gzipped or not. ``declared`` is the charset of the HTTP header, if any."""
    if len(body) > MAX_PAGE_BYTES:
        raise UnreadablePageError(f"the page is larger than {MAX_PAGE_BYTES >> 20} MB")
    if isinstance(body, str):
        return _mended(body.encode("utf-8", "replace").decode("utf-8-sig"))  # A lone surrogate would stop the parser.
    if body.startswith(_GZIP_START):
        body = _unpacked(body)
    return _mended(decoded(body, declared_encodings(body, declared)))


def declared_encodings(body: bytes, in_header: str | None) -> list[str]:
    """List the encodings that the HTTP header and the page itself name."""
    return [name for name in (in_header, html_body_declared_encoding(body)) if name]


def _unpacked(body: bytes) -> bytes:
    try:
        with gzip.open(BytesIO(body)) as file:
            content = file.read(MAX_PAGE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UnreadablePageError(f"the page is damaged gzip: {error}") from None
    if len(content) > MAX_PAGE_BYTES:
        raise UnreadablePageError(f"the page unpacks to more than {MAX_PAGE_BYTES >> 20} MB")
    return content


def _mended(text: str) -> str:
    """Mend the garbled names of a portal that pastes one encoding into another, so that its clubs are known.

    NULs are dropped, as a browser drops them.

    >>> _mended("SÃ£o Paulo x Grêmio")
    'São Paulo x Grêmio'
    """
    text = text.replace("\0", "")
    if not any(pattern.search(text) for pattern in _GARBLED):
        return text
    from ftfy.fixes import decode_inconsistent_utf8  # It is slow to import, and few pages need it.

    return decode_inconsistent_utf8(text)
