"""Tell what each league on a page is, and weigh which of them is its main one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brasileirao._choice.gaps import with_expected_groups
from brasileirao._choice.groups import leagues_of
from brasileirao._choice.labels import LabelledTable
from brasileirao._choice.league import League
from brasileirao._choice.progress import may_be_over, most_played
from brasileirao._choice.views import is_official
from brasileirao._identity.judging import identify
from brasileirao._identity.model import Subject
from brasileirao._identity.texts import page_season, page_topic
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Lineup
from brasileirao._layouts import COMMENT
from brasileirao._page.page import Page
from brasileirao._standings.model import Evidence
from brasileirao._standings.refusal import Refusal
from brasileirao._standings.totals import imbalance

#: A table smaller than this share of the page's largest is a play-off or an aside.
_MAIN_SIZE = 0.6


def leagues_among(
    tables: Sequence[LabelledTable], refused: Sequence[Refusal], page: Page, knowledge: Knowledge, via: str
) -> list[League]:
    """Make a page's official tables into leagues, the main one first."""
    leagues = [_identified(league, page, knowledge, via) for league in leagues_of(tables, knowledge.sport)]
    if not knowledge.sport.entrants:
        leagues = with_expected_groups(leagues, refused, page, knowledge)
    if len(leagues) == 1:
        return leagues
    season = page_season(page)
    weighed = [replace(one, evidence=tuple(_evidence(one, leagues, season, knowledge))) for one in leagues]
    return sorted(weighed, key=_merit, reverse=True)


def _identified(league: League, page: Page, knowledge: Knowledge, via: str) -> League:
    """Tell which competition and season a league is."""
    first = league.tables[0]
    subject = Subject(
        Lineup(knowledge.clubs, league.names),
        first.context.labels,
        closed=league.whole and bool(first.whole),
        played=max(map(most_played, league.tables)) or None,
        has_faults=any(row.faults for row in league.rows),
    )
    identity = identify(subject, page, knowledge, via)
    league = replace(league, identity=identity)
    topics = page_topic(page, knowledge).names
    if topics:
        league = replace(league, topical=identity.competition in topics)
    if identity.competition not in knowledge.competitions.by_id:
        return league
    size = knowledge.competitions.by_id[identity.competition].clubs
    if not size:
        return replace(league, is_national=True)
    return _against_size(league, size, knowledge)


def _against_size(league: League, size: int, knowledge: Knowledge) -> League:
    """Judge a league of a division that has one table of so many clubs. Its early years had other sizes, and phases."""
    if len(league.rows) < size and not _balances(league, knowledge):
        league = replace(league, whole=False)
    has_other_size = league.whole and len(league.rows) != size
    is_of_early_years = league.has_groups or has_other_size
    return replace(league, has_one_phase=not is_of_early_years)


def _balances(league: League, knowledge: Knowledge) -> bool:
    """Tell whether a league's wins are exactly its losses, as they are when no team is missing."""
    totals = knowledge.sport.totals
    if not totals or not league.tables[0].whole:
        return False
    return not imbalance(league.rows, totals[0])


def _merit(one: League) -> tuple[float, int]:
    """Among equals the first in the page wins, but among teasers the longest."""
    teaser_rows = 0 if one.whole else len(one.rows)
    return sum(piece.weight for piece in one.evidence), teaser_rows


def _evidence(one: League, leagues: list[League], named_season: int | None, knowledge: Knowledge) -> Iterator[Evidence]:
    """List all that speaks for or against a league as the page's main one."""
    others = [other for other in leagues if other is not one and not other.is_other_games]
    yield from _from_page(one)
    yield from _from_content(one, others)
    yield from _from_season(one, others, named_season)
    level = _division_of(one, knowledge)
    levels = {_division_of(other, knowledge) for other in others}
    if level and not levels.isdisjoint(range(level)):
        yield Evidence("lower division", -2.5, "the page also has a higher division")


def _from_page(league: League) -> Iterator[Evidence]:
    """Weigh what the page calls a league, and where it puts it."""
    first = league.tables[0]
    if league.is_other_games:
        yield Evidence("view", -40, str(league.view))
    elif league.reservation:
        yield Evidence("view", -5, league.reservation)
    elif is_official(league.members[0].labels):
        yield Evidence("official", 1, "the page calls it the official or the current table")
    if first.layout == COMMENT:
        yield Evidence("commented out", -25, "the page does not show it")
    if league.topical:
        yield Evidence("topic", 15, "the page's title names its competition")
    if league.is_in_corner:
        yield Evidence("in a corner", -6, "it is beside the page's main content")
    if league.is_hidden:
        yield Evidence("hidden", -2.25, "a reader does not see it as the page opens")


def _from_content(league: League, others: list[League]) -> Iterator[Evidence]:
    """Weigh a league's own rows."""
    if not league.whole:
        yield Evidence("teaser", -10, "it lacks some of its teams")
    largest = max((len(other.rows) for other in others if other.whole), default=0)
    if len(league.rows) < _MAIN_SIZE * largest:
        yield Evidence("small", -2, f"another table has {largest} teams")
    if league.thin:
        yield Evidence("few columns", -1, "it shows only some of the figures")
    if league.verified * 2 < len(league.rows):
        yield Evidence("unverified", -0.5, "most of its rows are not verified")


def _from_season(one: League, others: list[League], named_season: int | None) -> Iterator[Evidence]:
    """Weigh whether a league is an earlier season of another on the page."""
    season = one.identity.season
    same_competition = [other for other in others if other.identity.competition == one.identity.competition]
    seasons = [other.identity.season for other in (one, *same_competition) if other.identity.season]
    if season:
        wanted = named_season if named_season in seasons else max(seasons)
        if season != wanted:
            yield Evidence("other season", -4, f"it is of {season}, and the page is about {wanted}")
    if any(_is_season_before(one, other) for other in same_competition):
        yield Evidence("finished", -3, "its season is over, and most of its teams are in a table that is under way")


def _is_season_before(one: League, other: League) -> bool:
    """Promotion and relegation change a few of the teams from one season to the next."""
    if one.has_groups or len(one.rows) != len(other.rows):
        return False
    if len(one.teams & other.teams) * 2 <= len(one.teams):
        return False
    return may_be_over(one.tables[0]) and not may_be_over(other.tables[0])


def _division_of(one: League, knowledge: Knowledge) -> int | None:
    """Give a league's level, 0 for the top: the place of its competition in the sport's list, or its label's."""
    divisions = list(knowledge.competitions.by_id)
    if one.identity.competition in divisions:
        return divisions.index(one.identity.competition)
    return one.section.division
