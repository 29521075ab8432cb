"""Read a page's layouts, cheapest first, and choose among the tables found."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from brasileirao._grids import COMMENT, LAYOUTS, comment_grids
from brasileirao._grids.model import Grid
from brasileirao._grids.page import Page
from brasileirao._grids.tables import table_grids
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._standings.frame import NotATableError
from brasileirao._standings.identity import Identity, Subject, identify, page_texts, page_topic, season_in
from brasileirao._standings.league import League, assemble
from brasileirao._standings.rivals import require_own_sport
from brasileirao._standings.sections import Section, sections_of
from brasileirao._standings.sieve import may_be_league
from brasileirao._standings.table import Table, read_table
from brasileirao._standings.totals import imbalance
from brasileirao._standings.triage import triage

#: A table smaller than this share of the page's largest is a play-off or an aside.
_MAIN_SIZE = 0.6
#: A table of this many rows is no local cup in a corner of the page.
_LARGE = 10


@dataclass
class Found:
    """A league on a page, and which it is."""

    league: League
    lineup: Lineup
    identity: Identity
    #: A teaser: some rows of a longer table, a few of its columns, or some of its games.
    partial: bool
    #: The page's title or headline speaks of this competition. ``None`` when they name none.
    topical: bool | None

    @property
    def summary(self) -> str:
        """Describe it in a few words: "20 rows of serie-a 2024, all verified"."""
        which = " ".join(str(part) for part in (self.identity.competition, self.identity.season) if part)
        counts = Counter(line.status for line in self.league.lines)
        statuses = [f"{count if len(counts) > 1 else 'all'} {status}" for status, count in counts.most_common()]
        return ", ".join([f"{counts.total()} rows{f' of {which}' if which else ''}", *statuses])

    @property
    def is_sound(self) -> bool:
        """It is proved or, but for some typos, it is a whole table that is large or that the page's title names."""
        rows = len(self.league.lines)
        is_main = self.topical or rows >= _LARGE
        return self.is_proved or (is_main and not self.partial and self.league.verified * 2 > rows)

    @property
    def is_proved(self) -> bool:
        return not self.partial and self.league.verified == len(self.league.lines)


@dataclass
class Survey:
    """All that was seen on a page."""

    #: The page's leagues, its main one first.
    found: list[Found] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    refused: list[tuple[Section, str]] = field(default_factory=list)
    #: How many ``<table>``s were only glanced at.
    unread: int = 0


def survey(page: Page, knowledge: Knowledge, suffices: Callable[[Found], bool] | None = None, via: str = "") -> Survey:
    """Stop at the first layout that gives a sound table which ``suffices``.

    Without ``suffices``, only the page's main table is sought. ``via`` is the text of the link that led to the page.
    """
    seen = Survey()
    for grids in _layouts(page, knowledge, seen, main_only=suffices is None):
        before = len(seen.tables)
        for section in sections_of(grids, knowledge):
            try:
                table = read_table(section, knowledge)
                require_own_sport(table, section, [*page_texts(page), via], knowledge)
                seen.tables.append(table)
            except NotATableError as reason:
                seen.refused.append((section, str(reason)))
        if len(seen.tables) > before:
            seen.found = _main_first([_found(x, page, knowledge, via) for x in assemble(seen.tables, knowledge)], page)
            if any(found.is_sound and (suffices or _may_be_main)(found) for found in seen.found):
                break
    return seen


def _layouts(page: Page, knowledge: Knowledge, seen: Survey, main_only: bool) -> Iterator[Iterator[Grid]]:
    """Give the grids of each layout that, after what has been ``seen``, may still have something to add."""
    sieve = partial(may_be_league, sport=knowledge.sport)
    tables = triage(page, sieve)
    seen.unread = len(tables.earlier) + len(tables.unlikely)
    yield table_grids(page, tables.first)
    seen.unread = len(tables.unlikely)
    yield table_grids(page, tables.earlier)
    if all(found.partial for found in seen.found):
        seen.unread = 0
        yield table_grids(page, tables.unlikely)
    for layout in LAYOUTS:
        is_outranked = layout is comment_grids and main_only and seen.found and not seen.found[0].league.view
        if not is_outranked:
            yield layout(page, sieve)


def _may_be_main(found: Found) -> bool:
    return found.topical or (found.topical is None and not found.league.tables[0].is_aside)


def _found(league: League, page: Page, knowledge: Knowledge, via: str) -> Found:
    first = league.tables[0]
    lineup = Lineup(knowledge.clubs, league.names)
    identity = identify(Subject(lineup, first.labels, closed=league.whole and bool(first.whole)), page, knowledge, via)
    entry, totals = knowledge.competitions.by_id.get(identity.competition or ""), knowledge.sport.totals
    is_short = entry and entry.clubs and len(league.lines) < entry.clubs
    if is_short and not (totals and first.whole and not imbalance(league.lines, totals[0])):
        league.whole = False
    topics = page_topic(page, knowledge).names
    topical = identity.competition in topics if topics else None
    return Found(league, lineup, identity, not league.whole or league.thin or bool(league.view), topical)


def _main_first(found: list[Found], page: Page) -> list[Found]:
    if len(found) < 2:
        return found
    largest = max((len(one.league.lines) for one in found if one.league.whole), default=0)
    page_season = next(filter(None, map(season_in, page_texts(page))), None)

    def is_outdated(one: Found) -> bool:
        seasons = [
            other.identity.season
            for other in found
            if other.identity.season and other.identity.competition == one.identity.competition
        ]
        wanted = page_season if page_season in seasons else max(seasons, default=None)
        return one.identity.season not in (None, wanted)

    def merit(one: Found) -> tuple[bool, ...]:
        league = one.league
        return (
            not league.view,
            league.tables[0].layout != COMMENT,
            bool(one.topical),
            league.whole,
            not league.tables[0].is_aside,
            not is_outdated(one),
            len(league.lines) >= _MAIN_SIZE * largest,
            not league.thin,
            league.verified * 2 >= len(league.lines),
        )

    # Among equals the first in the page wins, but among teasers the longest.
    return sorted(found, key=lambda one: (merit(one), 0 if one.league.whole else len(one.league.lines)), reverse=True)
