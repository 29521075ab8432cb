"""Choose what renders a script-built page, and say what to do when nothing can."""

import shutil
from abc import ABC, abstractmethod
from functools import cache
from importlib import resources
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from propcache import cached_property
from scrapy.settings import BaseSettings
from scrapy.spidermiddlewares.httperror import HttpError
from twisted.python.failure import Failure

from brasileirao._download.durations import seconds
from brasileirao.errors import ArgumentError

#: The key in a request's meta that asks for Chromium.
CHROMIUM = "brasileirao_chromium"
_POLL_SECONDS = 0.15
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


class RenderError(Exception):
    """The renderer is alive, but could not render this page."""


@cache
def script(name: str) -> str:
    return resources.files("brasileirao").joinpath(f"_download/rendering/{name}").read_text("utf-8")


class Renderer(ABC):
    def __init__(self, settings: BaseSettings) -> None:
        self._settings = settings
        self._dead: str | None = None
        self._wait = seconds(settings, "BRASILEIRAO_RENDER_WAIT")

    def obstacle(self, url: str) -> str | None:
        """Say why a page cannot be rendered, with the remedy."""
        return self._dead

    def _timing(self, rows_seen: int) -> dict[str, float]:
        timeout = self._wait + self._settings.getfloat("DOWNLOAD_TIMEOUT")
        return {"rows_seen": rows_seen, "wait": self._wait, "poll": _POLL_SECONDS, "timeout": timeout}

    @abstractmethod
    def meta(self, rows_seen: int) -> dict[str, Any]:
        """Give the meta that makes a request a rendered one."""

    @abstractmethod
    def failed(self, failure: Failure, reason: str) -> str:
        """Give the remedy for a failed render. A renderer that is itself dead is not tried again."""


class Splash(Renderer):
    def obstacle(self, url: str) -> str | None:
        if url.startswith("file:"):
            return "Splash cannot open local files: use -a render=chromium, or serve the folder."
        return self._dead

    def meta(self, rows_seen: int) -> dict[str, Any]:
        arguments = {"lua_source": script("wait.lua"), "ready": script("ready.js"), **self._timing(rows_seen)}
        return {"splash": {"endpoint": "execute", "args": arguments}}

    def failed(self, failure: Failure, reason: str) -> str:
        if isinstance(failure.value, RenderError):
            return f"A page could not be rendered ({reason}). Splash's browser is old: try -a render=chromium."
        where = urlsplit(self._settings["SPLASH_URL"]).netloc.rpartition("@")[2]
        self._dead = (
            f"Splash at {where} does not answer ({reason}): start it, correct SPLASH_URL, or use -a render=chromium."
        )
        return self._dead


class Chromium(Renderer):
    @cached_property
    def _is_installed(self) -> bool:
        return find_spec("scrapy_playwright") is not None

    @cached_property
    def _executable(self) -> str | None:
        named = self._settings.get("BRASILEIRAO_CHROMIUM")
        return next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None)

    def obstacle(self, url: str) -> str | None:
        if not self._is_installed:
            return 'No renderer: install the extra (pip install ".[chromium]") and Chromium, or set SPLASH_URL.'
        if not self._executable:
            return "No renderer: put Chromium on PATH, give its path in BRASILEIRAO_CHROMIUM, or set SPLASH_URL."
        return self._dead

    def meta(self, rows_seen: int) -> dict[str, Any]:
        return {CHROMIUM: {"executable": self._executable, **self._timing(rows_seen)}}

    def failed(self, failure: Failure, reason: str) -> str:
        if isinstance(failure.value, HttpError) or "launch" not in reason:
            return f"Chromium could not render a page ({reason}). If the site is slow, raise BRASILEIRAO_RENDER_WAIT."
        self._dead = (
            f"Chromium does not start ({reason}): check that {self._executable} runs, "
            "give another in BRASILEIRAO_CHROMIUM, or set SPLASH_URL."
        )
        return self._dead


def choose_renderer(choice: str, settings: BaseSettings) -> Renderer:
    splash_url = settings.get("SPLASH_URL")
    if choice == "splash" or (choice == "auto" and splash_url):
        if not str(splash_url).startswith(("http://", "https://")):
            raise ArgumentError("render: Splash needs its address, as in -s SPLASH_URL=http://127.0.0.1:8050")
        return Splash(settings)
    renderer = Chromium(settings)
    if choice == "chromium" and (obstacle := renderer.obstacle("")):
        raise ArgumentError(f"render: {obstacle}")
    return renderer
