"""The vocabulary of results and fixtures."""

from dataclasses import dataclass
from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases, fold


class _Sides(files.Section):
    home: list[str]
    away: list[str]


class _MatchesFile(files.Section):
    months: list[list[str]]
    weekdays: list[list[str]]
    rounds: list[str]
    links: list[str]
    ordinals: dict[str, int]
    marks: list[_Sides]
    phrases: dict[str, list[str]]


@dataclass(frozen=True)
class MatchWords:
    """The lists of ``matches.toml``, where each is explained."""

    #: From a folded name to its number: January is 1, and Monday is 0.
    months: dict[str, int]
    weekdays: dict[str, int]
    rounds: tuple[str, ...]
    links: tuple[str, ...]
    ordinals: dict[str, int]
    #: Each has the home side's words, and the away side's.
    marks: tuple[tuple[Phrases, Phrases], ...]
    home_title: Phrases
    away_title: Phrases
    score_title: Phrases
    other_score_title: Phrases
    shootout: Phrases
    postponed: Phrases
    live: Phrases
    finished: Phrases
    scheduled: Phrases
    undecided: Phrases
    versus: Phrases
    not_a_name: Phrases
    connectors: Phrases
    ground: Phrases
    chosen: Phrases
    strip: Phrases
    paging: Phrases
    side_score: Phrases
    range_link: Phrases
    stamp: Phrases
    names_anyway: Phrases
    opponent_title: Phrases
    own_title: Phrases
    scored_title: Phrases
    conceded_title: Phrases
    own_first_title: Phrases
    leg_title: Phrases
    total_title: Phrases
    won: Phrases
    lost: Phrases
    club_page: Phrases
    away_at: Phrases
    other_subject: Phrases
    score_link: Phrases
    period_note: Phrases
    numbering: Phrases


@cache
def load_match_words() -> MatchWords:
    data = files.read(files.shipped("matches.toml"), _MatchesFile)
    return MatchWords(
        months={fold(name): number for number, names in enumerate(data.months, 1) for name in names},
        weekdays={fold(name): number for number, names in enumerate(data.weekdays) for name in names},
        rounds=tuple(map(fold, data.rounds)),
        ordinals=data.ordinals,
        marks=tuple((Phrases(sides.home), Phrases(sides.away)) for sides in data.marks),
        links=tuple(data.links),
        **{name: Phrases(phrases) for name, phrases in data.phrases.items()},
    )
