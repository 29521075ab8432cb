"""What the log says of a crawl for several seasons or competitions."""

from brasileirao._search.editions import Edition, describe_seasons
from brasileirao._search.history import History
from brasileirao._search.state import Search
from brasileirao._search.wanted import Wanted
from brasileirao._terminal.searches import outcome_line
from brasileirao._text import tidy


def progress_line(history: History, search: Search) -> str:
    """Say how far a start has come, and how its last search ended."""
    progress = str(len(history.found) + len(history.missing))
    if history.total:
        progress += f"/{history.total}"
    if search.best:
        return tidy(f"[{progress}] {search.best.summary}, at {search.best.url}")
    return f"[{progress}] {search.wanted}: {' '.join(outcome_line(search).split())}"


def closing_line(history: History, default: Wanted) -> str:
    """Say which editions a start gave, and which it did not. ``default`` names the competition when none was given."""
    parts = []
    if history.found:
        parts.append(f"found {_describe(history.found, default)}")
    if history.missing:
        parts.append(f"not found: {_describe(history.missing, default)}")
    return tidy(f"From {history.start.url}, {'; '.join(parts)}.")


def _describe(editions: list[Edition], default: Wanted) -> str:
    """Write editions as "serie-a 2003-2005 and serie-b 2004"."""
    seasons: dict[str, list[int]] = {}
    for edition in editions:
        own = seasons.setdefault(edition.competition or default.key or default.knowledge.sport.name, [])
        if edition.season:
            own.append(edition.season)
    return " and ".join(f"{name} {describe_seasons(years)}".strip() for name, years in seasons.items())
