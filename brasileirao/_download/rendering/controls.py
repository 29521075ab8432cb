"""Operate a page's round control in Chromium, and hand over each view with the data that was fetched for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from time import monotonic
from typing import Any

from w3lib.encoding import http_content_type_encoding

from brasileirao._download.rendering import CHROMIUM, script
from brasileirao._knowledge.paging import words_for_browser
from brasileirao._search import clock
from brasileirao._search.leads import Lead
from brasileirao._search.paging.search import SeasonSearch
from brasileirao._search.paging.views import VIEWS, Fetched, Seen, Views

#: The most seconds that a page's control is operated for. A round takes a fraction of one.
_OPERATING_SECONDS = 120
#: A menu reaches every round by itself, so it goes first.
_ACTIONS = ("choose", "previous", "next", "more")
_POLL_SECONDS = 0.05
#: A control that has changed nothing in this many seconds, with no request under way, has reached its end.
_REACTION_SECONDS = 1.5
#: On a busy machine those seconds may pass in one look at the page, so it also gets this many with nothing loading.
_FEWEST_IDLE_POLLS = 15
#: How many views in a row may bring no other games. With the same games, the control is for something else.
#: With none, the rounds have not been drawn up, or the days are those of a pause.
_MOST_VAIN_VIEWS = {Seen.SAME_GAMES: 3, Seen.NO_GAMES: 25}
#: A request that takes longer is a channel for live scores, which never ends.
_SLOWEST_REQUEST = 10
#: The headers by which a script asks for data, or shows the site's own key. The browser adds the others.
_SCRIPT_HEADERS = ("accept", "authorization", "apikey", "api-key", "x-")
#: The markup of a page as it stands. A select's choice is a property, which markup shows only as an attribute.
_SNAPSHOT = """() => {
  for (const option of document.querySelectorAll("option")) option.toggleAttribute("selected", option.selected);
  return [document.body.innerText, document.documentElement.outerHTML];
}"""


def operate_controls(meta: dict[str, Any], search: SeasonSearch, lead: Lead) -> None:
    """Make a request for Chromium operate its page's control, in at most half of the time that the search has left."""
    options = meta[CHROMIUM]
    seconds = min(_OPERATING_SECONDS, (search.deadline - clock.now()) / 2)
    views = meta[VIEWS] = Views(search, lead)
    options["operator"] = ControlOperator(views.take, options["wait"], seconds)
    options["timeout"] += seconds
    search.operated.add(lead.url)


class ControlOperator:
    """``take`` is given each view's markup and data, and says what came of it."""

    def __init__(self, take: Callable[[str, list[Fetched]], Seen], wait: float, seconds: float) -> None:
        """``wait`` is how long the first games may take to appear, and ``seconds`` how long all the rest may take."""
        self._take = take
        self._wait = wait
        self._seconds = seconds
        #: When each of the page's requests that are under way began.
        self._pending: dict[Any, float] = {}
        self._answered: list[Any] = []
        self._text = ""

    def watch(self, page: Any) -> None:
        """Listen to the requests of a page that is about to load."""
        self._pending, self._answered, self._text = {}, [], ""
        page.on("request", self._on_request)
        page.on("requestfinished", self._on_finished)
        page.on("requestfailed", lambda request: self._pending.pop(request, None))

    async def operate(self, page: Any) -> None:
        """Wait for the first games, and then use each kind of control until it gives no more."""
        seen = await self._next_view(page, self._wait)
        if seen is Seen.ENOUGH:
            return
        with suppress(TimeoutError):  # What has been gathered by then stands.
            async with asyncio.timeout(self._seconds):
                for action in _ACTIONS:
                    if await self._repeat(page, action):
                        return

    async def _repeat(self, page: Any, action: str) -> bool:
        """Use one control again and again. Tell whether that was enough."""
        texts = {self._text}
        vain_views = 0
        for index in count():
            if not await self._act(page, action, index):
                break
            seen = await self._next_view(page, _REACTION_SECONDS)
            if seen is Seen.ENOUGH:
                return True
            if self._text in texts and action != "choose":  # It has reached its end, or come round again.
                break
            texts.add(self._text)
            vain_views = 0 if seen is Seen.OTHER_GAMES else vain_views + 1
            if vain_views and (action == "more" or vain_views >= _MOST_VAIN_VIEWS[seen]):
                break
        return False

    async def _act(self, page: Any, action: str, index: int) -> bool:
        """Operate a control once. Tell whether the page has one."""
        from playwright.async_api import Error

        arguments = {"action": action, "index": index, "words": words_for_browser()}
        try:
            return bool(await page.evaluate(script("controls.js"), arguments))
        except Error as error:
            if "navigation" not in str(error):
                raise
            return True  # The control has sent its form.

    async def _next_view(self, page: Any, wait: float) -> Seen:
        """Wait until the page is still and shows other games, and hand it over. Give up after ``wait`` idle seconds."""
        seen, last_text = Seen.SAME_GAMES, None
        fetched: list[Fetched] = []
        give_up, idle_polls = monotonic() + wait, 0
        while monotonic() < give_up or idle_polls < _FEWEST_IDLE_POLLS:
            await asyncio.sleep(_POLL_SECONDS)
            text, markup = await self._snapshot(page)
            is_loading = any(monotonic() - began < _SLOWEST_REQUEST for began in self._pending.values())
            is_still = text == last_text
            last_text = text
            if is_loading:
                idle_polls = 0
                continue
            idle_polls += 1
            has_news = text != self._text or bool(self._answered)
            # A page with a clock on it is never still.
            if text is not None and has_news and (is_still or idle_polls == _FEWEST_IDLE_POLLS):
                self._text = text
                fetched += await self._answers()
                seen = self._take(markup, fetched)
                if seen in (Seen.OTHER_GAMES, Seen.ENOUGH):
                    break
        return seen

    async def _snapshot(self, page: Any) -> tuple[str | None, str]:
        """Give the page's visible text and its markup. There is no text while one page replaces another."""
        from playwright.async_api import Error

        try:
            text, markup = await page.evaluate(_SNAPSHOT)
        except Error:
            if page.is_closed():
                raise
            return None, ""
        return text, markup

    async def _answers(self) -> list[Fetched]:
        """Take the answers that the page's scripts have had since the last view."""
        from playwright.async_api import Error

        requests, self._answered = self._answered, []
        answers = []
        for request in requests:
            with suppress(Error):  # The browser keeps no body for a redirect, or for a page that it has left.
                response = await request.response()
                if response and response.ok:
                    encoding = http_content_type_encoding(response.headers.get("content-type"))
                    headers = tuple(pair for pair in request.headers.items() if pair[0].startswith(_SCRIPT_HEADERS))
                    answers.append(
                        Fetched(request.url, await response.body(), encoding, request.method == "GET", headers)
                    )
        return answers

    def _on_request(self, request: Any) -> None:
        if request.resource_type in ("xhr", "fetch", "script", "document"):
            self._pending[request] = monotonic()

    def _on_finished(self, request: Any) -> None:
        self._pending.pop(request, None)
        if request.resource_type in ("xhr", "fetch"):
            self._answered.append(request)
