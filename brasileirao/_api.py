"""The Python functions. They call the same code as the spiders."""

import os
import re
import warnings

from brasileirao._choice.survey import main_phases
from brasileirao._knowledge import load_knowledge
from brasileirao._mapping import standings_of
from brasileirao._matches.kickoff import zone_named
from brasileirao._matches.reader import listings_of, read_games, to_matches
from brasileirao._page.page import Page
from brasileirao._pagetype import load_model, page_probabilities
from brasileirao._season.updated import dated_rows
from brasileirao.items import Match, Standing

#: A whole "page" such as "https://portal.test/tabela", "portal.test" or "saved/tabela.html".
_ADDRESS = re.compile(r"(?:https?|file)://\S+|[\w~./\\:-]+\.[a-z]{2,}(?::\d+)?(?:/\S*)?", re.IGNORECASE)
#: Browsers and servers take no longer address, and a page is not worth searching for one.
_LONGEST_ADDRESS = 2000


def extract_standings(
    page: bytes | str, url: str | None = None, sport: str | os.PathLike[str] = "football", phase: str | None = None
) -> list[Standing]:
    """Give a page's main overall table, every group of it, or ``[]`` if it has none.

    ``page`` is HTML, a fragment, JSON or plain text. ``url`` is never fetched: it helps to tell the
    competition and the season, and becomes ``source_url``. ``phase`` is a phase's name, or "all". By default
    it is the current one.
    """
    _warn_of_address(page, "standings")
    knowledge = load_knowledge(os.fspath(sport))
    parsed = Page(page, url)
    rows = [row for found in main_phases(parsed, knowledge, phase) for row in dated_rows(found)]
    _warn_of_limits(parsed)
    return standings_of(rows, knowledge.clubs)


def extract_matches(
    page: bytes | str, url: str | None = None, sport: str | os.PathLike[str] = "football", timezone: str | None = None
) -> list[Match]:
    """Give a page's results and fixtures, whatever their competition, each once and in page order.

    ``timezone`` is an IANA name. Zoned times are converted to it, and printed ones are taken to be in it.
    """
    _warn_of_address(page, "matches")
    zone = None if timezone is None else zone_named(timezone)
    knowledge, parsed = load_knowledge(os.fspath(sport)), Page(page, url)
    games = read_games(parsed, knowledge)
    _warn_of_limits(parsed)
    matches = {
        id(game): match
        for listing in listings_of(games, parsed, knowledge)
        for game, match in zip(listing.games, to_matches(listing, knowledge, url, zone), strict=True)
    }
    return [matches[id(game)] for game in games]


def classify_page(page: bytes | str, model: str | os.PathLike[str] | None = None) -> dict[str, float]:
    """Give ``{"news": p, "portal": p, "other": p}``, from the page's structure alone.

    ``model`` is a file made by ``scrapy pagetype train``, to use instead of the shipped one.
    """
    return page_probabilities(Page(page), None if model is None else load_model(model))


def _warn_of_address(page: bytes | str, kind: str) -> None:
    """Warn a caller who gave an address where the page's content belongs, and would get an empty list."""
    if isinstance(page, str) and len(page) <= _LONGEST_ADDRESS and _ADDRESS.fullmatch(page.strip()):
        warnings.warn(
            f"extract_{kind} wants a page's content, and this looks like its address; crawl_{kind} takes an address",
            stacklevel=3,
        )


def _warn_of_limits(page: Page) -> None:
    for limit in page.left_out:
        warnings.warn(f"part of the page is past a limit: {limit}", stacklevel=3)
