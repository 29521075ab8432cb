"""The words and headers by which a challenge page is known."""

from dataclasses import dataclass
from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class _ChallengesFile(files.Section):
    titles: list[str]
    phrases: list[str]
    headers: dict[str, list[str]]


@dataclass(frozen=True)
class Challenges:
    """The lists of ``challenges.toml``, where each is explained."""

    titles: Phrases
    phrases: Phrases
    headers: dict[str, list[str]]


@cache
def load_challenges() -> Challenges:
    file = files.read(files.shipped("challenges.toml"), _ChallengesFile)
    return Challenges(Phrases(file.titles), Phrases(file.phrases), file.headers)
