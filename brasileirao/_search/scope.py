"""What a search may request, given where it started."""

from pathlib import Path
from urllib.parse import urlsplit

from w3lib.url import file_uri_to_path

from brasileirao._hosts import host_of, is_private, registrable_domain


class Scope:
    """The addresses that one search may request, and those that count as its own site."""

    def __init__(self, start_url: str) -> None:
        self.folder = Path(file_uri_to_path(start_url)).parent if start_url.startswith("file:") else None
        self.start_url = start_url
        self._homes = {host_of(start_url)}
        #: Whether the start's name resolves to a private address, once that is known.
        self.resolves_privately: bool | None = None

    @property
    def public(self) -> bool:
        """Whether the start is on the public web."""
        return not (self.resolves_privately or is_private(host_of(self.start_url)))

    def adopt(self, url: str) -> None:
        """Count another domain as home, because the start redirects there."""
        self._homes.add(host_of(url))

    def is_home(self, url: str) -> bool:
        """Tell whether an address is on the start's own registrable domain, or on one that it adopted."""
        host = host_of(url)
        if host in self._homes:
            return True
        return any(registrable_domain(host) == registrable_domain(home) for home in self._homes)

    def forbids(self, url: str) -> str | None:
        """Give the reason why no request may go to an address, whatever leads there."""
        parts = urlsplit(url)
        if self.folder:
            if parts.scheme != "file" or parts.netloc:
                return "a crawl of local files stays off the network"
            if not _is_inside(url, self.folder):
                return "outside the start's folder"
            return None
        if parts.scheme not in ("http", "https"):
            return f"a crawl of the web does not open {parts.scheme}: addresses"
        if self.public and is_private(host_of(url)):
            return "a private address, and the start is public"
        return None


def _is_inside(url: str, folder: Path) -> bool:
    """Tell whether a file is in a folder, once symbolic links are followed."""
    try:
        return Path(file_uri_to_path(url)).resolve().is_relative_to(folder)
    except (OSError, ValueError, RuntimeError):
        return False
