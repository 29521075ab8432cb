"""The games in a page's JSON, JSON-LD and CSV, under whatever keys."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.game_keys import game_keys
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._layouts.record_labels import labels_at
from brasileirao._matches.columns import titled_rows
from brasileirao._matches.dates import TIME, Moment, clock, read_moment
from brasileirao._matches.fields import AWAY, HOME, Field, fields_of, is_pair_of_teams, side_of, words_of
from brasileirao._matches.game import Game, state_and_goals, state_in
from brasileirao._matches.teams import Teams, text_in
from brasileirao._matches.tokenizer import tokenize
from brasileirao._matches.tokens import Kind, round_in
from brasileirao._page.context import Context, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._page.places import Place
from brasileirao._text import tidy

#: The round and the titles that all the games of one list are under.
_Setting = tuple[int | None, tuple[str, ...]]

_MAX_ROUND = 60
#: A shoot-out is hardly won with fewer. A lower count is of penalties in the game itself.
_FEWEST_KICKS = 3


def recorded_games(page: Page, knowledge: Knowledge) -> list[Game]:
    return list(_games(chain(page.places, _csv_records(page)), Teams(page, knowledge), knowledge))


def tabled_games(page: Page, knowledge: Knowledge) -> list[Game]:
    """Read tables by their titles alone, for those whose sides and goals are columns apart."""
    rows = (
        Place(dict(row)) for table in page.tables for row in titled_rows(table, page, load_match_words().columns.away)
    )
    return list(_games(rows, Teams(page, knowledge), knowledge))


def _games(places: Iterable[Place], teams: Teams, knowledge: Knowledge) -> Iterator[Game]:
    # The places themselves are kept, so that no id is used twice.
    taken: dict[int, Place] = {}
    settings: dict[int, _Setting] = {}
    for place in places:
        if place.parent and id(place.parent.value) in taken:
            taken[id(place.value)] = place
        elif game := _game(place, teams, knowledge):
            taken[id(place.value)] = place
            if id(place.parent) not in settings:
                settings[id(place.parent)] = _setting(place.parent, knowledge)
            number, labels = settings[id(place.parent)]
            context = game.context.with_labels(after=labels_from(labels, Source.HEADING))
            yield replace(game, round=game.round or number, context=context)


def _setting(around: Place | None, knowledge: Knowledge) -> _Setting:
    return (_enclosing_round(around), _labels(around, knowledge)) if around else (None, ())


def _labels(place: Place, knowledge: Knowledge) -> tuple[str, ...]:
    return tuple(text for text in labels_at(place, own=True) if knowledge.competitions.mention(text))


def _csv_records(page: Page) -> list[Place]:
    """A CSV file's rows are records too."""
    lines = [] if page.is_markup or page.is_script else page.text.replace("\0", "").splitlines()
    delimiter = max(",;\t", key=lines[0].count) if lines else ","
    if not lines or lines[0].count(delimiter) < 2:
        return []
    try:
        return [
            Place({key: value for key, value in row.items() if key})
            for row in csv.DictReader(lines, delimiter=delimiter)
        ]
    except csv.Error:
        return []


def _game(place: Place, teams: Teams, knowledge: Knowledge) -> Game | None:
    """A game is an entry of a list, or an object that has its sides as its own keys."""
    record, namings = place.value, game_keys().side_words
    if not isinstance(record, dict) or len(record) < 2:
        return None
    in_list = place.parent is not None and isinstance(place.parent.value, list)
    if not in_list and not _has_sides(record):
        return None
    fields = fields_of(record)
    for naming in namings:
        sided: dict[int | None, list[Field]] = {HOME: [], AWAY: [], None: []}
        for field in fields:
            sided[side_of(field.path, naming)].append(field)
        if sided[HOME] and sided[AWAY]:
            home, away = (teams.name(sided[side], naming[side]) for side in (HOME, AWAY))
            if home and away and home != away:
                return _between(home, away, sided, place, knowledge)
    return None


def _has_sides(record: dict[str, object]) -> bool:
    named = ({side_of((key,), naming) for key in record} for naming in game_keys().side_words)
    return any(sides >= {HOME, AWAY} for sides in named) or any(map(is_pair_of_teams, record.values(), record))


def _between(
    home: str, away: str, sided: dict[int | None, list[Field]], place: Place, knowledge: Knowledge
) -> Game | None:
    neutral = sided[None]
    moment = _moment(neutral)
    goals = _goals(sided, knowledge.sport.most_goals)
    number = _round(neutral)
    is_vague = any(all(field.has(game_keys().vague_key) for field in sided[side]) for side in (HOME, AWAY))
    has_goal_keys = any(field.has(game_keys().goals_key) for field in sided[HOME])
    if not (goals or number or ((moment.day or moment.timestamp) and (has_goal_keys or not is_vague))):
        return None
    said = _states(neutral)
    state, goals = state_and_goals(said, goals)
    keys, titles = game_keys().venue_key, knowledge.sport.titles
    grounds = (f for f in neutral if f.has(keys) and (f.path[-1] in keys or TEAM in titles.meanings(f.path[-1])))
    return Game(
        home=home,
        away=away,
        goals=goals,
        state=state,
        awarded="awarded" in said,
        is_said_finished="finished" in said,
        round=number,
        day=moment.day,
        time=moment.time,
        timestamp=moment.timestamp,
        venue=next(filter(None, (text_in(ground.value) for ground in grounds)), None),
        context=Context(labels_from(_labels(Place(place.value, place.key), knowledge), Source.HEADING)),
    )


def _goals(sided: dict[int | None, list[Field]], most: int) -> tuple[int, int] | None:
    events = {f.path[0] for f in chain(*sided.values()) if len(f.path) > 1 and f.has(game_keys().event_key)}

    def scores(side: int | None) -> list[object]:
        """The final one first."""
        own = (f for f in sided[side] if f.has(game_keys().goals_key) and not f.has(game_keys().not_final_key))
        ranked = sorted(own, key=lambda field: (not field.has(game_keys().final_key), len(field.path)))
        return [field.value for field in ranked if field.path[0] not in events]

    written = (re.fullmatch(r"([0-9]{1,3})(?:\.0)?", str(value)) for value in (*scores(HOME)[:1], *scores(AWAY)[:1]))
    numbers = tuple(int(found[1]) for found in written if found)
    if len(numbers) < 2:
        texts = (value for value in scores(None) if isinstance(value, str))
        found = (token for text in texts for token in tokenize(tidy(text))[:1] if token.kind is Kind.SCORE)
        numbers = next((token.numbers for token in found), ())
    return _less_shootout(numbers[0], numbers[1], sided) if numbers and max(numbers) <= most else None


def _less_shootout(home: int, away: int, sided: dict[int | None, list[Field]]) -> tuple[int, int]:
    """Some sources add the penalties to the goals. Taking them off then leaves a draw."""
    keys = game_keys().shootout_key
    first, second = (next((f.value for f in sided[side] if f.has(keys)), None) for side in (HOME, AWAY))
    if not (isinstance(first, int) and isinstance(second, int)) or max(first, second) < _FEWEST_KICKS:
        return home, away
    return (home - first, away - second) if home != away and home - first == away - second >= 0 else (home, away)


def _moment(fields: list[Field]) -> Moment:
    dated = [field for field in fields if field.has(game_keys().date_key) and not field.has(game_keys().not_date_key)]
    moments = (read_moment(field.value) for field in sorted(dated, key=lambda field: len(field.path)))
    moment = next(filter(None, moments), Moment())
    if moment.time or moment.timestamp:
        return moment
    clocks = (TIME.fullmatch(str(field.value)) for field in fields if field.has(game_keys().time_key))
    return Moment(moment.day, next((clock(found) for found in clocks if found), None))


def _round(fields: list[Field]) -> int | None:
    words = load_match_words()
    for field in fields:
        keys = field.words.split()
        about_round = any(word in words.round_words for word in (*keys, "".join(keys[-2:]))) and "id" not in keys
        found = re.fullmatch(r"(?:.*\s-\s)?([0-9]{1,2})", str(field.value)) if about_round else None
        number = int(found[1]) if found else round_in(field.value) if isinstance(field.value, str) else None
        if number and number <= _MAX_ROUND and not field.has(game_keys().not_date_key):
            return number
    return None


def _enclosing_round(at: Place | None) -> int | None:
    """A list of one round's games has the round beside it, or a little further out."""
    while at:
        if isinstance(at.value, dict):
            plain = {key: value for key, value in at.value.items() if not isinstance(value, list)}
            if number := _round(fields_of(plain, depth=2)):
                return number
        if number := round_in(at.key):
            return number
        at = at.parent
    return None


def _states(fields: list[Field]) -> set[str]:
    words = load_match_words()
    said = set()
    flags: dict[str, bool] = {}
    for field in fields:
        last = words_of(field.path[-1])
        if isinstance(field.value, bool) and not game_keys().not_flag_key.find(last):
            kinds = {
                "started": game_keys().started_key,
                "over": game_keys().over_key,
                "postponed": words.postponed_phrases,
            }
            flags.update({kind: field.value for kind, keys in kinds.items() if keys.find(last)})
        elif isinstance(field.value, str) and field.has(game_keys().state_key):
            said.add(state_in(words_of(field.value)) or state_in(field.value))
    if flags.get("postponed"):
        return {"postponed"}
    if flags.get("over"):
        said.add("finished")
    elif flags.get("started") is False or ("over" in flags and not flags.get("started")):
        said.add("scheduled")
    elif "over" in flags:
        said.add("live")
    return {state for state in said if state}
