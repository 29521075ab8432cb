"""Vocabulary that every sport shares."""

from dataclasses import dataclass
from functools import cache

from brasileirao._knowledge import files
from brasileirao._knowledge.titles import TEAM, title_key
from brasileirao._text import Phrases


class _WordsFile(files.Section):
    titles: dict[str, list[str]]
    phrases: dict[str, list[str]]


@dataclass(frozen=True)
class Words:
    """The lists of ``words.toml``, where each is explained."""

    not_a_team: Phrases
    undecided_team: Phrases
    venue_title: Phrases
    badge: Phrases
    mark: Phrases
    sanction: Phrases
    live: Phrases
    town_name: Phrases
    club_name: Phrases
    given_name: Phrases
    family_name: Phrases


@cache
def _file() -> _WordsFile:
    return files.read(files.shipped("words.toml"), _WordsFile)


@cache
def load_words() -> Words:
    """Load the shipped lists."""
    return Words(**{name: Phrases(phrases) for name, phrases in _file().phrases.items()})


def common_titles() -> dict[str, list[str]]:
    """Give the column titles that all sports share, by meaning."""
    return _file().titles


def is_team_title(text: str) -> bool:
    """Tell whether a text is the title of a column of names, in any sport."""
    return title_key(text) in _team_titles()


@cache
def _team_titles() -> frozenset[str]:
    return frozenset(map(title_key, common_titles()[TEAM]))
