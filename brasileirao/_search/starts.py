"""Read the ``start`` argument: a URL, a bare host, a local file, or ``@file`` with one start a line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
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
# Up to the last "@", since a careless password may hold any character.
_CREDENTIALS = re.compile(r"(?<=://)\S*@|(?<![^\s='\"])[^\s:/='\"]+:(?!//)\S*@")
# A password that begins with digits and holds "#", "?" or "/" reads as a port, and its user as a host.
_CUT_PASSWORD = re.compile(r"(?:\w+://)?(?:[\w.-]+:\d*[#?]|(?!localhost:)[\w-]+:\d+/)[^@]*@[\w-]+[.:]")


@dataclass(frozen=True)
class Start:
    #: Without credentials, so it is safe in a feed and in a log.
    url: str
    credentials: tuple[str, str] | None = field(default=None, repr=False)
    #: Where to go if ``url`` cannot be reached: a bare host is tried with https, then with http.
    alternative: str | None = None
    #: What its search is for, when the user asked for several seasons or competitions.
    edition: Edition | None = None


def without_credentials(text: str) -> str:
    return _CREDENTIALS.sub("", text)


def read_starts(value: str) -> tuple[Start, ...]:
    if not value.startswith("@"):
        return (_start(value, "start"),)
    try:
        text = decode(Path(value[1:]).expanduser().read_bytes())
    except (OSError, ValueError) as error:
        raise ArgumentError(f"start: cannot read {value[1:]}: {getattr(error, 'strerror', error)}") from None
    starts: dict[str, Start] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if entry := re.sub(r"(?:^|\s)#.*", "", line).strip().strip("\"'"):
            start = _start(entry, f"start: {value[1:]}, line {number}")
            starts.setdefault(page_key(start.url), start)
    if not starts:
        raise ArgumentError(f"start: {value[1:]} lists no address")
    return tuple(starts.values())


def read_start_urls(urls: Iterable[object]) -> tuple[Start, ...]:
    """Read a spider's ``start_urls``, each page once."""
    starts: dict[str, Start] = {}
    for url in urls:
        start = _start(str(url).strip(), "start_urls")
        starts.setdefault(page_key(start.url), start)
    return tuple(starts.values())


def _start(value: str, where: str) -> Start:
    try:
        if value.lower().startswith("file:"):
            return _local(Path(file_uri_to_path(value)), where)
        if "://" not in value and (Path(value).expanduser().exists() or _FILE_LIKE.fullmatch(value)):
            return _local(Path(value).expanduser(), where)
    except ArgumentError:
        raise
    except (ValueError, OSError, RuntimeError):
        raise ArgumentError(f"{where}: {_shown(value)!r} is neither an address nor an existing file") from None
    return read_address(value, where, otherwise="an existing file")


def _shown(value: str) -> str:
    scheme, mark, rest = value.partition("://")
    return f"{scheme}{mark}{rest.rpartition('@')[2]}" if mark else value.rpartition("@")[2]


def read_address(value: str, where: str, otherwise: str = "a host") -> Start:
    """Read a start that is on the web. ``where`` and ``otherwise``, what else it could have been, are for errors."""
    shown, is_url = _shown(value), "://" in value
    if _CUT_PASSWORD.match(value):
        raise ArgumentError(f"{where}: in the password for {shown!r}, write # as %23, ? as %3F and / as %2F")
    try:
        parts = urlsplit(value if is_url else f"https://{value}")
        host = parts.hostname or ""
        has_port = parts.port is not None
        if parts.scheme not in ("http", "https"):
            raise ArgumentError(f"{where}: {shown!r} is not http or https")
        if not _HOST.fullmatch(host) or not (is_url or has_port or "." in host or is_private(host)):
            raise ValueError(host)
        bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], path=parts.path or "/")
        url, plain = (safe_url_string(urlunsplit(bare._replace(scheme=s))) for s in (parts.scheme, "http"))
    except ArgumentError:
        raise
    except (ValueError, OSError):
        raise ArgumentError(f"{where}: {shown!r} is neither an address nor {otherwise}") from None
    credentials = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
    if is_url:
        return Start(url, credentials)
    if is_private(host):
        return Start(plain, credentials)
    return Start(url, credentials, alternative=None if credentials else plain)


def _local(path: Path, where: str) -> Start:
    file = path / "index.html" if path.is_dir() else path
    if not file.is_file():
        raise ArgumentError(f"{where}: no such file: {file}")
    return Start(file.resolve().as_uri())
