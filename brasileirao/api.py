"""The Python functions. They call the same code as the spiders."""

import os

from brasileirao.grids.page import Page
from brasileirao.items import Standing
from brasileirao.knowledge import load_knowledge
from brasileirao.standings.mapping import table_rows, to_standing, to_team
from brasileirao.standings.reader import survey


def extract_standings(
    page: bytes | str, url: str | None = None, sport: str | os.PathLike[str] = "football"
) -> list[Standing]:
    """Give a page's main overall table, every group of it, or ``[]`` if it has none.

    ``page`` is HTML, a fragment, JSON or plain text. ``url`` is never fetched: it helps to tell the
    competition and the season, and becomes ``source_url``.
    """
    knowledge = load_knowledge(os.fspath(sport))
    found = survey(Page(page, url), knowledge).found
    rows = table_rows(found[0], source_url=url) if found else ()
    return [to_standing(row, to_team(row, knowledge.clubs)) for row in rows]
