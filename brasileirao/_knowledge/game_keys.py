"""The words in the keys of a game's record."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class _Sides(files.Section):
    home: Phrases
    away: Phrases
    vague: Phrases
    twins: list[tuple[str, str]]
    successors: dict[str, str]
    home_mark: Phrases
    away_mark: Phrases
    mark_key: Phrases
    letters: list[tuple[str, str]]
    pair_key: Phrases
    event_type: Phrases
    unsided: Phrases
    apart: Phrases


class _Names(files.Section):
    name: Phrases
    common: Phrases
    other: list[Phrases]
    not_name: Phrases
    state: Phrases
    country: Phrases
    gender: Phrases
    women: Phrases


class _Goals(files.Section):
    key: Phrases
    whole: Phrases
    regular: Phrases
    ninety: Phrases
    extra_time: Phrases
    shootout: Phrases
    other: Phrases
    event: Phrases


class _Moments(files.Section):
    date: Phrases
    hour: Phrases
    year: Phrases
    month: Phrases
    day: Phrases
    other: Phrases
    owner: Phrases
    utc: Phrases
    surely_utc: Phrases
    local: Phrases
    zone: Phrases
    hour_set: Phrases
    hour_unset: Phrases


class _Status(files.Section):
    key: Phrases
    other: Phrases
    broadcast: Phrases
    minute: Phrases
    passing: Phrases
    started: Phrases
    over: Phrases
    live: Phrases
    codes: dict[str, Phrases]


class _Labels(files.Section):
    key: Phrases
    general: Phrases
    number: Phrases


class _Grounds(files.Section):
    keys: list[Phrases]


class GameKeys(files.Section):
    """The lists of ``game_keys.toml``, where each is explained."""

    filler: Phrases
    contractions: dict[str, str]
    sides: _Sides
    names: _Names
    goals: _Goals
    moments: _Moments
    status: _Status
    labels: _Labels
    grounds: _Grounds


@cache
def game_keys() -> GameKeys:
    """Load the shipped words."""
    return files.read(files.shipped("game_keys.toml"), GameKeys)
