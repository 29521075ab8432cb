"""Make games of the records of one list, which are read together since one record cannot show a pattern."""

from datetime import date

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._matches.dates import Day, Moment, read_moment
from brasileirao._matches.game import Game, state_and_goals
from brasileirao._matches.records.entries import Entry
from brasileirao._matches.records.evidence import Candidate, is_game
from brasileirao._matches.records.fields import is_only, words_in
from brasileirao._matches.records.goals import Result
from brasileirao._matches.records.labels import outer_labels, own_labels, venue_in
from brasileirao._matches.records.moments import ZonedMoment, hour_of, moments_of, zone_in
from brasileirao._matches.records.rounds import plays_once, rounds_of
from brasileirao._matches.records.status import has_late_minute, state_said
from brasileirao._page.context import Context
from brasileirao._page.places import Place
from brasileirao._text import has_digit

#: Two games that start this far apart are not in stoppage time together.
_MINUTES_APART = 45
#: The day of a list is its own key, or is in an object at most this many levels above its records.
_NEAR_LEVELS = 4
_NO_GOALS = "the data says that it is over, but not which of its figures are the goals"


def games_of(entries: list[Entry], results: list[Result], knowledge: Knowledge) -> list[Game]:
    """Give the games among the records of one list."""
    moments = _with_list_day(entries, moments_of([entry.fields.common for entry in entries]))
    rounds = rounds_of(entries)
    is_among_results = any(result.goals for result in results)
    days = [_day_in(moment) for moment in moments]
    is_among_dated = any(days)
    is_in_schedule = plays_once(entries, rounds) or plays_once(entries, days)
    outer = outer_labels(entries[0].place, knowledge)
    keeps_last_minute = _keeps_last_minute(entries, moments)
    games = []
    for entry, result, moment, number in zip(entries, results, moments, rounds, strict=True):
        game = _game(entry, result, moment, keeps_last_minute)
        game.round = number
        game.context = Context().with_labels(own_labels(entry.fields, knowledge), outer)
        has_known_clubs = all(knowledge.clubs.candidates(name).ids for name in (game.home, game.away))
        if is_game(Candidate(entry, game, result, has_known_clubs, is_among_results, is_among_dated, is_in_schedule)):
            games.append(game)
    return games


def _keeps_last_minute(entries: list[Entry], moments: list[ZonedMoment]) -> bool:
    """Games that started far apart cannot all be in stoppage time, so those minutes are their last."""
    if len(set(moments)) == 1:
        return False
    starts = {moment for entry, moment in zip(entries, moments, strict=True) if has_late_minute(entry.fields.common)}
    minutes = list(map(_in_minutes, starts))
    return max(minutes, default=0) - min(minutes, default=0) >= _MINUTES_APART


def _in_minutes(moment: Moment) -> float:
    """Give a count of minutes by which two kick-offs of one list can be compared."""
    if moment.timestamp:
        return moment.timestamp.timestamp() / 60
    hour, minute = map(int, (moment.time or "0:0").split(":"))
    day = moment.day.day if moment.day else 0
    return (day * 24 + hour) * 60 + minute


def _game(entry: Entry, result: Result, moment: ZonedMoment, keeps_last_minute: bool) -> Game:
    """Make the game that a record would be, without what only its list can tell."""
    common = entry.fields.common
    said = state_said(common, result.goals, keeps_last_minute)
    state, goals = state_and_goals({said or ""}, result.goals)
    game = Game(
        home=entry.home.name,
        away=entry.away.name,
        states=(entry.home.state, entry.away.state),
        goals=goals,
        state=state,
        awarded=said == "awarded",
        is_said_finished=said == "finished",
        day=moment.day,
        time=moment.time,
        timestamp=moment.timestamp,
        zone=moment.zone or zone_in(common),
        venue=venue_in(common),
    )
    if entry.problem:
        game.problems.append(entry.problem)
    if goals:
        game.penalties = result.penalties
    elif game.is_said_finished and not result.is_keyed:
        game.state = "finished"
        game.problems.append(_NO_GOALS)
    return game


def _day_in(moment: Moment) -> date | Day | None:
    """Give the day of a kick-off, to compare it with others of its list."""
    if moment.timestamp:
        return moment.timestamp.date()
    return moment.day


def _with_list_day(entries: list[Entry], moments: list[ZonedMoment]) -> list[ZonedMoment]:
    """Give records with no date the day that their list is filed under, if they can all be on one day."""
    teams = [team for entry in entries for team in (entry.home, entry.away)]
    has_team_twice = len(set(teams)) < len(teams)
    if has_team_twice or any(map(_day_in, moments)):
        return moments
    day = _day_around(entries[0].place)
    return [ZonedMoment(day, hour_of(entry.fields.common)) for entry in entries]


def _day_around(record: Place) -> Day | None:
    """Find the nearest day in the places around a record. A date with an hour is when the data was made."""
    for place in list(record.ancestors())[:_NEAR_LEVELS]:
        for value in _possible_dates(place):
            moment = read_moment(value)
            if moment is None or moment.time:
                continue
            if moment.day:
                return moment.day
    return None


def _possible_dates(place: Place) -> list[object]:
    """List a place's values under a plain key for a date, and its own key if that has figures."""
    values: list[object] = []
    if isinstance(place.value, dict):
        values = [value for key, value in place.value.items() if is_only(words_in(key), game_keys().moments.date)]
    if has_digit(place.key):
        values.append(place.key)
    return values
