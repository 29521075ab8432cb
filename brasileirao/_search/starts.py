"""Read the ``start`` argument: a URL, a bare host, a local file, or ``@file`` with one start a line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit, urlunsplit

from w3lib.url import file_uri_to_path, safe_url_string

from brasileirao._hosts import is_private
from brasileirao._page.decoding import decode
from brasileirao._search.addresses import page_key
from brasileirao._search.editions import Edition
from brasileirao.errors import ArgumentError

_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.?|[0-9a-f:.]+", re.IGNORECASE)
_FILE_LIKE = re.compile(r"[./~\\].*|[A-Za-z]:[\\/].*|[^.]*(?:\.\w+)?\.(?:html?|json|txt|csv|md|gz)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#.*")
# Up to the last "@", since a careless password may hold any character.
_CREDENTIALS = re.compile(r"(?<=://)\S*@|(?<![^\s='\"])[^\s:/='\"]+:(?!//)\S*@")
# A password that begins with digits and holds "#", "?" or "/" reads as a port, and its user as a host.
_CUT_PASSWORD = re.compile(r"(?:\w+://)?(?:[\w.-]+:\d*[#?]|(?!localhost:)[\w-]+:\d+/)[^@]*@[\w-]+[.:]")


@dataclass(frozen=True)
class Start:
    """Where a search begins."""

    #: Without credentials, so it is safe in a feed and in a log.
    url: str
    credentials: tuple[str, str] | None = field(default=None, repr=False)
    #: Where to go if ``url`` cannot be reached: a bare host is tried with https, then with http.
    alternative: str | None = None
    #: What its search is for, when the user asked for several seasons or competitions.
    edition: Edition | None = None


def without_credentials(text: str) -> str:
    """Take the user and the password out of each address in a text.

    >>> without_credentials("cannot read https://ana:se@nha@portal.test/")
    'cannot read https://portal.test/'
    """
    return _CREDENTIALS.sub("", text)


def read_starts(value: str) -> tuple[Start, ...]:
    """Read the ``start`` argument. Raise ``ArgumentError`` for a start that cannot be used."""
    if not value.startswith("@"):
        return (_read_start(value, "start"),)
    file = value.removeprefix("@")
    try:
        text = decode(Path(file).expanduser().read_bytes())
    except (OSError, ValueError) as error:
        raise ArgumentError(f"start: cannot read {file}: {getattr(error, 'strerror', error)}") from None
    starts = []
    for number, line in enumerate(text.splitlines(), 1):
        entry = _COMMENT.sub("", line).strip().strip("\"'")
        if entry:
            starts.append(_read_start(entry, f"start: {file}, line {number}"))
    if not starts:
        raise ArgumentError(f"start: {file} lists no address")
    return _each_page_once(starts)


def read_start_urls(urls: Iterable[object]) -> tuple[Start, ...]:
    """Read a spider's ``start_urls``."""
    return _each_page_once(_read_start(str(url).strip(), "start_urls") for url in urls)


def read_address(value: str, where: str, otherwise: str = "a host") -> Start:
    """Read a start that is on the web. ``where`` and ``otherwise``, what else it could have been, are for errors."""
    shown = _safe_to_show(value)
    if _CUT_PASSWORD.match(value):
        raise ArgumentError(f"{where}: in the password for {shown!r}, write # as %23, ? as %3F and / as %2F")
    scheme, mark, _ = value.partition("://")
    if mark and scheme.isalpha() and scheme.lower() not in ("http", "https"):
        raise ArgumentError(f"{where}: {shown!r} is not http or https")
    try:
        return _from_url(value) if mark else _from_bare_host(value)
    except (ValueError, OSError):
        raise ArgumentError(f"{where}: {shown!r} is neither an address nor {otherwise}") from None


def _each_page_once(starts: Iterable[Start]) -> tuple[Start, ...]:
    """Keep the first of the starts that are the same page."""
    by_page: dict[str, Start] = {}
    for start in starts:
        by_page.setdefault(page_key(start.url), start)
    return tuple(by_page.values())


def _read_start(value: str, where: str) -> Start:
    """Read one start, on the disk or on the web."""
    try:
        path = _path_of(value)
        if path is not None:
            return _from_path(path, where)
    except ArgumentError:
        raise
    except (ValueError, OSError, RuntimeError):
        raise ArgumentError(f"{where}: {_safe_to_show(value)!r} is neither an address nor an existing file") from None
    return read_address(value, where, otherwise="an existing file")


def _path_of(value: str) -> Path | None:
    """Give the path that a start names, or ``None`` if it is on the web."""
    if value.lower().startswith("file:"):
        return Path(file_uri_to_path(value))
    if "://" in value:
        return None
    path = Path(value).expanduser()
    if path.exists() or _FILE_LIKE.fullmatch(value):
        return path
    return None


def _from_path(path: Path, where: str) -> Start:
    """Start at a file, or at a folder's ``index.html``."""
    if path.is_dir():
        path /= "index.html"
    if not path.is_file():
        raise ArgumentError(f"{where}: no such file: {path}")
    return Start(path.resolve().as_uri())


def _from_url(url: str) -> Start:
    """Start at a whole address, with its credentials set apart. Raise ``ValueError`` if it is not one."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(parts.hostname or ""):
        raise ValueError(url)
    if (parts.hostname or "").isdecimal():  # A season typed in the wrong place would be taken for an IP address.
        raise ValueError(url)
    _ = parts.port  # Reading it raises for a port that is no number.
    credentials = None
    if parts.username:
        credentials = (unquote(parts.username), unquote(parts.password or ""))
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], path=parts.path or "/")
    return Start(safe_url_string(urlunsplit(bare)), credentials)


def _from_bare_host(value: str) -> Start:
    """Start at an address that has no scheme. Raise ``ValueError`` for a mere word."""
    parts = urlsplit(f"//{value}")
    host = parts.hostname or ""
    plain = _from_url(f"http://{value}")
    if is_private(host):
        return plain
    if "." not in host and parts.port is None:
        raise ValueError(value)
    secure = _from_url(f"https://{value}")
    if secure.credentials:  # They must not go unencrypted because https failed.
        return secure
    return replace(secure, alternative=plain.url)


def _safe_to_show(value: str) -> str:
    """Cut all that may be credentials from a start that could not be read."""
    scheme, mark, rest = value.partition("://")
    if not mark:
        return value.rpartition("@")[2]
    return f"{scheme}://{rest.rpartition('@')[2]}"
