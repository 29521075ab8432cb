"""Tell what each league on a page is, and which of them is its main one."""

from collections import Counter
from dataclasses import dataclass

from brasileirao._identity.judging import identify
from brasileirao._identity.model import Identity, Subject
from brasileirao._identity.texts import page_texts, page_topic, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._layouts import COMMENT
from brasileirao._page.page import Page
from brasileirao._standings.league import League, assemble
from brasileirao._standings.table import Table
from brasileirao._standings.totals import imbalance

#: A table smaller than this share of the page's largest is a play-off or an aside.
_MAIN_SIZE = 0.6
#: A table of this many rows is no local cup in a corner of the page.
LARGE = 10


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
        counts = Counter(row.status for row in self.league.rows)
        statuses = [f"{count if len(counts) > 1 else 'all'} {status}" for status, count in counts.most_common()]
        return ", ".join([f"{counts.total()} rows{f' of {which}' if which else ''}", *statuses])

    @property
    def is_sound(self) -> bool:
        """It is proved or, but for some typos, it is a whole table that is large or that the page's title names."""
        rows = len(self.league.rows)
        is_main = self.topical or rows >= LARGE
        return self.is_proved or (is_main and not self.partial and self.league.verified * 2 > rows)

    @property
    def is_proved(self) -> bool:
        return not self.partial and self.league.verified == len(self.league.rows)

    @property
    def may_be_main(self) -> bool:
        return self.topical or (self.topical is None and not self.league.tables[0].is_aside)


def leagues_among(tables: list[Table], page: Page, knowledge: Knowledge, via: str) -> list[Found]:
    """Give the main one first."""
    return _main_first([_found(league, page, knowledge, via) for league in assemble(tables, knowledge)], page)


def _season_of(page: Page) -> int | None:
    return next(filter(None, map(season_in, page_texts(page))), None)


def _found(league: League, page: Page, knowledge: Knowledge, via: str) -> Found:
    first = league.tables[0]
    lineup = Lineup(knowledge.clubs, league.names)
    identity = identify(
        Subject(lineup, first.context.labels, closed=league.whole and bool(first.whole)), page, knowledge, via
    )
    entry, totals = knowledge.competitions.by_id.get(identity.competition or ""), knowledge.sport.totals
    is_short = entry and entry.clubs and len(league.rows) < entry.clubs
    if is_short and not (totals and first.whole and not imbalance(league.rows, totals[0])):
        league.whole = False
    topics = page_topic(page, knowledge).names
    topical = identity.competition in topics if topics else None
    return Found(league, lineup, identity, not league.whole or league.thin or bool(league.view), topical)


def _main_first(found: list[Found], page: Page) -> list[Found]:
    if len(found) < 2:
        return found
    largest = max((len(one.league.rows) for one in found if one.league.whole), default=0)
    page_season = _season_of(page)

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
            len(league.rows) >= _MAIN_SIZE * largest,
            not league.thin,
            league.verified * 2 >= len(league.rows),
        )

    # Among equals the first in the page wins, but among teasers the longest.
    return sorted(found, key=lambda one: (merit(one), 0 if one.league.whole else len(one.league.rows)), reverse=True)
