"""Sort a page's ``<table>``s by a glance at their titles, so that those about something else can wait."""

from itertools import islice

from brasileirao._grids.page import Page
from brasileirao._grids.tree import Element
from brasileirao._knowledge.sports import Sport

_HEADER_ROWS = 3
#: A glance takes in this many texts of a row, blank ones included.
_TEXTS = 200
_KNOWN_TITLES = 3


def triage(page: Page, sport: Sport) -> tuple[list[Element], list[Element]]:
    """Give the tables that may be the sport's, and those whose titles are unknown or speak of other things."""
    likely: list[Element] = []
    unlikely: list[Element] = []
    tables = list(page.root.iter("table"))
    if len(tables) < 2:
        return tables, unlikely
    kind = likely
    for table in tables:
        # A table without titles may be the rest of the one before it.
        if (verdict := _has_own_titles(table, sport)) is not None:
            kind = likely if verdict else unlikely
        kind.append(table)
    return likely, unlikely


def _has_own_titles(table: Element, sport: Sport) -> bool | None:
    """Give ``None`` for a table that has no titles at all."""
    telling = frozenset.intersection(*sport.shapes) or frozenset.union(*sport.shapes)
    verdict = None
    for row in islice(table.iter("tr"), _HEADER_ROWS):
        known = words = figures = 0
        for text in filter(None, map(str.strip, islice(row.itertext(), _TEXTS))):
            if text[0].isdigit():
                figures += 1
                continue
            meanings = sport.titles.meanings(text)
            words += 1
            known += not meanings.isdisjoint(sport.figures)
            if known >= _KNOWN_TITLES or not meanings.isdisjoint(telling):
                return True
        if figures and figures >= words / 2:
            break
        if words >= _KNOWN_TITLES:
            verdict = False
    return verdict
