"""The games in a page's JSON and JSON-LD, under whatever keys."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from itertools import chain

from brasileirao._grids.page import Page
from brasileirao._grids.records import Path, Place, flatten, labels_at, walk
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.titles import TEAM
from brasileirao._matches.dates import TIME, Day, clock, read_moment
from brasileirao._matches.game import Game, state_and_goals, state_in
from brasileirao._matches.tokens import Kind, round_in, tokenize
from brasileirao._text import Phrases, count_letters, fold, tidy

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MAX_ROUND = 60
_MAX_NAME = 80
#: A key this deep in a record belongs to something else, such as a team's last game.
_MAX_DEPTH = 3


@dataclass(frozen=True)
class _Field:
    path: Path
    #: The path as words: "placar oficial mandante".
    words: str
    value: object

    def has(self, phrases: Phrases) -> bool:
        return phrases.find(self.words) is not None


@lru_cache(maxsize=4096)
def _words(path: Path) -> str:
    return fold(_WORD_START.sub(" ", " ".join(path)))


@lru_cache(maxsize=4096)
def _side(path: Path) -> int | None:
    words = load_match_words()
    text = _words(path)
    if (home := bool(words.home_key.find(text))) != bool(words.away_key.find(text)):
        return 0 if home else 1
    return {"[0]": 0, "[1]": 1}.get(path[-1]) if not home else None


def recorded_games(page: Page, knowledge: Knowledge) -> Iterator[Game]:
    # The places themselves are kept, so that no id is used twice.
    taken: dict[int, Place] = {}
    for place in chain(walk(page), _csv_records(page)):
        parent = place.parent
        if parent and id(parent.value) in taken:
            taken[id(place.value)] = place
        elif isinstance(place.value, dict) and _may_be_game(place) and (game := _game(place, place.value, knowledge)):
            taken[id(place.value)] = place
            yield game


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


def _may_be_game(place: Place) -> bool:
    """A game is an entry of a list, or an object that has its sides as its own keys."""
    assert isinstance(place.value, dict)
    in_list = place.parent is not None and isinstance(place.parent.value, list)
    return len(place.value) > 1 and (in_list or {_side((key,)) for key in place.value} >= {0, 1})


def _game(place: Place, record: dict[str, object], knowledge: Knowledge) -> Game | None:
    fields = [_Field(path, _words(path), value) for path, value in flatten(record) if len(path) <= _MAX_DEPTH + 1]
    home, away = (_name([f for f in fields if _side(f.path) == side], knowledge) for side in (0, 1))
    if not home or not away or home == away:
        return None
    neutral = [field for field in fields if _side(field.path) is None]
    day, time = _moment(neutral)
    goals = _goals(fields, knowledge.sport.most_goals)
    number = _round(neutral)
    if not (day or goals or number):
        return None
    state, goals = state_and_goals(_states(neutral), goals)
    words = load_match_words()
    titles = knowledge.sport.titles
    grounds = [f for f in neutral if f.has(words.venue_key) and isinstance(f.value, str) and _is_text(f.value)]
    venues = (f.value for f in grounds if f.path[-1] in words.venue_key or TEAM in titles.meanings(f.path[-1]))
    return Game(
        home=home,
        away=away,
        goals=goals,
        state=state,
        round=number or _enclosing_round(place),
        day=day,
        time=time,
        venue=next((tidy(unescape(str(venue))) for venue in venues), None),
        labels=tuple(text for text in labels_at(place, own=True) if knowledge.competitions.mention(text)),
    )


def _is_text(value: str) -> bool:
    return count_letters(value) > 1 and len(value) < _MAX_NAME and not value.startswith(("http", "/", "#"))


def _name(fields: list[_Field], knowledge: Knowledge) -> str | None:
    """Of one side's texts, the one under the best key for a name, or under the side's key alone."""
    words, titles = load_match_words(), knowledge.sport.titles
    options = []
    for field in fields:
        if isinstance(field.value, str) and _is_text(field.value) and not field.has(words.not_name_key):
            side = (words.home_key.find(field.words) or words.away_key.find(field.words) or "").split()
            own = " ".join(word for word in _words(field.path[-1:]).split() if word not in side)
            rank = titles.rank(own, TEAM) if own else 0
            if rank is not None:
                options.append((len(field.path), rank, tidy(unescape(field.value))))
    return min(options)[-1] if options else None


def _goals(fields: list[_Field], most: int) -> tuple[int, int] | None:
    words = load_match_words()
    events = {field.path[0] for field in fields if len(field.path) > 1 and field.has(words.event_key)}
    scores = [
        f for f in fields if f.has(words.goals_key) and not f.has(words.not_final_key) and f.path[0] not in events
    ]
    scores.sort(key=lambda field: (not field.has(words.final_key), len(field.path)))
    sides = [[field.value for field in scores if _side(field.path) == side][:1] for side in (0, 1)]
    numbers = tuple(int(str(value)) for values in sides for value in values if re.fullmatch(r"[0-9]{1,3}", str(value)))
    if len(numbers) < 2:
        texts = (field.value for field in scores if isinstance(field.value, str) and _side(field.path) is None)
        found = (token for text in texts for token in tokenize(tidy(text))[:1] if token.kind is Kind.SCORE)
        numbers = next((token.numbers for token in found), ())
    return (numbers[0], numbers[1]) if numbers and max(numbers) <= most else None


def _moment(fields: list[_Field]) -> tuple[Day | None, str | None]:
    words = load_match_words()
    dated = [field for field in fields if field.has(words.date_key) and not field.has(words.not_date_key)]
    moments = (read_moment(field.value) for field in sorted(dated, key=lambda field: len(field.path)))
    day, time = next(filter(None, moments), (None, None))
    clocks = (TIME.fullmatch(str(field.value)) for field in fields if field.has(words.time_key))
    return day, time or next((clock(found) for found in clocks if found), None)


def _round(fields: list[_Field]) -> int | None:
    words = load_match_words()
    for field in fields:
        keys = field.words.split()
        about_round = any(word in words.rounds for word in (*keys, "".join(keys[-2:]))) and "id" not in keys
        found = re.fullmatch(r"(?:.*\s-\s)?([0-9]{1,2})", str(field.value)) if about_round else None
        number = int(found[1]) if found else round_in(field.value) if isinstance(field.value, str) else None
        if number and number <= _MAX_ROUND and not field.has(words.not_date_key):
            return number
    return None


def _enclosing_round(place: Place) -> int | None:
    """A list of one round's games has the round beside it, or a little further out."""
    at = place.parent
    while at:
        if isinstance(at.value, dict):
            plain = {key: value for key, value in at.value.items() if not isinstance(value, list)}
            if number := _round(
                [_Field(path, _words(path), value) for path, value in flatten(plain) if len(path) <= 2]
            ):
                return number
        if number := round_in(at.key):
            return number
        at = at.parent
    return None


def _states(fields: list[_Field]) -> set[str]:
    words = load_match_words()
    said = set()
    flags: dict[str, bool] = {}
    for field in fields:
        last = _words(field.path[-1:])
        if isinstance(field.value, bool):
            kinds = {"started": words.started_key, "over": words.over_key, "postponed": words.postponed}
            flags.update({kind: field.value for kind, keys in kinds.items() if keys.find(last) and "only" not in last})
        elif isinstance(field.value, str) and field.has(words.state_key):
            said.add(state_in(_WORD_START.sub(" ", field.value)))
    if flags.get("postponed"):
        return {"postponed"}
    if flags.get("over"):
        said.add("finished")
    elif flags.get("started") is False or ("over" in flags and not flags.get("started")):
        said.add("scheduled")
    elif "over" in flags:
        said.add("live")
    return {state for state in said if state}
