"""The evidence of which season a subject is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from brasileirao._identity.divisions import EXACT_CLUBS, MOST_CLUBS
from brasileirao._identity.model import Evidence, Subject
from brasileirao._identity.statements import Statement, by_distance
from brasileirao._identity.texts import is_possible_season
from brasileirao._knowledge.clubs import Registry
from brasileirao._knowledge.lineups import MAJORITY, Fit, Lineup
from brasileirao._page.context import Source

#: Full dates are as sure as a season's exact clubs. Where the two disagree, the words decide.
_DATES = EXACT_CLUBS
#: Abroad, a season may begin in any month, so dates only suggest it. A title outweighs them.
_AUTUMN_DATES = 1.0
#: A season that is played from this month on began in that year, in any country.
_AUTUMN = 9
#: A year in which these clubs or dates cannot be. It outweighs all the words on a page.
_CONTRADICTED = -MOST_CLUBS
#: Below this share, clubs are not that season's. It allows for a name or two that the registry cannot read.
SAME_SEASON = 0.9
#: Play that goes on into January after a shorter break than this is still last year's season.
_LONGEST_BREAK = timedelta(days=30)
#: No season lasts longer than this.
_LONGEST_SEASON = timedelta(days=400)
_JULY = 7


def is_brazilian(lineup: Lineup) -> bool:
    """Tell whether the clubs play by the Brazilian calendar, in which a season is a year."""
    return lineup.share_known > MAJORITY


def seasons_by_date(dates: Iterable[str], lineup: Lineup, registry: Registry) -> dict[str, int]:
    """Give each ISO date the year in which its run of games began.

    >>> from brasileirao._knowledge import load_knowledge
    >>> clubs = load_knowledge().clubs
    >>> seasons_by_date(["2030-12-20", "2031-01-08", "2031-04-12"], Lineup(clubs, ["Bahia", "Ceará"]), clubs)
    {'2030-12-20': 2030, '2031-01-08': 2030, '2031-04-12': 2031}
    """
    days = sorted({date.fromisoformat(text) for text in dates})
    if not days:
        return {}
    if is_brazilian(lineup):
        return dict(_brazilian_seasons(days, registry))
    if days[-1] - days[0] <= _LONGEST_SEASON:
        return {day.isoformat(): days[0].year for day in days}
    return {day.isoformat(): day.year - (day.month < _JULY) for day in days}


def _brazilian_seasons(days: list[date], registry: Registry) -> Iterator[tuple[str, int]]:
    """Give each day its year, unless it is early in the year and last year's games were still going on."""
    season, previous = days[0].year, days[0]
    for day in days:
        if _is_overrun(day, registry):
            season = day.year - 1
        elif day - previous > _LONGEST_BREAK or day.month >= _JULY:
            season = day.year
        previous = day
        yield day.isoformat(), season


def _is_overrun(day: date, registry: Registry) -> bool:
    """Tell whether last year's national season was still being played on a day."""
    return any(day.year == last.year and day <= last for last in registry.last_days)


def dated_season(subject: Subject, registry: Registry) -> int | None:
    """Give the year in which most of a subject's games' season began, going by their dates alone."""
    seasons = seasons_by_date(subject.dates, subject.lineup, registry)
    for season, count in Counter(seasons[day] for day in subject.dates).most_common(1):
        if count > len(subject.dates) * MAJORITY and is_possible_season(season):
            return season
    return None


def word_evidence(statements: Sequence[Statement]) -> list[Evidence[int]]:
    """List the years that the texts give. Under "Ano passado", those of farther texts are not this table's."""
    dated = []
    for statement in statements:
        if statement.season:
            dated.append(statement)
        if statement.is_earlier and statement.is_label:
            break
    dated = [statement for statement in dated if not _is_end_of_span(statement, dated)]
    return [statement.supports(statement.season) for statement in by_distance(dated) if statement.season]


def _is_end_of_span(statement: Statement, others: Sequence[Statement]) -> bool:
    """Tell whether data that spells a season as "2023-24" also numbers it 2024, by the year in which it ends."""
    if statement.origin != Source.KEY.value or not statement.text.isdecimal():
        return False
    year = int(statement.text)
    span = re.compile(rf"{year - 1}\W(?:{year}|{year % 100:02})\b")
    return any(span.search(other.text) for other in others if other.origin == statement.origin)


def date_evidence(
    subject: Subject, is_division: bool, claimed: set[int], registry: Registry
) -> Iterator[Evidence[int]]:
    """Give what the games' full dates say, for a season or against the ``claimed`` ones."""
    season = dated_season(subject, registry)
    if season is None:
        return
    first = date.fromisoformat(min(subject.dates))
    reason = f"its games are dated from {first} to {max(subject.dates)}"
    # The state championships of a new year are played while a late national season ends.
    follows_calendar = is_brazilian(subject.lineup) and not _is_overrun(first, registry)
    if is_division or follows_calendar:
        yield Evidence("dates", season, _DATES, reason)
        return
    possible = {season, first.year}
    if first.month >= _AUTUMN:
        yield Evidence("dates", first.year, _AUTUMN_DATES, reason)
    else:
        possible.add(first.year - 1)
    for year in sorted(claimed - possible):
        yield Evidence("dates", year, _CONTRADICTED, reason)


def club_evidence(lineup: Lineup, fits: Sequence[Fit], claimed: set[int]) -> Iterator[Evidence[int]]:
    """Give what the clubs say. ``fits`` are those of the division that the subject is."""
    for fit in fits:
        season = fit.roster.season
        which = f"{fit.roster.competition} {season}"
        if lineup.is_exactly(fit):
            yield Evidence("clubs", season, EXACT_CLUBS, f"its clubs are exactly those of {which}")
        elif _is_nearly_exact(fit):
            yield Evidence("clubs", season, MOST_CLUBS, f"{fit.inside} of its clubs played in {which}")
        elif season in claimed and fit.inside < SAME_SEASON * (fit.inside + fit.outside):
            yield Evidence("clubs", season, _CONTRADICTED, f"{fit.outside} of its clubs did not play in {which}")


def _is_nearly_exact(fit: Fit) -> bool:
    """Tell whether a name or two that are missing, or that cannot be read, are all that differs from a roster."""
    if fit.outside:
        return False
    return min(fit.share, fit.inside / len(fit.roster.clubs)) >= SAME_SEASON


def altered_copy(subject: Subject, statements: Sequence[Statement], fits: Sequence[Fit]) -> Iterator[Evidence[int]]:
    """Take back the clubs' evidence from a table that does not add up, and whose title is years from theirs.

    A stale title is a year off. Such a table is more likely an old one that someone has typed over.
    """
    titles = word_evidence([one for one in statements if one.is_title and one.names_competition])
    if not subject.has_faults or not titles:
        return
    for fit in filter(subject.lineup.is_exactly, fits):
        if abs(fit.roster.season - titles[0].value) > 1:
            reason = f"some of its rows do not add up, and {titles[0].reason}"
            yield Evidence("figures", fit.roster.season, -EXACT_CLUBS, reason)
