"""Choose what renders a script-built page, and say what to do when nothing can."""

import shutil
from abc import ABC, abstractmethod
from functools import cache, cached_property
from importlib import resources
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from scrapy.exceptions import DownloadTimeoutError
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from brasileirao._download.durations import seconds
from brasileirao._download.rendering.errors import RendererDownError
from brasileirao.errors import ArgumentError

#: The key in a request's meta that asks for Chromium.
CHROMIUM = "brasileirao_chromium"
#: The key for the page that Chromium has open for a request.
PAGE = "brasileirao_page"
#: The key that marks a request as addressed to Splash itself.
TO_SPLASH = "brasileirao_to_splash"

#: How often a page is looked at while its table is waited for.
_POLL_SECONDS = 0.15
#: Splash refuses a longer ``timeout``, unless it was started with a larger ``--max-timeout``.
_SPLASH_LONGEST_TIMEOUT = 90
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


@cache
def script(name: str) -> str:
    """Give the text of a script that is shipped in this package."""
    return resources.files("brasileirao").joinpath(f"_download/rendering/{name}").read_text("utf-8")


class Renderer(ABC):
    """What a spider knows of a renderer. The middlewares do the rendering."""

    name: str

    def __init__(self, settings: BaseSettings) -> None:
        self._settings = settings
        self._wait = seconds(settings, "BRASILEIRAO_RENDER_WAIT")
        #: The remedy, once the renderer has been found to be down.
        self._down: str | None = None

    def obstacle(self, url: str) -> str | None:
        """Say why a page cannot be rendered, with the remedy."""
        return self._down

    @abstractmethod
    def meta(self, rows_seen: int) -> dict[str, Any]:
        """Give the meta that makes a request a rendered one."""

    def failed(self, failure: Failure, reason: str) -> str:
        """Give the remedy for a failed render. A renderer that is itself down is not tried again."""
        if isinstance(failure.value, RendererDownError):
            self._down = self._remedy_when_down(reason)
            return self._down
        cause = f"{self.name} could not render a page: {reason}."
        if isinstance(failure.value, DownloadTimeoutError):
            return f"{cause} If the site is slow, raise DOWNLOAD_TIMEOUT."
        return cause

    @abstractmethod
    def _remedy_when_down(self, reason: str) -> str: ...

    def _timing(self, rows_seen: int) -> dict[str, float]:
        """Give what the table is waited for by, and the limit of the whole render."""
        timeout = self._wait + self._settings.getfloat("DOWNLOAD_TIMEOUT")
        return {"rows_seen": rows_seen, "wait": self._wait, "poll": _POLL_SECONDS, "timeout": timeout}


class Splash(Renderer):
    name = "Splash"

    def obstacle(self, url: str) -> str | None:
        if url.startswith("file:"):
            return "Splash cannot open local files: use -a render=chromium, or serve the folder."
        return self._down

    def meta(self, rows_seen: int) -> dict[str, Any]:
        timing = self._timing(rows_seen)
        timing["timeout"] = min(timing["timeout"], _SPLASH_LONGEST_TIMEOUT)
        arguments = {"lua_source": script("wait.lua"), "ready": script("ready.js"), **timing}
        return {"splash": {"endpoint": "execute", "args": arguments}}

    def _remedy_when_down(self, reason: str) -> str:
        where = urlsplit(self._settings["SPLASH_URL"]).netloc.rpartition("@")[2]
        return f"Splash at {where} does not answer ({reason}): start it, correct SPLASH_URL, or use -a render=chromium."


class Chromium(Renderer):
    name = "Chromium"

    @cached_property
    def _is_installed(self) -> bool:
        return all(find_spec(module) for module in ("scrapy_playwright", "psutil"))

    @cached_property
    def _executable(self) -> str | None:
        named = self._settings.get("BRASILEIRAO_CHROMIUM")
        for name in [named] if named else _BROWSERS:
            path: str | None = shutil.which(name)
            if path:
                return path
        return None

    def obstacle(self, url: str) -> str | None:
        if not self._is_installed:
            return 'No renderer: install the extra (pip install ".[chromium]") and Chromium, or set SPLASH_URL.'
        if not self._executable:
            return "No renderer: put Chromium on PATH, give its path in BRASILEIRAO_CHROMIUM, or set SPLASH_URL."
        return self._down

    def meta(self, rows_seen: int) -> dict[str, Any]:
        return {CHROMIUM: {"executable": self._executable, **self._timing(rows_seen)}}

    def _remedy_when_down(self, reason: str) -> str:
        return (
            f"Chromium does not start ({reason}): check that {self._executable} runs, "
            "give another in BRASILEIRAO_CHROMIUM, or set SPLASH_URL."
        )


def choose_renderer(choice: str, settings: BaseSettings) -> Renderer:
    """Give the renderer for ``-a render``. Raises ``ArgumentError`` if one is named that cannot be used."""
    splash_url = settings.get("SPLASH_URL")
    if choice == "splash" or (choice == "auto" and splash_url):
        if not str(splash_url).startswith(("http://", "https://")):
            raise ArgumentError("render: Splash needs its address, as in -s SPLASH_URL=http://127.0.0.1:8050")
        return Splash(settings)
    renderer = Chromium(settings)
    if choice == "chromium" and renderer.obstacle(""):
        raise ArgumentError(f"render: {renderer.obstacle('')}")
    return renderer
