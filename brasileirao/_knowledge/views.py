"""Words that say which games a table counts."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class ViewWords(files.Section):
    """The lists of ``views.toml``, where each is explained."""

    overall: Phrases
    venue: Phrases
    period: Phrases
    form: Phrases
    few_games: Phrases
    weeks: Phrases
    since: Phrases
    only: Phrases
    settled_games: Phrases
    rounds: Phrases
    games: Phrases
    calendar: Phrases
    until: Phrases
    numbers: list[Phrases]
    counts_only: Phrases
    forecast: Phrases
    imagined: Phrases
    bands: Phrases
    supposing: Phrases
    conditions: Phrases
    subjunctive: str
    today: Phrases
    other_games: Phrases
    ranking: Phrases
    live: Phrases
    last_season: Phrases
    earlier_round: Phrases
    official: Phrases
    negations: Phrases
    table: Phrases
    plain: Phrases
    conjunctions: Phrases
    articles: Phrases
    under_way: Phrases
    over: Phrases
    final: Phrases
    divisions: list[Phrases]


@cache
def view_words() -> ViewWords:
    """Load the shipped words."""
    return files.read(files.shipped("views.toml"), ViewWords)
