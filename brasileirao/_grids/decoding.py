"""Bytes to text, trusting the bytes before what the page declares about them."""

import codecs
import re
import zlib
from typing import NamedTuple

from w3lib.encoding import html_body_declared_encoding, resolve_encoding

from brasileirao._grids.limits import MAX_PAGE_BYTES

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_BEYOND_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")
# UTF-8 that was once read as Latin-1: "SÃ£o Paulo". Real text has no such pairs.
_TRAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"  # noqa: RUF001
_MOJIBAKE = re.compile(f"[ÂÃ]{_TRAIL}|â[€ˆ\x80\x88]{_TRAIL}")  # noqa: RUF001
_SURE_MOJIBAKE = re.compile("Ã[£©¡³§ª\xad]")


class UnreadablePageError(ValueError):
    """The bytes are damaged or too many."""


class Decoded(NamedTuple):
    text: str
    #: The page's own bytes, where they are that very text in UTF-8. The parser takes them as they are.
    utf8: bytes | None


def decode(body: bytes | str, declared: str | None = None) -> str:
    """Decode a page, gzipped or not. ``declared`` is the charset of the HTTP header, if any."""
    return decoded(body, declared).text


def decoded(body: bytes | str, declared: str | None = None) -> Decoded:
    if len(body) > MAX_PAGE_BYTES:
        raise UnreadablePageError(f"the page is larger than {MAX_PAGE_BYTES >> 20} MB")
    text, utf8 = (body, None) if isinstance(body, str) else _decode_bytes(_gunzip(body), declared)
    if "Ã" in text and _SURE_MOJIBAKE.search(text):
        text, utf8 = _MOJIBAKE.sub(_repair, text), None
    return Decoded(text.lstrip("\ufeff"), None if text.startswith("\ufeff") else utf8)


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


def _decode_bytes(body: bytes, declared: str | None) -> Decoded:
    if wide := _wide_encoding(body):
        return Decoded(body.decode(wide, "replace"), None)
    try:
        return Decoded(body.decode("utf-8"), body)
    except UnicodeDecodeError:
        return Decoded(_decode_legacy(body, declared), None)


def _decode_legacy(body: bytes, declared: str | None) -> str:
    mixed = body.decode("utf-8", "surrogateescape")
    if len(_BEYOND_ASCII.findall(mixed)) * 4 > len(_STRAY_BYTES.findall(mixed)):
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
