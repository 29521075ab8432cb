"""Bytes to text, trusting the bytes before what the page declares about them."""

import codecs
import re
import zlib

from w3lib.encoding import html_body_declared_encoding, resolve_encoding

from brasileirao._page.limits import MAX_PAGE_BYTES

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
# UTF-8 that was once read as Latin-1: "SÃ£o Paulo". Real text has no such pairs.
_TRAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"  # noqa: RUF001
_MOJIBAKE = re.compile(f"[ÂÃ]{_TRAIL}|â[€ˆ\x80\x88]{_TRAIL}")  # noqa: RUF001
_SURE_MOJIBAKE = re.compile(b"\xc3\x83\xc2[\xa3\xa9\xa1\xb3\xa7\xaa\xad]")
#: One emoji makes a whole string four bytes a character, so bytes are checked in pieces of this size.
_CHUNK = 16384


class UnreadablePageError(ValueError):
    """The bytes are damaged or too many."""


def decode(body: bytes | str, declared: str | None = None) -> str:
    """Decode a page, gzipped or not. ``declared`` is the charset of the HTTP header, if any."""
    return as_utf8(body, declared).decode()


def as_utf8(body: bytes | str, declared: str | None = None) -> bytes:
    """Give the same text as the parser takes it. Most pages are that already, and need never be held as a string."""
    if len(body) > MAX_PAGE_BYTES:
        raise UnreadablePageError(f"the page is larger than {MAX_PAGE_BYTES >> 20} MB")
    utf8 = body.encode("utf-8", "replace") if isinstance(body, str) else _recoded(_gunzip(body), declared)
    if _has_mojibake(utf8):
        utf8 = _MOJIBAKE.sub(_repair, utf8.decode()).encode()
    return utf8.decode().lstrip("\ufeff").encode() if utf8.startswith(codecs.BOM_UTF8) else utf8


def _has_mojibake(utf8: bytes) -> bool:
    """Its second byte is rare, and one byte is found many times as fast as a pattern."""
    at = 0
    while (at := utf8.find(0x83, at + 1)) > 0:
        if _SURE_MOJIBAKE.match(utf8, at - 1):
            return True
    return False


def _gunzip(body: bytes) -> bytes:
    if not body.startswith(b"\x1f\x8b"):
        return body
    unzip = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        content = unzip.decompress(body, MAX_PAGE_BYTES + 1)
    except zlib.error as error:
        raise UnreadablePageError(f"the page is damaged gzip: {error}") from None
    if len(content) > MAX_PAGE_BYTES:
        raise UnreadablePageError(f"the page unpacks to more than {MAX_PAGE_BYTES >> 20} MB")
    if not unzip.eof:
        raise UnreadablePageError("the page is damaged gzip: it ends too soon")
    return content


def _recoded(body: bytes, declared: str | None) -> bytes:
    if wide := _wide_encoding(body):
        return body.decode(wide, "replace").encode("utf-8", "replace")
    return body if body.isascii() or _is_utf8(body) else _decode_legacy(body, declared).encode("utf-8", "replace")


def _is_utf8(body: bytes) -> bool:
    checked, view = 0, memoryview(body)
    try:
        while checked < len(body):
            end = checked + _CHUNK
            checked += codecs.utf_8_decode(view[checked:end], "strict", end >= len(body))[1]
    except UnicodeDecodeError:
        return False
    return True


def _decode_legacy(body: bytes, declared: str | None) -> str:
    mixed = body.decode("utf-8", "surrogateescape")
    valid = len(body.decode("utf-8", "ignore")) - len(body.decode("ascii", "ignore"))
    if valid and valid * 4 > len(_STRAY_BYTES.findall(mixed)):
        # Pages put together from parts hold both encodings. Latin-1 is seldom valid UTF-8 by chance.
        return _STRAY_BYTES.sub(
            lambda stray: stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), mixed
        )
    for name in (resolve_encoding(declared or ""), html_body_declared_encoding(body)):
        if name and not name.startswith("utf"):
            try:
                return body.decode(name, "replace")
            except (LookupError, UnicodeError):
                continue
    return body.decode("cp1252", "replace")


def _wide_encoding(body: bytes) -> str | None:
    for bom, name in _BOMS:
        if body.startswith(bom):
            return name
    head = body[:64]
    for start, name in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[start::2].count(0) > len(head) * 0.4:
            return name
    return None


def _repair(found: re.Match[str]) -> str:
    raw = b"".join(char.encode("latin-1" if char <= "\xff" else "cp1252") for char in found[0])
    return raw.decode("utf-8", "replace")
