"""Read the ``start`` argument: a URL, a bare host, a local file, or ``@file`` with one start a line."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit, urlunsplit

from w3lib.url import file_uri_to_path, safe_url_string

from brasileirao.errors import ArgumentError
from brasileirao.grids.decoding import decode
from brasileirao.search.scope import is_private

_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.?|[0-9a-f:.]+", re.IGNORECASE)
_FILE_LIKE = re.compile(r"[./~\\].*|[A-Za-z]:[\\/].*|[^.]*(?:\.\w+)?\.(?:html?|json|txt|csv|md|gz)", re.IGNORECASE)
_CREDENTIALS = re.compile(r"[^/]*@")


@dataclass(frozen=True)
class Start:
    #: Without credentials, so it is safe in a feed and in a log.
    url: str
    credentials: tuple[str, str] | None = field(default=None, repr=False)
    #: Where to go if ``url`` cannot be reached: a bare host is tried with https, then with http.
    alternative: str | None = None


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
            starts.setdefault(start.url, start)
    if not starts:
        raise ArgumentError(f"start: {value[1:]} lists no address")
    return tuple(starts.values())


def _start(value: str, where: str) -> Start:
    shown = _CREDENTIALS.sub("", value)
    is_url = "://" in value
    try:
        if value.lower().startswith("file:"):
            return _local(Path(file_uri_to_path(value)), where)
        if not is_url and (Path(value).expanduser().exists() or _FILE_LIKE.fullmatch(value)):
            return _local(Path(value).expanduser(), where)
        parts = urlsplit(value if is_url else f"https://{value}")
        host = parts.hostname or ""
        has_port = parts.port is not None
        if parts.scheme not in ("http", "https"):
            raise ArgumentError(f"{where}: {shown!r} is not http, https or a local file")
        if not _HOST.fullmatch(host) or not (is_url or has_port or "." in host or is_private(host)):
            raise ValueError(host)
        bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], path=parts.path or "/")
        url, plain = (safe_url_string(urlunsplit(bare._replace(scheme=s))) for s in (parts.scheme, "http"))
    except ArgumentError:
        raise
    except (ValueError, OSError):
        raise ArgumentError(f"{where}: {shown!r} is neither an address nor an existing file") from None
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
