"""Read a page's layouts, cheapest first, until one gives the table that is sought."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from brasileirao._choice.hints import hinted_view
from brasileirao._choice.labels import LabelledTable, label_tables
from brasileirao._choice.league import League
from brasileirao._choice.main_league import leagues_among
from brasileirao._choice.official import official_tables
from brasileirao._choice.phases import phases_of, wanted_phases
from brasileirao._choice.plain_titles import is_plain_title, is_usual_title, short_texts
from brasileirao._choice.progress import may_be_over
from brasileirao._identity.texts import page_season, page_texts
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.views import view_words
from brasileirao._layouts import LAYOUTS, Layout, comment_grids
from brasileirao._layouts.blocks import block_grids
from brasileirao._layouts.grid import Grid
from brasileirao._layouts.lines import line_grids
from brasileirao._layouts.tables import table_grids
from brasileirao._page.page import Page
from brasileirao._standings.candidates import candidates_of
from brasileirao._standings.model import NotATableError
from brasileirao._standings.other_sports import require_own_sport
from brasileirao._standings.refusal import Refusal
from brasileirao._standings.table import Table, read_table

_VISIBLE_LAYOUTS = (block_grids, line_grids)
_TITLE_TAGS = ("h2", "h3", "h4", "h5", "h6", "summary", "button", "div", "p", "span", "b", "strong")


@dataclass
class Survey:
    """All that was seen on a page."""

    #: The page's leagues, its main one first.
    found: list[League] = field(default_factory=list)
    #: Every grid that was read as a league table, and those that were not.
    tables: list[Table] = field(default_factory=list)
    refused: list[Refusal] = field(default_factory=list)
    #: The copies and variants that gave way to the leagues' tables.
    set_aside: list[LabelledTable] = field(default_factory=list)


def survey(
    page: Page,
    knowledge: Knowledge,
    suffices: Callable[[League], bool] | None = None,
    via: str = "",
    phase: str | None = None,
) -> Survey:
    """Read a page until it gives a sound table which ``suffices``, and shows no sign of a better one.

    Without ``suffices``, only the page's main table is sought. ``via`` is the text of the link that led to the page,
    and ``phase`` the name of the phase that is wanted.
    """
    seen = Survey()
    is_sought = suffices or _may_be_main
    sound: list[League] = []
    titles = [*page_texts(page), via]
    for layout in (table_grids, *LAYOUTS):
        if sound and not _may_have_better(layout, sound[0], seen, page, knowledge):
            break
        has_shown_table = bool(seen.found) and not seen.found[0].is_other_games
        has_main_table = has_shown_table and suffices is None
        if layout is comment_grids and has_main_table:
            continue  # What a page shows outranks what it has commented out.
        if not _read(layout(page), seen, titles, knowledge):
            continue
        labelled = label_tables(seen.tables, page, knowledge, via, phase)
        official, seen.set_aside = official_tables(labelled, knowledge)
        seen.found = leagues_among(official, seen.refused, page, knowledge, via)
        sound = [one for one in seen.found if one.is_sound and is_sought(one)]
    return seen


def main_phases(page: Page, knowledge: Knowledge, phase: str | None = None) -> list[League]:
    """Give the current phase of a page's main competition, the phase that is named, or with "all" each of them."""
    found = survey(page, knowledge, phase=phase).found
    for one in found:
        wanted = wanted_phases(phases_of(one, found, knowledge.sport), phase)
        if wanted:
            return wanted
    return []


def _read(grids: Iterator[Grid], seen: Survey, titles: list[str], knowledge: Knowledge) -> bool:
    """Add one layout's grids to what has been seen, and tell whether any is a league table."""
    before = len(seen.tables)
    for candidate in candidates_of(grids, knowledge):
        try:
            table = read_table(candidate, knowledge)
            require_own_sport(table, candidate, titles, knowledge)
        except NotATableError as error:
            seen.refused.append(Refusal(candidate, str(error), error.evidence))
            continue
        if not any(_is_read_again(table, earlier) for earlier in seen.tables[:before]):
            seen.tables.append(table)
    return len(seen.tables) > before


def _is_read_again(table: Table, earlier: Table) -> bool:
    """Tell whether a table of text is only one of blocks, read as lines. It would have lost the blocks' labels."""
    if (earlier.layout, table.layout) != ("blocks", "text"):
        return False
    return [(row.name, row.figures) for row in table.rows] == [(row.name, row.figures) for row in earlier.rows]


def _may_have_better(layout: Layout, sound: League, seen: Survey, page: Page, knowledge: Knowledge) -> bool:
    """Tell whether a layout may hold a later phase or season than a sound league's, or its official table."""
    if layout is comment_grids:
        return False
    if sound.phase_name or _may_be_past_season(sound, page):
        return True
    if layout not in _VISIBLE_LAYOUTS:
        return False
    if hinted_view(sound.tables[0], [], knowledge):
        return True
    titles = [label.text for label in sound.members[0].labels[:1]]
    if all(is_usual_title(title, knowledge) for title in titles):
        return False
    return _has_unread_title(page, seen.tables, knowledge)


def _may_be_past_season(league: League, page: Page) -> bool:
    """Tell whether a league is of an earlier season than its page names or, on a page that names none, is over."""
    named = page_season(page)
    if named is None:
        return may_be_over(league.tables[0])
    return league.identity.season is not None and league.identity.season < named


def _has_unread_title(page: Page, tables: list[Table], knowledge: Knowledge) -> bool:
    """Tell whether a text announces a table, and none that has been read stands under it."""
    read = {page.headline, *(label for table in tables for label in table.labels)}
    for title in short_texts(page, _TITLE_TAGS, view_words().table):
        if title not in read and is_plain_title(title, knowledge):
            return True
    return False


def _may_be_main(league: League) -> bool:
    """Tell whether a league may be the one that its page is about."""
    if league.topical is None:
        return not league.is_in_corner
    return league.topical
