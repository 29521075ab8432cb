"""Settle the order and the year of a page's dates, which no one date tells."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone
from itertools import pairwise

from brasileirao._matches.dates import Day
from brasileirao._matches.game import Game

#: A day without a year takes that of a full date on the page that is at most this many days off.
_NEAR_DAYS = 120
#: A season that runs into a new year stops for no longer than this around it.
_LONGEST_BREAK = 75
_DAYS_IN_YEAR = 366
#: A season that is written as two years starts in this month or later.
_JULY = 7
#: No league is this far on by the end of March, unless it started the year before.
_LATE_ROUND, _MARCH = 20, 3
#: This many games of a round, all at midnight, have no hour yet.
_PLACEHOLDERS = 3
_BRASILIA = timezone(timedelta(hours=-3))


@dataclass(frozen=True)
class Season:
    """What is known of the season that some games are of."""

    year: int
    #: It is written as two years, so it runs from July to June.
    straddles: bool = False
    #: It has one year's name, but is known to have started late and ended in the next.
    overran: bool = False


def settle_days(games: list[Game], others: Sequence[Day], day_first: bool, year: int | None) -> None:
    """Put each game's day and month in order, and give it its date if the page has its year.

    ``others`` are the page's full dates, ``day_first`` says that its language puts the day first, and ``year`` is the
    one that its title names.
    """
    is_us_order = _is_us_order([*(game.day for game in games if game.day), *others], day_first, year)
    for game in games:
        game.day = _in_order(game.day, is_us_order)
    full = [_in_order(day, is_us_order) for day in others] + [game.day for game in games]
    anchors = set(filter(None, [day.on(day.year) for day in full if day and day.year]))
    for game in games:
        _settle_day(game, anchors)


def _settle_day(game: Game, anchors: set[date]) -> None:
    if game.day is None:
        return
    if game.day.year:  # A printed year outranks the weekday.
        game.date = _iso(replace(game.day, weekday=None).on(game.day.year))
    elif game.timestamp:
        game.date = date_near(game.day, game.timestamp)
    else:
        game.likely_date = _iso(_near(game.day, anchors))


def date_near(day: Day, timestamp: datetime) -> str | None:
    """Give a printed day the year of its game's timestamp."""
    return _iso(_near(day, {timestamp.date()}))


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _near(day: Day, anchors: set[date]) -> date | None:
    """Give the day in the one year that puts it near a full date."""
    years = {anchor.year + shift for anchor in anchors for shift in (-1, 0, 1)}
    options = filter(None, map(day.on, years))
    near = [option for option in options if any(abs((option - anchor).days) <= _NEAR_DAYS for anchor in anchors)]
    return near[0] if len(near) == 1 else None


def _is_us_order(days: list[Day], day_first: bool, year: int | None) -> bool | None:
    """Tell whether the month stands first. ``None`` means that nothing tells, or that the dates disagree."""
    if day_first:  # The title's year may not be the day's, so a weekday cannot then outweigh the language.
        year = None
    votes = {_vote(day, day.year or year) for day in days if day.reversible} - {None}
    if len(votes) == 1:
        return votes.pop()
    if day_first and not votes:
        return False
    return None


def _vote(day: Day, year: int | None) -> bool | None:
    """A figure above 12 is the day. Failing that, the weekday may fit only one order."""
    if max(day.day, day.month) > 12:
        return day.month > 12
    if year is None or day.weekday is None:
        return None
    fits, fits_reversed = bool(day.on(year)), bool(day.reversed().on(year))
    return None if fits == fits_reversed else fits_reversed


def _in_order(day: Day | None, is_us_order: bool | None) -> Day | None:
    if day is None or not day.reversible:
        return day
    settled = replace(day, reversible=False)
    if day.day == day.month or day.day > 12:
        return settled
    if day.month > 12 or is_us_order:
        return settled.reversed()
    return None if is_us_order is None else settled


def add_years(games: list[Game], season: Season | None) -> None:
    """Date the games of one competition whose days have no year: by their season, or else by the page's other dates."""
    undated = [(game, game.day) for game in games if game.day and not game.day.year and not game.date]
    if season is None:
        for game, _ in undated:
            game.date = game.likely_date
        return
    in_next_year = _in_next_year([day for _, day in undated], season)
    for (game, day), is_next in zip(undated, in_next_year, strict=True):
        is_late = (game.round or 0) >= _LATE_ROUND and day.month <= _MARCH
        # A weekday that does not fit the season's year shows that the season ran over.
        first_choice = season.year + 1 if is_next or is_late else season.year
        game.date = _iso(day.on(first_choice) or day.on(season.year + 1))


def _in_next_year(days: list[Day], season: Season) -> list[bool]:
    """Tell for each day whether it comes after the new year that the season ran into."""
    places = [_place_in_year(day) for day in days]
    turn = _one_new_year(places)
    if turn is not None:
        is_forwards = places[turn] < places[turn - 1]
        return [(index >= turn) == is_forwards for index in range(len(days))]
    start = _start_after_longest_gap(places)
    if start is not None:
        return [place < start for place in places]
    return [(season.straddles or season.overran) and day.month < _JULY for day in days]


def _place_in_year(day: Day) -> int:
    return (date(2000, day.month, 1) - date(2000, 1, 1)).days + day.day


def _one_new_year(places: list[int]) -> int | None:
    """Give the index at which a list in order of date, either way, passes a new year.

    A list that passes several is in order of round, with games that were put off.
    """
    steps = [abs(second - first) for first, second in pairwise(places)]
    long_steps = [index for index, step in enumerate(steps, 1) if step > _DAYS_IN_YEAR / 2]
    if len(long_steps) == 1 and _DAYS_IN_YEAR - steps[long_steps[0] - 1] <= _LONGEST_BREAK:
        return long_steps[0]
    return None


def _start_after_longest_gap(places: list[int]) -> int | None:
    """Give the day on which a season started, if its games stop far longer in mid-year than around the new year.

    >>> _start_after_longest_gap([221, 274, 338, 26]), _start_after_longest_gap([28, 150, 204, 337])
    (221, None)
    """
    ordered = sorted(set(places))
    if len(ordered) < 2:
        return None
    around_new_year = ordered[0] + _DAYS_IN_YEAR - ordered[-1]
    longest, start = max((second - first, second) for first, second in pairwise(ordered))
    if around_new_year <= _LONGEST_BREAK < longest and longest > 3 * around_new_year:
        return start
    return None


def drop_placeholder_hours(games: list[Game], is_brazilian: bool) -> None:
    """Midnight stands for an hour that is not yet set.

    That is so of a printed midnight, of one in Brasília for Brazil's clubs, and of one in UTC for a whole round.
    """
    rounds: dict[int | None, list[tuple[Game, datetime]]] = defaultdict(list)
    for game in games:
        if game.timestamp is None:
            if game.time == "00:00":
                game.time = None
        elif game.time is None:
            rounds[game.round].append((game, game.timestamp.astimezone(UTC)))
    for members in rounds.values():
        is_unset = len(members) >= _PLACEHOLDERS and all(stamp.time() == time(0) for _, stamp in members)
        for game, stamp in members:
            is_local_midnight = is_brazilian and stamp.astimezone(_BRASILIA).time() == time(0)
            if is_unset or is_local_midnight:
                _keep_only_day(game, stamp)


def _keep_only_day(game: Game, stamp: datetime) -> None:
    game.day = game.day or Day(stamp.day, stamp.month, stamp.year)
    game.date = game.date or stamp.date().isoformat()
    game.timestamp = None
